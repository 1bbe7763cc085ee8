//! Setting a challenge on the board in hand: which sets are given, and what is asked.

use super::{challenge, selected_places};
use crate::effect::{Effect, Effects};
use crate::numbers::parse_number;
use crate::workbench::{ChallengeKind, MAX_KEPT, MoveSet};
use crate::{Game, Session, Workspace};

const USUAL_TO_FIND: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum SetterAction {
    Question(String),
    Give(Given),
    /// How many sets to leave out when they are chosen, as it was typed.
    ToFind(String),
    /// Opens it as a reader will.
    Try,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    /// The smallest sets of a basis.
    Chosen,
    Ticked,
}

/// What the setter has said, where they have said anything.
#[derive(Clone, Debug, Default)]
pub(super) struct Setter {
    given: Option<Given>,
    to_find: Option<usize>,
}

pub fn given(session: &Session) -> Given {
    let unsaid = if selected_places(session).is_empty() { Given::Chosen } else { Given::Ticked };
    session.null_sets.setter.given.unwrap_or(unsaid)
}

/// How many sets a choice of them leaves out.
pub fn to_find(session: &Session) -> usize {
    let nullity = session.tasks.facts.output().map_or(USUAL_TO_FIND, |facts| facts.nullity());
    let usual = USUAL_TO_FIND.min(nullity.saturating_sub(1));
    session.null_sets.setter.to_find.unwrap_or(usual).min(nullity).max(1)
}

/// The challenge as it stands and the number of sets to find, or why there is none.
pub fn made(session: &Session) -> Result<(Workspace, usize), &'static str> {
    let basis = &session.tasks.null_basis.output().ok_or("Finding this board’s null sets…")?.sets;
    if basis.is_empty() {
        return Err("This board has no null sets to find. Try a larger one.");
    }
    if basis.len() > MAX_KEPT {
        return Err("This board has more independent null sets than a shelf holds, which is 200.");
    }
    let sets: Vec<MoveSet> = match given(session) {
        Given::Ticked => {
            let kept = &session.workbench().kept;
            selected_places(session).into_iter().map(|place| kept[place].clone()).collect()
        }
        Given::Chosen => basis[..basis.len().saturating_sub(to_find(session))].to_vec(),
    };
    let mut workbench = session.workbench().clone();
    workbench.challenge = Some(ChallengeKind::Custom);
    workbench.given = sets.len();
    workbench.kept = sets;
    let left = basis.len() - workbench.survey(session.game().moves()).span.rank();
    if left == 0 {
        return Err("The ticked sets make every null set, so none is left to find. Untick one.");
    }
    let game = Game::new(session.game().shape()).titled(session.game().lasting_title());
    Ok((Workspace::with_sets(game, workbench.as_given()), left))
}

pub(crate) fn update(session: &mut Session, action: SetterAction, effects: &mut Effects) {
    if session.workbench().is_challenge() {
        return;
    }
    match action {
        SetterAction::Question(text) => {
            session.edit_workbench(effects, |workbench, _| workbench.ask(&text));
        }
        SetterAction::Give(given) => session.null_sets.setter.given = Some(given),
        SetterAction::ToFind(text) => {
            let most = session.tasks.facts.output().map_or(1, |facts| facts.nullity().max(1));
            let count = parse_number("number of sets to find", &text, 1..=most);
            if let Some(count) = session.notices.accept(count) {
                session.null_sets.setter.to_find = Some(count);
            }
        }
        SetterAction::Try => {
            if let Ok((made, _)) = made(session) {
                challenge::take(session, made);
                // So that Back returns to the setter's own shelf.
                effects.push(Effect::PushAddress);
            }
        }
    }
}
