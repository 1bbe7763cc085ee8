//! Splits text into lines of cells.

use super::ReadError;
use super::faces::{is_known, key};
use crate::order::distinct;
use crate::{BoardError, MAX_CELLS};
use alloc::{string::String, vec, vec::Vec};

/// Room for the largest board with its labels, rules and title.
const MAX_PIECES: usize = 6 * MAX_CELLS;
const DELIMITERS: [char; 6] = ['|', ';', ',', '\t', '/', '&'];

pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
    /// Fields or words. A word such as `THHT` is still whole.
    pub fields: Vec<&'a str>,
    pub is_delimited: bool,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str, delimiter: Option<char>) -> Self {
        let delimiter = delimiter.filter(|&delimiter| text.contains(delimiter));
        let fields = match delimiter {
            Some('|') => {
                let inner = text.trim().strip_prefix('|').unwrap_or(text.trim());
                inner.strip_suffix('|').unwrap_or(inner).split('|').map(unquoted).collect()
            }
            Some(delimiter) => text.split(delimiter).map(unquoted).collect(),
            None => text.split_whitespace().map(unquoted).collect(),
        };
        Self { number, text, fields, is_delimited: delimiter.is_some() }
    }

    /// The fields, with runs of symbols taken apart.
    pub fn cells(&self) -> Vec<&'a str> {
        let filled: Vec<&str> =
            self.fields.iter().copied().filter(|field| !field.is_empty()).collect();
        let is_run = |field: &str| field.chars().nth(1).is_some() && !is_known(field);
        if let [only] = filled[..] {
            if is_run(only) {
                return characters(only).collect();
            }
        } else if !self.is_delimited {
            let is_symbols = |field: &str| is_run(field) && characters(field).all(is_known);
            let split = |field: &'a str| {
                if is_symbols(field) { characters(field).collect() } else { vec![field] }
            };
            return filled.into_iter().flat_map(split).collect();
        }
        self.fields.clone()
    }

    /// Whether it could be a row of some board: it has one or two symbols, or only holes.
    pub fn is_row_like(&self) -> bool {
        let cells = self.cells();
        let symbols: Vec<String> =
            cells.iter().map(|cell| key(cell)).filter(|key| !key.is_empty()).collect();
        distinct(symbols).len() <= 2 && cells.iter().any(|cell| !cell.is_empty())
    }
}

pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, c)| &text[at..at + c.len_utf8()])
}

fn unquoted(field: &str) -> &str {
    field.trim().trim_matches(['"', '\'', '`']).trim()
}

pub(super) fn split(text: &str) -> Result<Vec<Line<'_>>, ReadError> {
    refuse_oversize(text)?;
    let is_table = text.lines().filter(|line| line.contains('|')).count() > 1;
    let is_border = |line: &str| {
        let is_ruled = |c: char| "-+|:= ".contains(c) || ('─'..='╿').contains(&c);
        // A row of heads may be dashes too, but has them one to a cell.
        let is_drawn =
            line.contains("--") || line.contains(|c: char| "+=:".contains(c) || !c.is_ascii());
        (is_table && is_drawn && line.chars().all(is_ruled))
            || line.trim_start().starts_with("```")
            || line.starts_with("sep=")
    };
    let mut texts: Vec<(usize, &str)> =
        (1..).zip(text.lines()).filter(|(_, line)| !is_border(line)).collect();
    texts.truncate(
        texts
            .iter()
            .rposition(|(_, line)| !line.trim_matches(' ').is_empty())
            .map_or(0, |last| last + 1),
    );
    unfold_last_line(&mut texts);
    let delimiter = delimiter(&texts);
    Ok(texts.into_iter().map(|(number, text)| Line::new(number, text, delimiter)).collect())
}

/// Counts before anything is stored, so that a huge text is refused at once.
pub(super) fn refuse_oversize(text: &str) -> Result<(), ReadError> {
    let is_separator = |c: char| c.is_whitespace() || DELIMITERS.contains(&c);
    let width = |line: &str| match line.split(is_separator).filter(|word| !word.is_empty()).count()
    {
        1 => line.trim().chars().count(),
        words => words,
    };
    let filled = || text.split(['\n', '/']).filter(|line| !line.trim().is_empty());
    if filled().map(width).sum::<usize>() <= MAX_PIECES {
        return Ok(());
    }
    Err(BoardError::TooLarge {
        rows: filled().count(),
        columns: filled().map(width).max().unwrap_or(0),
    }
    .into())
}

/// The delimiter that makes the most cells of likely rows, if any does as well as spaces.
fn delimiter(texts: &[(usize, &str)]) -> Option<char> {
    let score = |delimiter: Option<char>| -> usize {
        let uses = |text: &str| delimiter.is_none_or(|delimiter| text.contains(delimiter));
        let is_symbol = |cell: &&&str| {
            is_known(cell) || !cell.contains(|c: char| c == ' ' || DELIMITERS.contains(&c))
        };
        let symbols = |text: &str| match Line::new(0, text, delimiter).cells() {
            cells if delimiter.is_none() && cells.iter().any(|cell| cell.contains(DELIMITERS)) => 0,
            cells => {
                cells.iter().filter(is_symbol).map(|cell| if is_known(cell) { 8 } else { 1 }).sum()
            }
        };
        texts.iter().filter(|(_, text)| uses(text)).map(|(_, text)| symbols(text)).sum()
    };
    [None].into_iter().chain(DELIMITERS.map(Some)).max_by_key(|&delimiter| score(delimiter))?
}

/// Splits a board written on one line, such as `TH/HT`, `x-|-x` or `1 0; 0 1`, into its rows.
fn unfold_last_line<'a>(texts: &mut Vec<(usize, &'a str)>) {
    let Some((&(number, last), above)) = texts.split_last() else { return };
    let words = |text: &'a str| {
        text.split(|c: char| c == ' ' || DELIMITERS.contains(&c))
            .map(unquoted)
            .filter(|word| !word.is_empty())
    };
    let is_row = |text: &'a str| {
        distinct(words(text).flat_map(characters).map(key).collect()).len() <= 3
            || words(text).all(is_known)
    };
    let previous = above.iter().rev().map(|line| line.1).find(|text| !text.trim().is_empty());
    for separator in ['/', '|', ';', ',', ' '] {
        let rows: Vec<&str> = last.split(separator).filter(|row| !row.trim().is_empty()).collect();
        let is_long = |row: &&'a str| {
            words(row).count() > 1
                || words(row).any(|word| {
                    !is_known(word) && word.chars().count() > 1 && characters(word).all(is_known)
                })
        };
        let continues_table = previous.is_some_and(|text| {
            text.trim().contains(separator)
                && (is_row(text) || text.split(separator).count() == last.split(separator).count())
        });
        if rows.len() > 1 && !continues_table && (separator == '/' || rows.iter().all(is_long)) {
            texts.pop();
            texts.extend(rows.into_iter().map(|row| (number, row)));
            return;
        }
    }
}
