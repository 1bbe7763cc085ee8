//! Whether a few corners can be within reach of all. Some key has no more than its share.

use super::{Budget, Terms};
use crate::Stopped;
use alloc::{vec, vec::Vec};

/// Whether `size` corners suffice in a passing game. `None` if the budget runs out first.
pub(super) fn exists(terms: Terms, size: usize, budget: Budget) -> Result<Option<bool>, Stopped> {
    let corners = terms.corners();
    let mut cover = Cover {
        terms,
        served: vec![0; corners],
        barred: vec![false; corners],
        unserved: corners,
        budget,
    };
    // The cube looks the same from every corner, so the first may as well be 0.
    cover.choose(0, true);
    cover.extend(size - 1)
}

struct Cover<'a> {
    terms: Terms,
    served: Vec<u8>,
    /// Corners whose every cover has been tried already.
    barred: Vec<bool>,
    unserved: usize,
    budget: Budget<'a>,
}

impl Cover<'_> {
    fn choose(&mut self, corner: usize, is_chosen: bool) {
        for next in self.terms.reach(corner) {
            self.unserved -= usize::from(self.served[next] == 0);
            self.served[next] =
                if is_chosen { self.served[next] + 1 } else { self.served[next] - 1 };
            self.unserved += usize::from(self.served[next] == 0);
        }
    }

    fn extend(&mut self, left: usize) -> Result<Option<bool>, Stopped> {
        if self.unserved > left * self.terms.choices() {
            return Ok(Some(false));
        }
        let Some(needy) = self.served.iter().position(|&count| count == 0) else {
            return Ok(Some(true));
        };
        if !self.budget.spend()? {
            return Ok(None);
        }
        let options: Vec<usize> =
            self.terms.reach(needy).filter(|&corner| !self.barred[corner]).collect();
        for &corner in &options {
            self.choose(corner, true);
            let result = self.extend(left - 1)?;
            if result != Some(false) {
                return Ok(result);
            }
            self.choose(corner, false);
            self.barred[corner] = true;
        }
        options.iter().for_each(|&corner| self.barred[corner] = false);
        Ok(Some(false))
    }
}
