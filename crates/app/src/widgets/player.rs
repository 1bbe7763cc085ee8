//! The one player, for solutions, null sets, tours and proofs. Its owner keeps the position.

use super::{Icon, Select, icon_button};
use crate::store::{both, set_to, setter};
use gloo::timers::callback::Timeout;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

const SPEEDS: [(&str, u32); 5] = [("½×", 1600), ("1×", 800), ("2×", 400), ("4×", 200), ("16×", 50)];
/// A long list shows only the steps around the current one.
const LISTED: usize = 60;

#[derive(PartialEq, Properties)]
pub struct PlayerProps {
    pub length: usize,
    pub name: Callback<usize, String>,
    /// How many steps have been taken.
    pub at: usize,
    pub on_seek: Callback<usize>,
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub plays_at_once: bool,
    /// The steps are to be read: they pass more slowly, and the last one taken is the current one.
    #[prop_or_default]
    pub has_words: bool,
}

#[function_component]
pub fn Player(props: &PlayerProps) -> Html {
    let &PlayerProps { length, at, .. } = props;
    let (is_playing, speed, list) =
        (use_state_eq(|| props.plays_at_once), use_state(|| 1_usize), use_node_ref());
    let pause = set_to(&is_playing, false);
    let latest_seek = use_mut_ref(Callback::noop);
    latest_seek.replace(props.on_seek.clone());
    let delay = SPEEDS[*speed].1 * if props.has_words { 5 } else { 1 };
    use_effect_with((*is_playing, at, delay), {
        let (pause, list) = (pause.clone(), list.clone());
        move |&(is_playing, at, delay)| {
            list.cast::<HtmlElement>().and_then(|list| scroll_to_current(&list));
            if at >= length {
                pause.emit(());
            }
            let step = move || {
                let seek = latest_seek.borrow().clone();
                seek.emit(at + 1);
            };
            let timer = (is_playing && at < length)
                .then(|| Timeout::new(if at == 0 { delay.min(400) } else { delay }, step));
            move || drop(timer)
        }
    });

    let seek = both(pause.clone(), props.on_seek.clone());
    let seek_to = |step: usize| seek.reform(move |()| step);
    // Seeking first lets the owner settle what is being played.
    let play = both(
        props.on_seek.reform(move |()| if at == length { 0 } else { at }),
        set_to(&is_playing, true),
    );
    let first = (at / (LISTED / 3)).saturating_sub(1) * (LISTED / 3);
    let item = |step: usize| {
        let goes_to = step + usize::from(props.has_words);
        let (class, onclick) =
            ((goes_to < at).then_some("done"), seek.reform(move |_: MouseEvent| goes_to));
        html! { <li><button type="button" {class} aria-current={(goes_to == at).then_some("step")} {onclick}>{ props.name.emit(step) }</button></li> }
    };
    let oninput = seek.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        <div class="player" role="group" aria-label="Player">
            <div class="transport">
                { icon_button("Previous move", Icon::Previous, (at > 0).then(|| seek_to(at - 1))) }
                { if *is_playing { icon_button("Pause", Icon::Pause, Some(pause)) } else { icon_button("Play solution", Icon::Play, Some(play)) } }
                { icon_button("Next move", Icon::Next, (at < length).then(|| seek_to(at + 1))) }
                <Select label="Speed" options={SPEEDS.map(|speed| speed.0).to_vec()} chosen={*speed} on_choose={setter(&speed)} />
                <span class="position">{ format!("{at} / {length}") }</span>
                { icon_button("Close the player", Icon::Close, Some(props.on_close.clone())) }
            </div>
            <input type="range" aria-label="Position" min="0" max={length.to_string()} value={at.to_string()} {oninput} />
            <ol ref={list} class="steps" start={(first + 1).to_string()}>{ for (first..length.min(first + LISTED)).map(item) }</ol>
        </div>
    }
}

/// Scrolls the list alone, where `scrollIntoView` would move the page too.
fn scroll_to_current(list: &HtmlElement) -> Option<()> {
    let current = list.query_selector("[aria-current]").ok()??.get_bounding_client_rect();
    let offset = current.top()
        - list.get_bounding_client_rect().top()
        - f64::from(list.client_height()) / 2.0
        + current.height() / 2.0;
    list.scroll_by_with_x_and_y(0.0, offset);
    Some(())
}
