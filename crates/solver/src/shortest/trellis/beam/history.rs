//! The branches that a beam's survivors took.
//!
//! A survivor carries its latest branches in a word. At the end of each *leg*, when the word is
//! full, it is filed here with a link to the leg before.

use crate::Bits;
use crate::bits::Ones;
use alloc::vec::Vec;

/// The sections in a leg.
pub const LEG: usize = u32::BITS as usize;

/// One path's way through one leg.
#[derive(Clone, Copy, Default)]
pub struct Link {
    /// A bit for each section whose move it takes.
    pub taken: u32,
    /// Its place among the links of the leg before.
    pub parent: u32,
}

#[derive(Default)]
pub struct History {
    legs: Vec<Vec<Link>>,
}

impl History {
    /// The most that each unit of a beam's width adds over `sections`. A beam can be half as wide
    /// again between prunings.
    pub fn bytes_per_survivor(sections: usize) -> usize {
        sections.div_ceil(LEG) * size_of::<Link>() * 3 / 2
    }

    pub fn push(&mut self, leg: Vec<Link>) {
        self.legs.push(leg);
    }

    /// For each of the last survivors, the sections whose moves it takes.
    pub fn into_paths(self, sections: usize) -> impl Iterator<Item = Bits> {
        // With no sections, there is just the empty path.
        let survivors = self.legs.last().map_or(1, Vec::len);
        (0..survivors).map(move |survivor| self.path(survivor, sections))
    }

    fn path(&self, survivor: usize, sections: usize) -> Bits {
        let mut path = Bits::zeros(sections);
        let mut place = survivor;
        for (leg, links) in self.legs.iter().enumerate().rev() {
            let link = links[place];
            for within_leg in Ones(link.taken.into()) {
                path.toggle(leg * LEG + within_leg);
            }
            place = link.parent as usize;
        }
        path
    }
}
