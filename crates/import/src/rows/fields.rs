//! Splits a line into cells, or into the rows of a whole board.

use crate::settings::Part;
use crate::symbols::{Tally, characters, is_digits, is_face, is_known, is_known_run, is_run};
use crate::text::unquoted;
use coincube_solver::MAX_FACES;
use csv_core::{ReadFieldResult, ReaderBuilder};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// What may part cells. Where a line has several, the earlier is chosen.
const DELIMITERS: [char; 6] = ['\t', '|', ';', '&', ',', '/'];

thread_local! {
    /// A CSV parser for each delimiter, kept because they are slow to build.
    static PARSERS: RefCell<BTreeMap<char, csv_core::Reader>> = RefCell::default();
}

pub struct Fields<'a> {
    /// A label that cannot be a cell, such as `1:`, `[1,]` or `Row 1`. It may be empty.
    pub label: &'a str,
    /// A field such as `THHT` is still whole.
    pub texts: Vec<&'a str>,
    /// `None` for spaces.
    pub delimiter: Option<char>,
}

impl<'a> Fields<'a> {
    pub fn of(line: &'a str) -> Self {
        let (label, text) = split_label(line);
        // LaTeX ends its rows so.
        let text = text.trim_end_matches(' ').trim_end_matches(r"\\");
        let is_parted = |field: &&str| field.contains(is_separator) && is_run(field);
        for delimiter in DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter)) {
            let texts = split(text, delimiter);
            match only_filled(&texts) {
                // The other fields are an indent, or the empty cells beside a title.
                Some(only) if only.contains(is_separator) && !only.contains(delimiter) => {
                    return Self { label, ..Self::of(only) };
                }
                // Tabs that leave spaces in the fields are only more white space.
                _ if delimiter == '\t' && texts.iter().any(is_parted) => {}
                _ => return Self { label, texts, delimiter: Some(delimiter) },
            }
        }
        Self { label, texts: text.split_whitespace().map(unquoted).collect(), delimiter: None }
    }

    /// The fields from this one on, with runs of symbols taken apart.
    pub fn cells(&self, first: usize) -> Vec<&'a str> {
        let texts = self.texts.get(first..).unwrap_or_default();
        let apart =
            |&it: &&'a str| if is_known_run(it) { characters(it).collect() } else { vec![it] };
        match only_filled(texts) {
            Some(only) if is_run(only) => characters(only).collect(),
            _ if self.delimiter.is_some() => texts.to_vec(),
            _ => texts.iter().flat_map(apart).collect(),
        }
    }
}

pub fn is_separator(character: char) -> bool {
    character == ' ' || DELIMITERS.contains(&character)
}

fn only_filled<'a>(fields: &[&'a str]) -> Option<&'a str> {
    let mut filled = fields.iter().copied().filter(|field| !field.is_empty());
    filled.next().filter(|_| filled.next().is_none())
}

fn split_label(line: &str) -> (&str, &str) {
    let label = regex!(r"(?i)^ *((row )?([a-z]?\d+|[a-z]{1,2})[:)]|\[\d+,?\] |row \w+ |\d+\. )");
    let (label, rest) = line.split_at(label.find(line).map_or(0, |found| found.end()));
    // The 1. of `1. 0. 1.` is a float.
    let are_floats = label.ends_with(". ") && regex!(r"^( *\d\.)+ *$").is_match(rest);
    if are_floats || rest.trim().is_empty() { ("", line) } else { (label.trim(), rest) }
}

/// Splits at an ASCII `delimiter`, except within quotes.
pub fn split(text: &str, delimiter: char) -> Vec<&str> {
    let inside = text.trim().strip_prefix('|').unwrap_or(text.trim());
    let mut rest = if delimiter == '|' { inside.strip_suffix('|').unwrap_or(inside) } else { text };
    PARSERS.with_borrow_mut(|parsers| {
        let build = || ReaderBuilder::new().delimiter(delimiter as u8).build();
        let parser = parsers.entry(delimiter).or_insert_with(build);
        // Only the places where fields end are wanted, so that cells stay slices of the text.
        let mut unescaped = vec![0; text.len()];
        let mut fields = Vec::new();
        loop {
            // To the parser, a quote after a space is no quote.
            rest = rest.trim_start_matches(' ');
            parser.reset();
            let (result, used, _) = parser.read_field(rest.as_bytes(), &mut unescaped);
            if result != (ReadFieldResult::Field { record_end: false }) {
                fields.push(unquoted(rest));
                return fields;
            }
            fields.push(unquoted(&rest[..used - 1]));
            rest = &rest[used..];
        }
    })
}

