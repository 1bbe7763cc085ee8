//! `cargo xtask`: each task first sets up whatever it is missing.

mod checks;
mod shell;
mod site;
mod stamp;
mod test_tools;
mod wasm_tools;

use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask TASK

  serve [TRUNK OPTIONS]   run the app at http://127.0.0.1:8080
  test                    run every check
  build                   write the release site to dist/
  dist                    pack that site into target/coincube-VERSION.tar.gz
  bench [solver|page]     measure against other solvers, and measure the page";

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("serve", options)) => site::serve(options),
        Some(("test", [])) => checks::test(),
        Some(("build", [])) => wasm_tools::set_up().and_then(|tools| site::build(&tools)),
        Some(("dist", [])) => site::pack(),
        Some(("bench", parts)) => checks::bench(parts),
        // Trunk's hook after a build, and the update test's way to make a second release.
        Some(("stamp", folder)) => stamp::run(folder.first()),
        _ => Err(USAGE.into()),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
