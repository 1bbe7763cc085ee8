//! Buttons and switches that keep no state.

use super::Icon;
use yew::prelude::*;

/// What a press does. `None` greys the button out.
type Press = Option<Callback<()>>;

fn styled(
    class: &'static str,
    label: Option<AttrValue>,
    content: Html,
    pressed: Option<bool>,
    press: Press,
) -> Html {
    // A disabled button would drop the keyboard's focus, so it is only marked as such.
    let (disabled, pressed) = (
        press.is_none().then_some("true"),
        pressed.map(|pressed| if pressed { "true" } else { "false" }),
    );
    let onclick = press.map(|press| press.reform(|_: MouseEvent| ()));
    html! {
        <button type="button" {class} aria-label={label.clone()} title={label} aria-disabled={disabled} aria-pressed={pressed} {onclick}>
            { content }
        </button>
    }
}

pub fn button(label: impl Into<AttrValue>, press: impl Into<Press>) -> Html {
    styled("button", None, Html::from(label.into()), None, press.into())
}

/// The one prominent button of a screen.
pub fn primary(label: impl Into<AttrValue>, press: impl Into<Press>) -> Html {
    styled("button primary", None, Html::from(label.into()), None, press.into())
}

pub fn icon_button(label: impl Into<AttrValue>, icon: Icon, press: Press) -> Html {
    styled("button square", Some(label.into()), icon.view(), None, press)
}

/// A button that stays down. `label` replaces `content` as its name.
pub fn toggle(
    class: &'static str,
    label: Option<String>,
    content: Html,
    is_down: bool,
    press: Callback<()>,
) -> Html {
    styled(class, label.map(AttrValue::from), content, Some(is_down), Some(press))
}

pub fn link_button(label: &'static str, href: String) -> Html {
    html! { <a class="button" {href}>{ label }</a> }
}

pub fn checkbox(label: impl Into<AttrValue>, checked: bool, on_change: Callback<bool>) -> Html {
    html! { <label class="check"><input type="checkbox" {checked} onchange={on_change.reform(move |_| !checked)} />{ label.into() }</label> }
}

/// One choice among a few, all on show.
pub fn segmented(
    label: &'static str,
    options: &[&str],
    chosen: Option<usize>,
    on_choose: Callback<usize>,
) -> Html {
    let option = |(at, name): (usize, &&str)| {
        toggle(
            "segment",
            None,
            Html::from(*name),
            chosen == Some(at),
            on_choose.reform(move |()| at),
        )
    };
    html! { <div class="segments" role="group" aria-label={label}>{ for options.iter().enumerate().map(option) }</div> }
}

pub fn row(items: impl Into<Vec<Html>>) -> Html {
    fn of(items: Vec<Html>) -> Html {
        html! { <div class="row">{ for items }</div> }
    }
    of(items.into())
}

pub fn alert(message: &str) -> Html {
    html! { <p class="alert" role="alert">{ message }</p> }
}
