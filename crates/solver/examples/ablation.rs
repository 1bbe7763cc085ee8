//! Switches off each method in turn, and prints what that costs as a Markdown table.
//!
//! A cell gives the time as a multiple of the whole solver's, and any proofs lost. Where the whole
//! solver proves nothing, it gives the change in the total length and in the total bound.

use coincube_solver::{Board, Effort, Goal, Method, Puzzle, Random, Watcher, solve_without};
use std::error::Error;
use std::slice;
use std::time::{Duration, Instant};

/// Elimination and counting come with the first answer, and cannot be switched off.
static METHODS: [Method; 10] = [
    Method::Enumeration,
    Method::Viterbi,
    Method::ClampedViterbi,
    Method::BeamSearch,
    Method::NeighbourhoodSearch,
    Method::InformationSets,
    Method::OrderedStatistics,
    Method::Lagrangian,
    Method::BlockRelaxation,
    Method::BranchAndBound,
];

/// For each board. A time-out counts as this long.
const CAP: Duration = Duration::from_secs(4);
/// The cells of a row take turns, so that the machine's drift falls on all. The best time counts.
const MIN_TURNS: usize = 3;
/// A quick row gets further turns, until it has taken this long.
const MIN_MEASURED: Duration = Duration::from_secs(15);

#[derive(Clone, Copy)]
enum Start {
    Random,
    /// A few moves from the goal, on a wrapped board.
    FewMovesWrapped,
    RandomWrapped,
}

const FEW_MOVES: usize = 8;

/// The number of boards, their rows and columns, the rule and how they start.
const ROWS: [(u64, usize, usize, &str, Start); 17] = [
    (10, 8, 8, "triple", Start::Random),
    (10, 10, 10, "triple", Start::Random),
    (10, 12, 12, "triple", Start::Random),
    (6, 16, 16, "triple", Start::Random),
    (3, 18, 18, "triple", Start::Random),
    (2, 20, 20, "triple", Start::Random),
    (1, 32, 32, "triple", Start::Random),
    (1, 100, 100, "triple", Start::Random),
    (2, 3, 3000, "triple", Start::Random),
    (2, 8, 500, "triple", Start::Random),
    (2, 10, 400, "triple", Start::Random),
    (2, 11, 100, "triple", Start::Random),
    (3, 12, 12, "triple", Start::RandomWrapped),
    (1, 47, 47, "plus", Start::Random),
    (1, 18, 18, "line:7:HV", Start::Random),
    (1, 30, 30, "line:8", Start::Random),
    (2, 16, 16, "line:6", Start::FewMovesWrapped),
];

#[derive(Default)]
struct Tally {
    time: Duration,
    proofs: isize,
    length: isize,
    bound: isize,
}

struct Deadline(Instant);

impl Watcher for Deadline {
    fn proceed(&mut self, _done: f32) -> bool {
        Instant::now() < self.0
    }
}

fn scramble(heads: &Puzzle, start: Start, seed: u64) -> Puzzle {
    let mut random = Random::new(seed);
    let moves = heads.moves().all().len();
    let played: Vec<usize> = match start {
        Start::FewMovesWrapped => random.sample(moves, FEW_MOVES),
        _ => (0..moves).filter(|_| random.below(2) == 0).collect(),
    };
    heads.after(&played)
}

fn solve_all(puzzles: &[Puzzle], left_out: &'static [Method]) -> Tally {
    let mut tally = Tally::default();
    for puzzle in puzzles {
        let start = Instant::now();
        let answer =
            solve_without(left_out, puzzle, Effort::UntilStopped, &mut Deadline(start + CAP));
        let solution = answer.solution().expect("a scramble can be undone");
        tally.time += start.elapsed().min(CAP);
        tally.proofs += isize::from(solution.is_shortest());
        tally.length += solution.moves.len() as isize;
        tally.bound += solution.lower_bound as isize;
    }
    tally
}

/// One tally for each choice of methods to leave out.
fn measure(puzzles: &[Puzzle], choices: &[&'static [Method]]) -> Vec<Tally> {
    let start = Instant::now();
    let mut tallies: Vec<Tally> = choices.iter().map(|choice| solve_all(puzzles, choice)).collect();
    let mut turns = 1;
    while turns < MIN_TURNS || start.elapsed() < MIN_MEASURED {
        for (tally, choice) in tallies.iter_mut().zip(choices) {
            // A time-out would only be repeated.
            if tally.proofs == puzzles.len() as isize {
                tally.time = tally.time.min(solve_all(puzzles, choice).time);
            }
        }
        turns += 1;
    }
    tallies
}

fn loss(whole: &Tally, without: &Tally) -> String {
    if whole.proofs == 0 {
        return format!("{:+}, {:+}", without.length - whole.length, without.bound - whole.bound);
    }
    let ratio = without.time.div_duration_f64(whole.time);
    match without.proofs - whole.proofs {
        0 => format!("{ratio:.1}"),
        change => format!("{ratio:.1}, {change:+} proved"),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| boards | with all | {} |", METHODS.map(Method::id).join(" | "));
    println!("| --- | --- |{}", " --- |".repeat(METHODS.len()));
    let mut choices: Vec<&[Method]> = vec![&[]];
    choices.extend(METHODS.iter().map(slice::from_ref));
    for (count, rows, columns, rule, start) in ROWS {
        let wraps = !matches!(start, Start::Random);
        let heads = Puzzle::new(Board::new(rows, columns)?, &rule.parse()?, wraps, Goal::Heads)?;
        let puzzles: Vec<Puzzle> = (0..count).map(|seed| scramble(&heads, start, seed)).collect();

        let tallies = measure(&puzzles, &choices);
        let (whole, partial) = (&tallies[0], &tallies[1..]);
        let summary = match whole.proofs {
            0 => format!("{} moves, bound {}", whole.length, whole.bound),
            proofs => format!("{} ms, {proofs} proved", whole.time.as_millis()),
        };
        let cells: Vec<String> = partial.iter().map(|without| loss(whole, without)).collect();
        let edges = if wraps { ", wrapped" } else { "" };
        println!(
            "| {count} of {rows}×{columns} `{rule}`{edges} | {summary} | {} |",
            cells.join(" | ")
        );
    }
    Ok(())
}
