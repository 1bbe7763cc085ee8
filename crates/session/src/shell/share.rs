//! Copying, sending and saving what is on show, and the sheet that offers them.

use super::{Dialog, Screen, Session};
use crate::model::notice::Clip;
use crate::model::{Game, ScreenName};
use crate::screens::common::Effect;
use crate::screens::common::share::embed_code;
use crate::screens::worksheet::WorksheetAction;
use coincube_formats::file;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareAction {
    OpenSheet,
    /// Shows another of the sheet's choices.
    Choose(Clip),
    Copy(Clip),
    /// Uses the device's own share sheet.
    Send(Clip),
    SaveGame,
    Print,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShareSheet {
    pub choices: Vec<Clip>,
    pub chosen: Clip,
    /// Just what would be copied or sent.
    pub text: String,
    /// What a game file would hold, on a screen that has one.
    pub game: Option<Game>,
    pub has_figure: bool,
    pub can_print: bool,
}

impl Session {
    /// The sheet, while it is open. The game may have changed since `Choose`, in another tab.
    pub fn share_sheet(&self) -> Option<ShareSheet> {
        let Some(Dialog::Share(wanted)) = self.dialog else { return None };
        let screen = self.screen.controller();
        let mut choices = screen.things_to_share(&self.context);
        choices.retain(|&clip| self.text_of(clip).is_some());
        let chosen = wanted.filter(|clip| choices.contains(clip)).or(choices.first().copied())?;
        Some(ShareSheet {
            text: self.text_of(chosen)?,
            choices,
            chosen,
            game: screen.work_to_save(&self.context).map(|work| work.game),
            has_figure: self.figure_source().is_some(),
            can_print: screen.name() != ScreenName::SolverStart,
        })
    }

    pub(super) fn share(&mut self, action: ShareAction) {
        let effect = match action {
            ShareAction::OpenSheet => return self.dialog = Some(Dialog::Share(None)),
            ShareAction::Choose(clip) => {
                if let Some(Dialog::Share(wanted)) = &mut self.dialog {
                    *wanted = Some(clip);
                }
                return;
            }
            ShareAction::Copy(clip) => self.text_of(clip).map(|text| Effect::Copy { clip, text }),
            ShareAction::Send(clip) => self.text_of(clip).map(|text| Effect::Send { clip, text }),
            ShareAction::SaveGame => {
                self.screen.controller().work_to_save(&self.context).map(|work| {
                    let text = file::write_game(&work.saved());
                    Effect::SaveText { file_name: "game.coincube", text }
                })
            }
            ShareAction::Print => {
                self.dialog = None;
                // A worksheet waits for its puzzles.
                if let Screen::Worksheet(worksheet) = &mut self.screen {
                    worksheet.update(WorksheetAction::Print, &mut self.context);
                    return;
                }
                Some(Effect::Print)
            }
        };
        self.context.effects.extend(effect);
    }

    /// `None` if the screen has no such thing just now.
    fn text_of(&self, clip: Clip) -> Option<String> {
        let screen = self.screen.controller();
        let address = || self.context.address_of(&self.link());
        screen.text_to_copy(clip, &self.context).or_else(|| match clip {
            Clip::Link => Some(address()),
            Clip::Verdicts => self.verdicts_as_text(),
            Clip::Embed => {
                let work = screen.work_to_save(&self.context)?;
                Some(embed_code(&address(), work.game.title(), screen.name()))
            }
            _ => None,
        })
    }
}
