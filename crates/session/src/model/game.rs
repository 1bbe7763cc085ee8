//! A puzzle, and the moves that have been played on it.

use super::setup::repacked;
use super::{Cell, Content, HelpSeen, MoveId, Problem, Stage, presets};
use coincube_formats::{MoveNames, PuzzleSpec, SavedGame, plain_title};
use coincube_solver::{Bits, Board, Face, Goal, Grid, Moves, Puzzle, Rule, Solution};
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Puzzle,
    played: Vec<MoveId>,
    now: Puzzle,
    title: String,
    /// Solve and Hint are hidden.
    pub hides_help: bool,
    /// The link or file that it came from said that the solver had helped.
    pub came_with_help: bool,
    /// A solution from the start that the generator proved shortest.
    proof: Option<Rc<[MoveId]>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameView {
    /// Play shows it again when the game is opened.
    pub(crate) solution: Option<ShownSolution>,
    pub(crate) help_at_win: Option<HelpAtWin>,
}

/// The help that had been seen when the game was last won, in this many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HelpAtWin {
    pub moves: usize,
    pub help: HelpSeen,
}

/// What Solve had on show.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownSolution {
    /// How many moves had been played when Solve was pressed.
    pub from: usize,
    pub moves: Vec<MoveId>,
    /// The best that was known from there.
    pub best: Solution,
}

impl Game {
    pub fn new(start: Puzzle) -> Self {
        Self {
            now: start.clone(),
            start,
            played: Vec::new(),
            title: String::new(),
            hides_help: false,
            came_with_help: false,
            proof: None,
        }
    }

    /// Leaves out any null sets. `like` may have the same moves, which are then shared.
    pub(crate) fn from_saved(saved: &SavedGame, like: Option<&Puzzle>) -> Result<Self, Problem> {
        let start = saved.puzzle.lay_out(like)?;
        let played = saved.moves.find_in(start.moves())?;
        let game = Self::new(start).after(&played).titled(&saved.title);
        Ok(Self { hides_help: saved.hides_help, came_with_help: saved.was_helped, ..game })
    }

    pub fn saved(&self) -> SavedGame {
        SavedGame {
            moves: MoveNames::of(self.moves(), &self.played),
            hides_help: self.hides_help,
            was_helped: self.came_with_help,
            ..SavedGame::unplayed(PuzzleSpec::of(&self.start), &self.title)
        }
    }

    pub fn start(&self) -> &Puzzle {
        &self.start
    }

    pub fn now(&self) -> &Puzzle {
        &self.now
    }

    /// The puzzle with every coin showing heads, so that work on it outlasts a move.
    pub fn shape(&self) -> Puzzle {
        self.start.with_tails(self.moves().shape().tails())
    }

    pub fn moves(&self) -> &Arc<Moves> {
        self.start.moves()
    }

