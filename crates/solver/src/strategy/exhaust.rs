//! Tries every way to finish a colouring, drawing what follows from each choice first.

use super::{Budget, Terms};
use crate::Stopped;
use alloc::{vec, vec::Vec};

/// A colouring, or `Some(None)` if there is none. `None` if the budget runs out first.
pub(super) fn search(
    terms: Terms,
    painted: &[Option<u8>],
    mut budget: Budget,
) -> Result<Option<Option<Vec<u8>>>, Stopped> {
    let any_key = u64::MAX >> (64 - terms.keys);
    // Each entry holds the keys that every corner may still take, and the corners just changed.
    let options: Vec<u64> = painted.iter().map(|key| key.map_or(any_key, |key| 1 << key)).collect();
    let mut untried = vec![(options, (0..terms.corners()).collect())];
    while let Some((mut options, changed)) = untried.pop() {
        if !budget.spend()? {
            return Ok(None);
        }
        if !narrow(terms, any_key, &mut options, changed) {
            continue;
        }
        let open = (0..options.len()).filter(|&corner| !options[corner].is_power_of_two());
        let Some(corner) = open.min_by_key(|&corner| options[corner].count_ones()) else {
            return Ok(Some(Some(options.iter().map(|key| key.trailing_zeros() as u8).collect())));
        };
        let first = 1 << options[corner].trailing_zeros();
        for keys in [options[corner] ^ first, first] {
            options[corner] = keys;
            untried.push((options.clone(), vec![corner]));
        }
    }
    Ok(Some(None))
}

/// Removes the options that cannot work. Returns `false` if some corner must lack a key.
fn narrow(terms: Terms, any_key: u64, options: &mut [u64], mut changed: Vec<usize>) -> bool {
    while let Some(corner) = changed.pop() {
        for centre in terms.reach(corner) {
            let (mut once, mut twice, mut settled, mut open) = (0, 0, 0, 0);
            for keys in terms.reach(centre).map(|next| options[next]) {
                (once, twice) = (once | keys, twice | once & keys);
                if keys.is_power_of_two() { settled |= keys } else { open += 1 }
            }
            let missing = any_key & !settled;
            if once != any_key || missing.count_ones() > open {
                return false;
            }
            for next in terms.reach(centre) {
                let only_here = options[next] & !twice;
                let keys = match only_here.count_ones() {
                    _ if options[next].is_power_of_two() => continue,
                    0 if missing.count_ones() == open => options[next] & missing,
                    0 => continue,
                    1 => only_here,
                    _ => 0,
                };
                if keys == 0 {
                    return false;
                }
                if core::mem::replace(&mut options[next], keys) != keys {
                    changed.push(next);
                }
            }
        }
    }
    true
}
