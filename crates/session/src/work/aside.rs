//! Sets work aside, so that it can be had again when Undo no longer reaches it. The library lists it.

use super::Kind;
use crate::effect::{Effect, Effects};
use crate::formats::{Piece, record};
use crate::history::Source;
use crate::storage::Errand;
use crate::{Session, Workspace};

/// What a link, or a record from the library, is about to replace.
pub(crate) struct Outgoing {
    kind: Kind,
    /// `None` if the user has put nothing into it.
    record: Option<String>,
}

impl Outgoing {
    pub fn of(session: &Session, kind: Kind) -> Self {
        let work = session.work(kind);
        // The tour goes from link to link, and finds each step again in its own history.
        let is_tour = matches!(kind, Kind::Chapter | Kind::Story);
        let is_worth_keeping = work.source() == Source::User && !is_tour;
        Self { kind, record: is_worth_keeping.then(|| work.record_of_present()) }
    }

    /// Its record stays in storage, and the next save starts another. `false` if there is none.
    pub fn set_aside(self, session: &mut Session, effects: &mut Effects) -> bool {
        let Self { kind, record: Some(record) } = self else { return false };
        let key = session.saving.keys.remove(&kind);
        effects.push(Effect::Storage(Errand::SetAside { kind, record, key }));
        true
    }
}

/// Keeps a copy of what the user has in hand, unless it is only what a link gave.
pub(crate) fn keep_copy(session: &Session, kind: Kind, effects: &mut Effects) {
    if let Some(record) = Outgoing::of(session, kind).record {
        effects.push(Effect::Storage(Errand::SetAside { kind, record, key: None }));
    }
}

/// Keeps the user's `earlier` game if another has taken its place, and it was unfinished or has
/// null sets that the other lacks.
pub(crate) fn keep_if_replaced(session: &Session, earlier: &Workspace, effects: &mut Effects) {
    if earlier.is_same_piece(session.workspace()) {
        return;
    }
    let Workspace { game, workbench, .. } = earlier;
    // The challenge has a record of its own.
    let loses_sets =
        !workbench.is_challenge() && workbench.kept.len() > session.workbench().kept.len();
    let kind = Kind::Game;
    if loses_sets || (!game.played().is_empty() && !game.is_won()) {
        let record = record::write_alone(earlier);
        effects.push(Effect::Storage(Errand::SetAside { kind, record, key: None }));
    } else if let Some(last_stage) = earlier.without_last_move() {
        let record = record::write_alone(&last_stage);
        effects.push(Effect::Storage(Errand::DiscardStages { kind, record }));
    }
}
