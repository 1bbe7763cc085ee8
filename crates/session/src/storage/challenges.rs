//! The sets that the user has found in null-set challenges. Each challenge has a record of its own.

use super::device::Storage;
use super::records;
use crate::notice::Fault;

/// The whole key of the 4×4 challenge, and the start of every other.
const PREFIX: &str = "coincube.challenge";

/// A setter's challenge in the notation of a link. That of the 4×4 challenge is empty.
pub type ChallengeId = String;

/// Each set, in its notation, with its challenge.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(Vec<(ChallengeId, String)>);

impl Progress {
    pub(crate) fn in_challenge(&self, challenge: &str) -> Vec<String> {
        let its_own = self.0.iter().filter(|(of, _)| of == challenge);
        its_own.map(|(_, set)| set.clone()).collect()
    }

    pub(crate) fn amend(&mut self, challenge: &str, gained: &[String], lost: &[String]) {
        self.0.retain(|(of, set)| of != challenge || !lost.contains(set));
        for set in gained {
            let entry = (challenge.to_owned(), set.clone());
            if !self.0.contains(&entry) {
                self.0.push(entry);
            }
        }
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }
}

fn key(challenge: &str) -> String {
    if challenge.is_empty() { PREFIX.into() } else { format!("{PREFIX}.{challenge}") }
}

fn challenges(storage: &dyn Storage) -> Vec<ChallengeId> {
    let challenge_at =
        |key: &String| Some(key.strip_prefix(PREFIX)?.trim_start_matches('.').into());
    storage.keys().unwrap_or_default().iter().filter_map(challenge_at).collect()
}

fn sets(storage: &dyn Storage, challenge: &str) -> Vec<String> {
    let record = records::read(storage, &key(challenge));
    record.text("shelf").split(',').filter(|set| !set.is_empty()).map(String::from).collect()
}

pub(super) fn read(storage: &dyn Storage) -> Progress {
    let mut progress = Progress::default();
    for challenge in challenges(storage) {
        progress.amend(&challenge, &sets(storage, &challenge), &[]);
    }
    progress
}

pub(super) fn amend(
    storage: &mut dyn Storage,
    challenge: &str,
    gained: &[String],
    lost: &[String],
) -> Result<(), Fault> {
    let mut progress = Progress::default();
    progress.amend(challenge, &sets(storage, challenge), &[]);
    progress.amend(challenge, gained, lost);
    records::amend(storage, &key(challenge), "shelf", &progress.in_challenge(challenge).join(","))
}

/// Adds the sets that `other` holds.
pub(super) fn merge(storage: &mut dyn Storage, other: &dyn Storage) -> Result<(), Fault> {
    for challenge in challenges(other) {
        let found = sets(other, &challenge);
        if !found.is_empty() {
            amend(storage, &challenge, &found, &[])?;
        }
    }
    Ok(())
}
