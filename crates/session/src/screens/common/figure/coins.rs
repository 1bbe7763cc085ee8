//! Figures of coins: a board, its moves, a solution and null sets.

use super::{FigureOptions, Subject};
use crate::model::notice::Notice;
use crate::model::workbench::{Dependence, Workbench, label};
use crate::model::{Game, Look, MoveId, Route};
use coincube_draw::picture::{self, Picture, Square, Style, Table};
use coincube_formats::answers::grid;
use coincube_solver::{Board, Mark, Moves};

/// A figure of more panels, or of larger ones, could not be read on a page.
const MAX_PANELS: usize = 48;
const MAX_COINS_IN_PANEL: usize = 150;
const PANELS_ACROSS: usize = 5;
/// More strokes than this would hide one another, so the map has only letters.
const MAX_STROKED_MOVES: usize = 30;

/// Past this, the letters of all moves would be more than a page can draw smoothly.
const MAX_MAPPED_MOVES: usize = 2000;
const MAX_LETTERS_ON_COIN: usize = 4;

/// What a screen has that a figure of coins can show.
#[derive(Clone, Debug)]
pub struct CoinFigures {
    pub(crate) game: Game,
    /// Otherwise the coins are blank discs.
    pub(crate) shows_faces: bool,
    pub(crate) look: Look,
    pub(crate) solution: Option<Route>,
    pub(crate) workbench: Workbench,
    /// That of the challenge that is being set or tried.
    pub(crate) challenge: Option<Workbench>,
}

/// Whether every move can have its letter in a corner of its coin.
pub fn can_be_mapped(moves: &Moves) -> bool {
    moves.all().len() <= MAX_MAPPED_MOVES
        && moves.all().iter().all(|each| moves.anchored(each.anchor).len() <= MAX_LETTERS_ON_COIN)
}

fn fit_in_panels(moves: &Moves, count: usize) -> bool {
    (1..=MAX_PANELS).contains(&count) && moves.shape().coins().count() <= MAX_COINS_IN_PANEL
}

impl CoinFigures {
    /// A board of blank discs.
    pub(crate) fn of_shape(game: &Game) -> Self {
        Self {
            game: game.clone(),
            shows_faces: false,
            look: Look::Coins,
            solution: None,
            workbench: Workbench::default(),
            challenge: None,
        }
    }

    /// What there can be a figure of just now.
    pub fn subjects(&self) -> Vec<Subject> {
        let moves = self.game.moves();
        let solution = self.solution.as_ref().map_or(0, |route| route.moves.len());
        let all = [
            (
                Subject::Given,
                self.challenge.as_ref().is_some_and(|it| fit_in_panels(moves, it.kept.len())),
            ),
            (
                Subject::Sheet,
                fit_in_panels(moves, self.workbench.kept.len())
                    && !self.workbench.found().is_empty(),
            ),
            (Subject::Set, !self.workbench.draft.is_empty()),
            (Subject::Board, true),
            (Subject::Map, can_be_mapped(moves)),
            (Subject::Solution, solution > 0),
            (Subject::Strip, fit_in_panels(moves, solution)),
        ];
        all.into_iter()
            .filter_map(|(subject, is_possible)| is_possible.then_some(subject))
            .collect()
    }

    /// Whether every move can be written as a letter on its coin.
    pub(super) fn has_letters(&self) -> bool {
        let moves = self.game.moves();
        can_be_mapped(moves)
            && grid::letters(moves, &Vec::from_iter(0..moves.all().len())).is_some()
    }

    pub(super) fn picture(&self, options: &FigureOptions) -> Result<Picture, Notice> {
        let moves = self.game.moves();
        let title = &options.caption;
        let is_plain = options.is_plain_grid && self.has_letters();
        let pen =
            Pen { game: &self.game, moves, look: self.look, style: options.style(), is_plain };
        let solution = || self.solution.as_ref().ok_or(Notice::NoSolutionToShare);
        Ok(match options.subject {
            Subject::Board if !self.shows_faces => pen.discs(String::new(), title),
            Subject::Map if is_plain => pen.set(&Vec::from_iter(0..moves.all().len()), title),
            Subject::Map => map(&pen, title),
            Subject::Set if self.workbench.draft.is_empty() => return Err(Notice::NoSetToShare),
            Subject::Set => pen.set(&self.workbench.draft, title),
            Subject::Solution if is_plain => pen.set(&solution()?.moves, title),
            Subject::Solution => {
                pen.coins(solution()?.base.now().board(), &solution()?.moves, title)
            }
            Subject::Strip => {
                sheet(title, &strip(&pen, solution()?.base.now().board(), &solution()?.moves))
            }
            Subject::Sheet => sheet(title, &labelled_sets(&pen, &self.workbench)),
            Subject::Given => {
                given(&pen, self.challenge.as_ref().unwrap_or(&self.workbench), title)
            }
            _ => pen.coins(self.game.now().board(), &[], title),
        })
    }
}

