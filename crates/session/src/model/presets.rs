//! Boards to start from.

use super::Game;
use coincube_solver::{Board, Goal, Grid, Moves, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: &'static str,
    board: &'static str,
    rule: &'static str,
    grid: Grid,
    wraps: bool,
}

const fn preset(name: &'static str, board: &'static str, rule: &'static str) -> Preset {
    Preset { name, board, rule, grid: Grid::Square, wraps: false }
}

const fn hex(name: &'static str, board: &'static str, rule: &'static str) -> Preset {
    Preset { grid: Grid::Hex, ..preset(name, board, rule) }
}

const fn ring(name: &'static str, board: &'static str, rule: &'static str) -> Preset {
    Preset { wraps: true, ..preset(name, board, rule) }
}

/// Puzzles to play or to edit, under their headings. Each can be solved.
pub const GALLERY: [(&str, &[Preset]); 3] = [
    (
        "Packed coins",
        &[
            hex("Triangle", "___T___/__T_T__/_T_H_T_/T_T_T_T", "triple"),
            hex("Triangle of lights", "___T___/__T_T__/_T_T_T_/T_T_T_T", "plus"),
            hex("Bullseye", "__T_T_T__/_T_H_H_T_/T_H_T_H_T/_T_H_H_T_/__T_T_T__", "triple"),
            hex("Diamond", "___T___/__T_T__/_T_T_T_/T_H_H_T/_T_T_T_/__T_T__/___T___", "triple"),
            hex("Star", "___T___/T_H_H_T/_H_H_H_/T_H_H_T/___T___", "triple"),
        ],
    ),
    (
        "Rings and rows",
        &[
            ring("Ring of 7", "THHHHHH", "triple"),
            ring("Ring of 12", "THHTHHTHHTHH", "triple"),
            ring("Clock", "THHHHHTHHHHH", "neighbours"),
            preset("Any three of 7", "TTTTTTT", "any:3"),
        ],
    ),
    (
        "Squares",
        &[
            preset("Lone coin", "HHHH/HTHH/HHHH/HHHH", "triple"),
            preset("Cross", "__TTT__/__TTT__/TTTTTTT/TTTHTTT/TTTTTTT/__TTT__/__TTT__", "triple"),
            preset("Lights Out", "TTTTT/TTTTT/TTTTT/TTTTT/TTTTT", "plus"),
            preset("Blocks", "THHT/HTTH/HTTH/THHT", "block"),
            preset("Neighbours only", "TTTT/TTTT/TTTT/TTTT", "neighbours"),
        ],
    ),
];

pub const NULL_SETS: [Preset; 8] = [
    preset("3×3, one null set", "HHH/HHH/HHH", "triple"),
    preset("3×4, the worked example", "HHHH/HHHH/HHHH", "triple"),
    preset("4×4", CHALLENGE_BOARD, "triple"),
    preset("Perfect, 10 coins", "HHHH/_HH_/HHHH", "triple"),
    preset("Perfect, 12 coins", "_HH_/HHHH/HHHH/_HH_", "triple"),
    preset("Lights Out, 5×5", FIVE_BY_FIVE, "plus"),
    hex("Hexagon", "__H_H_H__/_H_H_H_H_/H_H_H_H_H/_H_H_H_H_/__H_H_H__", "triple"),
    ring("Ring of 6", "HHHHHH", "triple"),
];

/// The cube's gallery.
pub const CUBES: [Preset; 5] = [
    preset("Three coins", "TTT", "single"),
    preset("Rows and columns", "HTT/THH", "whole-line"),
    TRIPLE_THREE,
    preset("Lights Out 3×3", "TTT/TTT/TTT", "plus"),
    preset("Triple 4×4", "HTTH/THHH/THTH/TTTT", "triple"),
];

/// It suits all three views of Explore: its graph is small, and it has one null set to find.
const TRIPLE_THREE: Preset = preset("Triple 3×3", "TTH/TTT/THH", "triple");

const FIVE_BY_FIVE: &str = "HHHHH/HHHHH/HHHHH/HHHHH/HHHHH";
pub(crate) const CHALLENGE_BOARD: &str = "HHHH/HHHH/HHHH/HHHH";

impl Preset {
    pub fn puzzle(self) -> Puzzle {
        let rule = self.rule.parse().expect("a preset's rule is valid");
        Puzzle::new(self.board(), &rule, self.wraps, Goal::Heads).expect("its rule fits its board")
    }

    fn board(self) -> Board {
        let board = self.board.parse().and_then(|board: Board| board.on_grid(self.grid));
        board.expect("a preset's board is valid")
    }

    /// Whether these are the moves of the preset's shape and rule.
    pub fn matches(self, moves: &Moves) -> bool {
        moves.shape().same_shape(&self.board())
            && moves.wraps() == self.wraps
            && self.rule.parse().as_ref() == Ok(moves.rule())
    }
}

pub(crate) fn is_from_gallery(game: &Game) -> bool {
    let mut all = GALLERY.iter().flat_map(|(_, presets)| *presets);
    all.any(|preset| preset.name == game.title() && preset.puzzle() == *game.start())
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

/// What free play and worksheets are like, until the user says otherwise.
pub(crate) fn free_play() -> Game {
    Game::new(puzzle(CHALLENGE_BOARD, "triple"))
}

/// The shape, rule and goal of every daily puzzle of the first series.
pub(crate) fn plain_daily_shape() -> Puzzle {
    puzzle(FIVE_BY_FIVE, "triple")
}

/// What Explore shows on a first visit.
pub fn first_board() -> Game {
    Game::new(TRIPLE_THREE.puzzle())
}

/// What the cube's opening builds. Its first four moves make a tesseract, and its fifth and last
/// closes a loop, which from this corner passes behind no other.
pub(crate) fn opening_board() -> Game {
    Game::new(puzzle("TTT/TTT", "whole-line"))
}
