//! A number with buttons for one fewer and one more.

use super::buttons::Button;
use super::fields::Field;
use super::icons::Icon;
use coincube_session::model::setup::Adjustment;
use coincube_session::model::words::capitalised;
use yew::prelude::*;

/// `things` is what is counted, such as "rows".
pub fn stepper(things: &str, number: usize, on_change: &Callback<Adjustment>) -> Html {
    let step = |word: &str, icon: Icon, change: Adjustment| {
        Button::icon(format!("{word} {things}"), icon, on_change.reform(move |_| change.clone()))
    };
    let label = capitalised(things.into());
    html! {
        <div class="counter">
            { step("Fewer", Icon::Minus, Adjustment::Fewer) }
            <Field {label} value={number.to_string()} on_change={on_change.reform(Adjustment::Typed)} />
            { step("More", Icon::Plus, Adjustment::More) }
        </div>
    }
}
