//! Copying, sending and saving what is on show, and the sheet that offers them.

use super::{Dialog, Session};
use crate::model::notice::{Clip, Notice};
use crate::screens::common::Effect;
use crate::screens::common::share::embed_code;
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
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShareSheet {
    pub choices: Vec<Clip>,
    pub chosen: Clip,
    /// Just what would be copied or sent.
    pub text: String,
}

impl Session {
    /// The sheet, while it is open. The game may have changed since `Choose`, in another tab.
    pub fn share_sheet(&self) -> Option<ShareSheet> {
        let Some(Dialog::Share(wanted)) = self.dialog else { return None };
        let choices = self.screen.controller().things_to_share();
        let chosen = wanted.filter(|clip| choices.contains(clip)).or(choices.first().copied())?;
        Some(ShareSheet { text: self.text_of(chosen)?.ok()?, choices, chosen })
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
            ShareAction::Copy(clip) => {
                self.text_of(clip).map(|text| Ok(Effect::Copy { clip, text: text? }))
            }
            ShareAction::Send(clip) => {
                self.text_of(clip).map(|text| Ok(Effect::Send { clip, text: text? }))
            }
            ShareAction::SaveGame => {
                self.screen.controller().work_to_save(&self.context).map(|work| {
                    let text = file::write_game(&work.saved());
                    Ok::<Effect, Notice>(Effect::SaveText { file_name: "game.coincube", text })
                })
            }
        };
        match effect {
            Some(Ok(effect)) => self.context.effects.push(effect),
            Some(Err(why_not)) => self.context.notices.post(why_not),
            None => {}
        }
    }

    /// `None` if the screen has no such thing, and an error if it has none just now.
    fn text_of(&self, clip: Clip) -> Option<Result<String, Notice>> {
        let screen = self.screen.controller();
        let address = || self.context.address_of(&self.link());
        screen.text_to_copy(clip, &self.context).or_else(|| match clip {
            Clip::Link => Some(Ok(address())),
            Clip::Embed => {
                let work = screen.work_to_save(&self.context)?;
                Some(Ok(embed_code(&address(), work.game.title(), screen.name())))
            }
            _ => None,
        })
    }
}