/// A whole board on one line, such as `TH/HT`, `x-|-x` or `first: 1 0; 0 1`.
#[derive(Default)]
pub struct Folded<'a> {
    pub rows: Vec<Vec<&'a str>>,
    pub name: &'a str,
    /// Every field, if the line is a record of CSV such as `Easy,TH/HT,3`.
    pub record: Vec<&'a str>,
    /// Among other rows, spaces may be missing coins, `T/H` two cells, and `1,0;0,0` two decimals.
    pub may_be_a_row: bool,
}

impl<'a> Folded<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        let line = Some(line.trim()).filter(|it| it.contains(is_separator) || it.contains(':'))?;
        let quoted = regex!(r#"^"([^"]*)"[,;]*$"#).captures(line).map(|it| it.extract::<1>().1[0]);
        Self::named(line)
            .or_else(|| Self::in_record(line))
            .or_else(|| Self::bare(quoted.unwrap_or(split_label(line).1.trim())))
    }

    fn named(line: &'a str) -> Option<Self> {
        let named = regex!(r"^(.*)[:=](.*)$|^(\d+[.)]) (.*)$|^([^/|,]*(?:\w\w|\d)) (\S*[/|]\S*)$");
        let (_, [name, text]) =
            line.contains([':', '=', '/', '|', ';']).then(|| named.captures(line))??.extract();
        let text = unquoted(text.trim_end_matches([',', ';']));
        let is_a_part = matches!(Part::of(name), Part::Start | Part::Goal);
        let row = Fields::of(text).cells(0);
        let is_one_row =
            is_a_part && row.len() > 1 && row.iter().all(|cell| is_face(cell, MAX_FACES));
        let rows = Self::bare(text).filter(|it| !it.may_be_a_row).map(|it| it.rows);
        Some(Self { name, rows: rows.or(is_one_row.then(|| vec![row]))?, ..Self::default() })
    }

    fn in_record(line: &'a str) -> Option<Self> {
        let delimiter = [',', ';', '\t'].into_iter().find(|&it| line.contains(it))?;
        let record = line.contains('/').then(|| split(line, delimiter))?;
        let board_in =
            |field: &'a str| Self::bare(field).filter(|it| field.contains('/') && !it.may_be_a_row);
        let (boards, others): (Vec<&str>, Vec<&str>) =
            record.iter().partition(|it| board_in(it).is_some());
        let name = others.into_iter().find(|field| !field.is_empty()).unwrap_or("");
        Some(Self { name, record, ..board_in(only_filled(&boards)?)? })
    }

    fn bare(text: &'a str) -> Option<Self> {
        ['/', '|', ';', ',', ' '].into_iter().filter(|&it| text.contains(it)).find_map(
            |separator| {
                let mut parts = split(text, separator);
                parts.retain(|part| !part.is_empty());
                // Only a slash parts rows of one cell. Without quotes, 1,0 may be two cells.
                let is_one_cell =
                    |it: &&str| !is_run(it) && (text.contains('"') || !it.contains(','));
                let has_cell_delimiter = separator == ' ' && text.contains([',', ';', '|', '&']);
                if parts.len() < 2
                    || has_cell_delimiter
                    || (separator != '/' && parts.iter().any(is_one_cell))
                {
                    return None;
                }
                let rows: Vec<Vec<&str>> =
                    parts.iter().map(|part| Fields::of(part).cells(0)).collect();
                let tally = Tally::of(rows.iter().flatten().copied());
                // `120,345` is two numbers, and `25/12/2026` is a date.
                let are_dials = tally.is_in_digits()
                    && (separator == '/' || !parts.iter().any(|it| is_digits(it)));
                let is_board = match rows.iter().all(|row| row.len() == rows[0].len()) {
                    is_even if are_dials && (is_even || rows.iter().all(|row| row.len() > 2)) => {
                        true
                    }
                    true => tally.len() <= 3 || (separator == '/' && tally.is_mostly(is_known)),
                    // The 10 of `10 0110` is a label, and the slash of `n/a` parts no rows.
                    false if separator != '/' && parts.len() == 2 && is_digits(parts[0]) => false,
                    false => tally.len() <= 3 && tally.is_mostly(is_known),
                };
                let may_be_a_row = separator == ' ' || !parts.iter().any(|part| is_run(part));
                is_board.then(|| Self { rows, may_be_a_row, ..Self::default() })
            },
        )
    }
}
