//! Tells rows from words.
//!
//! A line is a row if it is mostly usual faces, or if it fits against its `neighbours`. A title
//! that is taken for a row gets a message, but a row that is taken for a title gets the answer to
//! another puzzle, so every doubt goes to the row.

use super::fields::{Fields, Folded, is_separator};
use super::marks::split_mark;
use super::neighbours::grow_boards;
use super::{Line, Role};
use crate::EmptyCells;
use crate::reader::Reader;
use crate::settings::{Part, Setting};
use crate::symbols::{Tally, characters, is_digits, is_face, is_known_run, is_run};

pub fn assign(lines: &mut [Line], needs_a_board: bool, reader: &Reader) {
    let faces = reader.most_faces();
    for line in lines.iter_mut() {
        let cells = cells_of(line.text);
        (line.role, line.width) = (role_at_sight(line.text, &cells, faces), cells.len() as u32);
    }
    grow_boards(lines, faces);
    let is_row = |line: &Line| matches!(line.role, Role::Row | Role::Board);
    if needs_a_board && !lines.iter().any(is_row) {
        let open = lines.iter_mut().filter(|line| matches!(line.role, Role::Open | Role::Dashes));
        open.filter(|line| is_like_a_row(line.text)).for_each(|line| line.role = Role::Row);
        grow_boards(lines, faces);
    }
    // Beside one symbol, an empty row may be a row of heads.
    let cells = lines.iter().filter(|line| is_row(line)).flat_map(|line| cells_of(line.text));
    if reader.options.empty == Some(EmptyCells::Holes) || Tally::of(cells).len() == 1 {
        let empty = lines.iter_mut().filter(|line| line.role == Role::Empty);
        empty.for_each(|line| line.role = Role::Row);
    }
}

/// The cells that a line would have as a row, or as a whole board.
pub fn cells_of(text: &str) -> Vec<&str> {
    Folded::of(text).map_or_else(|| Fields::of(text).cells(0), |folded| folded.rows.concat())
}

/// The role that a line has whatever stands beside it.
fn role_at_sight(text: &str, cells: &[&str], faces: usize) -> Role {
    let (text, tally) = (text.trim(), Tally::of(cells.iter().copied()));
    let board = Folded::of(text).filter(|folded| !folded.may_be_a_row);
    let is_drawn_goal = board.as_ref().is_some_and(|board| Part::of(board.name) == Part::Goal);
    let filled = || cells.iter().filter(|cell| !cell.is_empty());
    let is_in_faces = 2 * filled().filter(|cell| is_face(cell, faces)).count() > filled().count();
    // Shorter rows of digits may be a date or a score.
    let are_dials = tally.is_in_digits()
        && board.as_ref().is_some_and(|it| it.rows[0].len() > 2 || !it.record.is_empty());
    let is_dashes = text.chars().all(|c| is_separator(c) || c == '-');
    // `---|---` may be a board of heads, and `|---|---|` is Markdown's rule.
    let rule = regex!(r"^(\|( *--+ *\|){2,}|[-+|:= ─-╿]*[+:=─-╿][-+|:= ─-╿]*|(#|//) [-=]{3,})$");
    let markup = regex!(r"^(```[a-z]*|sep=.|\\hline)$");
    let ornament = regex!(r"^([# ]+|[* ]+|[. ]+|[@ ]+)$");
    match text {
        _ if text.chars().all(|c| is_separator(c) || c == '"') => Role::Empty,
        _ if rule.is_match(text) || markup.is_match(text) => Role::Ruled,
        _ if is_dashes && (board.is_none() || text.starts_with('|')) => Role::Dashes,
        _ if !is_drawn_goal && Setting::in_line(text, 0).is_some() => Role::Words,
        _ if are_dials => Role::Board,
        _ if board.is_some() && (is_in_faces || !tally.symbols().any(is_digits)) => Role::Board,
        _ if has_words(text) => {
            // "Heads or tails" is no row, but a sheet's row with a remark at its end is.
            let Fields { texts, delimiter, .. } = Fields::of(split_mark(text).1);
            let is_cell =
                |it: &&&str| !it.is_empty() && (delimiter.is_some() || it.chars().count() == 1);
            let count = texts.iter().filter(is_cell).filter(|it| is_face(it, faces)).count();
            if 2 * count > texts.len() && !text.contains(" = ") { Role::Row } else { Role::Open }
        }
        _ if is_in_faces && is_digits(text.trim_end_matches([',', ';'])) => Role::Row,
        _ if is_number(text) || ornament.is_match(text) => Role::Open,
        _ if is_in_faces || (cells.len() > 3 && tally.len() == 2 && !is_digits(text)) => Role::Row,
        _ => Role::Open,
    }
}

/// Whether the line is a heading such as "No. 7", "#10", "v1.0" or "2026".
pub fn is_number(text: &str) -> bool {
    let number =
        regex!(r"^((No\.? |[A-Za-z#(]|# )[1-9][\d.]*[):]?|[1-9]\d*[.):]|[2-9]\d{0,8})[,;]*$");
    number.is_match(text.trim())
}

/// Whether the line has a date, a time, an assignment, or letters that are more like a word than cells.
pub fn has_words(text: &str) -> bool {
    let Fields { texts, delimiter, .. } = Fields::of(text);
    let is_word = |word: &str| {
        let letters = Tally::of(characters(word));
        let is_capitalised = regex!("^[A-Z][a-z]+$").is_match(word);
        let is_notation = |it: &str| it == "h" || it == "t";
        // As THQT is.
        let is_slip = !is_capitalised && letters.is_mostly(is_notation);
        let is_varied = is_capitalised || letters.len() > 2 || !word.is_ascii();
        let is_spaced = delimiter.is_none() && texts.len() > 1 && !is_known_run(word);
        !letters.symbols().all(is_notation) && !is_slip && (is_varied || is_spaced)
    };
    let words = texts.iter().flat_map(|it| it.split(|c: char| !c.is_alphabetic() && c != '_'));
    let date = regex!(r"^\s*(20\d\d[-/.]\d\d[-/.]\d\d|\d\d?[-/.]\d\d?[-/.]20\d\d|\d\d:\d\d)\s*$");
    date.is_match(text) || text.contains(" = ") || words.filter(|word| is_run(word)).any(is_word)
}

/// What passes for a row in a text that has no better.
fn is_like_a_row(text: &str) -> bool {
    let (cells, fields) = (cells_of(text), Fields::of(text).texts);
    let is_spread_out = fields.len() > 1 && !fields.iter().any(|it| is_run(it));
    let tally = Tally::of(cells.iter().copied());
    let has_few_symbols = tally.len() <= 2 || tally.is_in_digits();
    is_spread_out || (has_few_symbols && (cells.len() > 2 || !has_words(text)))
}
