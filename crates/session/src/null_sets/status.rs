//! What the Null sets screen has to say.

use super::{applied, left_to_find};
use crate::play::Tool;
use crate::workbench::{Standing, label};
use crate::{Session, words};
use coincube_solver::{Facts, counted};

pub fn status(session: &Session) -> String {
    let workbench = session.workbench();
    let size = workbench.draft.len();
    if session.null_sets.is_editing {
        return Tool::Shape.instruction().into();
    }
    if let Some(step) = session.null_sets.step().filter(|&step| step < size) {
        let flipped = counted(coins_left_flipped(session), "coin");
        return format!("{step} of {size} played, with {flipped} left flipped.");
    }
    let is_complete = left_to_find(session) == Some(0) && size == 0 && !workbench.kept.is_empty();
    if is_complete && workbench.is_challenge() {
        let sets = counted(session.null_sets.survey().span.rank(), "independent null set");
        return format!("Solved! The shelf holds {sets}, and there are no more.");
    }
    if is_complete {
        "All found: every null set is a combination of those on the shelf.".into()
    } else if size == 0 {
        invitation(session)
    } else {
        describe_draft(session)
    }
}

fn coins_left_flipped(session: &Session) -> usize {
    session.game().moves().effect(applied(session)).count()
}

fn invitation(session: &Session) -> String {
    let how = words::instruction(session.game().moves(), session.pointer);
    if session.workbench().is_challenge() {
        format!("{how} to build a null set that the shelf cannot make.")
    } else {
        format!("{how} to build a null set: different moves that together change nothing.")
    }
}

fn describe_draft(session: &Session) -> String {
    let workbench = session.workbench();
    let size = counted(workbench.draft.len(), "move");
    let flipped = coins_left_flipped(session);
    if flipped > 0 {
        return format!("{size}, with {} left flipped.", counted(flipped, "coin"));
    }
    if let Some(make_up) = make_up_of_combination(session) {
        let place = workbench.kept.iter().position(|kept| *kept == workbench.draft);
        let also = place.map(|place| format!(" = {}", label(place))).unwrap_or_default();
        return format!("A null set of {size}: {make_up}{also}.");
    }
    if let Some(place) = workbench.kept.iter().position(|kept| *kept == workbench.draft) {
        return match &session.null_sets.survey().standings[place] {
            Standing::Independent => format!("Null set {}, with {size}.", label(place)),
            make_up => format!("Null set {}, with {size}: {make_up}.", label(place)),
        };
    }
    let standing = session.null_sets.survey().judge(session.game().moves(), &workbench.draft);
    format!("A null set of {size}: {standing}.")
}

/// The sets that were combined to make the draft, if that is how it was made.
fn make_up_of_combination(session: &Session) -> Option<Standing> {
    let kept = &session.workbench().kept;
    let addends = session.null_sets.combination.as_ref()?.addends.iter();
    let places = addends.map(|addend| kept.iter().position(|set| set == addend));
    places.collect::<Option<Vec<usize>>>().map(Standing::Sum)
}

/// Whether "moves − coins" counts the independent null sets, and why.
pub fn explain_count(facts: Facts) -> String {
    let Facts { coins, moves, rank, .. } = facts;
    let sets = counted(facts.nullity(), "independent null set");
    if facts.is_perfect() {
        return format!(
            "A perfect board: every arrangement has exactly one solution. \
             Moves − coins gives the right count, {moves} − {coins} = 0."
        );
    }
    if rank == coins {
        return format!(
            "Every arrangement can be solved, so moves − coins gives the right count: \
             {moves} − {coins} = {sets}."
        );
    }
    let sign = if moves < coins { "−" } else { "" };
    let difference = moves.abs_diff(coins);
    format!(
        "Moves − coins would give {sign}{difference}, which is wrong here, because not every \
         arrangement can be solved. The count is moves − rank, the number of independent moves: \
         {moves} − {rank} = {sets}."
    )
}
