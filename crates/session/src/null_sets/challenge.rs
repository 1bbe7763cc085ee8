//! A challenge: given some of a board's null sets, find the rest. One on the 4×4 is built in.
//!
//! The user's *progress* is stored apart from the workbench. Only what they keep and remove
//! themselves changes it, so a friend's link can show other sets and cost them nothing.

use super::help::{Help, help_towards};
use crate::deed::Deed;
use crate::derived::Derived;
use crate::effect::Effects;
use crate::formats::Piece;
use crate::formats::workspace::{self, read_moves};
use crate::notice::Notice;
use crate::words::{self, MAX_WRITTEN_EXPONENT};
use crate::workbench::{ChallengeKind, MoveSet, is_null};
use crate::{Session, Workspace};
use coincube_solver::{Isometry, Moves, counted};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeAction {
    /// Takes the 4×4 challenge, and carries on from the progress that is stored.
    Take,
    /// The same, for the challenge on show.
    Resume,
    StartAgain,
    Leave,
    Hint,
    ShowAnswer,
}

/// A board, and the sets kept.
type Stage = (Arc<Moves>, Vec<MoveSet>);

#[derive(Clone, Debug, Default)]
pub(super) struct Challenge {
    /// As it was when the challenge last settled.
    stage: Option<Stage>,
    hints_shown: usize,
    /// From the stage, and whether the basis has arrived.
    help: Derived<(Stage, bool), Option<Help>>,
}

pub fn title(session: &Session) -> &str {
    match (session.workbench().challenge, session.game().title()) {
        (Some(ChallengeKind::FourByFour), _) => "The 4×4 challenge",
        (_, "") => "A null-set challenge",
        (_, title) => title,
    }
}

/// What there is still to do.
pub fn task(session: &Session) -> String {
    let Some(facts) = session.tasks.facts.output() else { return String::new() };
    let workbench = session.workbench();
    let left = super::left_to_find(session).unwrap_or(0);
    match left {
        0 if facts.nullity() > MAX_WRITTEN_EXPONENT => {
            "Complete! The sets on the shelf combine to give every null set.".into()
        }
        0 => {
            let all = words::grouped(1 << facts.nullity());
            format!("Complete! The sets on the shelf combine to give all {all} null sets.")
        }
        1 if !workbench.found().is_empty() => {
            "One to go. Find a null set that is not a combination of those on the shelf.".into()
        }
        _ => {
            let all = counted(facts.nullity(), "independent null set");
            match facts.nullity() - left {
                0 => format!("This board has {all}. Find and keep {left}."),
                held => {
                    format!("This board has {all}, and the shelf has {held}. Find {left} more.")
                }
            }
        }
    }
}

/// `None` when the challenge is complete, or until the solver has a basis.
fn help(session: &Session) -> Option<&Help> {
    session.null_sets.challenge.help.get()?.as_ref().as_ref()
}

pub fn has_help(session: &Session) -> bool {
    help(session).is_some()
}

pub fn hints_shown(session: &Session) -> &[String] {
    help(session).map_or(&[], |help| &help.hints[..session.null_sets.challenge.hints_shown])
}

/// The rotation or reflection that a hint on show names.
pub fn hinted_symmetry(session: &Session) -> Option<Isometry> {
    help(session)?.symmetry.filter(|_| !has_another_hint(session))
}

pub fn has_another_hint(session: &Session) -> bool {
    help(session).is_some_and(|help| session.null_sets.challenge.hints_shown < help.hints.len())
}

pub(crate) fn update(session: &mut Session, action: ChallengeAction, effects: &mut Effects) {
    match action {
        ChallengeAction::Take => take(session, workspace::challenge()),
        ChallengeAction::Resume if session.workbench().is_challenge() => {
            take(session, as_set(session.workspace()));
        }
        ChallengeAction::StartAgain if can_start_again(session) => start_again(session, effects),
        ChallengeAction::Leave if session.workbench().is_challenge() => leave(session, effects),
        ChallengeAction::Hint if has_another_hint(session) => {
            session.null_sets.challenge.hints_shown += 1;
        }
        ChallengeAction::ShowAnswer => {
            if let Some(answer) = help(session).map(|help| help.answer.clone()) {
                session.edit_workbench(effects, |workbench, _| workbench.draft = answer);
            }
        }
        ChallengeAction::Resume
        | ChallengeAction::StartAgain
        | ChallengeAction::Leave
        | ChallengeAction::Hint => {}
    }
}

