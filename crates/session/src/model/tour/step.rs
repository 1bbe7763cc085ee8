//! Places in the tour, and the ways through it.

use super::chapters::{CHAPTERS, Chapter, Step};
use crate::model::{DocumentId, DocumentKind, ScreenName};
use coincube_formats::Params;
use std::ops::Range;

/// The chapters that tell the chessboard's story, from 0.
pub(crate) const STORY_CHAPTERS: Range<usize> = 7..10;

/// The chapters of `docs/lesson-plan.md`, from 0.
pub const LESSON_CHAPTERS: [usize; 6] = [0, 2, 7, 8, 9, 10];

/// A step of a chapter. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TourStep {
    pub chapter: usize,
    pub step: usize,
}

/// The chapters that a screen leads to: the Chessboard keeps to its story, and Learn links to that.
pub fn chapters_on(screen: ScreenName) -> Range<usize> {
    if screen == ScreenName::Story { STORY_CHAPTERS } else { 0..CHAPTERS.len() }
}

/// Every step of these chapters, in order.
pub fn steps_of(chapters: impl Iterator<Item = usize>) -> Vec<TourStep> {
    let steps = |chapter: usize| {
        (0..CHAPTERS[chapter].steps.len()).map(move |step| TourStep { chapter, step })
    };
    chapters.flat_map(steps).collect()
}

impl TourStep {
    pub fn start_of(chapter: usize) -> Self {
        Self { chapter, step: 0 }
    }

    /// The id of the visit to this step in Learn, in the story or in a presentation.
    pub(crate) fn document_id(self, kind: DocumentKind) -> DocumentId {
        DocumentId::new(kind, format!("{}-{}", self.chapter + 1, self.step + 1))
    }

    pub(crate) fn params(self) -> Params {
        let step = (self.step > 0).then_some(self.step + 1);
        Params::default().with("chapter", self.chapter + 1).with_optional("step", step)
    }

    /// The one screen where it is worked through.
    pub fn screen(self) -> ScreenName {
        if STORY_CHAPTERS.contains(&self.chapter) { ScreenName::Story } else { ScreenName::Learn }
    }

    pub fn href(self) -> String {
        self.screen().link(&self.params()).to_string()
    }

    pub fn title(self) -> &'static str {
        if self.step().title.is_empty() { self.chapter().title } else { self.step().title }
    }

    pub fn chapter(self) -> &'static Chapter {
        &CHAPTERS[self.chapter]
    }

    pub fn step(self) -> &'static Step {
        &self.chapter().steps[self.step]
    }

    pub fn ends_chapter(self) -> bool {
        self.step + 1 == self.chapter().steps.len()
    }

    pub fn next(self, screen: ScreenName) -> Option<Self> {
        steps_of(chapters_on(screen)).into_iter().skip_while(|&step| step != self).nth(1)
    }

    pub fn previous(self, screen: ScreenName) -> Option<Self> {
        steps_of(chapters_on(screen)).into_iter().take_while(|&step| step != self).last()
    }
}
