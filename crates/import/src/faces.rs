//! Decides which symbol is which face. The grammars hand on their cells whatever those hold, and
//! `dials` reads those with more than two faces.

use crate::question::ask;
use crate::reader::{Found, Reader};
use crate::symbols::{
    Tally, Usage, are_partners, is_blank, is_digits, is_dot, is_known, symbol, usual_face,
};
use crate::{Answer, Cause, EmptyCells, Unread, dials, text};
use coincube_solver::{Board, BoardError, Face, excerpt};
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<&'a str>,
}

pub fn tally<'a>(rows: &[Row<'a>]) -> Tally<'a> {
    let mut tally = Tally::of(rows.iter().flat_map(|row| row.cells.iter().copied()));
    tally.0.sort_by_key(|usage| Reverse(usage.count));
    tally
}

/// The board that these rows show. There is at least one.
pub fn read(rows: Vec<Row>, reader: &mut Reader) -> Found {
    let (line, last_line) = (rows[0].line, rows[rows.len() - 1].line);
    let given = reader.options.tails.as_deref().map(text::with_plain_characters);
    let given = given.as_deref().map(|tails| symbol(tails.trim()));
    let tally = tally(&rows);
    let heads = given.as_deref().and_then(|tails| tally.symbols().find(|&it| it != tails));
    reader.has_met_tails |= tally.symbols().any(|it| given.as_deref() == Some(it));
    // Where only some boards may be dials, symbols that are meant as coins are still read so.
    let has_tails = tally.len() <= 2 && tally.symbols().any(|it| given.as_deref() == Some(it));
    let may_be_dials = reader.options.faces.is_some() || (tally.is_mostly(is_digits) && !has_tails);
    let third_digit = tally.largest_digit().filter(|&digit| digit > 1);
    let board = match (reader.faces, third_digit) {
        (Some(faces @ 3..), _) if may_be_dials => dials::read(&rows, faces, reader),
        (None, Some(largest)) => {
            board(rows, given.as_deref(), reader).map_err(|why| dials::ask_for_faces(why, largest))
        }
        _ => board(rows, given.as_deref(), reader),
    };
    Found { last_line, heads: heads.map(Box::from), ..Found::new(line, board) }
}

fn board(mut rows: Vec<Row>, given: Option<&str>, reader: &mut Reader) -> Result<Board, Unread> {
    let line = rows[0].line;
    if let Some(meaning) = meaning_of_dots(&tally(&rows), given, reader.options.empty)? {
        let cells = rows.iter_mut().flat_map(|row| &mut row.cells).filter(|cell| is_dot(cell));
        cells.for_each(|dot| *dot = if meaning == EmptyCells::Holes { "_" } else { "" });
        if meaning == EmptyCells::Holes {
            reader.remark(line, "From line #, dots are read as missing coins.", "");
        }
    }
    let tally = tally(&rows);
    let mut inside = without_margins(&rows);
    let (tails, empty) = match &tally.0[..] {
        [] => return Err(Cause::Board(BoardError::Empty).at(line)),
        [only] => {
            let has_empty = inside.iter().any(|cells| cells.contains(&""));
            let (face, empty) = with_one_symbol(only, has_empty, given, reader.options.empty)?;
            // Where empty cells are coins, the margins are part of the board.
            if empty.is_some() {
                inside = rows.iter().map(|row| &row.cells[..]).collect();
            }
            (Some(only).filter(|_| face == Face::Tails), empty)
        }
        [one, other] => {
            // A question is worth asking only once the rest of the board has proved sound.
            common_width(&inside, &rows)?;
            (Some(tails_among([one, other], given, line, reader)?), None)
        }
        _ => return Err(blame_third_symbol(&rows, &tally)),
    };
    let face = |row: usize, column: usize| match &*symbol(inside[row][column]) {
        "" => empty,
        "_" => None,
        face if tails.is_some_and(|tails| tails.symbol == face) => Some(Face::Tails),
        _ => Some(Face::Heads),
    };
    let board = Board::from_fn(inside.len(), common_width(&inside, &rows)?, face);
    board.map_err(|error| Cause::Board(error).at(line))
}

fn is_notation(symbol: &str) -> bool {
    symbol == "h" || symbol == "t"
}

/// What dots stand for, where they are not a face like any other.
fn meaning_of_dots(
    tally: &Tally,
    tails: Option<&str>,
    empty: Option<EmptyCells>,
) -> Result<Option<EmptyCells>, Unread> {
    let others: Vec<&str> = tally.symbols().filter(|it| !is_dot(it)).collect();
    match others[..] {
        _ if others.len() + 1 != tally.len() => Ok(None),
        [_, _] if empty == Some(EmptyCells::Holes) => Ok(empty),
        [one, other]
            if are_partners(one, other) && !others.iter().any(|it| are_partners(it, ".")) =>
        {
            Ok(Some(EmptyCells::Holes))
        }
        // Beside a usual face, an unknown symbol is more likely a slip.
        [one, other] if is_known(one) == is_known(other) => {
            let text = "This board has dots beside two other symbols. Are the dots missing coins?";
            Err(ask(
                text.into(),
                [("Dots are missing coins".into(), Answer::Empty(EmptyCells::Holes))],
            ))
        }
        [only] if is_notation(only) && tails.is_none() => {
            let face = if only == "t" { Face::Tails } else { Face::Heads };
            empty.map(Some).ok_or_else(|| ask_coin_or_hole("a dot", face))
        }
        _ => Ok(None),
    }
}

