//! Prepares for the benchmarks in `tests/bench`, and runs them.

use crate::shell::run;
use crate::site;
use crate::test_tools::{CHROMIUM, TestTools};
use crate::wasm_tools::WasmTools;
use anyhow::Result;
use clap::{Args, ValueEnum};
use std::path::PathBuf;
use xshell::cmd;

#[derive(Args)]
pub struct Options {
    /// What to measure [default: solver and page]
    parts: Vec<Part>,
    /// Measure the site in this folder too, taking turns with ours, and print the ratios
    #[arg(long, value_name = "FOLDER")]
    beside: Option<PathBuf>,
    /// Leave out CP-SAT, HiGHS, SCIP and Tesseract, which take a quarter of an hour
    #[arg(long)]
    no_peers: bool,
    /// Run only the tables whose titles match
    #[arg(long, value_name = "PATTERN")]
    grep: Option<String>,
    /// Only check that the benchmark runs, with too little work for its figures to mean anything
    #[arg(long)]
    smoke: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Solver,
    Page,
    /// Presses on a slow phone, and work that nobody asked for
    Phone,
    /// What each of the solver's methods is worth, natively
    Methods,
}

impl Part {
    /// `None` if it needs no browser.
    fn file(self) -> Option<&'static str> {
        match self {
            Self::Solver => Some("solver.bench.ts"),
            Self::Page => Some("page.bench.ts"),
            Self::Phone => Some("phone.bench.ts"),
            Self::Methods => None,
        }
    }
}

pub fn measure(options: &Options) -> Result<()> {
    let parts = if options.parts.is_empty() {
        &[Part::Solver, Part::Page, Part::Phone]
    } else {
        &options.parts[..]
    };
    let tools = TestTools::set_up()?;
    let shell = &tools.shell;
    if parts.contains(&Part::Methods) {
        run(cmd!(shell, "cargo run --release -p coincube-solver --example ablation"))?;
    }
    let files: Vec<&str> = parts.iter().filter_map(|part| part.file()).collect();
    if files.is_empty() {
        return Ok(());
    }

    // `tests/bench/options.ts` reads these.
    if let Some(folder) = &options.beside {
        shell.set_var("COINCUBE_BENCH_BESIDE", site::locate(folder)?);
    }
    if options.no_peers {
        shell.set_var("COINCUBE_BENCH_NO_PEERS", "1");
    }
    if options.smoke {
        shell.set_var("COINCUBE_BENCH_SMOKE", "1");
    }

    tools.use_browser(&CHROMIUM)?;
    if parts.contains(&Part::Solver) {
        run(cmd!(shell, "cargo build --release -p coincube-solver --example time"))?;
        run(cmd!(shell, "cargo build --release -p coincube-cli"))?;
        if !options.no_peers {
            let peers = ["ortools", "highspy", "pyscipopt", "tesseract-decoder", "ldpc"];
            tools.use_python("peers", &peers)?;
        }
    }
    site::build(&WasmTools::set_up()?)?;
    let mut command = tools.script("bench").args(files);
    if let Some(pattern) = &options.grep {
        command = command.args(["--grep", pattern]);
    }
    run(command)
}
