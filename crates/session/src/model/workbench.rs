//! The null-set workbench: a set being built, and the null sets that have been kept.

use crate::model::{Cell, MoveId, Problem};
use coincube_formats::answers::grid;
use coincube_formats::{ChallengeKind, SetGroup, TextLimit};
use coincube_solver::{Moves, Span, column_name};
use std::fmt;
use std::ops::Range;

pub(crate) const MAX_KEPT: usize = 200;

/// Different moves, in rising order.
pub type MoveSet = Vec<MoveId>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Workbench {
    /// The set being built.
    pub draft: MoveSet,
    pub kept: Vec<MoveSet>,
    /// How many of the first sets kept were given by a challenge, and must stay.
    pub given: usize,
    pub challenge: Option<ChallengeKind>,
    /// How a setter's challenge groups the sets that it gives, or will give.
    pub groups: Vec<SetGroup>,
    /// What a setter's challenge asks, or will ask.
    question: String,
}

/// Whether a null set is a combination of some others. It displays as "independent" or "= a + c + e".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dependence {
    Independent,
    /// The sum of the sets at these places.
    Sum(Vec<usize>),
}

/// Some given sets that belong together. It displays as "a to d are the 3×3 blocks."
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group<'a> {
    pub places: Range<usize>,
    pub name: &'a str,
}

/// What the sets kept can make between them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Survey {
    pub span: Span,
    /// Each set against those before it.
    pub dependences: Vec<Dependence>,
}

/// What a set is called from its place: a, b, c, …
pub fn label(place: usize) -> String {
    column_name(place)
}

/// The moves that occur an odd number of times in `sets`.
pub fn sum<'a>(moves: &Moves, sets: impl IntoIterator<Item = &'a MoveSet>) -> MoveSet {
    let all: Vec<MoveId> = sets.into_iter().flatten().copied().collect();
    moves.set(&all).to_vec()
}

impl Workbench {
    pub fn is_challenge(&self) -> bool {
        self.challenge.is_some()
    }

    pub fn question(&self) -> &str {
        &self.question
    }

    pub(crate) fn ask(&mut self, question: &str) {
        self.question = TextLimit::Question.apply(question);
    }

    /// Whether anything has been built, kept or asked, beyond what a challenge gives.
    pub(crate) fn has_work(&self) -> bool {
        let has_words = !self.question.is_empty() || !self.groups.is_empty();
        let is_setting = has_words && !self.is_challenge();
        !self.draft.is_empty() || !self.found().is_empty() || is_setting
    }

    /// Whether it has all the sets of `earlier`, and all of the set that was being built there.
    pub(crate) fn extends(&self, earlier: &Self) -> bool {
        let has_draft = |set: &MoveSet| earlier.draft.iter().all(|id| set.contains(id));
        self.challenge == earlier.challenge
            && earlier.kept.iter().all(|set| self.kept.contains(set))
            && (has_draft(&self.draft) || self.kept.iter().any(has_draft))
            && (earlier.groups.is_empty() || earlier.groups == self.groups)
            && (earlier.question.is_empty() || earlier.question == self.question)
    }

    /// Makes the sets that were given ordinary ones, which can be removed.
    pub(crate) fn end_challenge(&mut self) {
        self.given = 0;
        self.challenge = None;
    }

    /// The sets that were given, and nothing that the user has built.
    pub(crate) fn as_given(&self) -> Self {
        Self { draft: MoveSet::new(), kept: self.kept[..self.given].to_vec(), ..self.clone() }
    }

