//! Setting a challenge on the board in hand: which sets are given, and what is asked.

use super::NullSets;
use crate::model::workbench::{Group, MAX_KEPT};
use crate::model::{Exploration, Given};
use crate::screens::common::{Context, Go};
use coincube_formats::{ChallengeKind, SetGroup, TextLimit, parse_number};

const USUAL_TO_FIND: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum SetterAction {
    Question(String),
    Give(Given),
    /// How many sets to leave out when they are chosen, as it was typed.
    ToFind(String),
    /// Swaps the given set at this place with the one before it, and so their letters.
    MoveEarlier(usize),
    /// Changes the group at this place, or begins one after the rest. An empty name removes it.
    Group(usize, SetGroup),
    /// Opens it as a reader will.
    Try,
}

impl NullSets {
    pub fn given(&self) -> Given {
        let unsaid = if self.selected_places().is_empty() { Given::Chosen } else { Given::Ticked };
        self.board.document.view.setter.given.unwrap_or(unsaid)
    }

    /// How many sets a choice of them leaves out.
    pub fn to_find(&self) -> usize {
        let nullity = self.facts.output().map_or(USUAL_TO_FIND, |facts| facts.nullity());
        let usual = USUAL_TO_FIND.min(nullity.saturating_sub(1));
        self.board.document.view.setter.to_find.unwrap_or(usual).min(nullity).max(1)
    }

    /// The challenge as it stands and the number of sets to find, or why there is none.
    pub fn made_challenge(&self) -> Result<(Exploration, usize), &'static str> {
        let basis = &self.basis.output().ok_or("Finding this board’s null sets…")?.sets;
        if basis.is_empty() {
            return Err("This board has no null sets to find. Try a larger one.");
        }
        if basis.len() > MAX_KEPT {
            return Err(
                "This board has more independent null sets than can be kept, which is 200.",
            );
        }
        let mut challenge = Exploration::clone(self.board.document.present());
        let workbench = &mut challenge.workbench;
        workbench.challenge = Some(ChallengeKind::Custom);
        workbench.kept = match self.given() {
            Given::Ticked => self.selected_sets(),
            Given::Chosen => basis[..basis.len().saturating_sub(self.to_find())].to_vec(),
        };
        workbench.given = workbench.kept.len();
        let fitted =
            |group: Group| SetGroup { last: group.places.end - 1, name: group.name.into() };
        workbench.groups = workbench.groups_of(workbench.given).into_iter().map(fitted).collect();
        match basis.len() - workbench.survey(self.moves()).span.rank() {
            0 => Err("The ticked sets make every null set, so none is left to find. Untick one."),
            left => Ok((challenge.as_set(), left)),
        }
    }

    /// Sets that were chosen for the setter become the setter's own, since the order is now theirs.
    fn move_earlier(&mut self, place: usize, context: &mut Context) -> Option<()> {
        let mut given = self.made_challenge().ok()?.0.workbench.kept;
        if !(1..given.len()).contains(&place) {
            return None;
        }
        given.swap(place - 1, place);
        let mut next = self.workbench().clone();
        let others = std::mem::take(&mut next.kept);
        let kept =
            given.iter().chain(&others).try_for_each(|set| next.keep(self.moves(), set).map(drop));
        context.notices.accept(kept)?;
        self.board.edit_workbench(|workbench, _| *workbench = next);
        self.board.document.view.ticked = given;
        self.board.document.view.setter.given = Some(Given::Ticked);
        Some(())
    }

    fn set_group(&mut self, place: usize, mut group: SetGroup) -> Option<()> {
        let mut groups = self.made_challenge().ok()?.0.workbench.groups;
        group.name = TextLimit::Title.apply(&group.name);
        let mut later = groups.split_off(place.min(groups.len()));
        if groups.last().is_some_and(|before| before.last >= group.last) {
            return None;
        }
        self.unnamed_group_end = (later.is_empty() && group.name.is_empty()).then_some(group.last);
        // A group that has grown takes the place of those that it covers.
        later = later.into_iter().skip(1).filter(|other| other.last > group.last).collect();
        groups.extend((!group.name.is_empty()).then_some(group));
        groups.append(&mut later);
        self.board.edit_workbench(|workbench, _| workbench.groups = groups);
        Some(())
    }

    pub(super) fn update_setter(
        &mut self,
        action: SetterAction,
        context: &mut Context,
    ) -> Option<Go> {
        match action {
            _ if self.workbench().is_challenge() => {}
            SetterAction::Question(text) => {
                self.board.edit_workbench(|workbench, _| workbench.ask(&text))
            }
            SetterAction::Give(given) => self.board.document.view.setter.given = Some(given),
            SetterAction::ToFind(text) => {
                let most = self.facts.output().map_or(1, |facts| facts.nullity().max(1));
                let count = context.notices.accept(parse_number(
                    "number of sets to find",
                    &text,
                    1..=most,
                ))?;
                self.board.document.view.setter.to_find = Some(count);
            }
            SetterAction::MoveEarlier(place) => self.move_earlier(place, context)?,
            SetterAction::Group(place, group) => self.set_group(place, group)?,
            SetterAction::Try => return Some(Go::Challenge(self.made_challenge().ok()?.0)),
        }
        None
    }
}
