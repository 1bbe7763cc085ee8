//! Hints, in two steps: what to look for, and then the moves with their reason.
//!
//! A hint stays on show while its moves are played, so that a technique is seen to its end.

use super::Play;
use crate::model::technique::{Technique, explain};
use crate::model::{Game, Route};
use crate::screens::common::Context;
use coincube_solver::Effort;
use coincube_worker::jobs::Solve;
use std::rc::Rc;

/// A hint settles for the best way found, rather than wait longer than this for a proof.
const HINT_MILLISECONDS: u32 = 3_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub technique: Technique,
    /// The technique's moves, and how many of them have been played.
    pub route: Route,
    /// Before this, only the coins to look at are shown.
    pub shows_moves: bool,
    pub moves_left: usize,
    pub is_proved: bool,
}

/// Presses of Hint in one position.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Hinting {
    position: Game,
    presses: usize,
    /// What was known when Hint was first pressed might be bettered.
    needs_search: bool,
    /// Once it is found, it stays put.
    technique: Option<Technique>,
}

impl Hinting {
    /// `None` once the technique has been played, or the player has gone another way.
    fn route(&self, game: &Game) -> Option<Route> {
        let route = Route::in_any_order(game, &self.position, &self.technique.as_ref()?.moves)?;
        (!route.left().is_empty()).then_some(route)
    }
}

impl Play {
    /// The hint on show.
    pub fn hint(&self) -> Option<Hint> {
        let hinting = self.hinting.as_ref()?;
        let way = self.advice.for_position(self.game())?;
        Some(Hint {
            technique: hinting.technique.clone()?,
            route: hinting.route(self.game())?,
            shows_moves: hinting.presses > 1,
            moves_left: way.moves.len(),
            is_proved: way.is_shortest(),
        })
    }

    pub(super) fn ask_for_hint(&mut self) {
        let position = self.game().clone();
        self.solving = None;
        match &mut self.hinting {
            // Impatience must not skip a step that has yet to be seen.
            Some(_) if self.tasks.hint.is_running() => {}
            Some(hinting) => hinting.presses += 1,
            None => {
                let needs_search =
                    self.tasks.par.is_running() || !self.advice.is_followed(&position);
                self.hinting =
                    Some(Hinting { position, presses: 1, needs_search, technique: None });
            }
        }
    }

    pub(super) fn reconcile_hint(&mut self, context: &mut Context) {
        let favoured = self.level().and_then(|level| level.chapter.idea);
        let game = self.document.present();
        let search = &mut self.tasks.hint;
        self.hinting.take_if(|hinting| {
            game.hides_help || !(hinting.position.is_at(game) || hinting.route(game).is_some())
        });
        let job =
            self.hinting.as_ref().filter(|hinting| hinting.needs_search).map(|hinting| Solve {
                puzzle: hinting.position.now().clone(),
                effort: Effort::Standard,
                milliseconds: Some(HINT_MILLISECONDS),
            });
        search.want(job, &mut context.jobs);

        let Some(hinting) = &mut self.hinting else { return };
        if let Some(answer) = search.take_new_output() {
            Rc::make_mut(&mut self.advice).learn(&hinting.position, &answer);
        }
        if hinting.technique.is_none()
            && !search.is_running()
            && !search.has_failed()
            && let Some(way) = self.advice.for_position(game)
        {
            hinting.technique = explain(game, &way.moves, favoured);
        }
    }
}
