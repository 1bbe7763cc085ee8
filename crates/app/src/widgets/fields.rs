//! Labelled inputs.

use crate::browser::files;
use crate::store::setter;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub label: &'static str,
    pub value: String,
    /// Called when the user has finished typing.
    pub on_change: Callback<String>,
    /// "text", "number", or "lines" for several.
    #[prop_or("number")]
    pub kind: &'static str,
}

/// Keeps what was typed, even if it is refused, until the value changes.
#[function_component]
pub fn Field(props: &FieldProps) -> Html {
    let typed = use_state(|| None::<String>);
    let forget = setter(&typed);
    use_effect_with(props.value.clone(), move |_| forget.emit(None));
    let value = (*typed).clone().unwrap_or_else(|| props.value.clone());
    let text_of = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let oninput = setter(&typed).reform(move |event: InputEvent| Some(text_of(&event)));
    let onchange = props.on_change.reform(move |event: Event| text_of(&event));
    html! {
        <label class="field">
            <span>{ props.label }</span>
            if props.kind == "lines" {
                <textarea rows="3" spellcheck="false" {value} {oninput} {onchange} />
            } else {
                <input type={props.kind} autocomplete="off" {value} {oninput} {onchange} />
            }
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub label: &'static str,
    pub options: Vec<&'static str>,
    pub chosen: Option<usize>,
    /// What the list shows when none of its options is chosen.
    #[prop_or("Other")]
    pub otherwise: &'static str,
    pub on_choose: Callback<usize>,
}

#[function_component]
pub fn Select(props: &SelectProps) -> Html {
    let (node, shown) = (use_node_ref(), props.chosen.unwrap_or(props.options.len()));
    use_effect({
        let node = node.clone();
        move || {
            node.cast::<HtmlSelectElement>()
                .into_iter()
                .for_each(|select| select.set_selected_index(shown as i32))
        }
    });
    let (count, on_choose) = (props.options.len(), props.on_choose.clone());
    let onchange = move |event: Event| {
        let at = event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize;
        if at < count {
            on_choose.emit(at);
        }
    };
    html! {
        <label class="field">
            <span>{ props.label }</span>
            <select ref={node} aria-label={props.label} {onchange}>
                { for props.options.iter().map(|option| html! { <option>{ *option }</option> }) }
                if props.chosen.is_none() {
                    <option disabled=true>{ props.otherwise }</option>
                }
            </select>
        </label>
    }
}

pub fn file_button(label: &'static str, on_read: Callback<Result<Vec<u8>, String>>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(|file| files::read(file, on_read.clone()));
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };
    html! { <label class="button">{ label }<input class="unseen" type="file" {onchange} /></label> }
}
