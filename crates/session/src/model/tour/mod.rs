//! The guided tour. A step asks for a guess, sets a task, and only then explains.

mod attempt;
mod beats;
mod chapters;
mod coins;
mod diagram;
mod performance;
mod presenter;
mod remark;
mod step;
mod trial;

pub use attempt::{Attempt, StepHelp};
pub use chapters::{CHAPTERS, Chapter, Onward, Step};
pub use coins::{Until, witness};
pub use diagram::{Aim, Diagram, Sketch};
pub use performance::{Performance, Scene};
pub use presenter::Presenter;
pub use remark::{Judgement, Remark};
pub(crate) use step::STORY_CHAPTERS;
pub use step::{LESSON_CHAPTERS, TourStep, chapters_on, steps_of};
pub use trial::Trial;
