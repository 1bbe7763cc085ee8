//! A value that is too costly to work out after every action.

use std::rc::Rc;

/// Keeps a value for as long as what it was derived from stays the same.
#[derive(Clone, Debug)]
pub(crate) struct Derived<Source, Value>(Option<Rc<(Source, Rc<Value>)>>);

impl<Source: PartialEq, Value> Derived<Source, Value> {
    pub fn refresh(&mut self, source: Source, derive: impl FnOnce(&Source) -> Value) {
        if self.0.as_deref().is_none_or(|(known, _)| *known != source) {
            let value = Rc::new(derive(&source));
            self.0 = Some(Rc::new((source, value)));
        }
    }

    pub fn get(&self) -> Option<&Rc<Value>> {
        self.0.as_deref().map(|(_, value)| value)
    }
}

impl<Source, Value> Default for Derived<Source, Value> {
    fn default() -> Self {
        Self(None)
    }
}
