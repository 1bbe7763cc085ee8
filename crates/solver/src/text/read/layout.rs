//! Tells the board from what surrounds it: titles, sizes, labels and notes.

use super::ReadError;
use super::faces::{alphabet, is_known, key};
use super::lines::Line;
use crate::{BoardError, excerpt};
use alloc::{string::String, vec::Vec};

/// The board's rows, and its title.
pub(super) fn find_board(
    mut lines: Vec<Line<'_>>,
) -> Result<(Vec<Vec<&str>>, Option<String>), ReadError> {
    drop_row_labels(&mut lines);
    let body = Body::of(&lines)?;
    let mut start = lines.iter().position(|line| body.holds(line)).ok_or(BoardError::Empty)?;
    let end = lines.iter().rposition(|line| body.holds(line)).map_or(start, |last| last + 1);
    let is_filled = |line: &&Line| !line.fields.is_empty();
    // A size such as "10 10" passes for a row of digits.
    let below = lines[start + 1..end].iter().filter(is_filled).count();
    if lines[start].cells().len() != body.width
        && size(&lines[start]).is_some_and(|size| fits(&size, below, body.width))
    {
        start += 1;
    }
    let block: Vec<&Line> =
        lines[start..end].iter().skip_while(|line| line.fields.is_empty()).collect();
    refuse_second_board(&block, &body)?;
    let mut rows: Vec<Vec<&str>> = block.into_iter().filter(is_filled).map(Line::cells).collect();

    let mut above: Vec<&Line> = lines[..start].iter().filter(is_filled).collect();
    if let Some(header) = above.pop_if(|line| is_header(line, body.width)) {
        let has_corner = header.fields[0].is_empty() || header.fields.len() + 1 == body.width;
        if has_corner
            && header.fields.iter().filter(|field| !field.is_empty()).count() + 1 == body.width
        {
            rows.iter_mut().for_each(|row| _ = row.remove(0));
        }
    }
    let columns = rows
        .iter()
        .map(|row| row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1))
        .max()
        .unwrap_or(0);
    if let Some(line) = above.pop_if(|line| size(line).is_some()) {
        let is_even = rows.iter().all(|row| row.len() == rows[0].len());
        if is_even
            && size(line).is_some_and(|size| size.len() == 2 && !fits(&size, rows.len(), columns))
        {
            let said = excerpt(line.text.trim());
            return Err(ReadError::WrongSize {
                line: line.number,
                said,
                rows: rows.len(),
                columns,
            });
        }
    }
    let title = |line: &&Line| {
        line.text.trim_matches([' ', '\t', ',', ';', '#']).chars().take(80).collect()
    };
    Ok((rows, above.first().map(title)))
}

/// What most of the likely rows have in common.
struct Body {
    keys: Vec<String>,
    width: usize,
}

impl Body {
    fn of(lines: &[Line]) -> Result<Self, ReadError> {
        let mut likely: Vec<Vec<&str>> =
            lines.iter().filter(|line| line.is_row_like()).map(Line::cells).collect();
        if !likely.iter().flatten().any(|cell| is_known(cell)) {
            let mostly_known = |cells: &Vec<&str>| {
                2 * cells.iter().filter(|cell| is_known(cell)).count() > cells.len()
            };
            likely.extend(lines.iter().map(Line::cells).filter(mostly_known));
        }
        let mut weights =
            alloc::vec![0; likely.iter().map(|cells| cells.len() + 1).max().unwrap_or(0)];
        for cells in &likely {
            let weight = if cells.iter().any(|cell| is_known(cell)) { 4 } else { 1 };
            weights[cells.len()] += weight * cells.len();
        }
        let width =
            (0..weights.len()).max_by_key(|&width| weights[width]).ok_or(BoardError::Empty)?;
        let symbols = alphabet(
            likely.iter().filter(|cells| cells.len() == width).flatten().copied().collect(),
        );
        // Beside a usual face, a stranger from a line of its own belongs to a title or a size.
        let shares_a_row = |symbol: &str| {
            likely
                .iter()
                .any(|cells| cells.contains(&symbol) && cells.iter().any(|cell| is_known(cell)))
        };
        let is_face =
            |symbol: &&&str| shares_a_row(symbol) || !symbols.iter().any(|other| is_known(other));
        Ok(Self { keys: symbols.iter().filter(is_face).map(|symbol| key(symbol)).collect(), width })
    }

