//! `coincube solve`

use crate::input::{BoardOptions, read_one, with_way_out};
use crate::report::{Outcome, Report};
use crate::supervisor::{Supervisor, seconds};
use coincube_import::{Entry, Options};
use coincube_solver::{
    Answer, Effort, Method, Methods, Puzzle, RuleKind, Solution, Watcher, solve,
};
use serde_json::json;
use std::{path::PathBuf, time::Duration};

const MOVES_PER_LINE: usize = 16;

#[derive(clap::Args)]
pub struct Arguments {
    /// The board, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub board: BoardOptions,
    /// heads (the default), tails, either, or a board in H and T or in the file's own symbols
    #[arg(long, value_name = "G", allow_hyphen_values = true)]
    goal: Option<String>,
    /// Answer every board in the file, in order
    #[arg(long)]
    pub each: bool,
    /// Keep improving for this long, then print the best so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time: Option<Duration>,
    /// Also say which method found the answer, and which proved it
    #[arg(long)]
    verbose: bool,
}

impl Arguments {
    pub fn options(&self) -> Options {
        Options { has_own_goal: self.goal.is_some(), ..self.board.options() }
    }
}

pub fn run(arguments: Arguments) -> Outcome<Report> {
    let entry = read_one(&arguments.file, &arguments.options(), "Use --each to answer them all.")?;
    answer(&entry, &arguments, &mut Supervisor::start("Solving", arguments.time))
}

pub fn answer(
    entry: &Entry,
    arguments: &Arguments,
    supervisor: &mut Supervisor,
) -> Outcome<Report> {
    let input = entry.reading.clone().map_err(with_way_out)?;
    let goal = match &arguments.goal {
        Some(text) => input.read_goal(text, &arguments.options())?,
        None => *input.goal.clone().unwrap_or_default(),
    };
    let puzzle = arguments.board.puzzle(input, goal)?;
    let effort = if arguments.time.is_some() { Effort::UntilStopped } else { Effort::Standard };
    let mut observer = Observer { supervisor, methods: None };
    let answer = solve(&puzzle, effort, &mut observer);

    let mut report = match &answer {
        Answer::Solvable(solution) => solution_report(&puzzle, solution),
        Answer::Unsolvable { witness } => witness_report(&puzzle, witness),
    };
    if arguments.verbose {
        add_methods(&mut report, &answer, observer.methods);
    }
    Ok(report)
}

/// Passes everything on to the supervisor, and keeps the methods behind the latest solution.
struct Observer<'a> {
    supervisor: &'a mut Supervisor,
    methods: Option<Methods>,
}

impl Watcher for Observer<'_> {
    fn proceed(&mut self, done: f32) -> bool {
        self.supervisor.proceed(done)
    }

    fn improved(&mut self, solution: &Solution, methods: Methods) {
        self.methods = Some(methods);
        self.supervisor.improved(solution, methods);
    }
}

fn solution_report(puzzle: &Puzzle, solution: &Solution) -> Report {
    let board = puzzle.board();
    let names = puzzle.moves().names(&solution.moves);
    let json = json!({
        "board": board.to_string(),
        "grid": board.grid().to_string(),
        "status": if solution.is_shortest() { "shortest" } else { "best-found" },
        "moves": names,
        "length": names.len(),
        "lower_bound": solution.lower_bound,
    });
    let mut lines = vec![format!("{board:#}"), String::new(), solution.to_string()];
    lines.extend(names.chunks(MOVES_PER_LINE).map(|line| line.join(" ")));
    // Under these rules a name does not say which coins the move turns.
    let kind = puzzle.moves().rule().kind();
    if matches!(kind, RuleKind::List | RuleKind::Any { .. } | RuleKind::Pattern { .. }) {
        let coins_of = |(name, &id): (&String, &usize)| {
            let cells = puzzle.moves().all()[id].cells.iter().map(|&cell| board.cell_name(cell));
            format!("{name} turns {}", cells.collect::<Vec<String>>().join(" "))
        };
        lines.extend(names.first().map(|_| String::new()));
        lines.extend(names.iter().zip(&solution.moves).map(coins_of));
    }
    Report { json, lines }
}

fn witness_report(puzzle: &Puzzle, witness: &[usize]) -> Report {
    let board = puzzle.board();
    let cells: Vec<String> = witness.iter().map(|&cell| board.cell_name(cell)).collect();
    let json = json!({
        "board": board.to_string(),
        "grid": board.grid().to_string(),
        "status": "unsolvable",
        "moves": [],
        "length": null,
        "lower_bound": null,
        "witness": cells,
    });
    let why = "No solution. Every move turns an even number of these coins, \
               and an odd number of them must change:";
    Report { json, lines: vec![format!("{board:#}"), String::new(), why.into(), cells.join(" ")] }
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
