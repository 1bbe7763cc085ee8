//! Backtracking with constraint propagation.
//!
//! **Problem.** Finish a partial colouring, or prove that it cannot be finished.
//!
//! **Idea.** Each corner has a *domain*: the keys that it may still take. Each corner's reach, its
//! *neighbourhood*, must hold every key, and two rules follow, as in Sudoku. A key that fits only
//! one corner of a neighbourhood goes there. And where as many keys are missing as corners are
//! open, none of them may repeat a key. When the rules say no more, take an open corner with the
//! smallest domain, and try it first with its lowest key and then without.
//!
//! **Guarantee.** Complete: given steps enough, it finds a colouring or proves that there is none.
//!
//! **Cost.** Exponential in the open corners at worst. A step copies the domains, a word for each
//! corner, and a copy is kept for each choice on the way down.

use super::budget::{Budget, SearchOutcome};
use super::terms::{Corner, Key, Terms};
use crate::Stopped;
use alloc::{vec, vec::Vec};

/// A bit for each key.
type KeySet = u64;

/// Some neighbourhood can no longer hold every key.
struct Contradiction;

/// A node of the search tree.
struct PartialColouring {
    domains: Vec<KeySet>,
    /// The corners whose domains have shrunk since the rules were last applied around them.
    changed: Vec<Corner>,
}

pub(super) fn search(
    terms: Terms,
    painted: &[Option<Key>],
    mut budget: Budget,
) -> Result<SearchOutcome<Vec<Key>>, Stopped> {
    let domain = |given: &Option<Key>| given.map_or(all_keys(terms), |key| 1 << key);
    let root = PartialColouring {
        domains: painted.iter().map(domain).collect(),
        changed: (0..terms.corners()).collect(),
    };
    let mut untried = vec![root];
    while let Some(mut node) = untried.pop() {
        if !budget.spend()? {
            return Ok(SearchOutcome::OutOfSteps);
        }
        if node.propagate(terms).is_err() {
            continue;
        }
        let Some(corner) = node.most_constrained() else {
            return Ok(SearchOutcome::Found(node.domains.into_iter().map(lowest_key).collect()));
        };
        let domain = node.domains[corner];
        let lowest = 1 << lowest_key(domain);
        // The last one pushed is the first one tried.
        untried.push(node.child(corner, domain & !lowest));
        untried.push(node.child(corner, lowest));
    }
    Ok(SearchOutcome::Exhausted)
}

impl PartialColouring {
    fn child(&self, corner: Corner, domain: KeySet) -> Self {
        let mut domains = self.domains.clone();
        domains[corner] = domain;
        Self { domains, changed: vec![corner] }
    }

    /// The first of the open corners with the fewest keys left.
    fn most_constrained(&self) -> Option<Corner> {
        let open = (0..self.domains.len()).filter(|&corner| !is_settled(self.domains[corner]));
        open.min_by_key(|&corner| self.domains[corner].count_ones())
    }

    /// Applies the rules until they change nothing.
    fn propagate(&mut self, terms: Terms) -> Result<(), Contradiction> {
        while let Some(corner) = self.changed.pop() {
            for centre in terms.reach(corner) {
                self.narrow_neighbourhood(terms, centre)?;
            }
        }
        Ok(())
    }

    fn narrow_neighbourhood(&mut self, terms: Terms, centre: Corner) -> Result<(), Contradiction> {
        let mut fit_somewhere: KeySet = 0;
        let mut fit_twice: KeySet = 0;
        let mut missing = all_keys(terms);
        let mut open_corners = 0;
        for corner in terms.reach(centre) {
            let domain = self.domains[corner];
            fit_twice |= fit_somewhere & domain;
            fit_somewhere |= domain;
            if is_settled(domain) {
                missing &= !domain;
            } else {
                open_corners += 1;
            }
        }
        if fit_somewhere != all_keys(terms) || missing.count_ones() > open_corners {
            return Err(Contradiction);
        }

        let has_corner_to_spare = missing.count_ones() < open_corners;
        for corner in terms.reach(centre) {
            let domain = self.domains[corner];
            if is_settled(domain) {
                continue;
            }
            let fit_only_here = domain & !fit_twice;
            let narrowed = match fit_only_here.count_ones() {
                0 if has_corner_to_spare => domain,
                0 => domain & missing,
                1 => fit_only_here,
                _ => return Err(Contradiction),
            };
            if narrowed == 0 {
                return Err(Contradiction);
            }
            if narrowed != domain {
                self.domains[corner] = narrowed;
                self.changed.push(corner);
            }
        }
        Ok(())
    }
}

fn all_keys(terms: Terms) -> KeySet {
    KeySet::MAX >> (KeySet::BITS as usize - terms.keys)
}

/// Whether just one key is left.
fn is_settled(domain: KeySet) -> bool {
    domain.is_power_of_two()
}

fn lowest_key(domain: KeySet) -> Key {
    domain.trailing_zeros() as Key
}