    /// The setter's groups, as far as they fit `count` given sets.
    pub fn groups_of(&self, count: usize) -> Vec<Group<'_>> {
        let mut groups: Vec<Group> = Vec::new();
        for SetGroup { last, name } in &self.groups {
            let places = groups.last().map_or(0, |group| group.places.end)..count.min(last + 1);
            groups.extend((!places.is_empty()).then_some(Group { places, name }));
        }
        groups
    }

    /// The sets kept that were not given.
    pub fn found(&self) -> &[MoveSet] {
        &self.kept[self.given..]
    }

    /// Adds a move to the draft, or takes it out.
    pub fn toggle(&mut self, moves: &Moves, toggled: MoveId) {
        self.draft = sum(moves, [&self.draft, &vec![toggled]]);
    }

    /// Whether the draft is a null set that has not been kept yet.
    pub fn can_keep_draft(&self, moves: &Moves) -> bool {
        is_null(moves, &self.draft) && !self.kept.contains(&self.draft)
    }

    /// Keeps a null set, unless it is there already, and returns its place.
    pub fn keep(&mut self, moves: &Moves, set: &[MoveId]) -> Result<usize, Problem> {
        let set = moves.set(set).to_vec();
        if !is_null(moves, &set) {
            let name = label(self.kept.len());
            let why = format!("Set {name} is not a null set, so it cannot be kept.");
            return Err(why.into());
        }
        if let Some(place) = self.kept.iter().position(|kept| *kept == set) {
            return Ok(place);
        }
        if self.kept.len() == MAX_KEPT {
            let why = format!("At most {MAX_KEPT} sets can be kept. Remove one first.");
            return Err(why.into());
        }
        self.kept.push(set);
        Ok(self.kept.len() - 1)
    }

    /// Each set as a grid of moves under its letter, and then the setter's groups in words.
    pub(crate) fn as_grids(&self, moves: &Moves) -> Option<String> {
        let lettered = |(place, set): (usize, &MoveSet)| {
            Some(format!("{}:\n{}", label(place), grid::write(moves, set)?))
        };
        let mut parts: Vec<String> =
            self.kept.iter().enumerate().map(lettered).collect::<Option<_>>()?;
        parts.extend(self.groups_of(self.given).iter().map(Group::to_string));
        (!parts.is_empty()).then(|| parts.join("\n\n"))
    }

    pub fn survey(&self, moves: &Moves) -> Survey {
        let mut survey = Survey::default();
        for set in &self.kept {
            survey.dependences.push(survey.judge(moves, set));
            survey.span.add(&moves.set(set));
        }
        survey
    }

    /// The sets whose every move turns the same coins on another board.
    pub(crate) fn carried(&self, from: &Moves, to: &Moves) -> Self {
        if from == to {
            return self.clone();
        }
        let carry = |set: &MoveSet| {
            let same: Option<Vec<MoveId>> = set.iter().map(|&id| same_move(id, from, to)).collect();
            Some(to.set(&same?).to_vec())
        };
        Self {
            draft: carry(&self.draft).unwrap_or_default(),
            kept: self.kept.iter().filter_map(carry).collect(),
            question: self.question.clone(),
            ..Self::default()
        }
    }
}

pub(crate) fn is_null(moves: &Moves, set: &[MoveId]) -> bool {
    !set.is_empty() && moves.effect(set).is_zero()
}

fn same_move(id: MoveId, from: &Moves, to: &Moves) -> Option<MoveId> {
    let same_cell = |&cell: &Cell| {
        let (row, column) = from.shape().place(cell);
        to.shape().coin_at(row, column)
    };
    let cells: Option<Vec<Cell>> = from.all()[id].cells.iter().map(same_cell).collect();
    to.turning(&cells?)
}

impl Survey {
    pub fn judge(&self, moves: &Moves, set: &[MoveId]) -> Dependence {
        self.span.make_up(&moves.set(set)).map_or(Dependence::Independent, Dependence::Sum)
    }
}

impl fmt::Display for Group<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, last] = [self.places.start, self.places.end - 1].map(label);
        let name = self.name.trim_end_matches('.');
        match self.places.len() {
            1 => write!(out, "{first} is {name}."),
            2 => write!(out, "{first} and {last} are {name}."),
            _ => write!(out, "{first} to {last} are {name}."),
        }
    }
}

impl fmt::Display for Dependence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Independent => out.write_str("independent"),
            Self::Sum(places) => {
                let labels: Vec<String> = places.iter().copied().map(label).collect();
                write!(out, "= {}", labels.join(" + "))
            }
        }
    }
}
