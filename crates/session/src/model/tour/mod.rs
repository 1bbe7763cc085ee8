//! The guided tour. A step asks for a guess, sets a task, and only then explains.

mod attempt;
mod chapters;
mod coins;
mod diagram;
mod remark;
mod step;
mod trial;

pub use attempt::{Attempt, StepHelp};
pub use chapters::{CHAPTERS, Chapter, Onward, Step};
pub use coins::{Until, witness};
pub use diagram::{Aim, Diagram, Picture, Sketch};
pub use remark::{Judgement, Remark};
pub(crate) use step::STORY_CHAPTERS;
pub use step::{TourStep, chapters_on, steps_of};
pub use trial::Trial;
