//! The card that follows a win.

use crate::widgets::{Icon, SetThumbnail, aside, button, icon_button, stars};
use coincube_session::Session;
use coincube_session::model::notice::Clip;
use coincube_session::model::scores::{MAX_STARS, Scored};
use coincube_session::model::words;
use coincube_session::screens::play::{Detour, Play, Win, WinAction};
use coincube_session::shell::ShareAction;
use coincube_solver::counted;
use yew::prelude::*;

const SPARKS: usize = 16;

pub fn card(session: &Session, play: &Play, win: &Win) -> Html {
    let close = icon_button("Close the result", Icon::Close, WinAction::CloseCard);
    let again = if win.is_over_par() { "Try for par" } else { "Try unaided" };
    let spark = |place: usize| html! { <i style={format!("--place:{place}")} /> };
    html! {
        <div class="victory">
            <div class="sparks" aria-hidden="true">{ for (0..SPARKS).map(spark) }</div>
            <section class="win-card" aria-label="Your result">
                { stars(win.score.stars()) }
                <h2>{ headline(win) }</h2>
                <p>{ words::score(win.score) }</p>
                { win.detour.as_ref().map(|detour| explain(play, detour)).unwrap_or_default() }
                { outlook(session, win).map(aside).unwrap_or_default() }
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
        </div>
    }
}

fn headline(win: &Win) -> String {
    match (win.finishes, win.score.stars()) {
        (Some(chapter), _) => format!("“{}” is finished!", chapter.name),
        (None, MAX_STARS) => "On par!".into(),
        (None, _) if win.score.was_helped => "Solved, with help".into(),
        (None, 2) if win.detour.is_some() => "Close to par".into(),
        (None, _) => "You did it".into(),
    }
}

/// What Next leads to, where there is something to say of it.
fn outlook(session: &Session, win: &Win) -> Option<String> {
    match win.puzzle? {
        Scored::Level(level) => {
            let next = level.next().filter(|next| next.chapter != level.chapter)?;
            Some(format!("Next chapter: {}", next.chapter.name))
        }
        Scored::Daily(_) => {
            let streak = counted(session.context.streak(), "day");
            win.score.is_on_time.then(|| format!("Streak: {streak}"))
        }
    }
}

fn explain(play: &Play, detour: &Detour) -> Html {
    match detour {
        Detour::Repeats(count) => {
            let text = format!(
                "{} cancelled in pairs. The rest were a best solution.",
                counted(2 * count, "move")
            );
            aside(text)
        }
        Detour::NullSet(set) => {
            let moves = counted(set.len(), "move");
            html! {
                <div class="detour">
                    <SetThumbnail moves={play.game().moves().clone()} set={set.clone()} />
                    <p>
                        { format!("Your way and a best one differ by these {moves}. ") }
                        { "Together they change nothing. " }
                        { button("Explore this null set, on a copy", WinAction::StudyNullSet).styled("link") }
                    </p>
                </div>
            }
        }
    }
}
