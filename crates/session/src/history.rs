//! Undo and redo, by snapshots.

use std::mem::replace;
use std::rc::Rc;

pub(crate) const MAX_PAST: usize = 1000;

#[derive(Clone, Debug)]
pub struct History<T> {
    /// The next to undo is last.
    pub(crate) past: Vec<Rc<T>>,
    pub(crate) present: Rc<T>,
    /// The next to redo is last.
    pub(crate) future: Vec<Rc<T>>,
    pub(crate) source: Source,
    pub(crate) is_unsaved: bool,
}

/// Where the present came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// It is what a first visit shows, and there has never been anything else.
    Opening,
    /// It is as a link gave it, so that link can give it again.
    Link,
    User,
}

impl<T: PartialEq> History<T> {
    pub fn new(opening: T) -> Self {
        Self {
            past: Vec::new(),
            present: Rc::new(opening),
            future: Vec::new(),
            source: Source::Opening,
            is_unsaved: false,
        }
    }

    pub fn present(&self) -> &Rc<T> {
        &self.present
    }

    pub fn is_opening(&self) -> bool {
        self.source == Source::Opening
    }

    /// Makes `next` the present, as one step to undo. No change is no step.
    pub fn commit(&mut self, next: T) {
        if next == *self.present {
            return;
        }
        self.past.push(replace(&mut self.present, Rc::new(next)));
        let excess = self.past.len().saturating_sub(MAX_PAST);
        self.past.drain(..excess);
        self.future.clear();
        self.touch();
    }

    /// Changes the present without making a step.
    pub(crate) fn amend(&mut self, next: T) {
        if next != *self.present {
            self.present = Rc::new(next);
            self.touch();
        }
    }

    /// Takes up something from outside. An opening is not worth a step to undo.
    pub(crate) fn open(&mut self, next: T, source: Source) {
        if self.is_opening() {
            self.present = Rc::new(next);
        } else {
            self.commit(next);
        }
        self.source = source;
        self.is_unsaved = true;
    }

    /// Replaces each step for which `change` has a replacement.
    pub(crate) fn rewrite(&mut self, change: impl Fn(&T) -> Option<T>) {
        for step in self.past.iter_mut().chain([&mut self.present]).chain(&mut self.future) {
            if let Some(changed) = change(step) {
                *step = Rc::new(changed);
            }
        }
        self.touch();
    }

    /// The nearest step to undo, or else to redo, that `is_wanted`.
    pub(crate) fn nearest(&self, is_wanted: impl Fn(&T) -> bool) -> Option<&T> {
        let steps = self.past.iter().rev().chain(self.future.iter().rev());
        steps.map(Rc::as_ref).find(|step| is_wanted(step))
    }

    pub(crate) fn present_or_nearest(&self, is_wanted: impl Fn(&T) -> bool) -> Option<&T> {
        if is_wanted(&self.present) { Some(&self.present) } else { self.nearest(is_wanted) }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(replace(&mut self.present, earlier));
            self.touch();
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(replace(&mut self.present, later));
            self.touch();
        }
    }

    fn touch(&mut self) {
        self.source = Source::User;
        self.is_unsaved = true;
    }
}

/// Histories are equal if Undo and Redo would show the same in each.
impl<T: PartialEq> PartialEq for History<T> {
    fn eq(&self, other: &Self) -> bool {
        self.present == other.present && self.past == other.past && self.future == other.future
    }
}
