//! A challenge's task and its hints.

use crate::widgets::{Arrival, aside, button, progress};
use coincube_session::Session;
use coincube_session::model::Look;
use coincube_session::model::words;
use coincube_session::screens::null_sets::{ChallengeAction, NullSets};
use coincube_session::shell::CheckAction;
use yew::prelude::*;

const DEFINITION: &str = "A null set is a set of different moves that together change nothing.";

pub fn view(session: &Session, screen: &NullSets) -> Html {
    let hints = screen.hints_shown().iter().map(|hint| html! { <li>{ hint }<Arrival /></li> });
    html! {
        <section class="task stack" aria-label={screen.challenge_title().to_owned()}>
            <p>{ screen.assignment() }</p>
            <div class="row tight">
                if screen.has_help() {
                    { button("Hint", ChallengeAction::Hint).enabled(screen.has_another_hint()) }
                    { button("Show an answer", ChallengeAction::ShowAnswer) }
                }
                if session.embedding.is_none() {
                    { button("Check answers", CheckAction::Open) }
                    { button("Leave", ChallengeAction::Leave) }
                }
                if screen.can_start_again() {
                    { button("Start again", ChallengeAction::StartAgain) }
                }
            </div>
            <ol aria-live="polite">{ for hints }</ol>
            if screen.workbench().found().is_empty() {
                { aside(format!("{DEFINITION} {}", words::rule(screen.moves(), Look::Coins))) }
            }
            { progress("Thinking", screen.basis.progress()) }
            if !screen.shows_own_progress() && session.embedding.is_none() {
                <p>{ "These sets came from a link or a copy. Your own progress is kept." }</p>
                <div class="row">{ button("Go to my progress", ChallengeAction::Resume) }</div>
            }
        </section>
    }
}
