//! The levels, in their chapters. `data/levels.coincube` holds them as a shelf file.

use super::technique::Idea;
use super::{Game, Look};
use coincube_formats::{Params, PuzzleSpec, SavedGame, file};
use coincube_solver::{Board, Goal};
use std::sync::LazyLock;

const FILE: &str = include_str!("../../data/levels.coincube");

#[derive(Debug, PartialEq)]
pub struct Chapter {
    /// As a level's line names it.
    pub id: &'static str,
    pub name: &'static str,
    pub summary: &'static str,
    /// Hints in this chapter prefer it.
    pub idea: Option<Idea>,
}

const fn chapter(
    id: &'static str,
    name: &'static str,
    summary: &'static str,
    idea: Option<Idea>,
) -> Chapter {
    Chapter { id, name, summary, idea }
}

pub static CHAPTERS: [Chapter; 10] = [
    chapter("lines", "Lines", "Three in a row, any way round.", Some(Idea::Clear)),
    chapter("crossing", "Crossing", "Turned twice is not turned at all.", Some(Idea::Cross)),
    chapter("holes", "Shapes with holes", "Few lines reach the tips.", Some(Idea::OnlyWay)),
    chapter("sliding", "Sliding", "Move a tail without leaving a trace.", Some(Idea::Slide)),
    chapter("sweeping", "Sweeping", "Push the trouble ahead of you.", Some(Idea::Sweep)),
    chapter("perfect", "Perfect boards", "Always exactly one solution.", None),
    chapter("lone-coin", "The lone coin", "So near, and yet so far.", Some(Idea::LoneCoin)),
    chapter("detours", "Beating the obvious", "The plain line is the long way round.", None),
    chapter("together", "All together", "Several ideas on each board.", None),
    chapter("long", "The long game", "Take your time.", None),
];

#[derive(Debug, PartialEq)]
pub struct Level {
    /// From 1.
    pub number: usize,
    pub chapter: &'static Chapter,
    pub board: Board,
    /// Its goal, if that is a picture.
    goal: Option<Board>,
    pub wraps: bool,
    pub look: Look,
    /// The tests prove it.
    pub par: usize,
    /// It stands for the level in a link with progress. It stays when levels are reordered.
    pub serial: usize,
    /// Its puzzle in the notation of a link. Scores go by this, and not by its number or name.
    pub(crate) id: String,
    params: Params,
}

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let shelf = file::read(FILE).and_then(Result::ok).expect("the levels are a shelf file");
    (1..)
        .zip(shelf.lines)
        .map(|(number, line)| Level::read(number, line.text).expect("a level is valid"))
        .collect()
});

pub fn all() -> &'static [Level] {
    &LEVELS
}

pub(crate) fn with_puzzle(puzzle: &PuzzleSpec) -> Option<&'static Level> {
    let id = puzzle.write().to_string();
    all().iter().find(|level| level.id == id)
}

/// The level that a link names. A level's link has both its puzzle and its name.
pub(crate) fn named_by(saved: &SavedGame) -> Option<&'static Level> {
    with_puzzle(&saved.puzzle).filter(|level| level.name() == saved.title)
}

impl Chapter {
    pub fn levels(&self) -> impl Iterator<Item = &'static Level> {
        all().iter().filter(move |level| level.chapter == self)
    }
}

impl Level {
    fn read(number: usize, line: &str) -> Option<Self> {
        let params = Params::parse(line).ok()?;
        let puzzle = PuzzleSpec::read(&params).ok()?;
        let id = puzzle.write().to_string();
        let chapter = CHAPTERS.iter().find(|chapter| chapter.id == params.text("chapter"))?;
        Some(Self {
            number,
            chapter,
            look: Look::under(&puzzle.rule, puzzle.board.faces(), false),
            board: puzzle.board,
            goal: if let Goal::Board(goal) = puzzle.goal { Some(goal) } else { None },
            wraps: puzzle.wrap,
            par: params.text("par").parse().ok()?,
            serial: params.text("serial").parse().ok()?,
            id,
            params,
        })
    }

    pub fn name(&self) -> &str {
        self.params.text("title")
    }

    /// What stands for it on the map: the picture to draw, or else its start.
    pub fn emblem(&self) -> &Board {
        self.goal.as_ref().unwrap_or(&self.board)
    }

    /// What the player is told before the first move.
    pub fn tip(&self) -> &str {
        self.params.text("tip")
    }

    pub fn game(&self) -> Game {
        let game = SavedGame::read(&self.params).and_then(|saved| Game::from_saved(&saved, None));
        game.expect("a level's rule fits its board")
    }

    pub fn next(&self) -> Option<&'static Self> {
        all().get(self.number)
    }
}