/// Draws the panels of one figure alike.
struct Pen<'a> {
    game: &'a Game,
    moves: &'a Moves,
    look: Look,
    style: Style,
    /// Sets are letters in a plain grid.
    is_plain: bool,
}

impl Pen<'_> {
    fn ink(&self, markup: String) -> String {
        if self.style == Style::Print { picture::in_grey(markup) } else { markup }
    }

    fn coins(&self, board: &Board, set: &[MoveId], title: &str) -> Picture {
        let overlay = self.ink(picture::overlay(self.moves, set));
        picture::board(self.look.table(board, self.moves.wraps()), &overlay, title, self.style)
    }

    fn set(&self, set: &[MoveId], title: &str) -> Picture {
        let Some(letters) = grid::letters(self.moves, set).filter(|_| self.is_plain) else {
            return self.discs(picture::overlay(self.moves, set), title);
        };
        let square = |cell: usize| Square { text: letters[cell].clone(), ..Square::default() };
        picture::squares(Table::of(self.moves), &square, true, title, self.style)
    }

    fn discs(&self, markup: String, title: &str) -> Picture {
        picture::discs(Table::of(self.moves), &self.ink(markup), title, self.style)
    }
}

/// Lines can share one board. Moves of other shapes would hide one another, so each gets its own.
fn map(pen: &Pen, title: &str) -> Picture {
    let moves = pen.moves;
    let all: Vec<MoveId> = (0..moves.all().len()).collect();
    let are_lines = moves.all().iter().all(|each| matches!(each.mark, Mark::Line(_)));
    if are_lines && all.len() <= MAX_STROKED_MOVES {
        pen.discs(picture::labelled_strokes(moves, &all), title)
    } else if !are_lines && fit_in_panels(moves, all.len()) {
        let panel = |id| pen.discs(picture::turned_coins(moves, id), &pen.game.move_label(id));
        let panels: Vec<Picture> = all.into_iter().map(panel).collect();
        // With a move for each coin, the panels lie as their coins do.
        if panels.len() == moves.shape().cells() && moves.shape().rows() > 1 {
            picture::sheet(title, &panels, moves.shape().columns())
        } else {
            sheet(title, &panels)
        }
    } else {
        pen.discs(picture::map_miniatures(moves), title)
    }
}

/// Each move on the coins that it finds, and then the coins as they end.
fn strip(pen: &Pen, start: &Board, solution: &[MoveId]) -> Vec<Picture> {
    let panel = |board: &Board, markup: String, title: &str| {
        picture::panel(pen.look.table(board, pen.moves.wraps()), &pen.ink(markup), title, pen.style)
    };
    let mut board = start.clone();
    let mut panels = Vec::new();
    for (number, &id) in (1..).zip(solution) {
        let title = format!("{number}. {}", pen.game.move_label(id));
        panels.push(panel(&board, picture::spotlight(pen.moves, id), &title));
        board = pen.moves.play(&board, &[id]);
    }
    panels.push(panel(&board, String::new(), "Solved"));
    panels
}

fn labelled_sets(pen: &Pen, workbench: &Workbench) -> Vec<Picture> {
    let survey = workbench.survey(pen.moves);
    let sets = workbench.kept.iter().zip(&survey.dependences).enumerate();
    sets.map(|(place, (set, dependence))| {
        let name = match dependence {
            Dependence::Independent => label(place),
            make_up => format!("{} {make_up}", label(place)),
        };
        pen.set(set, &name)
    })
    .collect()
}

/// Each of the setter's groups has its own rows, under its sentence.
fn given(pen: &Pen, challenge: &Workbench, title: &str) -> Picture {
    let panels = labelled_sets(pen, challenge);
    let groups = challenge.groups_of(panels.len());
    let Some(rest) = groups.last().map(|group| &panels[group.places.end..]) else {
        return sheet(title, &panels);
    };
    let named = groups.iter().map(|group| sheet(&group.to_string(), &panels[group.places.clone()]));
    let parts: Vec<Picture> = named.chain((!rest.is_empty()).then(|| sheet("", rest))).collect();
    picture::sheet(title, &parts, 1)
}

/// In rows that are as even as they can be.
pub(super) fn sheet(title: &str, panels: &[Picture]) -> Picture {
    let rows = panels.len().div_ceil(PANELS_ACROSS).max(1);
    picture::sheet(title, panels, panels.len().div_ceil(rows))
}
