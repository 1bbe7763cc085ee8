//! Where the user is: the screen, and the document in hand of each kind.

use super::params::worksheet::{read_options, write_options};
use super::{Records, Store, map_of};
use crate::model::{DocumentId, DocumentKind, Problem, PuzzleOptions, ScreenName};
use coincube_formats::Params;
use std::collections::BTreeMap;

pub(super) const KEY: &str = "coincube.location";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Location {
    /// Where the user last worked. It is never Home, "Why?", a presentation or a transfer.
    pub screen: ScreenName,
    /// The view that the Explore tab leads to.
    pub explore_view: ScreenName,
    /// The view that the Chessboard tab leads to, once one has been seen.
    pub chessboard_view: Option<ScreenName>,
    pub in_hand: BTreeMap<DocumentKind, DocumentId>,
    /// How hard new games are to be.
    pub options: PuzzleOptions,
}

impl Default for Location {
    fn default() -> Self {
        Self {
            screen: ScreenName::Play,
            explore_view: ScreenName::Cube,
            chessboard_view: None,
            in_hand: BTreeMap::new(),
            options: PuzzleOptions::default(),
        }
    }
}

impl Location {
    pub fn take_in_hand(&mut self, id: DocumentId) {
        self.in_hand.insert(id.kind, id);
    }

    pub fn holds(&self, id: &DocumentId) -> bool {
        self.in_hand.get(&id.kind) == Some(id)
    }

    /// Takes the documents of `other` for the kinds that have none in hand.
    #[must_use]
    pub fn filled_from(mut self, other: &Self) -> Self {
        for (&kind, id) in &other.in_hand {
            self.in_hand.entry(kind).or_insert_with(|| id.clone());
        }
        self
    }

    pub fn in_records(records: &Records) -> Option<Self> {
        Params::parse(records.get(KEY)?).and_then(|params| Self::read(&params)).ok()
    }

    fn read(params: &Params) -> Result<Self, Problem> {
        let in_hand =
            |kind: DocumentKind| Some((kind, DocumentId::new(kind, params.get(kind.name())?)));
        let explore_view =
            params.choice("explore", &ScreenName::NAMES)?.filter(|view| view.is_explore_view());
        Ok(Self {
            screen: params.choice("screen", &ScreenName::NAMES)?.unwrap_or_default(),
            explore_view: explore_view.unwrap_or(ScreenName::Cube),
            chessboard_view: params
                .choice("chessboard", &ScreenName::NAMES)?
                .filter(|view| view.is_chessboard_view()),
            in_hand: map_of(DocumentKind::ALL.into_iter().filter_map(in_hand)),
            options: read_options(params)?,
        })
    }

    pub(super) fn write(&self) -> Params {
        let mut params = Params::versioned()
            .with_choice("screen", &ScreenName::NAMES, self.screen)
            .with_choice("explore", &ScreenName::NAMES, self.explore_view);
        if let Some(view) = self.chessboard_view {
            params = params.with_choice("chessboard", &ScreenName::NAMES, view);
        }
        for id in self.in_hand.values() {
            params = params.with(id.kind.name(), &id.name);
        }
        write_options(self.options, params)
    }
}

/// `mine`, with the documents of `theirs` for the kinds that it has none of.
pub(super) fn merged(mine: &Params, theirs: &Params) -> Params {
    match (Location::read(mine), Location::read(theirs)) {
        (Ok(mine), Ok(theirs)) => mine.filled_from(&theirs).write(),
        _ => mine.clone(),
    }
}

impl Store {
    /// Notes where this tab has moved since it was at `before`. A new tab starts from there, and
    /// from the latest document of each kind that any tab has had in hand.
    pub(crate) fn save_location(&mut self, location: &Location, before: &Location) {
        let on_show = location.screen.document_kind();
        let mut moved = location.clone();
        moved.in_hand.retain(|&kind, id| Some(kind) == on_show || !before.holds(id));
        self.put_over(KEY, &moved.write().to_string().into());
        // The tab's own copy is written with every save.
        self.is_save_due = true;
    }
}
