//! The grammar of bracketed lists, as code, JSON and LaTeX write them. No code is run.
//!
//! `items` finds the values and their names, `search` walks them, and `boards` reads those that
//! are boards. This module handles what lies outside any bracket.

mod boards;
mod items;
mod search;

use crate::faces::Row;
use crate::headings::{Note, NoteKind};
use crate::reader::{Found, Likelihood, Reader};
use crate::settings::Settings;
use crate::text::offset_in;
use crate::{Cause, Unread};
use coincube_solver::MAX_CELLS;
use items::{Item, Kind, items_in};
use search::Search;

/// Returns the lines that may still hold rows, each where it was, and the comments and other code.
pub fn read<'a>(text: &'a str, reader: &mut Reader) -> Result<(String, Vec<Note<'a>>), Unread> {
    // R prints a table, with its labels in brackets.
    if !text.contains(['[', '(', '{']) || text.contains("[,1]") {
        return Ok((text.into(), Vec::new()));
    }
    let line_ends = text.match_indices('\n').map(|(at, _)| at as u32).collect();
    let mut search = Search { text, line_ends, reader };
    let mut items = items_in(text, usize::MAX);
    let is_docstring = |item: &&mut Item| item.text.starts_with(r#"""""#) && item.name.is_empty();
    items.iter_mut().filter(is_docstring).for_each(|item| item.kind = Kind::Comment);
    // Words, strings and settings such as `size = [3, 4]` are left to the grammar of rows.
    items.retain(|it| !matches!(it.kind, Kind::Word | Kind::Quoted));
    items.retain(|it| it.kind != Kind::List || search.setting(it).is_none());
    items.shrink_to_fit();

    let (first_board, mut settings) = (search.reader.found.len(), Settings::default());
    let (mut rest, mut taken) = (&items[..], Vec::new());
    while let Some(&(mut item)) = rest.first() {
        let (count, line) = (search.reader.found.len(), search.line_of(item.text));
        let (length, rows) = bare_rows(rest, &search).unwrap_or((1, Vec::new()));
        let last = rest[length - 1].text;
        item.text = &text[offset_in(text, item.text)..offset_in(text, last) + last.len()];
        // A bare `[1, 0, 1]` among rows of cells is no less a row than they are.
        let is_bare_row =
            || item.name.is_empty() && regex!(r"^\[[^,]*,[^,]*,[^\[]*$").is_match(item.text);
        match item.kind {
            Kind::Comment => {}
            Kind::TooDeep => return Err(Cause::TooDeep.at(line)),
            Kind::Unclosed => search.reader.add(Found::new(line, Err(Cause::Unclosed.at(line)))),
            _ if length > 1 => search.read_rows(&item, rows, false),
            _ => settings.inherit(&search.visit(&item, !item.is_call && is_bare_row())),
        }
        let is_code = search.reader.found.len() > count || item.text.contains('\n');
        taken.extend((is_code || item.kind == Kind::Comment).then_some(item));
        rest = &rest[length..];
    }
    // The notes that come next may need as much memory again.
    drop(items);
    taken.shrink_to_fit();
    let boards = &mut search.reader.found[first_board..];
    boards.iter_mut().for_each(|found| found.settings.inherit(&settings));
    // Without a list the text is no code, and what looks like a comment may be rows.
    if boards.iter().all(|found| found.likelihood < Likelihood::Sure) {
        taken.retain(|item| item.kind != Kind::Comment || item.text.contains("],"));
    }
    Ok(split_off(&taken, &search))
}

/// The first few `items`, if they are one board: flat lists on lines that follow each other, or
/// boxes such as `[x][ ]`. Returns how many they are.
fn bare_rows<'a>(items: &[Item<'a>], search: &Search<'a, '_, '_>) -> Option<(usize, Vec<Row<'a>>)> {
    let is_box = |item: &Item| item.text.starts_with('[') && item.text.chars().nth(3).is_none();
    let is_named_alike =
        |name: &str| ["", items[0].name].contains(&name) || name.starts_with("row");
    let is_row = |it: &&Item| it.kind == Kind::List && !it.is_call && !it.text.contains('\n');
    let (mut length, mut rows) = (0, Vec::<Row>::new());
    for item in
        items.iter().take(2 * MAX_CELLS).take_while(|it| is_row(it) && is_named_alike(it.name))
    {
        let (line, Some(mut cells)) = (search.line_of(item.text), search.row(item)) else { break };
        cells.extend(cells.is_empty().then_some(""));
        match rows.last_mut() {
            Some(row) if row.line == line && is_box(item) => row.cells.extend(cells),
            Some(row) if line > row.line + 1 => break,
            _ => rows.push(Row { line, cells }),
        }
        length += 1;
    }
    (length > 1).then_some((length, rows))
}

/// The text without what is `taken`. Whatever shares a line with a list is code, and no row.
fn split_off<'a>(taken: &[Item<'a>], search: &Search<'a, '_, '_>) -> (String, Vec<Note<'a>>) {
    let (mut outside, mut notes) = (String::new(), Vec::new());
    let (text, mut start, mut is_after_list) = (search.text, 0, false);
    let ends = taken.iter().map(|item| (item.text, item.kind != Kind::Comment));
    for (source, is_list) in ends.chain([(&text[text.len()..], false)]) {
        for piece in text[start..offset_in(text, source)].split_inclusive('\n') {
            let is_code = std::mem::take(&mut is_after_list) || (is_list && !piece.ends_with('\n'));
            if is_code && !piece.trim().is_empty() {
                let (line, text) = (search.line_of(piece), piece.trim_end_matches('\n'));
                notes.push(Note { line, text, kind: NoteKind::Code });
            }
            outside.extend(piece.chars().filter(|&it| !is_code || it == '\n'));
        }
        let comments = source.lines().filter(|line| !is_list && !line.trim().is_empty());
        notes.extend(comments.map(|line| Note::words(search.line_of(line), line)));
        outside.extend(source.matches('\n'));
        (start, is_after_list) = (offset_in(text, source) + source.len(), is_list);
    }
    (outside, notes)
}
