//! Links. All their state is in the fragment, as in `#/play?board=HTH/TTH/HHH`.

use crate::{Params, Problem};
use coincube_solver::excerpt;
use std::fmt;

const PATHS: [(&str, Path); 8] = [
    ("", Path::Root),
    ("play", Path::Play),
    ("solver", Path::Solver),
    ("null-sets", Path::NullSets),
    ("cube", Path::Cube),
    ("chessboard", Path::Chessboard),
    ("learn", Path::Learn),
    ("transfer", Path::Transfer),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Path {
    /// The plain address.
    #[default]
    Root,
    Play,
    Solver,
    NullSets,
    Cube,
    Chessboard,
    Learn,
    Transfer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub path: Path,
    pub params: Params,
}

impl Path {
    /// Reads the path of a fragment, and ignores its parameters.
    pub fn of(fragment: &str) -> Result<Self, Problem> {
        let name = split(fragment).0.trim_matches(['#', '/']);
        match PATHS.iter().find(|(other, _)| *other == name) {
            Some(&(_, path)) => Ok(path),
            None => Err(format!("There is no screen called “{}”.", excerpt(name)).into()),
        }
    }

    fn name(self) -> &'static str {
        PATHS.iter().find(|(_, path)| *path == self).map_or("", |&(name, _)| name)
    }
}

impl Link {
    pub fn parse(fragment: &str) -> Result<Self, Problem> {
        Ok(Self { path: Path::of(fragment)?, params: Params::parse(split(fragment).1)? })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#/{}", self.path.name())?;
        if self.params.is_empty() { Ok(()) } else { write!(out, "?{}", self.params) }
    }
}

/// A fragment's path and query.
fn split(fragment: &str) -> (&str, &str) {
    fragment.split_once('?').unwrap_or((fragment, ""))
}

/// The fragment of `text`, if the text is nothing but a link to any copy of the app.
pub fn fragment_in(text: &str) -> Option<&str> {
    let link = text.trim();
    let fragment = &link[link.find("#/")?..];
    let is_ours = Path::of(fragment).is_ok_and(|path| path != Path::Root || has_board(fragment));
    (is_ours && !link.contains('\n')).then_some(fragment)
}

/// The parameters of a link to a board, where `line` has one among other words.
pub fn board_query_in(line: &str) -> Option<&str> {
    let fragment = line[line.find("#/")?..].split_whitespace().next()?;
    has_board(fragment).then(|| split(fragment).1)
}

fn has_board(fragment: &str) -> bool {
    split(fragment).1.contains("board=")
}
