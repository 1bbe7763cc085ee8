//! Checkboxes, and choices of one among several.

use super::buttons::Button;
use crate::runtime::sends;
use coincube_session::Action;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// `on_change` is told whether the box is now ticked.
pub fn checkbox(label: impl Into<AttrValue>, checked: bool, on_change: Callback<bool>) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" {checked} onchange={on_change.reform(is_ticked)} />
            { label.into() }
        </label>
    }
}

pub fn is_ticked(event: Event) -> bool {
    event.target_unchecked_into::<HtmlInputElement>().checked()
}

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub label: AttrValue,
    pub is_chosen: bool,
    pub choose: Callback<()>,
}

impl Choice {
    pub fn new(label: impl Into<AttrValue>, is_chosen: bool, action: impl Into<Action>) -> Self {
        Self { label: label.into(), is_chosen, choose: sends(action) }
    }
}

/// A few choices, all on show.
pub fn segmented(label: &'static str, choices: Vec<Choice>) -> Html {
    let segment = |choice: Choice| {
        let press = choice.choose.reform(drop);
        Button::new("segment", Html::from(choice.label), press).down(choice.is_chosen)
    };
    html! {
        <div class="segments" role="group" aria-label={label}>
            { for choices.into_iter().map(segment) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub label: &'static str,
    pub choices: Vec<Choice>,
    /// What the list shows when none of its choices is chosen.
    #[prop_or("Other")]
    pub otherwise: &'static str,
}

#[function_component]
pub fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    let chosen = props.choices.iter().position(|choice| choice.is_chosen);
    // The list goes back to what is really chosen, if the session refuses a choice.
    use_effect({
        let node = node.clone();
        let shown = chosen.unwrap_or(props.choices.len());
        move || {
            if let Some(select) = node.cast::<HtmlSelectElement>() {
                select.set_selected_index(shown as i32);
            }
        }
    });
    let choices = props.choices.clone();
    let onchange = move |event: Event| {
        let place = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some(choice) = choices.get(place as usize) {
            choice.choose.emit(());
        }
    };
    html! {
        <label class="field">
            <span>{ props.label }</span>
            <select ref={node} aria-label={props.label} {onchange}>
                { for props.choices.iter().map(|it| html! { <option>{ &it.label }</option> }) }
                if chosen.is_none() {
                    <option disabled=true>{ props.otherwise }</option>
                }
            </select>
        </label>
    }
}
