//! Serving, building and packing the site.

use crate::Outcome;
use crate::shell::{Shell, run};
use crate::wasm_tools::{self, WasmTools};
use std::process::Command;

fn trunk(tools: &WasmTools, task: &str) -> Command {
    let mut command = tools.shell.command(&format!("trunk {task} --release"));
    // Trunk rejects the usual NO_COLOR=1: it wants true or false.
    command
        .args(tools.is_offline.then_some("--offline"))
        .envs(std::env::var_os("NO_COLOR").map(|_| ("NO_COLOR", "true")));
    command
}

pub fn serve(options: &[String]) -> Outcome {
    run(trunk(&wasm_tools::set_up()?, "serve --dist target/served").args(options))
}

pub fn build(tools: &WasmTools) -> Outcome {
    run(&mut trunk(tools, "build"))
}

pub fn pack() -> Outcome {
    build(&wasm_tools::set_up()?)?;
    let archive = format!("target/coincube-{}.tar.gz", env!("CARGO_PKG_VERSION"));
    Shell::default().run(&format!("tar -czf {archive} LICENSE-MIT LICENSE-APACHE -C dist ."))?;
    println!("Wrote {archive}. Unpack it into any folder of a static host.");
    Ok(())
}
