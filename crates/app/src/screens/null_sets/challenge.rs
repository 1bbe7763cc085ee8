//! A challenge's task and its hints.

use crate::widgets::{Arrival, aside, button, progress};
use coincube_session::null_sets::{ChallengeAction, challenge};
use coincube_session::{Session, words};
use yew::prelude::*;

const DEFINITION: &str = "A null set is a set of different moves that together change nothing.";

pub fn view(session: &Session) -> Html {
    let hints =
        challenge::hints_shown(session).iter().map(|hint| html! { <li>{ hint }<Arrival /></li> });
    html! {
        <section class="task stack" aria-label={challenge::title(session).to_owned()}>
            <p>{ challenge::task(session) }</p>
            <div class="row tight">
                if challenge::has_help(session) {
                    { button("Hint", ChallengeAction::Hint).enabled(challenge::has_another_hint(session)) }
                    { button("Show an answer", ChallengeAction::ShowAnswer) }
                }
                if session.embedding.is_none() {
                    { button("Leave", ChallengeAction::Leave) }
                }
                if challenge::can_start_again(session) {
                    { button("Start again", ChallengeAction::StartAgain) }
                }
            </div>
            <ol aria-live="polite">{ for hints }</ol>
            if session.workbench().found().is_empty() {
                { aside(format!("{DEFINITION} {}", words::rule(session.game().moves()))) }
            }
            { progress("Thinking", session.tasks.null_basis.progress()) }
            if !challenge::shows_own_progress(session) && session.embedding.is_none() {
                <p>{ "These are not the sets that you have found. Your own progress is kept." }</p>
                <div class="row">{ button("Go to my progress", ChallengeAction::Resume) }</div>
            }
        </section>
    }
}
