//! The Null sets screen: build a set on the board, and keep the null ones.
//! It shows either Explore's board or a challenge.

mod challenge;
mod help;
mod setter;
mod status;
mod symmetry;

pub use challenge::ChallengeAction;
pub use setter::SetterAction;
pub use status::{NullSetsStatus, explain_count};
pub use symmetry::{symmetries, symmetry_name};

use super::common::board::{Input, Surface};
use super::common::derived::Derived;
use super::common::explore::ExploreBoard;
use super::common::figure::{CoinFigures, FigureSource, can_be_mapped};
use super::common::player::{Steps, Track};
use super::common::share::embed_code;
use super::common::{Context, Controller, Effect, Fold, Go};
use crate::model::notice::{Clip, Notice};
use crate::model::workbench::{Dependence, MoveSet, Survey, Workbench, sum};
use crate::model::{Cell, Document, Exploration, MoveId, ScreenName, SetterForm};
use crate::store::AnyDocument;
use crate::tasks::{AnyTask, Task};
use coincube_formats::Params;
use coincube_formats::answers::{Assignment, grid};
use coincube_solver::{Isometry, Moves, Solution};
use coincube_worker::jobs::{CountFacts, FindNullBasis};
use std::rc::Rc;
use std::sync::Arc;

/// A larger basis would crowd the sets kept.
const MAX_KEPT_BASIS: usize = 26;

#[derive(Clone, Debug, PartialEq)]
pub enum NullSetsAction {
    /// Puts the set kept at this place on the board.
    OpenKept(usize),
    /// Puts the set at this place in the solver's basis on the board.
    OpenFound(usize),
    /// Puts these moves on the board.
    Open(Vec<MoveId>),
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
    Challenge(ChallengeAction),
    Setter(SetterAction),
}

#[derive(Clone, Debug)]
pub struct NullSets {
    pub board: ExploreBoard,
    pub facts: Task<CountFacts>,
    pub basis: Task<FindNullBasis>,
    /// Clicks add and remove coins.
    pub is_editing: bool,
    hides_map: bool,
    playback: Option<Playback>,
    /// How the draft was made, for as long as it is unchanged.
    pub combination: Option<Combination>,
    survey: Derived<(Arc<Moves>, Vec<MoveSet>), Survey>,
    /// The set that the user has just kept.
    newest: Option<MoveSet>,
    hints: challenge::Hints,
    /// Where the setter means the next group to end, before it has its name.
    pub unnamed_group_end: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
struct Playback {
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
    pub(crate) fn new(document: Document<Exploration>) -> Self {
        Self {
            board: ExploreBoard::new(document),
            facts: Task::default(),
            basis: Task::default(),
            is_editing: false,
            hides_map: false,
            playback: None,
            combination: None,
            survey: Derived::default(),
            newest: None,
            hints: challenge::Hints::default(),
            unnamed_group_end: None,
        }
    }

    pub fn moves(&self) -> &Arc<Moves> {
        self.board.game().moves()
    }

    pub fn workbench(&self) -> &Workbench {
        self.board.workbench()
    }

    /// How many of the draft's moves the player has played, while it is open.
    pub fn step(&self) -> Option<usize> {
        self.playback.as_ref().map(|playback| playback.at)
    }

    pub fn survey(&self) -> Rc<Survey> {
        self.survey.get().cloned().unwrap_or_default()
    }

    pub fn shows_map(&self) -> bool {
        !self.hides_map && can_be_mapped(self.moves())
    }

    /// The place of the set that the user has just kept.
    pub fn newest_place(&self) -> Option<usize> {
        self.workbench().kept.iter().position(|set| Some(set) == self.newest.as_ref())
    }

    /// The moves of the draft whose effect the coins show: all of them, unless it is being played.
    pub fn applied(&self) -> &[MoveId] {
        let draft = &self.workbench().draft;
        &draft[..self.step().unwrap_or(draft.len())]
    }

    /// How many more independent null sets there are than the sets kept can make.
    pub fn left_to_find(&self) -> Option<usize> {
        Some(self.facts.output()?.nullity().saturating_sub(self.survey().span.rank()))
    }

    /// The places of the sets that are ticked.
    pub fn selected_places(&self) -> Vec<usize> {
        let kept = &self.workbench().kept;
        let ticked = &self.board.document.view.ticked;
        (0..kept.len()).filter(|&place| ticked.contains(&kept[place])).collect()
    }

    fn selected_sets(&self) -> Vec<MoveSet> {
        self.selected_places()
            .into_iter()
            .map(|place| self.workbench().kept[place].clone())
            .collect()
    }

    pub fn can_combine(&self) -> bool {
        self.selected_places().len() > 1
    }

    pub fn can_remove(&self) -> bool {
        self.selected_places().iter().any(|&place| place >= self.workbench().given)
    }

