//! What a step of the game's history did to storage, so that Undo can reverse it.

use crate::effect::{Effect, Effects};
use crate::formats::workspace::{challenge_id, write_moves};
use crate::play::shelf;
use crate::storage::{ChallengeId, Entry, Errand};
use crate::{Session, Workspace};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Unshelved(Entry),
    /// The user's progress in a challenge gained and lost these sets, in their notation.
    Progressed {
        challenge: ChallengeId,
        gained: Vec<String>,
        lost: Vec<String>,
    },
}

impl Deed {
    /// The progress that is made by going from one state of the challenge to the next, if any.
    pub(crate) fn of_progress(before: &Workspace, after: &Workspace) -> Option<Self> {
        let only_in = |one: &Workspace, other: &Workspace| -> Vec<String> {
            let sets =
                one.workbench.found().iter().filter(|set| !other.workbench.kept.contains(set));
            sets.map(|set| write_moves(one.game.moves(), set)).collect()
        };
        let challenge = challenge_id(after)?;
        (before.workbench.kept != after.workbench.kept).then(|| Self::Progressed {
            challenge,
            gained: only_in(after, before),
            lost: only_in(before, after),
        })
    }

    pub(crate) fn perform(self, session: &mut Session, effects: &mut Effects) {
        match self {
            Self::Unshelved(entry) => shelf::take_off(session, entry, effects),
            Self::Progressed { challenge, gained, lost } => {
                progress(session, challenge, gained, lost, effects)
            }
        }
    }

    pub(crate) fn reverse(self, session: &mut Session, effects: &mut Effects) {
        match self {
            Self::Unshelved(entry) => shelf::put_back(session, entry, effects),
            Self::Progressed { challenge, gained, lost } => {
                progress(session, challenge, lost, gained, effects)
            }
        }
    }
}

/// Only the difference is stored, so what another tab has found is kept.
fn progress(
    session: &mut Session,
    challenge: ChallengeId,
    gained: Vec<String>,
    lost: Vec<String>,
    effects: &mut Effects,
) {
    session.progress.amend(&challenge, &gained, &lost);
    effects.push(Effect::Storage(Errand::AmendChallenge { challenge, gained, lost }));
    effects.push(Effect::AskToPersist);
}