    /// Whether the line is meant as a row. A row with a slip in it is, so that it gets a message.
    fn holds(&self, line: &Line) -> bool {
        let cells = line.cells();
        let filled: Vec<&str> = cells.iter().copied().filter(|cell| !cell.is_empty()).collect();
        let is_own = |cell: &&&str| key(cell).is_empty() || self.keys.contains(&key(cell));
        let own = filled.iter().filter(is_own).count();
        if own == filled.len() {
            return !cells.is_empty();
        }
        if counts_up(&filled) {
            return false;
        }
        let is_underline = filled.iter().all(|cell| *cell == "-");
        let is_like = cells.len() == self.width
            && (2 * own >= filled.len() || filled.iter().all(|cell| is_known(cell)));
        !is_underline && (is_like || 2 * own > filled.len())
    }
}

fn has_words(line: &Line) -> bool {
    !line.is_delimited
        && line.cells().iter().any(|cell| !is_known(cell) && cell.chars().count() > 2)
}

fn refuse_second_board(block: &[&Line], body: &Body) -> Result<(), ReadError> {
    let is_gap = |line: &&Line| {
        line.fields.is_empty()
            || (!body.holds(line) && (has_words(line) || line.cells().len() != body.width))
    };
    let parts: Vec<&[&Line]> = block.split(is_gap).filter(|part| !part.is_empty()).collect();
    let is_double_spaced = parts.iter().all(|part| part.len() == 1);
    match parts.get(1) {
        Some(second) if !is_double_spaced => Err(ReadError::TwoBoards { line: second[0].number }),
        _ => Ok(()),
    }
}

/// The number that a label such as `3`, `3.`, `row3:` or `c` stands for.
fn ordinal(label: &str) -> Option<usize> {
    let label = label.trim_end_matches(['.', ':', ')']).to_ascii_lowercase();
    match label.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a') + 1),
        [first @ b'a'..=b'z', second @ b'a'..=b'z'] => {
            Some(usize::from(first - b'a' + 1) * 26 + usize::from(second - b'a') + 1)
        }
        _ => label
            .trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == ' ' || c == '_')
            .parse::<u16>()
            .ok()
            .map(usize::from),
    }
}

fn counts_up(labels: &[&str]) -> bool {
    let first = labels.first().and_then(|label| ordinal(label)).filter(|&first| first <= 1);
    labels.len() > 1
        && first.is_some_and(|first| {
            (first..).zip(labels).all(|(number, label)| ordinal(label) == Some(number))
        })
}

fn is_header(line: &Line, width: usize) -> bool {
    let filled: Vec<&str> = line.cells().into_iter().filter(|cell| !cell.is_empty()).collect();
    counts_up(&filled) || (line.is_delimited && filled.len() == width && size(line).is_none())
}

/// Removes the first field of the longest run of lines that count up from, or down to, the first.
fn drop_row_labels(lines: &mut [Line]) {
    for line in lines
        .iter_mut()
        .filter(|line| line.fields.len() > 2 && line.fields[0].eq_ignore_ascii_case("row"))
    {
        line.fields.remove(0);
    }
    let label = |line: &Line| {
        line.fields.first().filter(|_| line.fields.len() > 1).and_then(|field| ordinal(field))
    };
    let labels: Vec<(usize, Option<usize>)> = lines.iter().map(label).enumerate().collect();
    let rising = labels
        .chunk_by(|a, b| a.1.is_some() && a.1.map(|n| n + 1) == b.1)
        .filter(|run| run[0].1.is_some_and(|n| n <= 1));
    let falling = labels
        .chunk_by(|a, b| b.1.is_some() && a.1 == b.1.map(|n| n + 1))
        .filter(|run| run[run.len() - 1].1 == Some(1));
    let Some(run) = falling.chain(rising).max_by_key(|run| run.len()) else { return };
    let run = &mut lines[run[0].0..=run[run.len() - 1].0];
    // Two labels could be coins, as in "0 1 1" over "1 0 1", unless they look nothing like the rest.
    let is_like_coins = |line: &Line| {
        let is_digit = |field: &&str| matches!(*field, "0" | "1");
        let rest = || run.iter().flat_map(|line| &line.fields[1..]);
        rest().any(|field| *field == line.fields[0])
            || (is_digit(&line.fields[0]) && rest().any(is_digit))
    };
    if run.len() > 2 || (run.len() == 2 && !run.iter().all(is_like_coins)) {
        run.iter_mut().for_each(|line| _ = line.fields.remove(0));
    }
}

/// The one or two numbers of a line such as `5`, `3 4` or `3x4`.
fn size(line: &Line) -> Option<Vec<usize>> {
    let numbers = line
        .text
        .split([' ', '\t', ',', ';', 'x', 'X', '×', ':', '"'])
        .filter(|word| !word.is_empty());
    let numbers: Vec<usize> = numbers.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    (1..=2).contains(&numbers.len()).then_some(numbers)
}

fn fits(size: &[usize], rows: usize, columns: usize) -> bool {
    size == [rows, columns] || size == [columns, rows] || size == [rows]
}
