//! Hints, in two steps: what to look for, and then the moves with their reason.
//!
//! A hint stays on show while its moves are played, so that a technique is seen to its end.

use super::Play;
use crate::model::gesture::{has_switches, taps_for};
use crate::model::technique::{Idea, Technique, explain};
use crate::model::{Cell, Game, MoveId, Route};
use crate::screens::common::Context;
use crate::tasks::Task;
use coincube_solver::{Face, Solution};
use coincube_worker::jobs::{FindHint, Mistake};
use std::rc::Rc;

/// A hint settles for the best way found, rather than wait longer than this for a proof.
const HINT_MILLISECONDS: u32 = 3_000;
/// Of more moves than this, a hint spells out only the first.
const MAX_SPELT_OUT: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub technique: Technique,
    /// The technique's moves, and how many of them have been played.
    pub route: Route,
    /// The moves to play next, and how.
    pub next: Vec<(MoveId, HowToPlay)>,
    /// The face of every wrong coin, if they all show the same one.
    pub wrong_face: Option<Face>,
    /// Before this, only the coins to look at are shown.
    pub shows_moves: bool,
    pub moves_left: usize,
    pub is_proved: bool,
}

/// The gesture that plays a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HowToPlay {
    /// It was the last move, and Undo costs none.
    Undo,
    /// These coins, in this order.
    Tap(Vec<Cell>),
    /// No taps pick it out from the other moves, so the hint has a button for it.
    Button,
    /// Its own button, under the board.
    Switch,
}

/// Presses of Hint in one position.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Hinting {
    position: Game,
    presses: usize,
    /// `None` if what was known when Hint was first pressed cannot be bettered.
    search: Option<FindHint>,
    /// Once it is found, it stays put.
    technique: Option<Technique>,
}

impl Hinting {
    /// `None` once the technique has been played, or the player has gone another way.
    fn route(&self, game: &Game) -> Option<Route> {
        let route = Route::in_any_order(game, &self.position, self.technique.as_ref()?.moves())?;
        (!route.left().is_empty()).then_some(route)
    }
}

impl Play {
    /// The hint on show.
    pub fn hint(&self) -> Option<Hint> {
        let hinting = self.hinting.as_ref()?;
        let way = self.advice.for_position(self.game())?;
        let technique = hinting.technique.clone()?;
        let route = hinting.route(self.game())?;
        let is_one_move = matches!(technique, Technique::Press(_));
        let count =
            if is_one_move || route.left().len() > MAX_SPELT_OUT { 1 } else { MAX_SPELT_OUT };
        let next =
            route.left().iter().take(count).map(|&id| (id, self.how_to_play(id, &technique)));
        Some(Hint {
            next: next.collect(),
            technique,
            route,
            wrong_face: wrong_face(self.game(), &way),
            shows_moves: hinting.presses > 1,
            moves_left: way.moves.len(),
            is_proved: way.is_shortest(),
        })
    }

    fn how_to_play(&self, id: MoveId, technique: &Technique) -> HowToPlay {
        let game = self.game();
        // The last step may have been something else, such as a new title.
        let undoes_one_move =
            self.document.history.past.last().is_none_or(|earlier| {
                game.played_since(earlier).is_some_and(|since| since.len() == 1)
            });
        // On dials, to press a move again is not to take it back.
        let takes_back = !game.now().board().has_dials() || technique.idea() == Idea::TakeBack;
        if game.played().last() == Some(&id) && undoes_one_move && takes_back {
            return HowToPlay::Undo;
        }
        if has_switches(game.moves()) {
            return HowToPlay::Switch;
        }
        taps_for(game.moves(), id).map_or(HowToPlay::Button, HowToPlay::Tap)
    }

    pub(super) fn ask_for_hint(&mut self) {
        let position = self.game().clone();
        self.solving = None;
        match &mut self.hinting {
            // Impatience must not skip a step that has yet to be seen.
            Some(_) if self.tasks.hint.is_running() => {}
            // Without its failed task, the same step is searched for again.
            Some(_) if self.tasks.hint.has_failed() => self.tasks.hint = Task::default(),
            Some(hinting) => hinting.presses += 1,
            None => {
                let search = self.search_for_hint();
                self.hinting = Some(Hinting { position, presses: 1, search, technique: None });
            }
        }
    }

    /// Even with the way on proved, the moves so far may have to be searched for a mistake.
    fn search_for_hint(&self) -> Option<FindHint> {
        let game = self.game();
        let shortest = self.advice.for_position(game).filter(Solution::is_shortest);
        let is_needed = match shortest {
            Some(_) => !self.advice.is_faultless(game),
            // Par's brief search is less than a first hint deserves.
            None if self.offers_more_search() && game.played().is_empty() => true,
            None => self.tasks.par.is_running() || !self.advice.is_followed(game),
        };
        is_needed.then(|| FindHint {
            start: game.start().clone(),
            played: game.played().to_vec(),
            shortest: shortest.map(|way| way.moves),
            milliseconds: HINT_MILLISECONDS,
        })
    }

    pub(super) fn reconcile_hint(&mut self, context: &mut Context) {
        let favoured = self.level().and_then(|level| level.chapter.idea);
        let game = self.document.present();
        let search = &mut self.tasks.hint;
        self.hinting.take_if(|hinting| {
            game.hides_help || !(hinting.position.is_at(game) || hinting.route(game).is_some())
        });
        let job = self.hinting.as_ref().and_then(|hinting| hinting.search.clone());
        search.want(job, &mut context.jobs);

        let Some(hinting) = &mut self.hinting else { return };
        if let Some(found) = search.take_new_output() {
            Rc::make_mut(&mut self.advice).learn(&hinting.position, &found.answer);
        }
        if hinting.technique.is_none()
            && !search.is_running()
            && !search.has_failed()
            && let Some(way) = self.advice.for_position(game)
        {
            let mistake = search.output().and_then(|found| found.mistake);
            hinting.technique =
                take_back(game, &way, mistake).or_else(|| explain(game, &way.moves, favoured));
        }
    }
}

/// A move is blamed only where there is proof. An earlier move that was good at the time may be
/// worth playing again now, but then it is a move like any other.
fn take_back(game: &Game, way: &Solution, mistake: Option<Mistake>) -> Option<Technique> {
    let played = game.played();
    if let Some(Mistake { turn, distance_before }) = mistake {
        return Some(Technique::TakeBack {
            id: played[turn],
            turn,
            raised_from: Some(distance_before),
        });
    }
    let faces = game.now().board().faces();
    let is_undone = |id: &&MoveId| way.moves.iter().filter(|it| it == id).count() == faces - 1;
    let &id = played.last().filter(is_undone)?;
    let raised_from = (way.is_shortest() && faces == 2).then(|| way.moves.len() - 1);
    Some(Technique::TakeBack { id, turn: played.len() - 1, raised_from })
}

fn wrong_face(game: &Game, way: &Solution) -> Option<Face> {
    let end = game.moves().play(game.now().board(), &way.moves);
    match end.tails().count() {
        0 => Some(Face::Tails),
        tails => (tails == end.coins().count()).then_some(Face::Heads),
    }
}
