//! Changes to the workspace. Each is one step to undo.

use crate::deed::Deed;
use crate::effect::Effects;
use crate::notice::Notice;
use crate::presets::Preset;
use crate::setup::Setup;
use crate::workbench::Workbench;
use crate::{Dialog, Game, MoveId, Problem, Session, Workspace};
use coincube_solver::Moves;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Title(String),
    Setup(Setup),
    Preset(Preset),
    AllHeads,
    ShowGallery,
    /// Takes a puzzle from the gallery.
    Exhibit(Preset),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Help {
    Hint,
    Solution,
}

pub(crate) fn update(session: &mut Session, edit: Edit) {
    match edit {
        Edit::Title(title) => {
            session.commit_game(session.game().titled(&title));
            session.play.dealer.typed_title = session.game().title().into();
        }
        Edit::Setup(setup) => session.edit_game(|game| setup.apply(game)),
        Edit::Preset(preset) => take_preset(session, preset),
        Edit::ShowGallery => session.dialog = Some(Dialog::Gallery),
        Edit::Exhibit(preset) => {
            session.dialog = None;
            session.replace(Workspace::new(Game::new(preset.puzzle()).titled(preset.name)));
        }
        Edit::AllHeads => session.commit_game(session.game().with_tails(&[])),
    }
}

/// What a setter has typed stays.
fn take_preset(session: &mut Session, preset: Preset) {
    let title = session.game().title();
    let is_typed = title == session.play.dealer.typed_title;
    let game = Game::new(preset.puzzle()).titled(if is_typed { title } else { "" });
    let mut next = session.workspace().with_game(game);
    if preset.matches(session.game().moves()) {
        return session.commit(next);
    }
    // Sets that were carried over would spoil the search for them.
    next.workbench.kept.clear();
    next.workbench.draft.clear();
    session.replace(next);
}

impl Session {
    pub(crate) fn commit(&mut self, next: Workspace) {
        if !next.looks_like(self.workspace()) {
            self.workspaces.commit(Workspace { deed: None, ..next });
        }
    }

    /// Makes a step that changes storage too.
    pub(crate) fn commit_deed(&mut self, next: Workspace, deed: Deed, effects: &mut Effects) {
        self.workspaces.commit(Workspace { deed: Some(deed.clone()), ..next });
        deed.perform(self, effects);
    }

    /// For a step that is a copy of an earlier one, and has done nothing to storage itself.
    pub(crate) fn forget_deed(&mut self) {
        Rc::make_mut(&mut self.workspaces.present).deed = None;
    }

    /// Takes up another workspace, and says so if that costs null sets.
    pub(crate) fn replace(&mut self, next: Workspace) {
        let carried = self.workspace().with_game(next.game.clone()).workbench.kept;
        let kept = carried.iter().filter(|set| next.workbench.kept.contains(set)).count();
        let dropped = self.workbench().kept.len() - kept;
        if self.workbench().is_challenge() && !next.workbench.is_challenge() {
            self.notices.post(Notice::ChallengeEnded);
        }
        if dropped > 0 {
            self.notices.post(Notice::SetsDropped(dropped));
        }
        self.commit(next);
    }

    pub(crate) fn commit_game(&mut self, game: Game) {
        let next = self.workspace().with_game(game);
        if next.game.moves() == self.game().moves() {
            self.commit(next)
        } else {
            self.replace(next)
        }
    }

    /// Changes the game, or shows why not.
    pub(crate) fn edit_game(&mut self, change: impl FnOnce(&Game) -> Result<Game, Problem>) {
        let changed = change(self.game());
        if let Some(game) = self.notices.accept(changed) {
            self.commit_game(game);
        }
    }

    /// In the challenge, the sets that this keeps and removes are the user's progress.
    pub(crate) fn edit_workbench<T>(
        &mut self,
        effects: &mut Effects,
        change: impl FnOnce(&mut Workbench, &Moves) -> T,
    ) -> T {
        let mut next = self.workspace().clone();
        let result = change(&mut next.workbench, next.game.moves());
        match Deed::of_progress(self.workspace(), &next) {
            Some(deed) => self.commit_deed(next, deed, effects),
            None => self.commit(next),
        }
        result
    }

    pub(crate) fn play_move(&mut self, id: MoveId) {
        self.commit_game(self.game().after(&[id]));
    }

    /// What the solver has shown cannot be unseen, so neither Undo nor Restart takes this back.
    /// Only a win from before it stands as unaided.
    pub(crate) fn mark_helped(&mut self, help: Help) {
        let game = self.game();
        let saw_solution = game.saw_solution || help == Help::Solution;
        if game.is_won() || (game.was_helped && game.saw_solution == saw_solution) {
            return;
        }
        let start = game.start().clone();
        self.workspaces.rewrite(|step| {
            (*step.game.start() == start && !step.game.is_won()).then(|| {
                let mut helped = step.clone();
                helped.game.was_helped = true;
                helped.game.saw_solution |= saw_solution;
                helped
            })
        });
    }

    /// Plays `moves` on from `base` for the user. All the steps from one base undo as one.
    pub(crate) fn replay(&mut self, base: &Game, moves: &[MoveId]) {
        let at_base = self.workspace().with_game(self.game().rewound(base.played().len()));
        let last_step = self.workspaces.past.last();
        if last_step.is_some_and(|earlier| earlier.looks_like(&at_base))
            && self.workspace().deed.is_none()
        {
            self.workspaces.undo();
            self.workspaces.future.clear();
        }
        self.commit_game(at_base.game.after(moves));
    }
}
