//! Coincube's own game files, shelf files and links: a puzzle to a line, as `name=value` pairs.

use super::remark::Subject;
use super::{Found, ReadError, Reader, Reading, Readings, Remark, table};
use crate::{BoardError, Goal, Rule, excerpt};
use alloc::{borrow::Cow, collections::BTreeMap, format, string::String, vec::Vec};
use core::{fmt::Display, str::FromStr};

const HEADERS: [&str; 2] = ["coincube game ", "coincube shelf "];
const VERSION: &str = "1";

/// `None` if the text has neither a file's header nor a link to a board.
pub(super) fn read(text: &str, reader: &mut Reader) -> Result<Option<Readings>, ReadError> {
    let first_line = text.trim_start().lines().next().unwrap_or("");
    let version = HEADERS.iter().find_map(|header| first_line.strip_prefix(header));
    if let Some(version) = version {
        check_version(version.trim())?;
    }

    let mut boards = Vec::new();
    let mut remarks = Vec::new();
    let mut other_lines = String::new();
    for (number, line) in (1..).zip(text.lines()) {
        let query = match version {
            Some(_) => Some(line.trim()).filter(|line| !line.is_empty() && !is_header(line)),
            None => query_of_link(line),
        };
        match query {
            Some(query) => boards.push(read_game(number, query, &mut remarks)),
            None if version.is_none() => other_lines += line,
            None => {}
        }
        other_lines.push('\n');
    }
    if boards.is_empty() {
        return version.map_or(Ok(None), |_| Err(BoardError::Empty.into()));
    }
    let mut readings = table::read_around(boards, &other_lines, reader);
    readings.remarks.extend(remarks);
    Ok(Some(readings))
}

/// Files that were joined end to end have several.
fn is_header(line: &str) -> bool {
    HEADERS.iter().any(|header| line.strip_prefix(header) == Some(VERSION))
}

fn query_of_link(line: &str) -> Option<&str> {
    let (_, route) = line.split_once("#/")?;
    let (_, query) = route.split_whitespace().next()?.split_once('?')?;
    query.contains("board=").then_some(query)
}

fn check_version(version: &str) -> Result<(), ReadError> {
    if version == VERSION {
        return Ok(());
    }
    let why =
        format!("It is in format version “{}”, and needs a newer Coincube.", excerpt(version));
    Err(ReadError::SavedGame(why))
}

fn read_game(line: usize, query: &str, remarks: &mut Vec<Remark>) -> Found {
    let pairs = Pairs(form_urlencoded::parse(query.as_bytes()).collect());
    if pairs.get("moves").is_some() {
        remarks.push(Remark::new(line, Subject::MovesPlayed));
    }
    let mut found = pairs.game(line).unwrap_or_else(|error| Found::new(line, Err(error)));
    found.set_title(pairs.get("title").unwrap_or(""));
    found
}

struct Pairs<'a>(BTreeMap<Cow<'a, str>, Cow<'a, str>>);

impl Pairs<'_> {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(Cow::as_ref)
    }

    fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, ReadError> {
        let value = self.get(name).map(str::parse).transpose();
        value.map_err(|error| ReadError::SavedGame(format!("{error}")))
    }

    fn game(&self, line: usize) -> Result<Found, ReadError> {
        let damaged = |why: &str| ReadError::SavedGame(why.into());
        check_version(self.get("v").unwrap_or(VERSION))?;
        let board = self.parsed("board")?.ok_or_else(|| damaged("It has no board."))?;
        let rule: Rule = self.parsed("rule")?.unwrap_or_default();
        let goal: Goal = self.parsed("goal")?.unwrap_or_default();
        let wrap = match self.get("wrap") {
            Some("1" | "true") => true,
            Some("0" | "false") | None => false,
            Some(_) => return Err(damaged("“wrap” must be 0 or 1.")),
        };
        let reading = Reading { rule: Some(rule), ..Reading::of(board) };
        let mut found = Found { goal: Some(goal), wrap, ..Found::new(line, Ok(reading)) };
        found.put_on(self.parsed("grid")?.unwrap_or_default());
        Ok(found)
    }
}
