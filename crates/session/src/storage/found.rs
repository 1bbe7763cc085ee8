//! What storage holds when the page starts, or an import has ended.

use super::device::{Device, Entry, Storage};
use super::{Progress, challenges, records, scores, work};
use crate::scores::Scores;
use crate::settings::Settings;
use crate::work::Kind;

const RELEASED_HISTORY: &str = "coincube.history";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    pub(crate) settings: Settings,
    /// The chapters of Learn that are done, from 0.
    pub(crate) chapters: Vec<usize>,
    pub(crate) sets: Progress,
    pub(crate) scores: Scores,
    /// The record to carry on from, for each kind that has one.
    pub(crate) work: Vec<(Kind, Entry)>,
    /// The kinds of work that this tab has saved itself.
    pub(crate) in_tab: Vec<Kind>,
    pub(crate) place: Option<String>,
    /// The game of a tab that has just been updated from release 08e7150.
    pub(crate) released_history: Option<String>,
}

impl Found {
    pub fn on(device: &Device) -> Self {
        let mut found = Self::with_work_from(device.shared, device.shared);
        for kind in Kind::ALL {
            if let Some(own) = work::in_tab(device.tab, kind) {
                found.work.retain(|&(other, _)| other != kind);
                found.work.push((kind, own));
                found.in_tab.push(kind);
            }
        }
        found.place = device.tab.get(records::PLACE).or(found.place);
        if !found.in_tab.contains(&Kind::Game) {
            found.released_history = device.tab.get(RELEASED_HISTORY);
        }
        found
    }

    /// The small records of `storage`, with the newest work and the place of `source`.
    pub(super) fn with_work_from(storage: &dyn Storage, source: &dyn Storage) -> Self {
        let newest = |kind: Kind| Some((kind, work::newest(source, kind)?));
        Self {
            settings: records::read_settings(storage),
            chapters: records::read_finished_chapters(storage),
            sets: challenges::read(storage),
            scores: scores::read(storage),
            work: Kind::ALL.into_iter().filter_map(newest).collect(),
            in_tab: Vec::new(),
            place: source.get(records::PLACE),
            released_history: None,
        }
    }
}