    pub fn can_keep_basis(&self) -> bool {
        let basis = self.basis.output().filter(|_| !self.workbench().is_challenge());
        basis.is_some_and(|basis| basis.sets.len() <= MAX_KEPT_BASIS)
    }

    pub(crate) fn update(&mut self, action: NullSetsAction, context: &mut Context) -> Option<Go> {
        let moves = self.moves();
        let workbench = self.workbench();
        match action {
            NullSetsAction::OpenKept(place) => self.open(workbench.kept.get(place)?.clone()),
            NullSetsAction::OpenFound(place) => {
                self.open(self.basis.output()?.sets.get(place)?.clone())
            }
            NullSetsAction::Open(list) => {
                let fits = list.iter().all(|&id| id < moves.all().len());
                self.open(fits.then(|| moves.set(&list).to_vec())?)
            }
            NullSetsAction::Transform(symmetry) => {
                self.open(symmetry.apply(moves, &workbench.draft)?)
            }
            NullSetsAction::Clear => self.open(MoveSet::new()),
            NullSetsAction::Keep if workbench.can_keep_draft(moves) => self.keep_draft(context),
            NullSetsAction::KeepBasis if self.can_keep_basis() => self.keep_basis(context),
            NullSetsAction::PlayDraft if !workbench.draft.is_empty() => {
                self.seek(0, context);
                context.controls.player.is_playing = true;
            }
            NullSetsAction::Select(place, is_selected) => {
                let set = workbench.kept.get(place)?.clone();
                let ticked = &mut self.board.document.view.ticked;
                ticked.retain(|other| *other != set);
                ticked.extend(is_selected.then_some(set));
            }
            NullSetsAction::CombineSelected if self.can_combine() => self.combine_selected(context),
            NullSetsAction::RemoveSelected if self.can_remove() => self.remove_selected(),
            NullSetsAction::ShowMap(_) if !can_be_mapped(moves) => {
                context.notices.post(Notice::MapTooLarge)
            }
            NullSetsAction::ShowMap(is_shown) => self.hides_map = !is_shown,
            NullSetsAction::EditShape(is_editing) => {
                self.is_editing = is_editing && !workbench.is_challenge()
            }
            NullSetsAction::Challenge(action) => return self.update_challenge(action),
            NullSetsAction::Setter(action) => return self.update_setter(action, context),
            NullSetsAction::Keep
            | NullSetsAction::KeepBasis
            | NullSetsAction::PlayDraft
            | NullSetsAction::CombineSelected
            | NullSetsAction::RemoveSelected => {}
        }
        None
    }

    /// Puts `set` on the board.
    fn open(&mut self, set: MoveSet) {
        self.board.edit_workbench(|workbench, _| workbench.draft = set);
    }

    fn keep_draft(&mut self, context: &mut Context) {
        self.newest = Some(self.workbench().draft.clone());
        let is_last_missing = self.workbench().is_challenge() && self.left_to_find() == Some(1);
        let kept = self.board.edit_workbench(|workbench, moves| {
            let dependence = workbench.survey(moves).judge(moves, &workbench.draft);
            let place = workbench.keep(moves, &workbench.draft.clone())?;
            workbench.draft.clear();
            Ok((place, dependence))
        });
        match context.notices.accept(kept) {
            // That the challenge is solved is the news.
            Some((_, Dependence::Independent)) if is_last_missing => {}
            Some((place, dependence)) => {
                context.notices.post(Notice::SetKept { place, dependence })
            }
            None => {}
        }
        if self.workbench().is_challenge() {
            context.effects.push(Effect::AskToPersist);
        }
    }

    fn keep_basis(&mut self, context: &mut Context) {
        let Some(basis) = self.basis.output() else { return };
        let kept = self.board.edit_workbench(|workbench, moves| {
            basis.sets.iter().try_for_each(|set| workbench.keep(moves, set).map(drop))
        });
        context.notices.accept(kept);
    }

    fn combine_selected(&mut self, context: &mut Context) {
        let moves = self.moves().clone();
        let addends = self.selected_sets();
        let sum = sum(&moves, &addends);
        if sum.is_empty() {
            context.notices.post(Notice::SetsCancel(self.selected_places()));
        }
        self.open(sum.clone());
        self.combination = Some(Combination { moves, addends, sum });
    }

    fn remove_selected(&mut self) {
        let selected = std::mem::take(&mut self.board.document.view.ticked);
        self.board.edit_workbench(|workbench, _| {
            let mut found = workbench.kept.split_off(workbench.given);
            found.retain(|set| !selected.contains(set));
            workbench.kept.append(&mut found);
        });
    }

