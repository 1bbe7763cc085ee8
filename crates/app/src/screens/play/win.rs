//! The card that follows a win.

use super::SEES_SOLUTION;
use crate::widgets::{Icon, SetThumbnail, aside, button, icon_button, stars};
use coincube_session::Session;
use coincube_session::model::notice::Clip;

use coincube_session::model::words;
use coincube_session::screens::play::{Detour, Play, Win, WinAction};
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
    let close = icon_button("Close the result", Icon::Close, WinAction::CloseCard);
    let again = if win.is_over_par() { "Try for par" } else { "Try unaided" };
    html! {
        <section class="win-card" aria-label="Your result">
            { win.stars().map(stars).unwrap_or_default() }
            <h2>{ win.headline() }</h2>
            <p>{ words::score(win.score) }</p>
            { win.detour.as_ref().map(|detour| explain(session, play, detour)).unwrap_or_default() }
            { win.outlook(&session.context).map(aside).unwrap_or_default() }
            // Next comes first for the keyboard, and last for the eye.
            <div class="row main">
                { button("Next", WinAction::Next).primary() }
                if win.can_be_bettered() {
                    { button(again, WinAction::TryForPar) }
                }
                { button("Share", ShareAction::Copy(Clip::Result)) }
            </div>
            { close.styled("button square quiet") }
        </section>
    }
}

fn explain(session: &Session, play: &Play, detour: &Detour) -> Html {
    match detour {
        Detour::Repeats { .. } | Detour::FullTurns { .. } => aside(detour.to_string()),
        Detour::Unseen => button(detour.to_string(), WinAction::ShowDetour)
            .styled("button quiet")
            .warning_if(play.has_retry_at_stake(&session.context), SEES_SOLUTION)
            .into(),
        Detour::NullSet(set) => html! {
            <div class="detour">
                <SetThumbnail moves={play.game().moves().clone()} set={set.clone()} />
                <p>
                    { format!("{detour} ") }
                    { button("Explore this null set, on a copy", WinAction::StudyNullSet).styled("link") }
                </p>
            </div>
        },
    }
}
