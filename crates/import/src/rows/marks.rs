//! Quote and comment marks before every row of a paragraph, as in `> THHT` or `#> 0 1 1`.

use super::Line;
use super::fields::{Fields, Folded};
use super::roles::{cells_of, has_words, is_number};
use crate::reader::Reader;
use crate::symbols::{Tally, are_partners, is_run, usual_face};

/// A quote of a quote of a comment has three.
const MAX_MARKS: usize = 3;
const MARKS_AS_COINS: &str =
    "From line #, the first column is read as coins. If it is comment marks, delete it.";

pub fn strip(lines: &mut Vec<Line>, reader: &mut Reader) {
    let may_be_row = |it: &&Line| {
        !has_words(it.text)
            && !is_number(it.text)
            && !regex!(r"^\s*(.|```.*|[=-]{3,})\s*$").is_match(it.text)
    };
    for paragraph in lines.chunk_by_mut(Line::touches) {
        for _ in 0..MAX_MARKS {
            let rows = || paragraph.iter().filter(may_be_row);
            let Some(first) = rows().next().or(paragraph.first()) else { break };
            let mark = split_mark(first.text).0;
            if mark.is_empty() || rows().any(|row| split_mark(row.text).0 != mark) {
                break;
            } else if is_a_face(mark, rows().map(|row| row.text).collect()) {
                if mark == "#" && rows().next().is_some() {
                    reader.remark(first.number, MARKS_AS_COINS, "");
                }
                break;
            }
            reader.remark(first.number, "From line #, the mark before each row is skipped", mark);
            for line in paragraph.iter_mut().filter(|line| split_mark(line.text).0 == mark) {
                line.text = split_mark(line.text).1;
            }
        }
    }
    lines.retain(|line| !line.text.trim_matches(' ').is_empty());
}

/// What may be a mark, which may be empty, and the rest of the line. `#`, `*` and `-` are faces
/// too, so they need a space after them.
pub fn split_mark(line: &str) -> (&str, &str) {
    let found = regex!(r"^\s*(#*>+|//+|%+|!+)|^\s*(#+|[*;-])\s+\S").captures(line);
    let mark = found.and_then(|groups| groups.get(1).or(groups.get(2)));
    mark.map_or(("", line), |mark| (mark.as_str(), &line[mark.end()..]))
}

/// Whether the mark is better read as the first cells of these rows.
fn is_a_face(mark: &str, rows: Vec<&str>) -> bool {
    let (face, rests) = (&mark[..1], rows.iter().map(|row| split_mark(row).1));
    let tally = Tally::of(rests.clone().flat_map(cells_of));
    let is_in_use = tally.symbols().any(|it| it == face) && mark.ends_with(face);
    let is_other_face = |it: &str| are_partners(face, it) || usual_face(it).is_none();
    match face {
        ";" => rests.clone().any(|rest| rest.contains(';')),
        "#" | "*" | "-" if mark.ends_with(face) => {
            let fits = is_in_use || (tally.len() < 2 && tally.symbols().all(is_other_face));
            // In `## #.` and `# ##`, the space is as likely to be a missing coin.
            let is_picture = is_in_use && (mark.len() > 1 || tally.len() == 1);
            is_picture || (fits && rows.iter().all(|row| is_spaced_as_cells(row)))
        }
        _ => is_in_use && tally.len() == 2 && tally.symbols().all(|it| usual_face(it).is_none()),
    }
}

/// Whether the mark is parted from the row just as the row's cells are from each other.
fn is_spaced_as_cells(row: &str) -> bool {
    let (rest, fields) = (split_mark(row).1, Fields::of(row));
    let gap = &rest[..rest.len() - rest.trim_start().len()];
    match Folded::of(row).filter(|folded| !folded.may_be_a_row) {
        Some(board) => board.rows.iter().all(|row| row.len() == board.rows[0].len()),
        None if fields.delimiter.is_some() => !fields.texts.into_iter().any(is_run),
        None => rest.trim().split(gap).all(|cell| !cell.is_empty() && !is_run(cell)),
    }
}
