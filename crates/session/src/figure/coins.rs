//! Figures of coins: a board, its moves, a solution and null sets.

use super::{FigureOptions, Subject};
use crate::notice::Notice;
use crate::play::par;
use crate::workbench::{Standing, label};
use crate::{MoveId, Screen, Session, null_sets, share};
use coincube_draw::picture::{self, LetterPlace, Picture, Style, Table};
use coincube_solver::{Board, Moves};

/// A figure of more panels, or of larger ones, could not be read on a page.
const MAX_PANELS: usize = 48;
const MAX_COINS_IN_PANEL: usize = 150;
const PANELS_ACROSS: usize = 5;
/// More strokes than this would hide one another, so the map has only letters.
const MAX_STROKED_MOVES: usize = 30;

/// Those that the screen can make a figure of just now.
pub fn subjects(session: &Session) -> Vec<Subject> {
    let moves = session.game().moves();
    let workbench = session.workbench();
    let fit_in_panels = |count: usize| {
        (1..=MAX_PANELS).contains(&count) && moves.shape().coins().count() <= MAX_COINS_IN_PANEL
    };
    let solution = share::solution(session).map_or(0, |route| route.moves.len());
    let is_null_sets = session.screen == Screen::NullSets;
    let all = [
        (Subject::Sheet, is_null_sets && fit_in_panels(workbench.kept.len())),
        (Subject::Set, is_null_sets && !workbench.draft.is_empty()),
        (Subject::Board, true),
        (Subject::Map, null_sets::can_be_mapped(moves)),
        (Subject::Solution, solution > 0),
        (Subject::Strip, fit_in_panels(solution)),
    ];
    all.into_iter().filter_map(|(subject, is_possible)| is_possible.then_some(subject)).collect()
}

/// Whether Solve might add to them.
pub fn lacks_solution(session: &Session) -> bool {
    let game = session.game();
    let may_ask = session.screen == Screen::Play && !game.hides_help && !game.now().is_solved();
    may_ask && par::witness(session).is_empty() && share::solution(session).is_err()
}

/// Draws the panels of one figure alike.
struct Pen<'a> {
    moves: &'a Moves,
    style: Style,
}

impl Pen<'_> {
    fn ink(&self, markup: String) -> String {
        if self.style == Style::Print { picture::in_grey(markup) } else { markup }
    }

    fn coins(&self, board: &Board, set: &[MoveId], title: &str) -> Picture {
        let overlay = self.ink(picture::overlay(self.moves, set));
        picture::board(Table::new(board, self.moves.wraps()), &overlay, title, self.style)
    }

    fn discs(&self, markup: String, title: &str) -> Picture {
        picture::discs(Table::of(self.moves), &self.ink(markup), title, self.style)
    }
}

pub(super) fn picture(session: &Session, options: &FigureOptions) -> Result<Picture, Notice> {
    let game = session.game();
    let moves = game.moves();
    let title = &options.caption;
    let style = if options.is_black_and_white { Style::Print } else { Style::Colour };
    let pen = Pen { moves, style };
    Ok(match options.subject {
        Subject::Board if session.screen != Screen::Play => pen.discs(String::new(), title),
        Subject::Board | Subject::Graph => pen.coins(game.now().board(), &[], title),
        Subject::Map => pen.discs(map(moves), title),
        Subject::Set => pen.discs(picture::overlay(moves, share::set(session)?), title),
        Subject::Solution => {
            let route = share::solution(session)?;
            pen.coins(route.base.now().board(), &route.moves, title)
        }
        Subject::Strip => {
            let route = share::solution(session)?;
            sheet(title, &strip(&pen, route.base.now().board(), &route.moves))
        }
        Subject::Sheet => sheet(title, &labelled_sets(&pen, session)),
    })
}

fn map(moves: &Moves) -> String {
    let all: Vec<MoveId> = (0..moves.all().len()).collect();
    if all.len() <= MAX_STROKED_MOVES {
        picture::labelled_strokes(moves, &all)
    } else {
        picture::letters(moves, &all, LetterPlace::Corner)
    }
}

/// Each move on the coins that it finds, and then the coins as they end.
fn strip(pen: &Pen, start: &Board, solution: &[MoveId]) -> Vec<Picture> {
    let panel = |board: &Board, markup: String, title: &str| {
        picture::panel(Table::new(board, pen.moves.wraps()), &pen.ink(markup), title, pen.style)
    };
    let mut board = start.clone();
    let mut panels = Vec::new();
    for (number, &id) in (1..).zip(solution) {
        let title = format!("{number}. {}", pen.moves.name(id));
        panels.push(panel(&board, picture::spotlight(pen.moves, id), &title));
        board = pen.moves.play(&board, &[id]);
    }
    panels.push(panel(&board, String::new(), "Solved"));
    panels
}

fn labelled_sets(pen: &Pen, session: &Session) -> Vec<Picture> {
    let survey = session.null_sets.survey();
    let sets = session.workbench().kept.iter().zip(&survey.standings).enumerate();
    sets.map(|(place, (set, standing))| {
        let name = match standing {
            Standing::Independent => label(place),
            make_up => format!("{} {make_up}", label(place)),
        };
        pen.discs(picture::overlay(pen.moves, set), &name)
    })
    .collect()
}

/// In rows that are as even as they can be.
fn sheet(title: &str, panels: &[Picture]) -> Picture {
    let rows = panels.len().div_ceil(PANELS_ACROSS).max(1);
    picture::sheet(title, panels, panels.len().div_ceil(rows))
}
