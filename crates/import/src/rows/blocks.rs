//! Groups rows into boards, by the gaps between them or by a count above them.

use super::{Line, Role};
use crate::reader::Reader;
use crate::settings::numbers_in;
use crate::{Cause, Unread};
use std::ops::Range;

/// The lines from a board's first row to its last. Borders may lie among them.
pub type Block = Range<usize>;

pub fn find(lines: &mut [Line], reader: &mut Reader) -> Result<Vec<Block>, Unread> {
    const DOUBLE_SPACED: &str = "From line #, rows with blank lines between are read as one \
        board. To part them, name each.";
    if let Some(blocks) = under_a_count(lines) {
        return blocks;
    }
    let blocks = between_gaps(lines);
    let Some(joined) = without_double_spacing(&blocks, lines) else { return Ok(blocks) };
    joined.iter().for_each(|block| reader.remark(lines[block.start].number, DOUBLE_SPACED, ""));
    Ok(joined)
}

/// The runs of rows that other lines part, and each line that is a whole board.
fn between_gaps(lines: &[Line]) -> Vec<Block> {
    let role = |at: usize| lines.get(at).map(|line| line.role);
    // Beside rows without slashes, `T/H` is a board of its own.
    let is_column =
        |at: usize| lines[at].text.get(1..2) == Some("/") && !lines[at].text.contains(',');
    let goes_on = |at: usize| {
        role(at) == Some(Role::Row)
            && lines[at - 1].touches(&lines[at])
            && is_column(at - 1) == is_column(at)
    };
    // Plain dashes are a border only in a table with bars, and not with several rows on each side.
    let is_border = |at: usize| {
        let is_in_table =
            lines[at - 1].text.contains('|') && !(at > 1 && goes_on(at - 1) && goes_on(at + 2));
        let is_drawn = regex!(r"[+|─-╿]|hline").is_match(lines[at].text);
        matches!(lines[at].role, Role::Ruled | Role::Dashes)
            && lines[at - 1].touches(&lines[at])
            && (is_drawn || is_in_table)
    };
    let mut blocks: Vec<Block> = Vec::new();
    for at in (0..lines.len()).filter(|&at| matches!(role(at), Some(Role::Row | Role::Board))) {
        match blocks.last_mut().filter(|it| role(it.start) == Some(Role::Row) && goes_on(at)) {
            Some(block) if block.end == at || (block.end + 1 == at && is_border(at - 1)) => {
                block.end = at + 1
            }
            _ => blocks.push(at..at + 1),
        }
    }
    blocks
}

/// The boards, if the first line after any title is the number of them.
fn under_a_count(lines: &mut [Line]) -> Option<Result<Vec<Block>, Unread>> {
    let is_number = |line: &Line| line.role != Role::Words && numbers_in(line.text).is_some();
    let at =
        lines.iter().position(|it| is_number(it) || matches!(it.role, Role::Row | Role::Board))?;
    let [count] = numbers_in(lines[at].text)?[..] else { return None };
    let role = std::mem::replace(&mut lines[at].role, Role::Count);
    let mut blocks = between_gaps(lines);
    lines[at].role = role;

    let (line, first) = (&lines[at], blocks.first()?.clone());
    let is_apart = first.start > at + 1 || lines[first.start].role == Role::Board;
    let (rows, columns) = (first.len(), lines[first.start].width as usize);
    let runs = lines[first.clone()].chunk_by(|one, other| one.width == other.width);
    let mut heights: Vec<usize> = runs.map(<[_]>::len).collect();
    let is_rectangle = heights.len() == 1;
    if blocks.len() == 1 {
        // Nothing parts the rows, so the count must.
        let is_stack = is_rectangle && (2..rows).contains(&count);
        let are_squares = columns > 1 && rows > columns && rows.is_multiple_of(columns);
        let may_be_a_side = count == columns && rows != count * columns && !is_apart;
        if is_stack && rows.is_multiple_of(count) && !may_be_a_side {
            heights = vec![rows / count; count];
        } else if is_stack && are_squares && role == Role::Open {
            return Some(Err(Cause::UnclearCount { count, rows }.at(line.number)));
        }
        let mut rest = first;
        let take = |height: &usize| {
            rest.start += height;
            rest.start - height..rest.start
        };
        blocks = heights.iter().map(take).filter(|block| block.len() > 1 || count == 1).collect();
    }
    // A count such as `10` is in the boards' own digits, and may be their top row.
    let is_as_tall =
        columns > 1 && blocks.get(1).is_some_and(|it| it.len() == blocks[0].len() && it.len() > 1);
    let is_unlike = is_rectangle && line.width as usize != columns && line.text.trim() == line.text;
    let is_count = match role {
        Role::Row => is_apart || is_as_tall || is_unlike,
        _ => role != Role::Size || count > 1,
    };
    lines[at].role = Some(Role::Count).filter(|_| is_count && blocks.len() == count)?;
    Some(Ok(blocks))
}

/// Joins the rows of a text that has a blank line after each of them.
fn without_double_spacing(blocks: &[Block], lines: &[Line]) -> Option<Vec<Block>> {
    let gap = |above: &Block, below: &Block| lines[below.start].number - lines[above.start].number;
    let narrowest = blocks.windows(2).map(|pair| gap(&pair[0], &pair[1])).min()?;
    let is_one_row = |block: &Block| block.len() == 1 && lines[block.start].role == Role::Row;
    let are_one_board = |above: &Block, below: &Block| {
        let are_as_wide = lines[above.start].width == lines[below.start].width;
        above.end == below.start && gap(above, below) == narrowest && are_as_wide
    };
    let join = |group: &[Block]| Some(group[0].start..group[1..].last()?.end);
    blocks.iter().all(is_one_row).then(|| blocks.chunk_by(are_one_board).map(join).collect())?
}
