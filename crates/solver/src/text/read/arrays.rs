//! Boards in brackets: JSON, and arrays from most programming languages.

use super::lines::{Line, refuse_oversize};
use super::{ReadError, ReadOptions, Reading, faces, read_lines};
use alloc::{string::String, vec, vec::Vec};

const MAX_DEPTH: usize = 8;

/// A pair of brackets.
struct Group<'a> {
    line: usize,
    inside: &'a str,
    groups: Vec<Group<'a>>,
    is_object: bool,
}

/// `None` if the text is better read as lines.
pub(super) fn read(text: &str, options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    let (groups, unclosed) = match parse(text) {
        Ok(parsed) => parsed,
        Err(error) => return Some(Err(error)),
    };
    if let Some(group) = unclosed
        .filter(|group| !group.groups.is_empty() || text.trim_start().starts_with(['[', '{']))
    {
        return Some(Err(ReadError::Unclosed { line: group.line }));
    }
    let ink = |text: &str| text.chars().filter(|c| !c.is_whitespace()).count();
    let is_nested = groups.iter().any(|group| group.groups.len() > 1);
    if !is_nested
        && 2 * groups.iter().map(|group| ink(group.inside) + 2).sum::<usize>() <= ink(text)
    {
        return None;
    }
    let whole = Group { line: 1, inside: text, groups, is_object: false };
    let mut found = Vec::new();
    if let Err(error) = refuse_oversize(&text.replace(['[', ']', '{', '}'], " ")) {
        return Some(Err(error));
    }
    whole.find_boards(options, true, &mut found);
    // Sizes and other settings may sit beside the board, so only the largest candidates count.
    let most = found.iter().map(|each| each.weight).max()?;
    found.retain(|each| 2 * each.weight > most);
    let result = match found.iter().filter(|each| each.reading.is_ok()).nth(1) {
        Some(second) => Err(ReadError::TwoBoards { line: second.line }),
        None => found.into_iter().max_by_key(|each| (each.is_grid, each.reading.is_ok()))?.reading,
    };
    // A long title in brackets is no array.
    let as_lines = || {
        read_lines(text, options).ok().filter(|_| {
            !is_nested
                && !whole.groups.iter().any(|group| group.is_object || group.inside.contains('\n'))
                && whole.groups.len() == 1
        })
    };
    Some(result.or_else(|error| as_lines().ok_or(error)))
}

/// The outermost groups, and one that was never closed.
fn parse(text: &str) -> Result<(Vec<Group<'_>>, Option<Group<'_>>), ReadError> {
    let (mut done, mut open): (Vec<Group>, Vec<(usize, Group)>) = (Vec::new(), Vec::new());
    let (mut line, mut is_quoted, mut is_escaped) = (1, false, false);
    for (at, c) in text.char_indices() {
        match c {
            '\n' => (line, is_quoted) = (line + 1, false),
            '"' if !is_escaped => is_quoted = !is_quoted,
            '[' | '{' | '(' if !is_quoted => {
                if open.len() == MAX_DEPTH {
                    return Err(ReadError::TooDeep { line });
                }
                open.push((
                    at + 1,
                    Group { line, inside: "", groups: Vec::new(), is_object: false },
                ));
            }
            ']' | '}' | ')' if !is_quoted => {
                if let Some((start, group)) = open.pop() {
                    let inside = &text[start..at];
                    let group =
                        Group { inside, is_object: c == '}' && inside.contains(':'), ..group };
                    open.last_mut().map_or(&mut done, |(_, outer)| &mut outer.groups).push(group);
                }
            }
            _ => {}
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    Ok((done, open.into_iter().next().map(|(_, group)| group)))
}

struct Candidate {
    line: usize,
    /// How many usual faces it holds.
    weight: usize,
    is_grid: bool,
    reading: Result<Reading, ReadError>,
}

impl<'a> Group<'a> {
    fn find_boards(&self, options: &ReadOptions, is_whole: bool, found: &mut Vec<Candidate>) {
        let is_row = |group: &Group| group.groups.is_empty() && !group.is_object;
        if !self.is_object
            && self.groups.len() > usize::from(is_whole)
            && self.groups.iter().all(is_row)
        {
            // Outside any bracket, `[x][ ][x]` is one row of boxes, and `[1,0]` is a row itself.
            let is_boxes =
                is_whole && self.groups.iter().all(|group| group.inside.chars().count() <= 1);
            let rows: Vec<Vec<&str>> = if is_boxes {
                let lines = self.groups.chunk_by(|a, b| a.line == b.line);
                lines.map(|boxes| boxes.iter().map(|each| each.inside.trim()).collect()).collect()
            } else {
                self.groups.iter().map(Group::cells).collect()
            };
            let weight = 1 + rows.iter().flatten().filter(|cell| faces::is_known(cell)).count();
            let reading =
                faces::board(rows, options).map(|board| Reading { board, rule: None, title: None });
            return found.push(Candidate { line: self.line, weight, is_grid: true, reading });
        }
        let mut texts = vec![];
        if self.is_object && !self.groups.iter().any(|group| group.inside.contains([',', '"'])) {
            texts
                .extend(self.string_values().map(|value| {
                    value.replace("\\n", "\n").replace("\\r", "").replace("\\/", "/")
                }));
        } else if !is_whole && is_row(self) {
            // A list of strings has a row in each. MATLAB ends its rows with semicolons.
            let cells = self.cells();
            let is_rows = cells.iter().any(|cell| !faces::is_known(cell))
                && self.inside.contains(['"', '\'']);
            let is_flat = !self.inside.contains(';')
                && self
                    .inside
                    .trim()
                    .lines()
                    .all(|line| !line.trim().trim_end_matches(',').contains([',', ' ']));
            texts.push(if is_rows {
                cells.join("\n")
            } else if is_flat {
                cells.join(",")
            } else {
                self.inside.replace(";\n", "\n").replace(';', "\n")
            });
        }
        found.extend(texts.iter().map(|text: &String| {
            let weight =
                1 + super::lines::characters(text).filter(|cell| faces::is_known(cell)).count();
            let reading = read_lines(text, options);
            Candidate {
                line: self.line,
                weight: if reading.is_ok() { weight } else { 1 },
                is_grid: false,
                reading,
            }
        }));
        self.groups.iter().for_each(|group| group.find_boards(options, false, found));
    }

    fn cells(&self) -> Vec<&'a str> {
        let inside = self.inside.trim();
        Line::new(self.line, inside.strip_suffix(',').unwrap_or(inside), Some(',')).cells()
    }

    /// The quoted texts that follow a colon.
    fn string_values(&self) -> impl Iterator<Item = &'a str> {
        let pieces: Vec<&str> = self.inside.split('"').collect();
        (1..pieces.len())
            .step_by(2)
            .filter_map(move |at| pieces[at - 1].trim_end().ends_with(':').then_some(pieces[at]))
    }
}
