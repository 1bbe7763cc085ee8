//! A tab's history, as the browser keeps it.

use coincube_session::{Action, Address};

pub struct BrowserHistory {
    /// What Back and Forward go through.
    pub entries: Vec<Address>,
    at: usize,
    /// The browser's History page: every fragment that the tab has had, even if it was replaced.
    pub visited: Vec<String>,
    /// Back has been pressed on the first entry.
    pub has_left_site: bool,
}

impl BrowserHistory {
    pub(super) fn at(address: Address) -> Self {
        let visited = vec![address.fragment.clone()];
        Self { entries: vec![address], at: 0, visited, has_left_site: false }
    }

    pub fn present(&self) -> &Address {
        &self.entries[self.at]
    }

    pub(super) fn replace(&mut self, address: Address) {
        if !self.visited.contains(&address.fragment) {
            self.visited.push(address.fragment.clone());
        }
        self.entries[self.at] = address;
    }

    pub(super) fn push(&mut self, address: Address) {
        self.entries.truncate(self.at + 1);
        self.entries.push(Address::default());
        self.at += 1;
        self.replace(address);
    }

    /// Returns what the page is told. Past the last entry nothing happens.
    pub(super) fn go(&mut self, steps: i32) -> Option<Action> {
        let Some(at) = self.at.checked_add_signed(steps as isize) else {
            self.has_left_site = true;
            return Some(Action::Leave);
        };
        let address = self.entries.get(at)?.clone();
        self.at = at;
        Some(Action::Navigate(address))
    }
}
