//! Explore's board, which the Cube, Null sets and Shapes screens each show in their own way.

use super::{Context, Go, share};
use crate::model::notice::Notice;
use crate::model::presets::Preset;
use crate::model::setup::Setup;
use crate::model::workbench::Workbench;
use crate::model::{Cell, Document, Exploration, Game, MoveId, Origin, Problem, ScreenName};
use coincube_solver::Moves;

#[derive(Clone, Debug, PartialEq)]
pub enum ExploreAction {
    Title(String),
    Setup(Setup),
    OpenPreset(Preset),
    /// Opens a copy of the board as a game on Play.
    PlayCopy,
}

#[derive(Clone, Debug)]
pub struct ExploreBoard {
    pub document: Document<Exploration>,
    /// The game that the document's view was last fitted to.
    fitted_to: Game,
}

impl ExploreBoard {
    pub(crate) fn new(document: Document<Exploration>) -> Self {
        Self { fitted_to: document.present().game.clone(), document }
    }

    pub fn game(&self) -> &Game {
        &self.document.present().game
    }

    pub fn workbench(&self) -> &Workbench {
        &self.document.present().workbench
    }

    /// `view` is the screen on show.
    pub(crate) fn update(
        &mut self,
        action: ExploreAction,
        view: ScreenName,
        context: &mut Context,
    ) -> Option<Go> {
        // A challenge is on the board that its setter chose.
        if self.workbench().is_challenge() {
            return None;
        }
        match action {
            ExploreAction::Title(title) => self.edit(context, |game| Ok(game.titled(&title))),
            ExploreAction::Setup(setup) => self.edit(context, |game| setup.apply(game)),
            ExploreAction::OpenPreset(preset) => {
                let game = Game::new(preset.puzzle());
                if !preset.matches(self.game().moves()) {
                    return Some(Go::Explore(view, Exploration::new(game), Origin::App));
                }
                self.commit_game(game.titled(self.game().title()));
            }
            ExploreAction::PlayCopy => return Some(Go::Game(self.game().clone(), Origin::App)),
        }
        None
    }

    /// For a change that costs no null sets, and does not make the board the user's own.
    pub(crate) fn commit_game(&mut self, game: Game) {
        self.document.commit(self.document.present().with_game(game));
    }

    /// Changes the board, and says so if that costs null sets. Or else it shows why not.
    pub(crate) fn edit(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&Game) -> Result<Game, Problem>,
    ) {
        let Some(game) = context.notices.accept(change(self.game())) else { return };
        let next = self.document.present().with_game(game);
        let dropped = self.workbench().kept.len() - next.workbench.kept.len();
        if dropped > 0 {
            context.notices.post(Notice::SetsDropped(dropped));
        }
        self.document.customise(next);
    }

    pub(crate) fn add_or_remove_coin(&mut self, cell: Cell, context: &mut Context) {
        self.edit(context, |game| game.with_coin_added_or_removed(cell));
    }

    pub(crate) fn edit_workbench<T>(
        &mut self,
        change: impl FnOnce(&mut Workbench, &Moves) -> T,
    ) -> T {
        let mut next = Exploration::clone(self.document.present());
        let result = change(&mut next.workbench, next.game.moves());
        self.document.commit(next);
        result
    }

    /// Plays `moves` on from `base` for the user, as the player does.
    pub(crate) fn replay(&mut self, base: &Game, moves: &[MoveId]) {
        let base = self.document.present().with_game(self.game().rewound(base.played().len()));
        self.document.commit_from(&base, base.with_game(base.game.after(moves)));
    }

    /// Keeps all three views true to the board, whichever of them has changed it.
    pub(crate) fn fit_view(&mut self) {
        let present = self.document.present().clone();
        let view = &mut self.document.view;
        view.ticked.retain(|set| present.workbench.kept.contains(set));
        if self.fitted_to.is_at(&present.game) {
            return;
        }
        let before = std::mem::replace(&mut self.fitted_to, present.game.clone());
        view.cube.follow(&before, &present.game);
        let [old, new] = [before.moves(), present.game.moves()];
        if old.rule() != new.rule() || old.shape().grid() != new.shape().grid() {
            view.searched = None;
        }
    }

    pub(crate) fn for_others(&self, context: &Context) -> Exploration {
        self.document.present().with_game(share::for_others(self.game(), context))
    }
}
