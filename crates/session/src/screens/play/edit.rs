//! Edit mode. A level, a daily puzzle or a game with moves is never edited itself: the first change
//! makes a copy.

use super::Play;
use crate::model::gesture::Tool;
use crate::model::notice::Notice;
use crate::model::presets::Preset;
use crate::model::setup::Setup;
use crate::model::{Game, HelpSeen, Origin, Problem};
use crate::screens::common::{Context, Go, PlayDialog};

#[derive(Clone, Debug, PartialEq)]
pub enum EditAction {
    /// Edits the board with this tool.
    Take(Tool),
    Finish,
    Setup(Setup),
    AllHeads,
    ShowGallery,
    /// Opens a puzzle from the gallery.
    OpenPreset(Preset),
}

impl Play {
    pub(super) fn update_edit(&mut self, action: EditAction, context: &mut Context) -> Option<Go> {
        match action {
            EditAction::Take(tool) => {
                self.close_help();
                self.tool = Some(tool);
                context.controls.open_folds.clear();
                None
            }
            EditAction::Finish => {
                self.tool = None;
                None
            }
            EditAction::Setup(setup) => self.edit(context, |game| setup.apply(game)),
            EditAction::AllHeads => self.edit(context, |game| Ok(game.with_tails(&[]))),
            EditAction::ShowGallery => Some(Go::Dialog(PlayDialog::Gallery)),
            EditAction::OpenPreset(preset) => {
                let game = Game::new(preset.puzzle()).titled(preset.name);
                Some(if self.tool.is_some() {
                    Go::Game(game, Origin::User)
                } else {
                    Go::GalleryGame(game)
                })
            }
        }
    }

    /// Changes the puzzle, or shows why not.
    pub(super) fn edit(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&Game) -> Result<Game, Problem>,
    ) -> Option<Go> {
        let is_scored = self.document.scored().is_some();
        let before = if is_scored { self.copy() } else { self.game().clone() };
        let edited = context.notices.accept(change(&before)).filter(|edited| *edited != before)?;
        // A puzzle that arrived now would take the place of this one.
        self.order = None;
        // The answer to a board that differs by a move is this one's answer too.
        if self.has_stars_at_stake(context) {
            context.progress.note_help(self.game(), HelpSeen::Solution);
        }
        if is_scored || edited.played() != before.played() {
            context.notices.post(Notice::EditingCopy { is_scored });
            return Some(Go::EditedCopy { before, edited: Box::new(edited) });
        }
        self.document.customise(edited);
        None
    }
}
