//! Small random games over every rule, grid, goal and wrap.

use crate::page::Page;
use coincube_session::model::{Game, ScreenName};
use coincube_solver::{Board, Face, Goal, Grid, Puzzle, Random};

const RULES: [&str; 21] = [
    "triple",
    "triple",
    "triple",
    "single",
    "plus",
    "neighbours",
    "block",
    "row-column",
    "any:2",
    "any:3",
    "line:1",
    "line:2",
    "line:2:HV",
    "line:4",
    "pattern:xx/x_:turn",
    "pattern:x_x/_x_:clip",
    "pattern:x_x",
    "whole-line",
    "triangle",
    "list",
    "switches",
];

/// Brute force lists every set of moves.
const MAX_MOVES: usize = 16;
const MAX_COINS: usize = 12;

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

fn shape(random: &mut Random) -> Option<Board> {
    let is_hexagonal = random.below(5) == 0;
    let (rows, columns) = match is_hexagonal {
        true => pick(random, &[(2, 7), (3, 5), (3, 7), (4, 5)]),
        false => pick(random, &[(1, 4), (1, 5), (1, 8), (5, 1), (2, 3), (2, 4), (3, 3), (3, 4)]),
    };
    let has_holes = random.below(3) == 0;
    let face = |row: usize, column: usize| {
        let has_room = !is_hexagonal || (row + column).is_multiple_of(2);
        (has_room && !(has_holes && random.below(6) == 0)).then_some(Face::Heads)
    };
    let grid = if is_hexagonal { Grid::Hex } else { Grid::Square };
    Board::from_fn(rows, columns, face).ok()?.on_grid(grid).ok()
}

/// Some moves share their first coin, and some lie within others.
fn groups(random: &mut Random, shape: &Board) -> Vec<String> {
    let coins = shape.coins().to_vec();
    let near = &coins[..coins.len().min(5)];
    let one_move = |_| {
        let cells = (0..=random.below(4)).map(|_| shape.cell_name(pick(random, near)));
        cells.collect::<Vec<_>>().join(".")
    };
    (0..6).map(one_move).collect()
}

fn switches(random: &mut Random, shape: &Board) -> String {
    let named = ('A'..).zip(groups(random, shape)).map(|(name, cells)| format!("{name}={cells}"));
    format!("switches:{}", named.collect::<Vec<_>>().join(","))
}

fn shuffled(random: &mut Random, shape: &Board) -> Board {
    shape.with_positions(|_| random.below(shape.faces()))
}

fn some_moves(random: &mut Random, puzzle: &Puzzle, most: usize) -> Vec<usize> {
    let count = puzzle.moves().all().len();
    (0..random.below(most + 1)).filter(|_| count > 0).map(|_| random.below(count)).collect()
}

fn game(random: &mut Random, max_moves: usize, faces: usize) -> Option<Game> {
    let shape = shape(random)?.with_faces(faces).ok()?;
    let rule = match pick(random, &RULES) {
        "list" => format!("moves:{}", groups(random, &shape).join(",")),
        "switches" => switches(random, &shape),
        rule => rule.into(),
    };
    let goal = match random.below(5) {
        0 => Goal::Heads,
        1 => Goal::Tails,
        2 => Goal::Board(shuffled(random, &shape)),
        _ => Goal::Either,
    };
    let wraps = random.below(3) == 0;
    let any = Puzzle::new(shuffled(random, &shape), &rule.parse().ok()?, wraps, goal).ok()?;
    // Most arrangements of most boards have no solution, so most puzzles are scrambled goals.
    let solved = any.with_board(any.goal_boards().pop()?);
    let start = match random.below(5) {
        0 => any,
        _ => solved.after(&some_moves(random, &solved, 9)),
    };
    let is_small = start.moves().all().len() <= max_moves && shape.coins().count() <= MAX_COINS;
    let played = some_moves(random, &start, 4);
    is_small.then(|| Game::new(start).after(&played))
}

/// The same games for the same seed. Each has up to four moves played.
pub fn games(seed: u64, count: usize) -> Vec<Game> {
    games_with_up_to(MAX_MOVES, seed, count)
}

pub fn games_with_up_to(max_moves: usize, seed: u64, count: usize) -> Vec<Game> {
    let mut random = Random::new(seed);
    std::iter::repeat_with(|| game(&mut random, max_moves, 2)).flatten().take(count).collect()
}

/// Games with any number of faces, and few enough ways to press their moves to try them all.
pub fn games_with_any_faces(seed: u64, count: usize) -> Vec<Game> {
    let mut random = Random::new(seed);
    let with_faces = |faces: usize| {
        let max_moves = 5000_usize.ilog(faces) as usize;
        std::iter::repeat_with(|| game(&mut random, max_moves, faces)).flatten().next().unwrap()
    };
    (2..=10).cycle().take(count).map(with_faces).collect()
}

/// Opens the game's link on a screen. A failed test prints the links that it opened.
pub fn open(screen: ScreenName, game: &Game) -> Page {
    let link = screen.link(&game.saved().write()).to_string();
    println!("{link}");
    Page::open(&link)
}
