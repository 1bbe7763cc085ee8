//! Local search: repaints one corner at a time, and raises the weight of each (corner, key)
//! demand that stays unmet until meeting it is worth breaking others.

use super::{Budget, Terms};
use crate::{Random, Stopped};
use alloc::{vec, vec::Vec};

pub(super) fn search(
    terms: Terms,
    painted: &[Option<u8>],
    random: &mut Random,
    mut budget: Budget,
) -> Result<Option<Vec<u8>>, Stopped> {
    let keys = terms.keys;
    let mut colouring: Vec<usize> =
        painted.iter().map(|key| key.map_or_else(|| random.below(keys), usize::from)).collect();
    let demands =
        |corner: usize, key: usize| terms.reach(corner).map(move |next| next * keys + key);
    let mut served = vec![0_u8; terms.corners() * keys];
    for (corner, &key) in colouring.iter().enumerate() {
        demands(corner, key).for_each(|demand| served[demand] += 1);
    }
    let mut weights = vec![1_i64; served.len()];
    // Demands that have since been met are dropped only when they are drawn.
    let mut unmet: Vec<usize> = (0..served.len()).filter(|&demand| served[demand] == 0).collect();
    let mut is_listed: Vec<bool> = served.iter().map(|&count| count == 0).collect();
    while !unmet.is_empty() {
        let at = random.below(unmet.len());
        let demand = unmet[at];
        if served[demand] > 0 {
            is_listed[unmet.swap_remove(at)] = false;
            continue;
        }
        if !budget.spend()? {
            return Ok(None);
        }
        let key = demand % keys;
        let weight = |corner, key, count| -> i64 {
            demands(corner, key)
                .filter(|&each| served[each] == count)
                .map(|each| weights[each])
                .sum()
        };
        let free = terms.reach(demand / keys).filter(|&corner| painted[corner].is_none());
        let gains = free
            .map(|corner| (weight(corner, key, 0) - weight(corner, colouring[corner], 1), corner));
        let Some((_, corner)) = gains.max().filter(|&(gain, _)| gain > 0) else {
            weights[demand] += 1;
            continue;
        };
        demands(corner, key).for_each(|each| served[each] += 1);
        for each in demands(corner, core::mem::replace(&mut colouring[corner], key)) {
            served[each] -= 1;
            if served[each] == 0 && !core::mem::replace(&mut is_listed[each], true) {
                unmet.push(each);
            }
        }
    }
    Ok(Some(colouring.iter().map(|&key| key as u8).collect()))
}
