//! The Worksheet screen: a printable sheet of puzzles like the game on Play.

use crate::effect::{Effect, Effects};
use crate::history::Source;
use crate::notice::Notice;
use crate::numbers::parse_number;
use crate::play::{Wish, WishChange, deal};
use crate::task::Event;
use crate::work::{Kind, aside};
use crate::{Game, History, Problem, Screen, Session, presets};
use coincube_draw::picture::Table;
use coincube_solver::counted;
use coincube_worker::jobs::Dealt;
use std::rc::Rc;

pub(crate) const FIRST_COUNT: usize = 9;
pub(crate) const MAX_COUNT: usize = 60;
/// Coins on a longer side would print too small to mark.
const MAX_SIDE: usize = 20;
const FIRST_TITLE: &str = "Coin puzzles";

#[derive(Clone, Debug, PartialEq)]
pub enum WorksheetAction {
    Title(String),
    /// The number of puzzles, as it was typed.
    Count(String),
    Wish(WishChange),
    OtherPuzzles,
    Print,
    BackToGame,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// The shape, rule and goal of the puzzles, and the sheet's title.
    pub like: Game,
    pub count: usize,
    pub wish: Wish,
    pub(crate) seed: u64,
}

#[derive(Clone, Debug)]
pub struct Worksheet {
    pub sheets: History<Sheet>,
    /// Print was pressed, and waits for the puzzles.
    pub(crate) is_print_due: bool,
}

impl Sheet {
    fn like(game: &Game, wish: Wish, seed: u64) -> Self {
        let title = if game.title().is_empty() { FIRST_TITLE } else { game.title() };
        Self { like: Game::new(game.shape()).titled(title), count: FIRST_COUNT, wish, seed }
    }

    pub fn longer_side(&self) -> usize {
        Table::of(self.like.moves()).size_in_cells().max_element().ceil() as usize
    }
}

impl Default for Worksheet {
    fn default() -> Self {
        let opening = Sheet::like(&presets::free_play(), Wish::default(), 1);
        Self { sheets: History::new(opening), is_print_due: false }
    }
}

impl Worksheet {
    pub fn sheet(&self) -> &Rc<Sheet> {
        self.sheets.present()
    }
}

/// The puzzles made so far.
pub fn puzzles(session: &Session) -> &[Dealt] {
    session.tasks.worksheet.output().map_or(&[], |puzzles| puzzles)
}

/// Goes to a sheet for the game on Play. If the last sheet is just such a one, it is kept.
pub(crate) fn make(session: &mut Session) {
    let seed = session.new_seed();
    let model = deal::model(session);
    let wanted = Sheet::like(&model, session.play.dealer.wish, seed);
    let last = session.worksheet.sheet();
    let is_same_title = model.title().is_empty() || last.like == wanted.like;
    let is_kept = !session.worksheet.sheets.is_opening()
        && last.like.start() == wanted.like.start()
        && last.wish == wanted.wish
        && is_same_title;
    if is_kept {
        session.notices.post(Notice::SameWorksheet);
    } else {
        session.worksheet.sheets.open(wanted, Source::User);
    }
    session.screen = Screen::Worksheet;
}

pub(crate) fn update(session: &mut Session, action: WorksheetAction) {
    match action {
        WorksheetAction::Title(title) => {
            edit(session, |sheet| Ok(Sheet { like: sheet.like.titled(&title), ..sheet }));
        }
        WorksheetAction::Count(text) => edit(session, |sheet| {
            Ok(Sheet { count: parse_number("number of puzzles", &text, 1..=MAX_COUNT)?, ..sheet })
        }),
        WorksheetAction::Wish(change) => {
            edit(session, |sheet| Ok(Sheet { wish: sheet.wish.changed(&change)?, ..sheet }));
        }
        WorksheetAction::OtherPuzzles => {
            let seed = session.new_seed();
            edit(session, |sheet| Ok(Sheet { seed, ..sheet }));
        }
        WorksheetAction::Print => session.worksheet.is_print_due = true,
        WorksheetAction::BackToGame => session.screen = Screen::Play,
    }
}

fn edit(session: &mut Session, change: impl FnOnce(Sheet) -> Result<Sheet, Problem>) {
    if let Some(sheet) = session.notices.accept(change(Sheet::clone(session.worksheet.sheet()))) {
        session.worksheet.sheets.commit(sheet);
    }
}

pub(crate) fn hear(session: &mut Session, event: Event<Vec<Dealt>>, effects: &mut Effects) {
    let task = &mut session.tasks.worksheet;
    task.update(event, effects);
    // It was the whole sheet that was to be printed.
    if task.was_stopped() || task.has_failed() {
        session.worksheet.is_print_due = false;
    }
}

pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    let sheet = session.worksheet.sheet();
    let fits = sheet.longer_side() <= MAX_SIDE;
    let job = fits.then(|| sheet.wish.job(&sheet.like, sheet.seed, sheet.count));
    let task = &mut session.tasks.worksheet;
    task.want(job, effects);

    if session.worksheet.is_print_due && !task.is_running() {
        session.worksheet.is_print_due = false;
        if !puzzles(session).is_empty() {
            effects.push(Effect::Print);
            // Its answers will be wanted, whatever becomes of the sheet on show.
            aside::keep_copy(session, Kind::Worksheet, effects);
        }
    }
}

pub(crate) fn status(session: &Session) -> String {
    let sheet = session.worksheet.sheet();
    if sheet.longer_side() > MAX_SIDE {
        return format!(
            "A worksheet takes boards of up to {MAX_SIDE} coins a side. \
             Go back and choose a smaller size."
        );
    }
    let made = puzzles(session);
    let task = &session.tasks.worksheet;
    let tally = format!("Made {} of {}", made.len(), sheet.count);
    if task.is_running() {
        let then =
            if session.worksheet.is_print_due { " It will print when all are made." } else { "" };
        return format!("{tally}…{then}");
    }
    if task.was_stopped() || task.has_failed() {
        return format!("{tally}, and stopped there.");
    }
    match made.iter().find_map(|dealt| sheet.wish.shortfall(dealt)) {
        Some(shortfall) => shortfall.to_string(),
        None if made.len() < sheet.count => {
            format!("Found only {}.", counted(made.len(), "different puzzle"))
        }
        None => {
            format!("{}, with the answers on a page of their own.", counted(made.len(), "puzzle"))
        }
    }
}
