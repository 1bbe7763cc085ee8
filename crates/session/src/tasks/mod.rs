//! The life of a solver job: wanted, running, and answered in the job's own type.

mod jobs;
mod task;

pub(crate) use jobs::Jobs;
pub use jobs::{Call, JobRequest, Ticket};
pub(crate) use task::AnyTask;
pub use task::{EventKind, Task, TaskEvent, TaskProgress};
