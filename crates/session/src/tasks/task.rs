//! One job as a screen sees it.

use super::jobs::{Jobs, Ticket};
use crate::model::notice::Fault;
use coincube_worker::jobs::{Job, Reply, Request};
use std::rc::Rc;

/// Something that happens to the task with this ticket. Every other task ignores it.
#[derive(Clone, Debug, PartialEq)]
pub struct TaskEvent {
    pub ticket: Ticket,
    pub kind: EventKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EventKind {
    /// The worker's reply, as it was sent.
    Message(String),
    Failed(Fault),
    /// The job has outlasted a blink.
    Slow,
    Stop,
    Retry,
}

/// What a screen shows of a task, each with the event of its one button.
#[derive(Clone, Debug, PartialEq)]
pub enum TaskProgress {
    Slow { done: f32, stop: TaskEvent },
    Stopped { retry: TaskEvent },
    Failed { fault: Fault, retry: TaskEvent },
}

impl TaskProgress {
    /// Whether the solver itself has failed. The page says that once, and not beside each task.
    pub fn is_solver_failure(&self) -> bool {
        matches!(self, Self::Failed { fault, .. } if !matches!(fault, Fault::Refused(_)))
    }
}

#[derive(Clone, Debug, PartialEq)]
enum State {
    /// There is no job, or it is done.
    Idle,
    Running {
        done: f32,
        is_slow: bool,
    },
    Stopped,
    Failed(Fault),
}

#[derive(Clone, Debug)]
pub struct Task<J: Job> {
    job: Option<J>,
    /// Of the latest run.
    ticket: Ticket,
    state: State,
    output: Option<Rc<J::Output>>,
    is_output_new: bool,
    /// The latest run began by itself, after a failure. If it fails too, the user decides.
    is_recovery: bool,
}

impl<J: Job> Default for Task<J> {
    fn default() -> Self {
        Self {
            job: None,
            ticket: Ticket::default(),
            state: State::Idle,
            output: None,
            is_output_new: false,
            is_recovery: false,
        }
    }
}

impl<J: Job + Into<Request>> Task<J> {
    /// The answer, or the best so far.
    pub fn output(&self) -> Option<&Rc<J::Output>> {
        self.output.as_ref()
    }

    /// The output, if it has changed since this was last asked.
    pub(crate) fn take_new_output(&mut self) -> Option<Rc<J::Output>> {
        self.output.clone().filter(|_| std::mem::take(&mut self.is_output_new))
    }

    pub(crate) fn job(&self) -> Option<&J> {
        self.job.as_ref()
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running { .. })
    }

    pub fn was_stopped(&self) -> bool {
        self.state == State::Stopped
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Failed(_))
    }

    pub fn progress(&self) -> Option<TaskProgress> {
        let event = |kind: EventKind| TaskEvent { ticket: self.ticket, kind };
        match &self.state {
            &State::Running { done, is_slow: true } => {
                Some(TaskProgress::Slow { done, stop: event(EventKind::Stop) })
            }
            State::Stopped if self.output.is_none() => {
                Some(TaskProgress::Stopped { retry: event(EventKind::Retry) })
            }
            State::Failed(fault) => {
                Some(TaskProgress::Failed { fault: fault.clone(), retry: event(EventKind::Retry) })
            }
            _ => None,
        }
    }

    /// Names the job that should be under way. A different job, or none, ends the one before.
    pub(crate) fn want(&mut self, job: Option<J>, jobs: &mut Jobs) {
        if job != self.job {
            self.job = job;
            self.restart(jobs);
        }
    }

    /// Ends the job, and keeps its best output so far.
    pub(crate) fn stop(&mut self, jobs: &mut Jobs) {
        if self.is_running() {
            jobs.cancel(self.ticket);
            self.state = State::Stopped;
        }
    }

    fn restart(&mut self, jobs: &mut Jobs) {
        self.stop(jobs);
        self.state = State::Idle;
        self.output = None;
        self.is_recovery = false;
        if let Some(job) = self.job.clone() {
            self.ticket = jobs.start(job.into());
            self.state = State::Running { done: 0.0, is_slow: false };
        }
    }

    fn fail(&mut self, fault: Fault, jobs: &mut Jobs) {
        jobs.cancel(self.ticket);
        self.state = State::Failed(fault);
    }

    fn on_reply(&mut self, reply: Reply<J::Output>, jobs: &mut Jobs) {
        let output = match reply {
            Reply::Progress(share) => {
                if let State::Running { done, .. } = &mut self.state {
                    *done = share;
                }
                return;
            }
            Reply::Refused(why) => {
                jobs.free(self.ticket);
                self.state = State::Failed(Fault::Refused(why));
                return;
            }
            Reply::Partial(output) => output,
            Reply::Done(output) => {
                jobs.free(self.ticket);
                self.state = State::Idle;
                output
            }
        };
        self.output = Some(Rc::new(output));
        self.is_output_new = true;
    }
}

/// A task of any job, as the shell handles those of the screen on show.
pub(crate) trait AnyTask {
    fn ticket(&self) -> Ticket;
    fn on_event(&mut self, event: &TaskEvent, jobs: &mut Jobs);
    /// The task's failure, if the solver is to blame and not the job.
    fn solver_failure(&self) -> Option<TaskProgress>;
    /// Runs the job again if the solver failed it, because the user has asked.
    fn retry_after_solver_failure(&mut self, jobs: &mut Jobs);
    /// Runs the job again if the solver failed it, because the solver now works.
    fn recover(&mut self, jobs: &mut Jobs);
}

impl<J: Job + Into<Request>> AnyTask for Task<J> {
    fn ticket(&self) -> Ticket {
        self.ticket
    }

    fn solver_failure(&self) -> Option<TaskProgress> {
        self.progress().filter(TaskProgress::is_solver_failure)
    }

    fn retry_after_solver_failure(&mut self, jobs: &mut Jobs) {
        if self.solver_failure().is_some() {
            self.restart(jobs);
        }
    }

    fn recover(&mut self, jobs: &mut Jobs) {
        if self.solver_failure().is_some() && !self.is_recovery {
            self.restart(jobs);
            self.is_recovery = true;
        }
    }

    fn on_event(&mut self, event: &TaskEvent, jobs: &mut Jobs) {
        if event.ticket != self.ticket {
            return;
        }
        match (&event.kind, &mut self.state) {
            (EventKind::Stop, _) => self.stop(jobs),
            (EventKind::Retry, State::Stopped | State::Failed(_)) => self.restart(jobs),
            (EventKind::Slow, State::Running { is_slow, .. }) => *is_slow = true,
            (EventKind::Failed(fault), State::Running { .. }) => self.fail(fault.clone(), jobs),
            (EventKind::Message(text), State::Running { .. }) => match Reply::from_text(text) {
                Some(reply) => self.on_reply(reply, jobs),
                None => self.fail(Fault::SolverCrashed, jobs),
            },
            _ => {}
        }
    }
}
