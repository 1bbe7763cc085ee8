//! Sorting and grouping in little code. The standard sorts and B-trees add some 3 KB to the
//! download for each type that they are used with, and nothing here is sorted in a hot loop.

use alloc::{collections::BinaryHeap, vec::Vec};

pub(crate) fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    if items.is_sorted() { items } else { BinaryHeap::from(items).into_sorted_vec() }
}

/// The different items, in rising order.
pub(crate) fn distinct<T: Ord>(items: Vec<T>) -> Vec<T> {
    let mut items = sorted(items);
    items.dedup();
    items
}

/// For each item, the place of the first that equals it.
pub(crate) fn first_equals<T: Ord>(items: Vec<T>) -> Vec<usize> {
    let numbered = sorted(items.into_iter().zip(0..).collect::<Vec<(T, usize)>>());
    let mut firsts = alloc::vec![0; numbered.len()];
    for run in numbered.chunk_by(|a, b| a.0 == b.0) {
        run.iter().for_each(|item| firsts[item.1] = run[0].1);
    }
    firsts
}

/// For each item, how many equal it, if it is the first of them. Otherwise 0.
pub(crate) fn tally<T: Ord>(items: Vec<T>) -> Vec<usize> {
    let mut counts = alloc::vec![0; items.len()];
    first_equals(items).into_iter().for_each(|first| counts[first] += 1);
    counts
}
