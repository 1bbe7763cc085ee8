//! The order of lists of records. Each kind of sort adds about 2 KB to the download, so all share
//! this one.

use std::cmp::Reverse;

/// Where an item goes: by its group, then from the newest, and then from the last key.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(u8, Reverse<(u64, String)>);

impl Rank {
    pub(super) fn new(group: u8, time: u64, key: &str) -> Self {
        Self(group, Reverse((time, key.into())))
    }
}

/// Items of equal rank keep their order.
pub(crate) fn by_rank<T>(ranked: impl Iterator<Item = (Rank, T)>) -> Vec<T> {
    let (mut ranks, mut items) = (Vec::new(), Vec::new());
    for (rank, item) in ranked {
        ranks.push((rank, items.len()));
        items.push(Some(item));
    }
    ranks.sort_unstable();
    ranks.into_iter().filter_map(|(_, place)| items[place].take()).collect()
}
