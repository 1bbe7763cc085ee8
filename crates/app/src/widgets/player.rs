//! The controls of the one player.

use super::buttons::icon_button;
use super::choices::{Choice, Select};
use super::fields::slider;
use super::icons::Icon;
use crate::frames::in_next_frame;
use crate::runtime::{sender, sends};
use coincube_session::Session;
use coincube_session::screens::common::player::{PlayerAction, Speed, Track};
use web_sys::HtmlElement;
use yew::prelude::*;

const SPEEDS: [(&str, Speed); 5] = [
    ("½×", Speed::Half),
    ("1×", Speed::Normal),
    ("2×", Speed::Double),
    ("4×", Speed::Fourfold),
    ("16×", Speed::Sixteenfold),
];
/// A long list shows three runs of this many steps, with the current step in the middle run.
const RUN: usize = 20;

/// Nothing, while the player is closed.
pub fn player(session: &Session) -> Html {
    let Some(track) = session.track() else { return Html::default() };
    let close = icon_button("Close the player", Icon::Close, PlayerAction::Close);
    html! {
        <div class="player" role="group" aria-label="Player">
            { transport(session, &track, close.into()) }
            { slider("Position", track.at, track.length(), sender(PlayerAction::Seek)) }
            <StepList {track} />
        </div>
    }
}

/// The row of buttons, which ends in `last`.
pub fn transport(session: &Session, track: &Track, last: Html) -> Html {
    let at = track.at;
    let length = track.length();
    let play_or_pause = if session.context.controls.player.is_playing {
        icon_button("Pause", Icon::Pause, PlayerAction::Pause)
    } else {
        icon_button("Play solution", Icon::Play, PlayerAction::Play)
    };
    let previous = icon_button("Previous move", Icon::Previous, PlayerAction::Previous);
    let next = icon_button("Next move", Icon::Next, PlayerAction::Next);
    let speeds = SPEEDS.map(|(label, speed)| {
        Choice::new(
            label,
            speed == session.context.controls.player.speed,
            PlayerAction::Speed(speed),
        )
    });
    html! {
        <div class="transport">
            { previous.styled("button square step").enabled(at > 0) }
            { play_or_pause }
            { next.styled("button square step").enabled(at < length) }
            <Select label="Speed" choices={speeds.to_vec()} />
            <span class="position">{ format!("{at} / {length}") }</span>
            { last }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StepListProps {
    track: Track,
}

#[function_component]
fn StepList(StepListProps { track }: &StepListProps) -> Html {
    let list = use_node_ref();
    use_effect_with(track.at, {
        let list = list.clone();
        move |_| in_next_frame(move || _ = list.cast().and_then(|list| scroll_to_current(&list)))
    });
    let item = |step: usize| {
        let goes_to = step + usize::from(track.has_words());
        let coins = track.coins(step);
        html! {
            <li key={step}>
                <button
                    type="button"
                    class={(goes_to < track.at).then_some("done")}
                    aria-current={(goes_to == track.at).then_some("step")}
                    aria-description={coins.clone()}
                    onclick={sends(PlayerAction::Seek(goes_to))}
                >
                    { track.name(step) }
                    if let Some(coins) = coins {
                        <small class="coins-of-move" aria-hidden="true">{ coins }</small>
                    }
                </button>
            </li>
        }
    };
    let first = (track.at / RUN).saturating_sub(1) * RUN;
    let end = track.length().min(first + 3 * RUN);
    html! {
        <ol ref={list} class="steps" start={(first + 1).to_string()}>
            { for (first..end).map(item) }
        </ol>
    }
}

/// Scrolls the list alone, where `scrollIntoView` would move the page too.
fn scroll_to_current(list: &HtmlElement) -> Option<()> {
    let current = list.query_selector("[aria-current]").ok()??.get_bounding_client_rect();
    let middle_of_step = current.top() + current.height() / 2.0;
    let middle_of_list =
        list.get_bounding_client_rect().top() + f64::from(list.client_height()) / 2.0;
    list.scroll_by_with_x_and_y(0.0, middle_of_step - middle_of_list);
    Some(())
}