    pub fn played(&self) -> &[MoveId] {
        &self.played
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// The title, unless it is the gallery's name, which would be false of any other puzzle.
    pub fn lasting_title(&self) -> &str {
        if presets::is_from_gallery(self) { "" } else { &self.title }
    }

    pub(crate) fn proof(&self) -> Option<&[MoveId]> {
        self.proof.as_deref()
    }

    /// Whether the two have the same start and moves, whatever else has been noted on them.
    pub(crate) fn is_at(&self, other: &Self) -> bool {
        self.played == other.played && self.start == other.start
    }

    /// Whether the player's moves have brought the coins to the goal.
    pub fn is_won(&self) -> bool {
        self.now.is_solved() && !self.played.is_empty()
    }

    #[must_use]
    pub fn titled(&self, title: &str) -> Self {
        Self { title: plain_title(title), ..self.clone() }
    }

    #[must_use]
    pub(crate) fn with_help_hidden(self, hides_help: bool) -> Self {
        Self { hides_help, ..self }
    }

    #[must_use]
    pub fn after(&self, moves: &[MoveId]) -> Self {
        Self { now: self.now.after(moves), played: [&self.played, moves].concat(), ..self.clone() }
    }

    /// `shortest` is taken on trust to be so, if it is a solution at all.
    #[must_use]
    pub(crate) fn proved_by(self, shortest: &[MoveId]) -> Self {
        let solves = !shortest.is_empty() && self.start.after(shortest).is_solved();
        let proof = solves.then(|| shortest.into());
        Self { proof, ..self }
    }

    /// The game as it was after its first `count` moves.
    #[must_use]
    pub fn rewound(&self, count: usize) -> Self {
        let (kept, taken_back) = self.played.split_at(count);
        Self { now: self.now.after(taken_back), played: kept.to_vec(), ..self.clone() }
    }

    /// The moves played since `base`, if this game carries on from it.
    pub fn played_since(&self, base: &Self) -> Option<&[MoveId]> {
        self.played.strip_prefix(base.played.as_slice()).filter(|_| self.start == base.start)
    }

    /// An edit makes a new game, but it keeps the title, and does not bring hidden help back.
    pub(crate) fn edited_to(&self, start: Puzzle) -> Self {
        if start == self.start {
            return self.rewound(0);
        }
        Self { title: self.lasting_title().into(), hides_help: self.hides_help, ..Self::new(start) }
    }

    /// A new game with the same shape, rule and goal, and tails on these cells.
    #[must_use]
    pub fn with_tails(&self, tails: &[Cell]) -> Self {
        let tails = Bits::from_ones(self.now.board().cells(), tails.iter().copied());
        self.edited_to(self.now.with_tails(&tails))
    }

    /// A new game from the coins as they lie now, under other terms.
    pub fn with_terms(&self, rule: &Rule, wrap: bool, goal: Goal) -> Result<Self, Problem> {
        let start = Puzzle::new(self.now.board().clone(), rule, wrap, goal)?;
        Ok(self.edited_to(start))
    }

    /// The same coins, and any goal picture, packed in another way.
    pub(crate) fn repacked(&self, grid: Grid) -> Result<Self, Problem> {
        let goal = match self.now.goal() {
            Goal::Board(picture) => Goal::Board(repacked(picture, grid)?),
            goal => goal.clone(),
        };
        let board = repacked(self.now.board(), grid)?;
        Ok(self.edited_to(Puzzle::new(board, self.moves().rule(), self.moves().wraps(), goal)?))
    }

    /// A new game on another board, under the same terms. A drawn goal follows the new shape.
    pub fn with_board(&self, board: Board) -> Result<Self, Problem> {
        if board.same_shape(self.now.board()) {
            return Ok(self.with_tails(&board.tails().to_vec()));
        }
        let goal = match self.now.goal() {
            Goal::Board(picture) => Goal::Board(fitted_to(picture, &board)?),
            goal => goal.clone(),
        };
        let start = Puzzle::new(board, self.moves().rule(), self.moves().wraps(), goal)?;
        Ok(self.edited_to(start))
    }

    pub fn with_coin_turned(&self, cell: Cell) -> Result<Self, Problem> {
        let mut board = self.now.board().clone();
        board.flip(&[cell]);
        self.with_board(board)
    }

    pub fn with_coin_added_or_removed(&self, cell: Cell) -> Result<Self, Problem> {
        let old = self.now.board();
        let face = |row: usize, column: usize| match face_at(old, row, column) {
            face if (row, column) != old.place(cell) => face,
            Some(_) => None,
            None => Some(Face::Heads),
        };
        self.with_board(Board::from_fn(old.rows(), old.columns(), face)?.on_grid(old.grid())?)
    }

    /// New cells get a coin showing heads.
    pub fn resized(&self, rows: usize, columns: usize) -> Result<Self, Problem> {
        let old = self.now.board();
        let step = old.grid().columns_per_coin();
        let indent = usize::from(!old.has_room_at(0));
        let face = |row: usize, column: usize| {
            let is_old = row < old.rows() && column < old.columns();
            let has_room = (row + column + indent).is_multiple_of(step);
            if is_old { face_at(old, row, column) } else { has_room.then_some(Face::Heads) }
        };
        self.with_board(Board::from_fn(rows, columns, face)?.on_grid(old.grid())?)
    }
}

impl Content for Game {
    type View = GameView;

    fn stage(&self) -> Stage {
        match self.played.len() {
            0 => Stage::NotBegun,
            _ if self.now.is_solved() => Stage::Finished,
            _ => Stage::UnderWay,
        }
    }

    fn extends(&self, earlier: &Self) -> bool {
        let keeps_title = earlier.title.is_empty() || earlier.title == self.title;
        self.played_since(earlier).is_some() && keeps_title
    }

    fn before_last_move(&self) -> Option<Self> {
        Some(self.rewound(self.played.len().checked_sub(1)?))
    }
}

pub(crate) fn face_at(board: &Board, row: usize, column: usize) -> Option<Face> {
    board.face(board.coin_at(row, column)?)
}

/// `picture` on the coins of `shape`, with heads where it has none.
fn fitted_to(picture: &Board, shape: &Board) -> Result<Board, Problem> {
    let face = |row: usize, column: usize| {
        shape.coin_at(row, column)?;
        Some(face_at(picture, row, column).unwrap_or(Face::Heads))
    };
    Ok(Board::from_fn(shape.rows(), shape.columns(), face)?.on_grid(shape.grid())?)
}
