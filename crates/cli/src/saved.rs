//! Coincube's own files and links, read by the same parser as on the page.

use crate::entry::{Entry, Input};
use crate::report::Outcome;
use coincube_formats::file::{self, Line};
use coincube_formats::{Params, SavedGame, TextLimit, link};
use coincube_solver::Grid;

/// The games in a text, and what to say of them on standard error.
pub struct SavedGames {
    pub entries: Vec<Entry>,
    pub remarks: Vec<String>,
}

/// `None` unless the text is a game file, a shelf file, or a link to a board on every line.
/// `grid` is the one that the user has asked for.
pub fn read(text: &str, grid: Option<Grid>) -> Outcome<Option<SavedGames>> {
    let Some(lines) =
        file::read(text).transpose()?.map(|file| file.lines).or_else(|| links_in(text))
    else {
        return Ok(None);
    };
    if lines.is_empty() {
        return Err("There is no board in this file.".into());
    }
    let mut remarks = Vec::new();
    let mut entry = |line: &Line| {
        let game = SavedGame::parse(line.text);
        if game.as_ref().is_ok_and(|game| !game.moves.is_empty()) {
            remarks.push(format!(
                "Line {} is read as it was before its moves were played.",
                line.number
            ));
        }
        if Params::parse(line.text).is_ok_and(|it| TextLimit::Title.cuts(it.text("title"))) {
            remarks.push(format!("Line {}: {}", line.number, TextLimit::Title.describe_cut()));
        }
        let input = game.and_then(|game| input_of(game, grid));
        Entry {
            line: line.number,
            // A game that cannot be read may still have a title.
            title: Params::parse(line.text)
                .ok()
                .map(|params| SavedGame::title_in(&params))
                .filter(|it| !it.is_empty()),
            input: input.map_err(|problem| format!("This saved game cannot be read. {problem}")),
            found: None,
        }
    };
    Ok(Some(SavedGames { entries: lines.iter().map(&mut entry).collect(), remarks }))
}

fn links_in(text: &str) -> Option<Vec<Line<'_>>> {
    let queries =
        file::lines(text).map(|line| Some(Line { text: link::board_query_in(line.text)?, ..line }));
    queries.collect::<Option<Vec<Line>>>().filter(|lines| !lines.is_empty())
}

fn input_of(SavedGame { puzzle, .. }: SavedGame, grid: Option<Grid>) -> Outcome<Input> {
    let grid = grid.unwrap_or(puzzle.board.grid());
    Ok(Input {
        board: puzzle.board.on_grid(grid)?,
        rule: Some(puzzle.rule),
        wrap: puzzle.wrap,
        goal: Some(puzzle.goal),
    })
}
