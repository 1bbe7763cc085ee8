//! Versioned `name=value` pairs: the form of every link, file and stored record.

use crate::Problem;
use coincube_solver::{Board, BoardError, Grid, MAX_FACES, MAX_TEXT_BYTES, excerpt};
use std::error::Error;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

const VERSION: &str = "1";
/// Version 2 adds `faces`. Only text with dials is written in it, so earlier releases open the rest.
const DIALS_VERSION: &str = "2";
const FLAGS: [(&str, bool); 4] = [("0", false), ("1", true), ("false", false), ("true", true)];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params(Vec<(String, String)>);

impl Params {
    /// Pairs that say their version.
    pub fn versioned() -> Self {
        Self::default().with("v", VERSION)
    }

    pub fn parse(query: &str) -> Result<Self, Problem> {
        if query.len() > MAX_TEXT_BYTES {
            return Err(BoardError::TooLong.into());
        }
        let params = Self(form_urlencoded::parse(query.as_bytes()).into_owned().collect());
        check_version(params.get("v").unwrap_or(VERSION), version_for(query))?;
        Ok(params)
    }

    /// The last value with this name.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().rfind(|(other, _)| other == name)?;
        Some(value)
    }

    /// The value, which is empty if there is none.
    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or("")
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.get(name).is_some())
    }

    /// A value in the solver's notation.
    pub fn parsed<T>(&self, name: &str) -> Result<Option<T>, Problem>
    where
        T: FromStr<Err: Error + 'static>,
    {
        Ok(self.get(name).map(str::parse).transpose()?)
    }

    /// The board, on its grid.
    pub fn board(&self) -> Result<Option<Board>, Problem> {
        let grid = self.grid()?;
        let Some(text) = self.get("board") else { return Ok(None) };
        Ok(Some(Board::parse_with_faces(text, self.faces()?)?.on_grid(grid)?))
    }

    pub fn faces(&self) -> Result<usize, Problem> {
        let faces =
            self.get("faces").map(|text| parse_number("number of faces", text, 2..=MAX_FACES));
        Ok(faces.transpose()?.unwrap_or(2))
    }

    pub fn grid(&self) -> Result<Grid, Problem> {
        Ok(self.parsed("grid")?.unwrap_or_default())
    }

    pub fn flag(&self, name: &str) -> Result<bool, Problem> {
        Ok(self.choice(name, &FLAGS)?.unwrap_or(false))
    }

    /// The option that the value names.
    pub fn choice<T: Copy>(&self, name: &str, options: &[(&str, T)]) -> Result<Option<T>, Problem> {
        let Some(text) = self.get(name) else { return Ok(None) };
        if let Some(&(_, option)) = options.iter().find(|(word, _)| *word == text) {
            return Ok(Some(option));
        }
        let words: Vec<&str> = options.iter().map(|&(word, _)| word).collect();
        Err(format!("“{name}” must be one of {}, not “{}”.", words.join(", "), excerpt(text))
            .into())
    }

    pub fn number(
        &self,
        name: &str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>, Problem> {
        self.get(name).map(|text| parse_number(name, text, range)).transpose()
    }

    /// Adds a pair, in place of any with the same name. An empty value only removes it.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.retain(|(other, _)| other != name);
        let value = value.to_string();
        if !value.is_empty() {
            self.0.push((name.into(), value));
        }
        self
    }

    #[must_use]
    pub fn with_board(self, board: &Board) -> Self {
        self.with_optional("v", board.has_dials().then_some(DIALS_VERSION))
            .with("board", board)
            .with_grid(board.grid())
            .with_optional("faces", board.has_dials().then_some(board.faces()))
    }

    /// The square grid goes without saying.
    #[must_use]
    pub fn with_grid(self, grid: Grid) -> Self {
        self.with_optional("grid", Some(grid).filter(|&grid| grid != Grid::default()))
    }

    #[must_use]
    pub fn with_optional(self, name: &str, value: Option<impl ToString>) -> Self {
        self.with(name, value.map(|value| value.to_string()).unwrap_or_default())
    }

    /// Adds the word that `options` have for `chosen`.
    #[must_use]
    pub fn with_choice<T: PartialEq>(self, name: &str, options: &[(&str, T)], chosen: T) -> Self {
        let word = options.iter().find(|(_, option)| *option == chosen).map(|&(word, _)| word);
        self.with_optional(name, word)
    }

    #[must_use]
    pub fn with_flag(self, name: &str, is_set: bool) -> Self {
        self.with(name, if is_set { "1" } else { "" })
    }

    /// Adds every pair of `other`, in place of any with the same name.
    #[must_use]
    pub fn with_all(self, other: &Self) -> Self {
        other.pairs().fold(self, |params, (name, value)| params.with(name, value))
    }

    #[must_use]
    pub fn without(mut self, names: &[&str]) -> Self {
        self.0.retain(|(name, _)| !names.contains(&name.as_str()));
        self
    }
}

/// The version for a file that holds `text`, which is made of pairs.
pub fn version_for(text: &str) -> &'static str {
    if text.contains("faces=") { DIALS_VERSION } else { VERSION }
}

/// Refuses any version but the first, and the one that is `needed` for the text: see [`version_for`].
pub fn check_version(version: &str, needed: &str) -> Result<(), Problem> {
    if version == VERSION || version == needed {
        return Ok(());
    }
    let why = format!(
        "It is in format version “{}”, and this Coincube reads version {VERSION}, or {DIALS_VERSION} \
         with dials. A newer Coincube may open it.",
        excerpt(version)
    );
    Err(why.into())
}

/// `text` as a number in `range`, or a message that calls it `name`.
pub fn parse_number(
    name: &str,
    text: &str,
    range: RangeInclusive<usize>,
) -> Result<usize, Problem> {
    match text.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => {
            let (least, most) = range.into_inner();
            let text = excerpt(text);
            let why =
                format!("The {name} must be a whole number from {least} to {most}, not “{text}”.");
            Err(why.into())
        }
    }
}

impl fmt::Display for Params {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, (name, value)) in self.0.iter().enumerate() {
            let separator = if place == 0 { "" } else { "&" };
            write!(out, "{separator}{name}=")?;
            for piece in form_urlencoded::byte_serialize(value.as_bytes()) {
                // These are safe in a fragment, and keep boards and rules readable.
                out.write_str(match piece {
                    "%2F" => "/",
                    "%3A" => ":",
                    "%2C" => ",",
                    other => other,
                })?;
            }
        }
        Ok(())
    }
}
