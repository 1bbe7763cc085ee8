//! The card that follows a win.

use super::{SEES_SOLUTION, review};
use crate::widgets::{SetThumbnail, button, optional, stars};
use coincube_session::Session;
use coincube_session::model::scores::Scored;
use coincube_session::model::words;
use coincube_session::screens::play::{Detour, Play, ReviewAction, Win, WinAction};
use coincube_session::shell::ShareAction;
use yew::prelude::*;

const SPARKS: usize = 16;

/// Coins that fly out over the board, and are gone in a moment.
pub fn sparks() -> Html {
    let spark = |place: usize| html! { <i style={format!("--place:{place}")} /> };
    html! {
        <div class="victory" aria-hidden="true">
            <div class="sparks">{ for (0..SPARKS).map(spark) }</div>
        </div>
    }
}

pub fn card(session: &Session, play: &Play, win: &Win) -> Html {
    let review = play.review.as_deref();
    let chart = review.filter(|it| it.has_distances()).map(|it| review::chart(session, play, it));
    let again = if win.is_over_par() { "Try for par" } else { "Try unaided" };
    html! {
        <section class="win-card" aria-label="Your result">
            { optional(win.stars().map(stars)) }
            <h2>{ win.headline() }</h2>
            <p>{ words::score(win.score) }{ for win.outlook(&session.context).map(|it| html! { <small>{ it }</small> }) }</p>
            { optional(chart) }
            // The main button comes first for the keyboard, and last for the eye.
            if play.looking_at().is_some() {
                <div class="row main">
                    { button("Try from here", ReviewAction::TryFromHere).primary().warning_if(true, "counts as help") }
                    { button("Back to result", ReviewAction::BackToResult) }
                </div>
            } else {
                <div class="row main">
                    if matches!(win.puzzle, Some(Scored::Daily(_))) {
                        { button("Share result", ShareAction::OpenSheet).primary() }
                        { button("Statistics", WinAction::Next) }
                    } else {
                        { button("Next", WinAction::Next).primary() }
                    }
                    if win.can_be_bettered() {
                        { button(again, WinAction::TryForPar) }
                    }
                </div>
            }
        </section>
    }
}

/// What there is to learn from a win over par.
pub fn lessons(session: &Session, play: &Play, win: &Win) -> Html {
    html! {
        <div class="stack lessons">
            { for play.review.as_deref().map(review::cancelled_moves) }
            { for win.detour.as_ref().map(|detour| explain(session, play, detour)) }
        </div>
    }
}

fn explain(session: &Session, play: &Play, detour: &Detour) -> Html {
    match detour {
        Detour::Unseen => button(detour.to_string(), WinAction::ShowDetour)
            .styled("button quiet")
            .warning_if(play.has_retry_at_stake(&session.context), SEES_SOLUTION)
            .into(),
        Detour::NullSet(set) => html! {
            <div class="detour">
                <SetThumbnail moves={play.game().moves().clone()} set={set.clone()} />
                <p>
                    { format!("{detour} ") }
                    { button(review::EXPLORE, WinAction::StudyNullSet).styled("link") }
                </p>
            </div>
        },
    }
}
