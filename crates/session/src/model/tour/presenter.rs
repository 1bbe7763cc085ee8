//! A presentation's way through the tour, and what it has shown so far.

use super::{Attempt, CHAPTERS, LESSON_CHAPTERS, TourStep, steps_of};
use crate::model::ScreenName;
use coincube_formats::Params;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presenter {
    /// It keeps to the chapters of the lesson plan.
    pub(crate) is_lesson: bool,
    /// What was on show before each press of →.
    pub(crate) earlier: Vec<Attempt>,
}

impl Presenter {
    pub(crate) fn new(is_lesson: bool) -> Self {
        Self { is_lesson, earlier: Vec::new() }
    }

    pub fn chapters(&self) -> impl Iterator<Item = usize> {
        (0..CHAPTERS.len()).filter(|chapter| !self.is_lesson || LESSON_CHAPTERS.contains(chapter))
    }

    pub(crate) fn params(&self, step: TourStep) -> Params {
        step.params().with_flag("lesson", self.is_lesson)
    }

    pub fn href(&self, step: TourStep) -> String {
        ScreenName::Presentation.link(&self.params(step)).to_string()
    }

    /// A link may have led to a step that the lesson leaves out.
    pub fn after(&self, step: TourStep) -> Option<TourStep> {
        steps_of(self.chapters()).into_iter().find(|&other| other > step)
    }

    pub(crate) fn before(&self, step: TourStep) -> Option<TourStep> {
        steps_of(self.chapters()).into_iter().rfind(|&other| other < step)
    }
}
