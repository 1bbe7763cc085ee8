//! The chart of a won game, with its wasted moves and its null sets.

use crate::runtime::presses;
use crate::widgets::{SetThumbnail, aside, button};
use coincube_session::Session;
use coincube_session::model::review::{Outcome, Review, Turn};
use coincube_session::screens::play::{Play, ReviewAction};
use yew::prelude::*;

pub const EXPLORE: &str = "Explore this null set, on a copy";
/// A longer chart may scroll, and so must take the keyboard's focus.
const MAX_UNSCROLLED_MOVES: usize = 8;

/// A column for the start and for each move. Its dot is as high as the distance, which it shows.
pub fn chart(session: &Session, play: &Play, review: &Review) -> Html {
    let count = review.game.played().len();
    let highest = (0..=count).filter_map(|moves| review.distance(moves)).fold(1, usize::max);
    let depth = |distance: usize| 100 - distance * 100 / highest;
    let column = |moves: usize| {
        let turn = moves.checked_sub(1);
        let Some(distance) = review.distance(moves) else {
            return html! { <li><small>{ moves }</small></li> };
        };
        let outcome = turn.and_then(|turn| review.outcome(turn));
        let line = turn.and_then(|turn| review.distance(turn)).map(|before| {
            let path = format!("M-50 {}L50 {}", depth(before), depth(distance));
            html! { <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path d={path} /></svg> }
        });
        let dot = html! {
            <span class="plot" aria-hidden="true">
                { for line }
                <b style={format!("top:{}%", depth(distance))}>{ distance }</b>
            </span>
        };
        let name = match outcome {
            Some(outcome) => format!("Move {moves}: {}, {distance} to go", outcome.name()),
            None => format!("After {moves} moves: {distance} to go"),
        };
        let is_wasted = outcome.is_some_and(|outcome| outcome != Outcome::Closer);
        let number = html! { <small aria-hidden="true">{ if moves == 0 { "start".into() } else { moves.to_string() } }</small> };
        html! {
            <li class={outcome.map(Outcome::name)}>
                if let Some(turn) = turn.filter(|_| is_wasted && !review.game.hides_help) {
                    <button
                        type="button"
                        aria-label={name}
                        aria-pressed={play.looking_at().is_some_and(|it| it.turn == turn).to_string()}
                        onclick={presses(ReviewAction::Look(turn))}
                    >
                        { dot }{ number }
                    </button>
                } else {
                    { dot }{ number }<span class="unseen">{ name }</span>
                }
            </li>
        }
    };
    html! {
        <figure class="review" aria-label="Review">
            <figcaption>
                <b>{ "Distance to the goal. " }</b>{ review.caption() }
                if play.has_unaided_retry_at_stake(&session.context) {
                    { " A look counts as a hint for your next try." }
                }
            </figcaption>
            <ol tabindex={(count > MAX_UNSCROLLED_MOVES).then_some("0")}>{ for (0..=count).map(column) }</ol>
        </figure>
    }
}

/// The moves that came to nothing.
pub fn cancelled_moves(review: &Review) -> Html {
    let null_set = |(place, turns): (usize, &Vec<Turn>)| {
        html! {
            <div class="detour">
                <SetThumbnail moves={review.game.moves().clone()} set={review.moves_at(turns)} />
                <p>
                    { review.null_set_in_words(turns) }{ " " }
                    if !review.game.hides_help {
                        { button(EXPLORE, ReviewAction::ExploreNullSet(place)).styled("link") }
                    }
                </p>
            </div>
        }
    };
    html! {
        <>
            { for review.repeats_in_words().map(aside) }
            { for review.null_sets.iter().enumerate().map(null_set) }
        </>
    }
}
