//! Places in the tour, and the two ways through it.

use super::chapters::{CHAPTERS, Chapter, Step};
use crate::Screen;
use std::ops::Range;

/// The chapters that tell the chessboard's story, from 0.
pub(crate) const STORY_CHAPTERS: Range<usize> = 7..10;

/// A step of a chapter. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub chapter: usize,
    pub step: usize,
}

/// The chapters that a screen shows: the Chessboard has its story, and Learn has them all.
pub fn chapters_on(screen: Screen) -> Range<usize> {
    if screen == Screen::Story { STORY_CHAPTERS } else { 0..CHAPTERS.len() }
}

/// Every step of these chapters, in order.
pub fn stops(chapters: Range<usize>) -> Vec<Stop> {
    let steps =
        |chapter: usize| (0..CHAPTERS[chapter].steps.len()).map(move |step| Stop { chapter, step });
    chapters.flat_map(steps).collect()
}

impl Stop {
    pub fn start_of(chapter: usize) -> Self {
        Self { chapter, step: 0 }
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

    pub fn next(self, screen: Screen) -> Option<Self> {
        stops(chapters_on(screen)).into_iter().skip_while(|&stop| stop != self).nth(1)
    }

    pub fn previous(self, screen: Screen) -> Option<Self> {
        stops(chapters_on(screen)).into_iter().take_while(|&stop| stop != self).last()
    }
}
