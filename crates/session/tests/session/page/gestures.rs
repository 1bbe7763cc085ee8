//! What the user does, with the browser's controls and with the page's.

use super::Page;
use coincube_session::model::levels::{self, Level};
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_session::screens::common::figure::{FigureAction, Format, Subject};
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::null_sets::{NullSetsAction, symmetries, symmetry_name};
use coincube_session::screens::play::PlayAction;
use coincube_session::shell::LibraryAction;
use coincube_session::tasks::TaskProgress;
use coincube_session::{Action, Address};
use coincube_solver::{Effort, solve};

pub fn level_called(name: &str) -> &'static Level {
    levels::all().iter().find(|level| level.name() == name).unwrap()
}

impl Page {
    /// Clicks a link in the page.
    pub fn follow(&mut self, fragment: &str) {
        self.act(Action::Follow(fragment.into()));
    }

    /// Opens a link from outside in this tab, as by the address bar.
    pub fn visit(&mut self, fragment: &str) {
        self.go_to(Address::link(fragment));
    }

    /// Goes to a new entry of the history. An address that the page wrote opens what it showed.
    pub fn go_to(&mut self, address: Address) {
        self.history.push(address.clone());
        self.act(Action::Navigate(address));
    }

    pub fn back(&mut self) {
        self.go_in_history(-1);
    }

    pub fn forward(&mut self) {
        self.go_in_history(1);
    }

    fn go_in_history(&mut self, steps: i32) {
        if let Some(action) = self.history.go(steps) {
            self.act(action);
        }
    }

    /// Sends both clicks of a double click, as they would land.
    pub fn double_click(&mut self, first: impl Into<Action>, second: impl Into<Action>) {
        self.act(first);
        self.act(Action::SecondClick(Box::new(second.into())));
    }

    pub fn open_level(&mut self, number: usize) {
        self.act(PlayAction::OpenLevel(number));
    }

    pub fn open_level_called(&mut self, name: &str) {
        self.open_level(level_called(name).number);
    }

    pub fn unfold(&mut self, fold: Fold) {
        self.act(Action::Fold(fold, true));
    }

    /// Presses the one button beside a task's progress.
    pub fn press(&mut self, progress: Option<TaskProgress>) {
        match progress.expect("the task shows nothing") {
            TaskProgress::Slow { stop: event, .. }
            | TaskProgress::Stopped { retry: event }
            | TaskProgress::Failed { retry: event, .. } => self.send(event),
        }
    }

    /// Presses the button of this name on Null sets.
    pub fn transform(&mut self, name: &str) {
        let mut offered = symmetries(self.game().moves()).into_iter();
        self.act(NullSetsAction::Transform(offered.find(|&it| symmetry_name(it) == name).unwrap()));
    }

    /// Returns the file of everything that is stored.
    pub fn save_figure(&mut self, subject: Subject, format: Format) {
        self.act(FigureAction::Open);
        self.act(FigureAction::Subject(subject));
        self.act(FigureAction::Save(format));
    }

    pub fn export(&mut self) -> String {
        self.act(LibraryAction::ExportEverything);
        self.files.pop().unwrap().1
    }

    /// Opens a file, and accepts what the preview offers.
    pub fn import(&mut self, file: &str) {
        self.act(ImportAction::OpenFile(Ok(file.into())));
        self.act(ImportAction::Accept);
    }

    pub fn tap_cell(&mut self, cell: usize) {
        self.send(Gesture::Press(Some(cell)));
        self.send(Gesture::Release(Some(cell)));
        self.act(Gesture::Click(Target::Cell(cell)));
    }

    /// Taps cells such as "a1 c1".
    pub fn tap(&mut self, names: &str) {
        for name in names.split(' ') {
            self.tap_cell(self.cell(name));
        }
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        let end = self.cell(to);
        self.send(Gesture::Press(Some(self.cell(from))));
        self.send(Gesture::Hover(Some(end)));
        self.send(Gesture::Release(Some(end)));
        self.act(Gesture::Click(Target::Cell(end)));
    }

    /// Plays moves such as "Hb1 Va2" by their letter keys, and such as "b2" by picking them.
    pub fn play(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            let letter = name.chars().next().unwrap();
            if letter.is_ascii_uppercase() {
                self.act(Gesture::Letter(self.cell(&name[1..]), letter));
            } else {
                let id = self.game().moves().named(name).unwrap();
                self.act(Gesture::Pick(Target::Move(id)));
            }
        }
    }

    /// Plays a best solution by hand, with no help.
    pub fn win_on_par(&mut self) {
        let answer = solve(self.game().now(), Effort::Standard, &mut ());
        for &id in &answer.solution().unwrap().moves {
            self.act(Gesture::Pick(Target::Move(id)));
        }
    }
}
