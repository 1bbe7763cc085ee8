//! Lines that number boards or give their size. Some of them could pass for rows.

use super::{Line, Role};
use crate::settings::numbers_in;

/// Finds the headings 1, 2, 3 and so on.
pub fn mark_numbering(lines: &mut [Line]) {
    let mut headings: Vec<usize> = Vec::new();
    for (at, pair) in lines.windows(2).enumerate() {
        let number = pair[0].text.trim_matches([' ', '#', '.', ')', ':', ',', ';']);
        let stands_out = at == 0
            || !lines[at - 1].touches(&pair[0])
            || pair[0].width != pair[1].width
            || number != pair[0].text.trim();
        let is_under_heading = headings.last().is_some_and(|last| last + 1 == at);
        let is_tip = pair[0].indent() > pair[1].indent();
        if stands_out && !is_under_heading && !is_tip && number == (headings.len() + 1).to_string()
        {
            headings.push(at);
        }
    }
    // Alone, `1` may be a cell.
    if headings.len() > 1 {
        headings.into_iter().for_each(|at| lines[at].role = Role::Words);
    }
}

/// Whether two lines are digits in the same pattern, as `2 2` and `0 1` are.
fn are_alike(one: &Line, other: &Line) -> bool {
    let pattern =
        |line: &Line| line.text.trim().replace(|c: char| c.is_ascii_digit() || c == '_', "0");
    one.width == other.width && pattern(one) == pattern(other)
}

fn is_in_faces(line: &Line, faces: usize) -> bool {
    line.text.chars().filter_map(|c| c.to_digit(10)).all(|digit| (digit as usize) < faces)
}

/// Finds the sizes: numbers that the rows below bear out, or two numbers that are no row.
pub fn mark_sizes(lines: &mut [Line], faces: usize) {
    // A file that gives sizes or a count may end with a size of nothing.
    let has_numbers =
        lines.iter().any(|it| !is_in_faces(it, faces) && numbers_in(it.text).is_some());
    if let [.., above, last] = lines
        && has_numbers
        && matches!(last.text.trim(), "0" | "0 0")
        && !are_alike(above, last)
    {
        last.role = Role::Words;
    }
    let mut sizes = Vec::new();
    // How many equally wide rows lie just below.
    let mut height = 0;
    for at in (0..lines.len().saturating_sub(1)).rev() {
        let (line, below) = (&lines[at], &lines[at + 1]);
        let goes_on =
            lines.get(at + 2).is_some_and(|it| it.width == below.width && it.touches(below));
        let is_row = below.role == Role::Row && sizes.last() != Some(&(at + 1));
        height = if is_row { 1 + if goes_on { height } else { 0 } } else { 0 };
        let Some(size) = numbers_in(line.text).filter(|_| line.role != Role::Words) else {
            continue;
        };
        let width = below.width as usize;
        let fits =
            is_row && (size == [height, width] || size == [width, height] || size == [height]);
        let is_under_its_like =
            at > 0 && lines[at - 1].touches(line) && are_alike(&lines[at - 1], line);
        let is_as_wide = line.width == below.width;
        let is_one_more_row = if is_in_faces(line, 2) {
            is_under_its_like || is_as_wide || line.indent() != below.indent()
        } else {
            // The digits of dials are also the usual sizes, so they must look more like a row.
            let is_alike = are_alike(line, below)
                || (is_under_its_like && (is_as_wide || !line.touches(below)));
            is_in_faces(line, faces) && (is_alike || line.indent() > below.indent())
        };
        // As `3 3` does above nine cells on one line.
        let counts_cells =
            matches!(size[..], [rows @ 2..10, columns @ 2..10] if rows * columns == width);
        if ((fits || (counts_cells && height == 1)) && !is_one_more_row)
            || (size.len() == 2 && line.role == Role::Open)
        {
            sizes.push(at);
        }
    }
    // `2 1` above `0 1` is as likely to be a row, until the text has shown that it gives sizes.
    let may_be_a_row = |&at: &usize| {
        let is_at_top = at == 0 || !are_alike(&lines[at - 1], &lines[at]);
        let is_usual = regex!(r"^\s*[2-9]\W+2\s*$").is_match(lines[at].text);
        are_alike(&lines[at], &lines[at + 1]) && !(is_usual && is_at_top)
    };
    let sizes: Vec<usize> = sizes.into_iter().rev().skip_while(may_be_a_row).collect();
    sizes.into_iter().for_each(|at| lines[at].role = Role::Size);
}