fn ask_coin_or_hole(subject: &str, only_face: Face) -> Unread {
    let (only, other) = (only_face.name(), only_face.opposite().name());
    let text = format!("The only face here is {only}. Does {subject} mean {other}, or no coin?");
    let choices = [(other, EmptyCells::Coins), ("no coin", EmptyCells::Holes)];
    ask(text, choices.map(|(words, it)| (format!("It means {words}"), Answer::Empty(it))))
}

/// The face of a board's only symbol, and that of its empty cells if they are coins.
fn with_one_symbol(
    only: &Usage,
    has_empty: bool,
    given: Option<&str>,
    empty: Option<EmptyCells>,
) -> Result<(Face, Option<Face>), Unread> {
    // What the user says of other symbols does not change the notation's.
    let given = given.filter(|&tails| !is_notation(&only.symbol) || is_notation(tails));
    let given_face =
        given.map(|tails| if tails == only.symbol { Face::Tails } else { Face::Heads });
    let Some(face) = given_face.or(usual_face(&only.symbol)).or(has_empty.then_some(Face::Tails))
    else {
        let shown = excerpt(only.spelling);
        // To name a symbol that is not there as tails makes the one that is there heads.
        let choices = [("heads", "_"), ("tails", only.spelling)];
        let choices =
            choices.map(|(face, it)| (format!("{shown} is {face}"), Answer::Tails(it.into())));
        return Err(ask(format!("Every coin shows {shown}. Is that heads or tails?"), choices));
    };
    match empty {
        None if has_empty && given.is_none() => Err(ask_coin_or_hole("an empty cell", face)),
        None => Ok((face, has_empty.then_some(face.opposite()))),
        Some(empty) => Ok((face, (empty == EmptyCells::Coins).then_some(face.opposite()))),
    }
}

fn tails_among<'u>(
    mut pair: [&'u Usage; 2],
    given: Option<&str>,
    line: usize,
    reader: &mut Reader,
) -> Result<&'u Usage<'u>, Unread> {
    if let Some(tails) = pair.into_iter().find(|usage| given == Some(&usage.symbol)) {
        return Ok(tails);
    }
    // The choices keep their places while the user edits the board.
    pair.sort_by_key(|usage| &usage.symbol);
    let [one, other] = pair.map(|usage| excerpt(usage.spelling));
    let misfit =
        given.map(|it| Cause::TailsAbsent(excerpt(it), one.clone(), other.clone()).at(line));
    reader.first_without_tails = reader.first_without_tails.take().or(misfit);
    if are_partners(&pair[0].symbol, &pair[1].symbol) {
        return Ok(pair[usize::from(usual_face(&pair[1].symbol) == Some(Face::Tails))]);
    }
    let text =
        format!("Which of {one} and {other} is tails? People use this pair both ways round.");
    let choice =
        |tails: &str| (format!("{} is tails", excerpt(tails)), Answer::Tails(tails.into()));
    Err(ask(text, pair.map(|usage| choice(usage.spelling))))
}

/// Points at the first slip, unless the cells are something else than a board altogether.
fn blame_third_symbol(rows: &[Row], tally: &Tally) -> Unread {
    // A usual pair is never blamed, and otherwise the commonest symbols are not.
    let mut ranked: Vec<&str> = tally.symbols().collect();
    ranked.sort_by_key(|&one| (!tally.symbols().any(|it| are_partners(one, it)), !is_known(one)));
    let partner = ranked.iter().find(|other| are_partners(ranked[0], other));
    let is_face = |symbol: &str| symbol == ranked[0] || symbol == *partner.unwrap_or(&ranked[1]);
    let slip = (1..).zip(rows).find_map(|(row, Row { line, cells })| {
        let at =
            cells.iter().map(|it| symbol(it)).position(|it| !is_blank(&it) && !is_face(&it))?;
        Some(Cause::ThirdSymbol { symbol: excerpt(cells[at]), row, column: at + 1 }.at(*line))
    });
    // Nobody runs the two ends of an edge together.
    let is_pair =
        |row: &Row| matches!(row.cells[..], [one, other] if !text::are_joined(one, other));
    let are_pairs = rows.len() > 1 && rows.iter().all(is_pair);
    match slip {
        Some(slip) if tally.len() == 3 || (partner.is_some() && tally.is_mostly(is_face)) => slip,
        _ if are_pairs => Cause::ListOfPairs.at(rows[0].line),
        _ => Cause::ManySymbols(tally.len()).at(rows[0].line),
    }
}

/// The width of the rows. Otherwise it blames the first that differs from the commonest width.
pub fn common_width(inside: &[&[&str]], rows: &[Row]) -> Result<usize, Unread> {
    let widths = || inside.iter().map(|cells| cells.len());
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    widths().for_each(|width| *counts.entry(width).or_default() += 1);
    let expected = widths().min_by_key(|width| Reverse(counts[width])).unwrap_or(0);
    let Some(at) = widths().position(|width| width != expected) else { return Ok(expected) };
    let error = BoardError::Ragged { row: at + 1, found: inside[at].len(), expected };
    Err(Cause::Board(error).at(rows[at].line))
}

/// The cells without the empty rows and columns that a spreadsheet leaves around a board.
pub fn without_margins<'a>(rows: &'a [Row]) -> Vec<&'a [&'a str]> {
    let first = |row: &Row| row.cells.iter().position(|cell| !cell.is_empty());
    let last = |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty());
    let top = rows.iter().position(|row| first(row).is_some()).unwrap_or(0);
    let bottom = rows.iter().rposition(|row| first(row).is_some()).unwrap_or(0);
    let left = rows.iter().filter_map(first).min().unwrap_or(0);
    let right = rows.iter().filter_map(last).max().map_or(0, |last| last + 1);
    let cut = |row: &'a Row| row.cells.get(left..right.min(row.cells.len())).unwrap_or_default();
    rows[top..=bottom].iter().map(cut).collect()
}
