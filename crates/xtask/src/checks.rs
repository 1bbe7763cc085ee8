//! Every check, and the benchmarks.

use crate::shell::Shell;
use crate::wasm_tools::TARGET;
use crate::{Outcome, site, test_tools, wasm_tools};

pub fn test() -> Outcome {
    let (wasm, mut node, native) = (wasm_tools::set_up()?, test_tools::set_up()?, Shell::default());
    test_tools::use_python(&mut node, "ruff", "ruff")?;
    // The wasm toolchain lints both targets: conda-forge's always has clippy and rustfmt.
    if wasm
        .shell
        .output("cargo clippy --version")
        .and(wasm.shell.output("cargo fmt --version"))
        .is_none()
    {
        native.run("rustup component add clippy rustfmt")?;
    }
    wasm.shell.run("cargo fmt --all --check")?;
    wasm.shell
        .run("cargo clippy --workspace --all-targets --exclude coincube-app -- -D warnings")?;
    wasm.shell.run(&format!("cargo clippy --target {TARGET} -p coincube-app -- -D warnings"))?;
    // This crate has its own panic handler, which would clash with std's if the solver linked it.
    wasm.shell.run(&format!("cargo clippy --target {TARGET} -p coincube-no-std -- -D warnings"))?;
    wasm.shell.run(&format!("cargo build --target {TARGET} -p coincube-no-std"))?;
    node.run("npm --prefix tests run lint")?;
    node.run("ruff check --no-cache tests/bench")?;
    node.run("ruff format --no-cache --check tests/bench")?;
    native.run("cargo test")?;
    site::build(&wasm)?;
    node.run("npm --prefix tests test")
}

/// Runs the named parts, or all of them.
pub fn bench(parts: &[String]) -> Outcome {
    let mut node = test_tools::set_up()?;
    if parts.is_empty() || parts.iter().any(|part| part == "solver") {
        test_tools::use_python(&mut node, "peers", "ortools highspy tesseract-decoder")?;
        Shell::default().run("cargo build --release -p coincube-solver --example time")?;
    }
    site::build(&wasm_tools::set_up()?)?;
    node.run(&format!("npm --prefix tests run bench -- {}", parts.join(" ")))
}
