//! The dialogs, which lie over whichever screen is on show.

use super::{Action, Checking, Library, Screen, Session, SettingsAction};
use crate::model::notice::{Clip, Fault};
use crate::model::{Date, Origin, ScreenName, calendar};
use crate::screens::common::figure::{FigureAction, FigureOptions};
use crate::screens::common::{Effect, ScreenDialog};
use crate::screens::import::{Base, Import, ImportAction, Imported, Target};
use coincube_formats::link;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub enum Dialog {
    Import(Box<Import>),
    Figure(Box<FigureOptions>),
    /// All that the game screen or the cube does not show.
    Menu,
    /// With the user's choice of what to share, once they have made one.
    Share(Option<Clip>),
    Check(Rc<Checking>),
    Levels,
    Gallery,
    /// Open at the month of this day.
    Calendar(Date),
    /// The goal picture, enlarged.
    Goal,
    Library(Library),
    /// With the reason why the last change was not stored, if it was not.
    Settings(Option<Fault>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CalendarAction {
    EarlierMonth,
    LaterMonth,
}

impl From<ScreenDialog> for Dialog {
    fn from(dialog: ScreenDialog) -> Self {
        match dialog {
            ScreenDialog::Menu => Self::Menu,
            ScreenDialog::Levels => Self::Levels,
            ScreenDialog::Gallery => Self::Gallery,
            ScreenDialog::Calendar(month) => Self::Calendar(month),
            ScreenDialog::Goal => Self::Goal,
        }
    }
}

impl Session {
    /// Whatever is chosen from the menu puts it away, so that the result is in view.
    pub(super) fn close_menu_after(&mut self, action: &Action) {
        let is_choice = match action {
            Action::Cube(action) => !action.is_only_looking(),
            Action::Play(_) | Action::NullSets(_) | Action::Redo | Action::FullScreen(_) => true,
            _ => false,
        };
        if is_choice
            && matches!(self.dialog, Some(Dialog::Menu | Dialog::Gallery | Dialog::Check(_)))
        {
            self.dialog = None;
        }
    }

    pub(super) fn update_calendar(&mut self, action: CalendarAction) {
        let Some(Dialog::Calendar(month)) = &mut self.dialog else { return };
        let other = match action {
            CalendarAction::EarlierMonth => calendar::month_before(*month),
            CalendarAction::LaterMonth => {
                calendar::month_after(*month).filter(|&day| Some(day) <= self.context.today)
            }
        };
        *month = other.unwrap_or(*month);
    }

    pub(super) fn update_settings(&mut self, action: SettingsAction) {
        match action {
            SettingsAction::PressHelpKey if !self.context.settings.has_help_key => {}
            SettingsAction::Open | SettingsAction::PressHelpKey => {
                self.dialog = Some(Dialog::Settings(None))
            }
            SettingsAction::Change(setting) => {
                self.context.settings.change(setting);
                self.context.effects.push(Effect::ApplySettings(self.context.settings));
                let refusal = self.store.save_setting(setting).err();
                if let Some(Dialog::Settings(shown)) = &mut self.dialog {
                    *shown = refusal;
                }
            }
        }
    }

    pub(super) fn update_figure(&mut self, action: FigureAction) {
        let Some(source) = self.figure_source() else { return };
        let open = match &self.dialog {
            Some(Dialog::Figure(options)) => Some(FigureOptions::clone(options)),
            _ => None,
        };
        if let Some(options) = source.update(action, open, &mut self.context) {
            self.dialog = Some(Dialog::Figure(Box::new(options)));
        }
    }

    pub(super) fn update_import(&mut self, action: ImportAction) {
        if let ImportAction::Paste(text) = &action
            && let Some(fragment) = link::fragment_in(text)
        {
            return self.open_link(fragment);
        }
        let opens = matches!(
            action,
            ImportAction::Paste(_) | ImportAction::TypeBoard | ImportAction::OpenFile(_)
        );
        if opens && !matches!(self.dialog, Some(Dialog::Import(_))) {
            self.dialog = Some(Dialog::Import(Box::new(Import::new(self.import_base()))));
        }
        if let Some(Dialog::Import(import)) = &mut self.dialog
            && let Some(imported) = import.update(action)
        {
            self.accept(imported);
        }
    }

    pub(super) fn reconcile_import(&mut self) {
        if let Some(Dialog::Import(import)) = &mut self.dialog
            && let Some(imported) = import.reconcile(&mut self.context)
        {
            self.accept(imported);
        }
    }

    fn import_base(&mut self) -> Base {
        let game = match &self.screen {
            Screen::Chessboard(chessboard) => {
                return Base::Chessboard(Box::new(chessboard.round().table().clone()));
            }
            Screen::Play(play) => Some(play.copy()),
            screen => screen.controller().work_to_save(&self.context).map(|work| work.game),
        };
        Base::Game(Box::new(game.unwrap_or_else(|| self.game_in_hand())))
    }

    fn accept(&mut self, imported: Imported) {
        match (imported, &self.screen) {
            (Imported::Link(fragment), _) => self.open_link(&fragment),
            (Imported::Everything(records), _) => self.restore(&records),
            (Imported::Kept(files), _) => match (self.keep_files(&files), &mut self.dialog) {
                // The dialog stays, so that a full library costs nothing.
                (Err(fault), Some(Dialog::Import(import))) => {
                    import.complaint = Some(fault.to_string())
                }
                _ => self.dialog = Some(Dialog::Library(Library::default())),
            },
            (Imported::Board(Target::Chessboard(table)), Screen::Chessboard(chessboard)) => {
                if let Some(go) = chessboard.lay_table(&table, &mut self.context) {
                    self.go(go);
                }
            }
            (Imported::Board(Target::Chessboard(_)), _) => {}
            (Imported::Board(Target::Game(work, origin)), screen) => {
                let place = match screen.name() {
                    view if view.is_explore_view() => view,
                    ScreenName::Solver | ScreenName::SolverStart => ScreenName::Solver,
                    // A saved game is for playing, and any other board is someone's own puzzle.
                    _ if origin == Origin::Link => ScreenName::Play,
                    _ => ScreenName::Solver,
                };
                self.open_file(*work, origin, place);
            }
        }
    }
}
