//! When the solver itself fails, it may take several tasks with it. The user is told once, and one
//! retry serves them all.

use super::Session;
use super::update::tasks;
use crate::tasks::{EventKind, TaskEvent, TaskProgress};

impl Session {
    /// Why the solver has failed, and the event that tries again.
    pub fn solver_failure(&self) -> Option<TaskProgress> {
        self.solver_failure.clone()
    }

    pub(super) fn on_task_event(&mut self, event: &TaskEvent) {
        let jobs = &mut self.context.jobs;
        let is_retry = matches!(
            &self.solver_failure,
            Some(TaskProgress::Failed { retry, .. }) if retry == event
        );
        // An answer to any job shows that the solver works again.
        let has_recovered =
            matches!(event.kind, EventKind::Message(_)) && jobs.is_running(event.ticket);
        for task in tasks(&mut self.screen, &mut self.dialog) {
            if is_retry {
                task.retry_after_solver_failure(jobs);
            } else {
                if has_recovered {
                    task.recover(jobs);
                }
                task.on_event(event, jobs);
            }
        }
    }

    pub(super) fn reconcile_solver_failure(&mut self) {
        let tasks = tasks(&mut self.screen, &mut self.dialog);
        self.solver_failure = tasks.iter().find_map(|task| task.solver_failure());
    }
}
