//! The Null sets screen: build a set on the board, and keep the null ones.

pub mod challenge;
mod help;
pub mod setter;
mod status;
mod symmetry;

pub use challenge::ChallengeAction;
pub use setter::SetterAction;
pub use status::explain_count;
pub(crate) use status::status;
pub use symmetry::{symmetries, symmetry_name};

use crate::board::{Input, Surface};
use crate::derived::Derived;
use crate::effect::Effects;
use crate::notice::Notice;
use crate::player::{Steps, Track};
use crate::workbench::{MoveSet, Standing, Survey, sum};
use crate::{Fold, MoveId, Session};
use coincube_solver::{Isometry, Moves};
use coincube_worker::jobs::{CountFacts, FindNullBasis};
use std::rc::Rc;
use std::sync::Arc;

/// Past this, the letters of all moves would be more than a page can draw smoothly.
const MAX_MAPPED_MOVES: usize = 2000;
const MAX_LETTERS_ON_COIN: usize = 4;
/// A larger basis would crowd the sets kept.
const MAX_KEPT_BASIS: usize = 26;

#[derive(Clone, Debug, PartialEq)]
pub enum NullSetsAction {
    /// Puts the set kept at this place on the board.
    OpenKept(usize),
    /// The same, for the basis that the solver found.
    OpenFound(usize),
    Transform(Isometry),
    Clear,
    Keep,
    KeepBasis,
    PlayDraft,
    /// Ticks the set kept at this place, or unticks it.
    Select(usize, bool),
    CombineSelected,
    RemoveSelected,
    ShowMap(bool),
    EditShape(bool),
}

