//! How the solver's work is going.

use super::buttons::button;
use super::layout::alert;
use coincube_session::Session;
use coincube_session::tasks::TaskProgress;
use yew::prelude::*;

/// A bar with a Stop button, or what went wrong with one task.
pub fn progress(doing: &'static str, progress: Option<TaskProgress>) -> Html {
    view(doing, progress.filter(|progress| !progress.is_solver_failure()))
}

/// What went wrong with the solver itself, for every task that it stopped.
pub fn solver_failure(session: &Session) -> Html {
    view("", session.solver_failure())
}

fn view(doing: &'static str, progress: Option<TaskProgress>) -> Html {
    let content = match progress {
        None => return Html::default(),
        Some(TaskProgress::Slow { done, stop }) => {
            let percent = (done * 100.0) as u32;
            html! {
                <>
                    <label>{ doing }<progress max="100" value={percent.to_string()} /></label>
                    { button("Stop", stop) }
                </>
            }
        }
        Some(TaskProgress::Stopped { retry }) => {
            html! { <><p>{ "Stopped." }</p>{ button("Try again", retry) }</> }
        }
        Some(TaskProgress::Failed { fault, retry }) => {
            html! { <>{ alert(&fault) }{ button("Try again", retry) }</> }
        }
    };
    html! { <div class="work">{ content }</div> }
}