    /// The challenge that is being tried or set, with nothing found.
    fn challenge(&self, context: &Context) -> Option<Exploration> {
        match self.workbench().challenge {
            Some(_) => Some(self.board.document.present().as_set()),
            None => {
                context.is_open(Fold::Setter).then(|| self.made_challenge().ok())?.map(|it| it.0)
            }
        }
    }
}

impl Controller for NullSets {
    fn name(&self) -> ScreenName {
        if self.workbench().is_challenge() { ScreenName::Challenge } else { ScreenName::NullSets }
    }

    fn document(&self) -> Option<&dyn AnyDocument> {
        Some(&self.board.document)
    }

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument> {
        Some(&mut self.board.document)
    }

    fn link_params(&self, context: &Context) -> Params {
        self.board.for_others(context).write()
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.facts, &mut self.basis]
    }

    fn reconcile(&mut self, context: &mut Context) -> Option<Go> {
        self.board.fit_view();
        let present = self.board.document.present().clone();
        let (moves, workbench) = (present.game.moves(), &present.workbench);
        self.playback.take_if(|playback| playback.set != workbench.draft);
        self.combination.take_if(|made| made.sum != workbench.draft || made.moves != *moves);
        self.survey.refresh((moves.clone(), workbench.kept.clone()), |_| workbench.survey(moves));

        let shape = present.game.shape();
        let wants_basis = workbench.is_challenge()
            || context.is_open(Fold::Finder)
            || context.is_open(Fold::Setter);
        self.facts.want(Some(CountFacts(shape.clone())), &mut context.jobs);
        self.basis.want(wants_basis.then_some(FindNullBasis(shape)), &mut context.jobs);
        if workbench.is_challenge() {
            self.hints.reconcile(moves, workbench, self.basis.output());
        }
        None
    }

    fn first_fold(&self) -> Option<Fold> {
        let is_setting = self.board.document.view.setter != SetterForm::default()
            || !self.workbench().question().is_empty();
        (is_setting && !self.workbench().is_challenge()).then_some(Fold::Setter)
    }

    fn surface(&self) -> Option<Surface> {
        let input = if self.is_editing { Input::Cells } else { Input::Moves };
        Some(Surface { puzzle: self.board.game().now().after(self.applied()), input })
    }

    fn make_move(&mut self, id: MoveId, _: &mut Context) {
        self.board.edit_workbench(|workbench, moves| workbench.toggle(moves, id));
    }

    fn pick_cell(&mut self, cell: Cell, context: &mut Context) -> Option<Go> {
        self.board.add_or_remove_coin(cell, context);
        None
    }

    fn track(&self) -> Option<Track> {
        let playback = self.playback.as_ref()?;
        Some(Track {
            steps: Steps::Moves(self.board.game().clone().into(), playback.set.clone()),
            at: playback.at,
        })
    }

    fn seek(&mut self, at: usize, _: &mut Context) {
        self.playback = Some(Playback { set: self.workbench().draft.clone(), at });
    }

    fn close_player(&mut self) {
        self.playback = None;
    }

    fn things_to_share(&self, context: &Context) -> Vec<Clip> {
        use Clip::*;
        let embed = if self.challenge(context).is_some() { EmbeddedChallenge } else { Embed };
        vec![NullSetChallengeLink, Link, embed, Set, SetAsGrid, SetsAsGrids]
    }

    fn text_to_copy(&self, clip: Clip, context: &Context) -> Option<String> {
        let draft = Some(&self.workbench().draft).filter(|draft| !draft.is_empty());
        let address = || {
            Some(context.address_of(&ScreenName::Challenge.link(&self.challenge(context)?.write())))
        };
        match clip {
            Clip::NullSetChallengeLink => address(),
            Clip::EmbeddedChallenge => {
                Some(embed_code(&address()?, self.board.game().title(), self.name()))
            }
            Clip::Set => Some(self.moves().names(draft?).join(" ")),
            Clip::SetAsGrid => grid::write(self.moves(), draft?),
            Clip::SetsAsGrids => {
                let challenge = self.challenge(context).map(|it| it.workbench);
                challenge.as_ref().unwrap_or(self.workbench()).as_grids(self.moves())
            }
            _ => None,
        }
    }

    fn assignment_to_check(&self, context: &Context) -> Option<(Assignment, Option<Solution>)> {
        let Exploration { game, workbench } = self.challenge(context)?;
        let given = Some(workbench.kept);
        Some((Assignment { puzzle: game.shape(), labels: game.labels().clone(), given }, None))
    }

    fn work_to_save(&self, context: &Context) -> Option<Exploration> {
        Some(self.board.for_others(context))
    }

    fn figure_source(&self, context: &Context) -> Option<FigureSource> {
        let figures = CoinFigures {
            workbench: self.workbench().clone(),
            challenge: self.challenge(context).map(|it| it.workbench),
            ..CoinFigures::of_shape(self.board.game())
        };
        Some(FigureSource::Coins(Box::new(figures)))
    }
}
