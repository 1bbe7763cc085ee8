//! Undo and redo, by snapshots.

use std::mem::replace;
use std::rc::Rc;

pub(crate) const MAX_PAST: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    /// The next to undo is last.
    pub(crate) past: Vec<Rc<T>>,
    pub(crate) present: Rc<T>,
    /// The next to redo is last.
    pub(crate) future: Vec<Rc<T>>,
}

impl<T> History<T> {
    pub(crate) fn new(first: T) -> Self {
        Self { past: Vec::new(), present: Rc::new(first), future: Vec::new() }
    }

    /// Every step in order, from the first that Undo reaches to the last that Redo reaches.
    pub fn steps(&self) -> impl Iterator<Item = &T> {
        let steps = self.past.iter().chain([&self.present]).chain(self.future.iter().rev());
        steps.map(Rc::as_ref)
    }

    /// Makes `next` the present, as one step to undo.
    pub(crate) fn push(&mut self, next: T) {
        self.past.push(replace(&mut self.present, Rc::new(next)));
        let excess = self.past.len().saturating_sub(MAX_PAST);
        self.past.drain(..excess);
        self.future.clear();
    }

    pub(crate) fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(replace(&mut self.present, earlier));
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(replace(&mut self.present, later));
        }
    }
}
