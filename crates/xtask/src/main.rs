//! `cargo xtask`: serves, builds, tests and measures Coincube.

mod bench;
mod checks;
mod conda;
#[cfg(test)]
mod repository;
mod shell;
mod site;
mod stamp;
mod test_tools;
mod wasm_tools;
mod workspace;

use anyhow::Result;
use clap::Parser;
use wasm_tools::WasmTools;

/// Each task first sets up whatever it is missing.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the app at http://127.0.0.1:8080
    Serve {
        /// Options for `trunk serve`, such as `--port 8081`
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        trunk_options: Vec<String>,
    },
    /// Run every check, except the one in WebKit
    Test {
        /// Only the formatters, the linters and the native tests: no site and no browser
        #[arg(long)]
        quick: bool,
    },
    /// Build the site, and run some or all of the browser tests
    Browser(checks::BrowserOptions),
    /// Build the site, and play, solve and print in WebKit (Linux only)
    Webkit(checks::BrowserOptions),
    /// Write the release site to dist/
    ///
    /// Set COINCUBE_URL to the address that it will have, so that a shared link shows a picture.
    Build,
    /// Pack that site into target/coincube-VERSION.tar.gz
    Dist,
    /// Build the site, and record the animation of the cube for the README
    Animation(checks::BrowserOptions),
    /// Measure the solver and the page
    Bench(bench::Options),
    /// Tie the files of a build together. Trunk runs this after each build.
    #[command(hide = true)]
    Stamp(stamp::Options),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Serve { trunk_options } => site::serve(&trunk_options),
        Task::Test { quick: true } => checks::quick(),
        Task::Test { quick: false } => checks::full(),
        Task::Browser(options) => checks::browser(&options),
        Task::Webkit(options) => checks::webkit(&options),
        Task::Animation(options) => checks::animation(&options),
        Task::Build => site::build(&WasmTools::set_up()?),
        Task::Dist => site::pack(),
        Task::Bench(options) => bench::measure(&options),
        Task::Stamp(options) => stamp::stamp(&options),
    }
}
