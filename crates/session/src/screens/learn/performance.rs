//! The story's first step, where the trick is performed.

use super::Learn;
use crate::model::tour::{Diagram, Performance, Scene};
use crate::screens::common::Context;
use crate::screens::common::board::{Input, Surface};
use crate::store::params::attempt::COINS;
use coincube_formats::Params;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PerformanceAction {
    /// Begins again with fresh coins.
    Shuffle,
    GoOn,
}

/// It has the coins after the flip, and nothing else.
pub(super) fn for_second(performance: &Performance) -> Params {
    Params::default().with(COINS, performance.now().board())
}

pub(super) fn surface(performance: &Performance) -> Surface {
    let is_wardens_turn =
        matches!(performance.scene, Scene::Laying | Scene::Hiding | Scene::Hidden(_));
    Surface {
        puzzle: performance.now(),
        input: if is_wardens_turn { Input::Coins } else { Input::None },
    }
}

impl Learn {
    pub fn performance(&self) -> Option<&Performance> {
        if let Diagram::Performance(it) = &self.attempt().diagram { Some(it) } else { None }
    }

    pub(super) fn perform(&mut self, action: PerformanceAction, context: &mut Context) {
        let Some(performance) = self.performance() else { return };
        match action {
            PerformanceAction::Shuffle => {
                let coins =
                    Diagram::Performance(Box::new(performance.shuffled(&mut context.random)));
                self.document.commit(self.attempt().fresh().with_diagram(coins));
            }
            // Where the key goes is for the warden to say.
            PerformanceAction::GoOn if performance.scene == Scene::Hiding => {}
            PerformanceAction::GoOn => {
                self.show(Diagram::Performance(Box::new(performance.next_scene(0))))
            }
        }
    }
}