/// The challenge of `workspace`, with nothing found yet.
pub(crate) fn as_set(workspace: &Workspace) -> Workspace {
    Workspace::with_sets(workspace.game.clone(), workspace.workbench.as_given())
}

/// The sets that the user has found in the challenge of `workspace`, in their notation.
fn progress_in(session: &Session, workspace: &Workspace) -> Vec<String> {
    let challenge = workspace::challenge_id(workspace);
    challenge.map(|challenge| session.progress.in_challenge(&challenge)).unwrap_or_default()
}

pub(super) fn take(session: &mut Session, mut challenge: Workspace) {
    add_progress(session, &mut challenge);
    let is_as_left = |step: &Workspace| {
        step.is_same_piece(&challenge) && step.workbench.kept == challenge.workbench.kept
    };
    if let Some(left) = session.workspaces.nearest(is_as_left) {
        challenge.workbench.draft = left.workbench.draft.clone();
    }
    if !session.workbench().is_challenge() && !session.game().played().is_empty() {
        session.notices.post(Notice::SetAside);
    }
    session.commit(challenge);
}

/// Puts the sets that the user has found on the workbench of `challenge`.
pub(crate) fn add_progress(session: &mut Session, challenge: &mut Workspace) {
    let moves = challenge.game.moves();
    for set in &progress_in(session, challenge) {
        let kept = read_moves(moves, set).and_then(|set| challenge.workbench.keep(moves, &set));
        if kept.is_err() {
            session.notices.post(Notice::ProgressDamaged);
        }
    }
}

/// Whether the sets on show are the user's own, and not a link's or another tab's.
pub fn shows_own_progress(session: &Session) -> bool {
    let moves = session.game().moves();
    let as_null_set = |set: &String| {
        let set = moves.set(&read_moves(moves, set).ok()?).to_vec();
        is_null(moves, &set).then_some(set)
    };
    let workbench = session.workbench();
    let own: Vec<MoveSet> =
        progress_in(session, session.workspace()).iter().filter_map(as_null_set).collect();
    workbench.is_challenge()
        && own.iter().all(|set| workbench.kept.contains(set))
        && workbench.found().iter().all(|set| own.contains(set))
}

pub fn can_start_again(session: &Session) -> bool {
    shows_own_progress(session) && !progress_in(session, session.workspace()).is_empty()
}

fn start_again(session: &mut Session, effects: &mut Effects) {
    let Some(challenge) = workspace::challenge_id(session.workspace()) else { return };
    let lost = session.progress.in_challenge(&challenge);
    let deed = Deed::Progressed { challenge, gained: Vec::new(), lost };
    session.commit_deed(as_set(session.workspace()), deed, effects);
}

/// Returns to the game that the challenge interrupted, if there was one.
fn leave(session: &mut Session, effects: &mut Effects) {
    let past = &session.workspaces.past;
    match past.iter().rfind(|earlier| !earlier.workbench.is_challenge()) {
        Some(interrupted) => session.commit(Workspace::clone(interrupted)),
        None => session.edit_workbench(effects, |workbench, _| workbench.end_challenge()),
    }
}

pub(super) fn settle(session: &mut Session) {
    let Workspace { game, workbench, .. } = &**session.workspaces.present();
    let challenge = &mut session.null_sets.challenge;
    if !workbench.is_challenge() {
        *challenge = Challenge::default();
        return;
    }
    let stage = (game.moves().clone(), workbench.kept.clone());
    if challenge.stage.replace(stage.clone()).is_none_or(|before| before != stage) {
        challenge.hints_shown = 0;
    }
    let basis = session.tasks.null_basis.output();
    challenge
        .help
        .refresh((stage, basis.is_some()), |_| help_towards(game.moves(), workbench, &basis?.sets));
}