#[derive(Clone, Debug, Default)]
pub struct NullSets {
    /// Clicks add and remove coins.
    pub is_editing: bool,
    hides_map: bool,
    /// Sets are selected by their moves, since their places change when one is removed.
    selected: Vec<MoveSet>,
    pub(crate) playback: Option<Playback>,
    /// How the draft was made, for as long as it is unchanged.
    pub combination: Option<Combination>,
    survey: Derived<(Arc<Moves>, Vec<MoveSet>), Survey>,
    /// The set that the user has just kept.
    newest: Option<MoveSet>,
    challenge: challenge::Challenge,
    setter: setter::Setter,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Playback {
    set: MoveSet,
    at: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Combination {
    moves: Arc<Moves>,
    pub addends: Vec<MoveSet>,
    pub sum: MoveSet,
}

impl NullSets {
    /// How many of the draft's moves the player has played, while it is open.
    pub fn step(&self) -> Option<usize> {
        self.playback.as_ref().map(|playback| playback.at)
    }

    pub fn survey(&self) -> Rc<Survey> {
        self.survey.get().cloned().unwrap_or_default()
    }
}

pub fn shows_map(session: &Session) -> bool {
    !session.null_sets.hides_map && can_be_mapped(session.game().moves())
}

/// Whether every move can have its letter in a corner of its coin.
pub fn can_be_mapped(moves: &Moves) -> bool {
    moves.all().len() <= MAX_MAPPED_MOVES
        && moves.all().iter().all(|each| moves.anchored(each.anchor).len() <= MAX_LETTERS_ON_COIN)
}

/// The place of the set that the user has just kept.
pub fn newest_place(session: &Session) -> Option<usize> {
    let newest = session.null_sets.newest.as_ref()?;
    session.workbench().kept.iter().position(|set| set == newest)
}

/// The moves of the draft whose effect the coins show: all of them, unless it is being played.
pub fn applied(session: &Session) -> &[MoveId] {
    let draft = &session.workbench().draft;
    &draft[..session.null_sets.step().unwrap_or(draft.len())]
}

/// How many more independent null sets there are than the sets kept can make.
pub fn left_to_find(session: &Session) -> Option<usize> {
    let nullity = session.tasks.facts.output()?.nullity();
    Some(nullity.saturating_sub(session.null_sets.survey().span.rank()))
}

/// The places of the sets that are ticked.
pub fn selected_places(session: &Session) -> Vec<usize> {
    let kept = &session.workbench().kept;
    (0..kept.len()).filter(|&place| session.null_sets.selected.contains(&kept[place])).collect()
}

pub fn can_combine(session: &Session) -> bool {
    selected_places(session).len() > 1
}

pub fn can_remove(session: &Session) -> bool {
    selected_places(session).iter().any(|&place| place >= session.workbench().given)
}

pub fn can_keep_basis(session: &Session) -> bool {
    let basis = session.tasks.null_basis.output().filter(|_| !session.workbench().is_challenge());
    basis.is_some_and(|basis| basis.sets.len() <= MAX_KEPT_BASIS)
}

pub(crate) fn update(session: &mut Session, action: NullSetsAction, effects: &mut Effects) {
    let moves = session.game().moves().clone();
    let workbench = session.workbench();
    match action {
        NullSetsAction::OpenKept(place) => {
            open(session, workbench.kept.get(place).cloned(), effects)
        }
        NullSetsAction::OpenFound(place) => {
            let basis = session.tasks.null_basis.output();
            open(session, basis.and_then(|basis| basis.sets.get(place).cloned()), effects);
        }
        NullSetsAction::Transform(symmetry) => {
            open(session, symmetry.apply(&moves, &workbench.draft), effects);
        }
        NullSetsAction::Clear => open(session, Some(MoveSet::new()), effects),
        NullSetsAction::Keep if workbench.can_keep_draft(&moves) => keep_draft(session, effects),
        NullSetsAction::KeepBasis if can_keep_basis(session) => keep_basis(session, effects),
        NullSetsAction::PlayDraft if !workbench.draft.is_empty() => {
            seek(session, 0);
            session.player.is_playing = true;
        }
        NullSetsAction::Select(place, is_selected) => {
            let Some(set) = workbench.kept.get(place).cloned() else { return };
            session.null_sets.selected.retain(|other| *other != set);
            session.null_sets.selected.extend(is_selected.then_some(set));
        }
        NullSetsAction::CombineSelected if can_combine(session) => {
            combine_selected(session, effects)
        }
        NullSetsAction::RemoveSelected if can_remove(session) => remove_selected(session, effects),
        NullSetsAction::ShowMap(_) if !can_be_mapped(&moves) => {
            session.notices.post(Notice::MapTooLarge);
        }
        NullSetsAction::ShowMap(is_shown) => session.null_sets.hides_map = !is_shown,
        NullSetsAction::EditShape(is_editing) => session.null_sets.is_editing = is_editing,
        NullSetsAction::Keep
        | NullSetsAction::KeepBasis
        | NullSetsAction::PlayDraft
        | NullSetsAction::CombineSelected
        | NullSetsAction::RemoveSelected => {}
    }
}

/// Puts `set` on the board, if there is one.
fn open(session: &mut Session, set: Option<MoveSet>, effects: &mut Effects) {
    if let Some(set) = set {
        session.edit_workbench(effects, |workbench, _| workbench.draft = set);
    }
}

pub(crate) fn toggle(session: &mut Session, id: MoveId, effects: &mut Effects) {
    session.edit_workbench(effects, |workbench, moves| workbench.toggle(moves, id));
}

fn keep_draft(session: &mut Session, effects: &mut Effects) {
    session.null_sets.newest = Some(session.workbench().draft.clone());
    let is_last_missing = session.workbench().is_challenge() && left_to_find(session) == Some(1);
    let kept = session.edit_workbench(effects, |workbench, moves| {
        let standing = workbench.survey(moves).judge(moves, &workbench.draft);
        let place = workbench.keep(moves, &workbench.draft.clone())?;
        workbench.draft.clear();
        Ok((place, standing))
    });
    match session.notices.accept(kept) {
        // That the challenge is solved is the news.
        Some((_, Standing::Independent)) if is_last_missing => {}
        Some((place, standing)) => session.notices.post(Notice::SetKept { place, standing }),
        None => {}
    }
}

fn keep_basis(session: &mut Session, effects: &mut Effects) {
    let Some(basis) = session.tasks.null_basis.output().cloned() else { return };
    let kept = session.edit_workbench(effects, |workbench, moves| {
        for set in &basis.sets {
            workbench.keep(moves, set)?;
        }
        Ok(())
    });
    session.notices.accept(kept);
}

fn combine_selected(session: &mut Session, effects: &mut Effects) {
    let moves = session.game().moves().clone();
    let kept = &session.workbench().kept;
    let places = selected_places(session);
    let addends: Vec<MoveSet> = places.iter().map(|&place| kept[place].clone()).collect();
    let sum = sum(&moves, &addends);
    if sum.is_empty() {
        session.notices.post(Notice::SetsCancel(places));
    }
    open(session, Some(sum.clone()), effects);
    session.null_sets.combination = Some(Combination { moves, addends, sum });
}

fn remove_selected(session: &mut Session, effects: &mut Effects) {
    let selected = std::mem::take(&mut session.null_sets.selected);
    session.edit_workbench(effects, |workbench, _| {
        let mut found = workbench.kept.split_off(workbench.given);
        found.retain(|set| !selected.contains(set));
        workbench.kept.append(&mut found);
    });
}

pub(crate) fn surface(session: &Session) -> Surface {
    let input = if session.null_sets.is_editing { Input::Cells } else { Input::Moves };
    Surface { puzzle: session.game().now().after(applied(session)), input }
}

pub(crate) fn track(session: &Session) -> Option<Track> {
    let playback = session.null_sets.playback.as_ref()?;
    let steps = Steps::Moves(session.game().moves().clone(), playback.set.clone());
    Some(Track { steps, at: playback.at })
}

pub(crate) fn seek(session: &mut Session, at: usize) {
    session.null_sets.playback = Some(Playback { set: session.workbench().draft.clone(), at });
}

pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    let workspace = session.workspaces.present().clone();
    let moves = workspace.game.moves();
    let workbench = &workspace.workbench;

    let screen = &mut session.null_sets;
    screen.playback.take_if(|playback| playback.set != workbench.draft);
    screen.combination.take_if(|made| made.sum != workbench.draft || made.moves != *moves);
    screen.survey.refresh((moves.clone(), workbench.kept.clone()), |_| workbench.survey(moves));

    if workbench.is_challenge() {
        session.open_folds.remove(Fold::Finder);
        session.open_folds.remove(Fold::Setter);
        // One click would change the board, and so end the challenge.
        screen.is_editing = false;
    }
    let shape = workspace.game.shape();
    let wants_basis =
        workbench.is_challenge() || session.is_open(Fold::Finder) || session.is_open(Fold::Setter);
    session.tasks.facts.want(Some(CountFacts(shape.clone())), effects);
    session.tasks.null_basis.want(wants_basis.then_some(FindNullBasis(shape)), effects);
    challenge::settle(session);
}
