//! Coincube's own game files, shelf files and links, through the parser that the page uses.

use crate::reader::{Found, Reader};
use crate::settings::{FACES, GOAL, Part, RULE, Setting, WRAP};
use crate::{Cause, Unread};
use coincube_formats::{Params, PuzzleSpec, file, link};

/// Returns the other lines, each where it was.
pub fn read(text: &str, reader: &mut Reader) -> Result<String, Unread> {
    if let Some(file) = file::read(text) {
        for line in file.map_err(|problem| Cause::SavedGame(problem.to_string()))?.lines {
            read_game(line.number, line.text, reader);
        }
        return Ok(String::new());
    }
    let mut rest = String::new();
    for (number, line) in (1..).zip(text.lines()) {
        match link::board_query_in(line) {
            Some(query) => read_game(number, query, reader),
            None => rest += line,
        }
        rest.push('\n');
    }
    Ok(rest)
}

fn read_game(line: usize, query: &str, reader: &mut Reader) {
    let params = Params::parse(query);
    let puzzle = match &params {
        Ok(params) if params.get("board").is_none() => Err("It has no board.".into()),
        Ok(params) => PuzzleSpec::read(params).map_err(|why| why.to_string()),
        Err(why) => Err(why.to_string()),
    };
    let board = puzzle.clone().map(|it| it.board).map_err(|why| Cause::SavedGame(why).at(line));
    let (mut found, params) = (Found::new(line, board), params.unwrap_or_default());
    // A game that cannot be read may still have a title, which never makes it another's goal.
    found.set_title(params.text("title"));
    found.part = Part::Board;
    if let Ok(puzzle) = puzzle {
        found.settings.add(Setting::new(RULE, line, &puzzle.rule.to_string()));
        found.settings.add(Setting::new(GOAL, line, &puzzle.goal.to_string()));
        found.settings.add(Setting::new(WRAP, line, &puzzle.wrap.to_string()));
        if puzzle.board.has_dials() {
            found.settings.add(Setting::new(FACES, line, &puzzle.board.faces().to_string()));
        }
    }
    if !params.text("moves").is_empty() {
        reader.remark(line, "Line # is read as it was before its moves were played.", "");
    }
    reader.add(found);
}
