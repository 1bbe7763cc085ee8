//! Fields to type in.

use coincube_session::model::TextLimit;
use std::cell::RefCell;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum FieldKind {
    #[default]
    Number,
    Text,
    Lines,
}

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub label: AttrValue,
    pub value: String,
    /// Called when the user has finished typing.
    pub on_change: Callback<String>,
    #[prop_or_default]
    pub kind: FieldKind,
    /// A line of text has a title's limit unless it is given another.
    #[prop_or_default]
    pub limit: Option<TextLimit>,
    /// What holds while a line of text is empty.
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
}

/// A number or a line that is refused gives way to the value in force. Several lines are more work
/// to type, so they stay to be mended.
#[function_component]
pub fn Field(props: &FieldProps) -> Html {
    let typed = use_typed(props.value.clone());
    let value = typed.text.unwrap_or_else(|| props.value.clone());
    let limit = props.limit.or((props.kind == FieldKind::Text).then_some(TextLimit::Title));
    let was_cut = use_state_eq(|| false);
    let redraw = use_force_update();
    let oninput = typed.note.reform({
        let was_cut = was_cut.setter();
        move |event: InputEvent| {
            was_cut.set(false);
            redraw.force_update();
            text_of(&event)
        }
    });
    let keeps_refused = props.kind == FieldKind::Lines && limit.is_none();
    let onchange = props.on_change.reform({
        let was_cut = was_cut.setter();
        move |event: Event| {
            let text = text_of(&event);
            if !keeps_refused {
                typed.forget.emit(());
            }
            let Some(limit) = limit else { return text };
            was_cut.set(limit.cuts(&text));
            limit.apply(&text)
        }
    });
    let kind = if props.kind == FieldKind::Number { "number" } else { "text" };
    let count = limit.map(|limit| character_count(limit, &value, *was_cut));
    let field = html! {
        <label class="field">
            <span>{ &props.label }</span>
            if props.kind == FieldKind::Lines {
                <textarea rows="3" spellcheck="false" {value} {oninput} {onchange} />
            } else {
                <input type={kind} autocomplete="off" placeholder={&props.placeholder} {value} {oninput} {onchange} />
            }
        </label>
    };
    // The count is outside the label, so that it is no part of the field's name.
    match count {
        Some(count) => html! { <div class="field limited">{ field }{ count }</div> },
        None => field,
    }
}

/// There is no `maxlength`, because a browser cuts a paste to it without a word.
fn character_count(limit: TextLimit, text: &str, was_cut: bool) -> Html {
    let (count, most) = (limit.count(text), limit.max_chars());
    let is_cut = was_cut && count + 1 >= most;
    html! {
        <small class="count">
            <b aria-live="polite">
                if count > most {
                    { "Too long: " }
                } else if is_cut {
                    { format!("Cut to {most} characters") }
                }
            </b>
            if !is_cut {
                <span class="tally">{ format!("{count} / {most}") }</span>
            }
        </small>
    }
}

/// A slider from 0 to `most`.
pub fn slider(label: &'static str, value: usize, most: usize, on_slide: Callback<usize>) -> Html {
    let oninput = on_slide.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    let [value, max] = [value, most].map(|number| number.to_string());
    html! { <input type="range" aria-label={label} min="0" {max} {value} {oninput} /> }
}

/// What is in the input or text area that an event came from.
pub fn text_of(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

pub struct Typed {
    pub text: Option<String>,
    pub note: Callback<String>,
    /// Drops the text, and draws the field again.
    forget: Callback<()>,
}

/// The text typed since `source` last changed. A field draws that in preference to its props,
/// which may be a keystroke behind.
#[hook]
pub fn use_typed<T: PartialEq + 'static>(source: T) -> Typed {
    let latest = use_memo(source, |_| RefCell::new(None));
    let text = latest.borrow().clone();
    let redraw = use_force_update();
    let forgotten = latest.clone();
    let forget = Callback::from(move |()| {
        forgotten.take();
        redraw.force_update();
    });
    let note = Callback::from(move |text: String| *latest.borrow_mut() = Some(text));
    Typed { text, note, forget }
}
