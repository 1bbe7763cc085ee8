//! Solver jobs as a hook: a component names the job that it wants, and reads how it is going.

use crate::browser::workers::{Lease, Report};
use crate::widgets::{alert, button};
use coincube_solver::{Answer, Distances, Effort, Facts, NullBasis, Puzzle};
use coincube_worker::{Job, Outcome, Reply, Sent};
use gloo::timers::callback::Timeout;
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

/// Work that ends within this shows no progress.
const BLINK_MILLISECONDS: u32 = 250;

/// A job as it stands.
#[derive(Clone, Default, PartialEq)]
pub struct Work {
    /// The answer, or the best so far.
    pub outcome: Option<Rc<Outcome>>,
    pub is_running: bool,
    pub was_stopped: bool,
    is_slow: bool,
    progress: f32,
    failure: Option<String>,
    pub stop: Callback<()>,
    pub retry: Callback<()>,
}

#[derive(Default)]
struct Task {
    work: Work,
    /// Dropping this ends the job, so a stale answer never arrives.
    running: Option<(Lease, Timeout)>,
}

impl Task {
    fn hear(&mut self, report: Report) {
        match report {
            Ok(Reply::Ready) => {}
            Ok(Reply::Progress(done)) => self.work.progress = done,
            Ok(Reply::Partial(outcome)) => self.work.outcome = Some(Rc::new(outcome)),
            Ok(Reply::Done(outcome)) => {
                (self.work.outcome, self.running) = (Some(Rc::new(outcome)), None)
            }
            Ok(Reply::Refused(failure)) | Err(failure) => {
                (self.work.failure, self.running) = (Some(failure), None)
            }
        }
    }
}

/// Runs `job` in a worker. A different job, or none, ends the one before.
#[hook]
pub fn use_job(job: Option<Job>) -> Work {
    let (redraw, attempt) = (use_force_update(), use_state(|| 0_usize));
    let retry = crate::store::set_to(&attempt, *attempt + 1);
    let task = use_memo((job, *attempt), |(job, _)| {
        let task = Rc::new(RefCell::new(Task::default()));
        let weak = Rc::downgrade(&task);
        let change = Callback::from(move |change: Box<dyn FnOnce(&mut Task)>| {
            let Some(task) = weak.upgrade() else { return };
            change(&mut task.borrow_mut());
            redraw.force_update();
        });
        let hear =
            change.reform(|report: Report| Box::new(|task: &mut Task| task.hear(report)) as Box<_>);
        let stop = |task: &mut Task| task.work.was_stopped |= task.running.take().is_some();
        task.borrow_mut().work.stop = change.reform(move |()| Box::new(stop) as Box<_>);
        match job.as_ref().map(|job| Lease::start(job, hear)) {
            Some(Ok(lease)) => {
                let blink = Timeout::new(BLINK_MILLISECONDS, move || {
                    change.emit(Box::new(|task| task.work.is_slow = true))
                });
                task.borrow_mut().running = Some((lease, blink));
            }
            Some(Err(failure)) => task.borrow_mut().work.failure = Some(failure),
            None => {}
        }
        task
    });
    let task = task.borrow();
    Work { is_running: task.running.is_some(), retry, ..task.work.clone() }
}

/// A solve that ends by itself.
pub fn solving(puzzle: &Puzzle) -> Job {
    Job::Solve { puzzle: Sent(puzzle.clone()), effort: Effort::Standard, milliseconds: None }
}

/// The puzzle without its coins' faces, so that a move does not start a job about its shape again.
pub fn shape_of(puzzle: &Puzzle) -> Sent {
    Sent(puzzle.with_tails(puzzle.moves().shape().tails()))
}

macro_rules! outcome_as {
    ($name:ident, $kind:ident) => {
        pub fn $name(&self) -> Option<&$kind> {
            if let Outcome::$kind(value) = self.outcome.as_deref()? { Some(value) } else { None }
        }
    };
}

impl Work {
    outcome_as!(answer, Answer);
    outcome_as!(facts, Facts);
    outcome_as!(null_basis, NullBasis);
    outcome_as!(distances, Distances);

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Progress with a Stop button, or what went wrong.
    pub fn view(&self, doing: &'static str) -> Html {
        let content = match &self.failure {
            Some(failure) => {
                html! { <>{ alert(failure) }{ button("Try again", self.retry.clone()) }</> }
            }
            None if self.is_running && self.is_slow => html! {
                <>
                    <label>{ doing }<progress max="100" value={((self.progress * 100.0) as u32).to_string()} /></label>
                    { button("Stop", self.stop.clone()) }
                </>
            },
            None if self.was_stopped && self.outcome.is_none() => {
                html! { <><p>{ "Stopped." }</p>{ button("Try again", self.retry.clone()) }</> }
            }
            None => return Html::default(),
        };
        html! { <div class="work">{ content }</div> }
    }
}
