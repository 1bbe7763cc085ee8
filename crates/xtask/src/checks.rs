//! The checks: the quick ones, the browser tests, and all of them.

use crate::shell::{self, ask, run};
use crate::site;
use crate::test_tools::{CHROMIUM, FIREFOX, TestTools};
use crate::wasm_tools::{self, TARGET, WasmTools};
use crate::workspace::root;
use anyhow::{Result, ensure};
use clap::Args;
use std::path::PathBuf;
use std::thread;
use xshell::{Shell, cmd};

/// A fixed version, so that a new lint cannot fail an unchanged project.
const RUFF: &str = "ruff==0.17.8";

#[derive(Args, Default)]
pub struct BrowserOptions {
    /// Test the site in this folder, and build nothing
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// Arguments for `playwright test`, such as `play.spec` or `--grep hint`
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    playwright_arguments: Vec<String>,
}

pub fn full() -> Result<()> {
    // Both threads need the linters, and only one may install them.
    can_lint(&wasm_tools::rust()?);
    // Each of these leaves a core idle for part of its time.
    thread::scope(|scope| {
        let site = scope.spawn(|| {
            lint_wasm_rust()?;
            site::build(&WasmTools::set_up()?)
        });
        lint_scripts()?;
        lint_native_rust()?;
        test_natively()?;
        site.join().expect("a failed build returns its error")
    })?;
    browser(&BrowserOptions { site: Some(root().join("dist")), ..BrowserOptions::default() })
}

/// What needs neither the site nor a browser.
pub fn quick() -> Result<()> {
    lint_native_rust()?;
    lint_wasm_rust()?;
    lint_scripts()?;
    test_natively()
}

fn test_natively() -> Result<()> {
    let shell = shell::new()?;
    // Plain `cargo test` would also compile the examples, which clippy has checked.
    run(cmd!(shell, "cargo test --tests"))?;
    run(cmd!(shell, "cargo test --doc"))
}

pub fn browser(options: &BrowserOptions) -> Result<()> {
    let tools = TestTools::set_up()?;
    tools.use_browser(&CHROMIUM)?;
    tools.use_browser(&FIREFOX)?;
    test_site(&tools, "test", options)
}

pub fn webkit(options: &BrowserOptions) -> Result<()> {
    let tools = TestTools::set_up()?;
    tools.use_webkit()?;
    test_site(&tools, "webkit", options)
}

pub fn animation(options: &BrowserOptions) -> Result<()> {
    let tools = TestTools::set_up()?;
    tools.use_browser(&CHROMIUM)?;
    test_site(&tools, "animation", options)
}

/// Runs a script of `tests/package.json` on the site that the options name, or else on a new build.
fn test_site(tools: &TestTools, script: &str, options: &BrowserOptions) -> Result<()> {
    match &options.site {
        Some(folder) => tools.shell.set_var("COINCUBE_SITE", site::locate(folder)?),
        None => site::build(&WasmTools::set_up()?)?,
    }
    run(tools.script(script).args(&options.playwright_arguments))
}

/// Whether the shell's Rust has clippy and rustfmt, or rustup can add them.
fn can_lint(shell: &Shell) -> bool {
    let has = |tool: &str| ask(cmd!(shell, "cargo {tool} --version")).is_some();
    (has("clippy") && has("fmt")) || run(cmd!(shell, "rustup component add clippy rustfmt")).is_ok()
}

/// The user's own Rust comes first, since the tests then reuse its macros and build scripts.
fn lint_native_rust() -> Result<()> {
    let own = shell::new()?;
    let shell = if can_lint(&own) { own } else { wasm_tools::rust()? };
    run(cmd!(shell, "cargo fmt --all --check"))?;
    // The only default feature compiles libFuzzer, which a lint does not need.
    let crates = ["--workspace", "--exclude", "coincube-app", "--no-default-features"];
    run(cmd!(shell, "cargo clippy {crates...} --all-targets -- -Dwarnings"))
}

/// This is the page's own profile, so the site's build reuses its macros.
fn lint_wasm_rust() -> Result<()> {
    let shell = wasm_tools::rust()?;
    ensure!(can_lint(&shell), "Install clippy and rustfmt, then try again.");
    let site =
        ["-p", "coincube-app", "-p", "coincube-worker", "--features", "coincube-worker/browser"];
    // Its panic handler clashes with std's if the solver uses std, so it is checked alone.
    let no_std = ["-p", "coincube-no-std"];
    for packages in [&site[..], &no_std] {
        run(cmd!(
            shell,
            "cargo clippy --target {TARGET} {packages...} --profile site -- -Dwarnings"
        ))?;
    }
    Ok(())
}

fn lint_scripts() -> Result<()> {
    let tools = TestTools::set_up()?;
    tools.use_python("ruff", &[RUFF])?;
    run(tools.script("lint"))?;
    run(cmd!(tools.shell, "ruff check --no-cache tests/bench"))?;
    run(cmd!(tools.shell, "ruff format --no-cache --check tests/bench"))
}
