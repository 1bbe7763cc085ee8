//! Boards to start from.

use crate::game::Game;
use crate::{Problem, levels};
use coincube_solver::{Board, Goal, Moves, Puzzle, Random, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: &'static str,
    board: &'static str,
    rule: &'static str,
}

const fn preset(name: &'static str, board: &'static str, rule: &'static str) -> Preset {
    Preset { name, board, rule }
}

pub const NULL_SETS: [Preset; 6] = [
    preset("3×3, one null set", "HHH/HHH/HHH", "triple"),
    preset("3×4, the worked example", "HHHH/HHHH/HHHH", "triple"),
    preset("4×4", CHALLENGE_BOARD, "triple"),
    preset("Perfect, 10 coins", "HHHH/_HH_/HHHH", "triple"),
    preset("Perfect, 12 coins", "_HH_/HHHH/HHHH/_HH_", "triple"),
    preset("Lights Out, 5×5", FIVE_BY_FIVE, "plus"),
];

/// The gallery has little room, so these names are short.
pub const CUBES: [Preset; 8] = [
    preset("Square", "TT", "single"),
    preset("Cube", "TTT", "single"),
    preset("Tesseract", "TT/TT", "single"),
    SHOWPIECE,
    preset("6-cube", "TTT/TTT", "single"),
    preset("Triple 3×3", "TTH/TTT/THH", "triple"),
    preset("Triple 3×4", "THHT/HTTH/HHTT", "triple"),
    preset("Triple 4×4", "HTTH/THHH/THTH/TTTT", "triple"),
];

/// Its graph is exactly a 9-cube.
const SHOWPIECE: Preset = preset("Lights Out", "TTT/TTT/TTT", "plus");
pub(crate) const FIVE_BY_FIVE: &str = "HHHHH/HHHHH/HHHHH/HHHHH/HHHHH";
pub(crate) const CHALLENGE_BOARD: &str = "HHHH/HHHH/HHHH/HHHH";

/// The null sets that the 4×4 challenge gives, rebuilt from the description in a "Puzzle of the
/// Week" series.
pub(crate) const CHALLENGE_SETS: [&str; 6] = [
    "Hb1 Hb2 Hb3 Va2 Vb2 Vc2",
    "Hc1 Hc2 Hc3 Vb2 Vc2 Vd2",
    "Hb2 Hb3 Hb4 Va3 Vb3 Vc3",
    "Hc2 Hc3 Hc4 Vb3 Vc3 Vd3",
    "Hb1 Hc1 Va2 Va3 Uc2 Ub3",
    "Hb1 Hc1 Vd2 Vd3 Db2 Dc3",
];

impl Preset {
    pub fn puzzle(self) -> Puzzle {
        puzzle(self.board, self.rule)
    }

    /// Whether these are the moves of the preset's shape and rule.
    pub fn matches(self, moves: &Moves) -> bool {
        let is_shape = self.board.parse().is_ok_and(|board| moves.shape().same_shape(&board));
        is_shape && !moves.wraps() && self.rule.parse().as_ref() == Ok(moves.rule())
    }
}

/// A puzzle written in the source.
///
/// # Panics
/// If the board or the rule is not valid notation.
pub fn puzzle(board: &str, rule: &str) -> Puzzle {
    let board = board.parse().expect("a preset's board is valid");
    let rule = rule.parse().expect("a preset's rule is valid");
    Puzzle::new(board, &rule, false, Goal::Heads).expect("a preset's rule fits its board")
}

/// The first level. The demonstration plays its top row.
pub fn opening() -> Game {
    levels::all()[0].game()
}

/// What free play and worksheets are like, until the user says otherwise.
pub(crate) fn free_play() -> Game {
    Game::new(puzzle(CHALLENGE_BOARD, "triple"))
}

pub fn opening_cube() -> Game {
    Game::new(SHOWPIECE.puzzle())
}

/// A few moves from the goal, on a 4×4 unless the goal has a shape.
pub(crate) fn scrambled(rule: &Rule, wrap: bool, goal: Goal) -> Result<Puzzle, Problem> {
    let shape = match &goal {
        Goal::Board(picture) => picture.clone(),
        _ => Board::new(4, 4)?,
    };
    let like = Puzzle::new(shape, rule, wrap, goal)?;
    let solved = like.with_tails(like.goal_boards()[0].tails());
    // Released links rely on this seed and count.
    let scramble = Random::new(1).sample(like.moves().all().len(), 3);
    Ok(solved.after(&scramble))
}
