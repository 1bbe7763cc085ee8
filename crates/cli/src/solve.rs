//! `coincube solve`

use crate::input::{PuzzleOptions, read_one};
use crate::report::{Outcome, Report};
use crate::supervisor::{Supervisor, seconds};
use crate::{unsolvable, wording};
use coincube_formats::answers::grid;
use coincube_import::Entry;
use coincube_solver::{
    Answer, Count, Effort, Method, Methods, Puzzle, Solution, Watcher, nearest, solve,
};
use serde_json::json;
use std::{path::PathBuf, time::Duration};

/// People read a larger count more easily as a power.
const MOST_IN_DIGITS: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The board, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
    /// Answer every board in the file, in order
    #[arg(long)]
    pub each: bool,
    /// Keep improving for this long, then print the best so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time: Option<Duration>,
    /// If there is no solution, also find the fewest coins that can be left wrong
    #[arg(long)]
    nearest: bool,
    /// Also write the solution as a grid, with the letter of each move on its coin
    #[arg(long)]
    letters: bool,
    /// Also say which method found the answer, and which proved it
    #[arg(long)]
    verbose: bool,
}

pub fn run(arguments: Arguments) -> Outcome<Report> {
    let entry =
        read_one(&arguments.file, &arguments.puzzle.options(), "Use --each to answer them all.")?;
    answer(&entry, &arguments, &mut Supervisor::start("Solving", arguments.time))
}

pub fn answer(
    entry: &Entry,
    arguments: &Arguments,
    supervisor: &mut Supervisor,
) -> Outcome<Report> {
    let puzzle = arguments.puzzle.read(entry)?;
    let effort = if arguments.time.is_some() { Effort::UntilStopped } else { Effort::Standard };
    let mut observer = Observer { supervisor, methods: None, count: None };
    let answer = solve(&puzzle, effort, &mut observer);
    let Observer { supervisor, methods, count } = observer;

    let mut report = match &answer {
        Answer::Solvable(solution) => solution_report(&puzzle, solution, count),
        Answer::Unsolvable { witness } => unsolvable::report(&puzzle, witness),
    };
    if arguments.nearest && answer.solution().is_none() {
        supervisor.begin("Finding the nearest board");
        unsolvable::add_nearest(&mut report, &puzzle, &nearest(&puzzle, effort, supervisor));
    }
    if let Some(solution) = answer.solution().filter(|_| arguments.letters) {
        let grid = grid::write(puzzle.moves(), &solution.moves)
            .ok_or("--letters needs moves that each have a coin and one letter.")?;
        report.json["letters"] = json!(grid);
        report.lines.extend([String::new(), grid]);
    }
    if arguments.verbose {
        add_methods(&mut report, &answer, methods);
    }
    Ok(report)
}

/// Passes everything on to the supervisor, and keeps the number of solutions and the methods
/// behind the latest one.
struct Observer<'a> {
    supervisor: &'a mut Supervisor,
    methods: Option<Methods>,
    count: Option<Count>,
}

impl Watcher for Observer<'_> {
    fn proceed(&mut self, done: f32) -> bool {
        self.supervisor.proceed(done)
    }

    fn counted(&mut self, solutions: Count) {
        self.count = Some(solutions);
    }

    fn improved(&mut self, solution: &Solution, methods: Methods) {
        self.methods = Some(methods);
        self.supervisor.improved(solution, methods);
    }
}

fn solution_report(puzzle: &Puzzle, solution: &Solution, count: Option<Count>) -> Report {
    let (board, moves) = (puzzle.board(), puzzle.moves());
    let fields = json!({
        "status": if solution.is_shortest() { "shortest" } else { "best-found" },
        "moves": moves.names(&solution.moves),
        "length": solution.moves.len(),
        "lower_bound": solution.lower_bound,
        "solutions": count.map(wording::digits),
    });
    let mut lines = vec![format!("{board:#}"), String::new()];
    lines.extend(count.map(how_many));
    lines.push(solution.to_string());
    lines.extend(wording::instructions(moves, &solution.moves));
    Report::about(board, fields, lines)
}

fn how_many(solutions: Count) -> String {
    match solutions.to_u64() {
        Some(1) => "There is 1 solution.".into(),
        Some(count @ ..=MOST_IN_DIGITS) => format!("There are {count} solutions in all."),
        _ => format!("There are {} solutions in all.", wording::powers(solutions)),
    }
}

fn add_methods(report: &mut Report, answer: &Answer, methods: Option<Methods>) {
    // No methods are reported for an unsolvable board, which elimination proves alone.
    let found_by = methods.map_or(Method::Elimination, |methods| methods.found_by);
    let bounded_by = methods.map_or(Method::Elimination, |methods| methods.bounded_by);
    let finder = describe(found_by);
    let prover = describe(bounded_by);
    report.lines.push(String::new());
    match answer {
        Answer::Solvable(solution) => {
            report.lines.push(format!("Found by {finder}."));
            report.lines.push(if solution.is_shortest() {
                format!("Proved shortest by {prover}.")
            } else {
                let bound = solution.lower_bound;
                format!("Not proved shortest. The lower bound of {bound} was proved by {prover}.")
            });
        }
        Answer::Unsolvable { .. } => report.lines.push(format!("Proved unsolvable by {prover}.")),
    }

    let solution = answer.solution();
    let is_proved = solution.is_none_or(Solution::is_shortest);
    report.json["found_by"] = json!(solution.map(|_| found_by.id()));
    report.json["lower_bound_by"] = json!(solution.map(|_| bounded_by.id()));
    report.json["proved_by"] = json!(is_proved.then(|| bounded_by.id()));
}

fn describe(method: Method) -> String {
    format!("{} ({method})", method.in_plain_words())
}
