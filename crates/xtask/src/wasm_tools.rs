//! A Rust that targets wasm, and Trunk: those present, else the usual ones, else conda-forge's.

use crate::Outcome;
use crate::shell::{Shell, cache, root, run};
use std::path::Path;

pub const TARGET: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";
const CONDA_RUST: &str = "1.96";

pub struct WasmTools {
    pub shell: Shell,
    /// Trunk cannot download its helpers, so they are on the shell's path.
    pub is_offline: bool,
}

pub fn set_up() -> Outcome<WasmTools> {
    // A folder of its own keeps a second compiler from rebuilding what the first has built.
    let mut shell = Shell {
        folders: vec![cache().join("trunk/bin")],
        variables: vec![("CARGO_TARGET_DIR", root().join("target/web"))],
    };
    let has_target = shell
        .output(&format!("rustc --print target-libdir --target {TARGET}"))
        .is_some_and(|folder| Path::new(&folder).is_dir());
    let has_fallen_back = cache().join("conda/bin").is_dir();
    if has_target || (!has_fallen_back && shell.run(&format!("rustup target add {TARGET}")).is_ok())
    {
        if shell.find("trunk").is_none() {
            run(Shell::default()
                .command(&format!("cargo install trunk --locked --version {TRUNK_VERSION} --root"))
                .arg(cache().join("trunk")))
            .map_err(|error| {
                format!(
                    "{error}\nInstall Trunk {TRUNK_VERSION} (https://trunkrs.dev), then try again."
                )
            })?;
        }
        return Ok(WasmTools { shell, is_offline: false });
    }
    let packages =
        format!("rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST} trunk={TRUNK_VERSION} binaryen");
    shell.use_conda("conda", &packages).map_err(|error| {
        format!("{error}\nRust's {TARGET} target is missing. Install rustup (https://rustup.rs) or micromamba, then try again.")
    })?;
    let version = locked_version("wasm-bindgen")?;
    let folder = cache().join(format!("wasm-bindgen-{version}"));
    if !folder.join("bin").is_dir() {
        run(Shell::default()
            .command(&format!(
                "cargo install wasm-bindgen-cli --version {version} --bin wasm-bindgen --root"
            ))
            .arg(&folder))?;
    }
    shell.folders.insert(0, folder.join("bin"));
    shell.run("cargo fetch --quiet")?;
    Ok(WasmTools { shell, is_offline: true })
}

fn locked_version(package: &str) -> Outcome<String> {
    let lock = std::fs::read_to_string(root().join("Cargo.lock"))?;
    let line = lock.lines().skip_while(|line| *line != format!("name = \"{package}\"")).nth(1);
    Ok(line
        .and_then(|line| line.split('"').nth(1))
        .ok_or(format!("Cargo.lock does not list {package}"))?
        .into())
}
