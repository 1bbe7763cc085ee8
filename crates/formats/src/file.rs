//! Game files and shelf files. Each is a header line, and then a game to a line.

use crate::{Problem, SavedGame, check_version, version_for};
use coincube_solver::MAX_TEXT_BYTES;

const GAME: &str = "coincube game ";
const SHELF: &str = "coincube shelf ";

pub const MAX_SHELF_GAMES: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File<'a> {
    /// Whether it has the header of a shelf file, or more than one game.
    pub is_shelf: bool,
    pub lines: Vec<Line<'a>>,
}

/// A game that is not read yet, so that one damaged line costs no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

/// `None` if the text does not begin with the header of either file.
pub fn read(text: &str) -> Option<Result<File<'_>, Problem>> {
    let mut lines = lines(text).peekable();
    let first = lines.peek()?.text;
    version_in(first)?;

    let mut games = Vec::new();
    let newest = version_for(text);
    for line in lines {
        // Files that were joined end to end have several headers.
        match version_in(line.text).map(|version| check_version(version, newest)) {
            Some(Ok(())) => {}
            Some(Err(newer)) => return Some(Err(newer)),
            None => games.push(line),
        }
    }
    Some(Ok(File { is_shelf: first.starts_with(SHELF) || games.len() > 1, lines: games }))
}

/// Reads a file that must hold exactly one game.
pub fn read_game(text: &str) -> Result<SavedGame, Problem> {
    match read(text).ok_or("It is not a saved game.")??.lines[..] {
        [line] => SavedGame::parse(line.text),
        _ => Err("It does not hold exactly one game.".into()),
    }
}

/// The lines that are not blank, whichever line ends the text has.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let all = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    all.map(|(number, text)| Line { number, text: text.trim() }).filter(|it| !it.text.is_empty())
}

fn version_in(header: &str) -> Option<&str> {
    header.strip_prefix(GAME).or_else(|| header.strip_prefix(SHELF)).map(str::trim)
}

pub fn write_game(game: &SavedGame) -> String {
    game_file(&game.write().to_string())
}

/// Makes one line of a shelf a game file of its own, without reading it.
pub fn game_file(line: &str) -> String {
    format!("{GAME}{}\n{line}\n", version_for(line))
}

/// Joins game files. A damaged one goes in as it is, so that it can be mended by hand.
pub fn write_shelf(games: &[impl AsRef<str>]) -> String {
    let mut lines = String::new();
    for file in games.iter().map(AsRef::as_ref) {
        let is_header = |line: &str| {
            let version = line.strip_prefix(GAME);
            version.is_some_and(|version| check_version(version, version_for(file)).is_ok())
        };
        let body = file.split_once('\n').filter(|(first, _)| is_header(first));
        lines += &body.map_or(file, |(_, body)| body).trim().replace(['\n', '\r'], " ");
        lines.push('\n');
    }
    format!("{SHELF}{}\n{lines}", version_for(&lines))
}

/// Refuses more game files than one shelf file may hold.
pub fn check_shelf(games: &[impl AsRef<str>]) -> Result<(), Problem> {
    if games.len() > MAX_SHELF_GAMES || write_shelf(games).len() > MAX_TEXT_BYTES {
        let why = format!("At most {MAX_SHELF_GAMES} puzzles and 1 MiB can be kept.");
        return Err(why.into());
    }
    Ok(())
}
