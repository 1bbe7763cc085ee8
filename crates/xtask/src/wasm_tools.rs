//! A Rust that targets wasm, and Trunk. Each is used if present, and otherwise installed.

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
    find_target(&mut shell)?;
    let is_offline = find_trunk(&mut shell)?;
    Ok(WasmTools { shell, is_offline })
}

fn find_target(shell: &mut Shell) -> Outcome {
    let libraries = shell.output(&format!("rustc --print target-libdir --target {TARGET}"));
    let has_fallen_back = cache().join("conda-rust/bin").is_dir();
    if libraries.is_some_and(|folder| Path::new(&folder).is_dir())
        || (!has_fallen_back && shell.run(&format!("rustup target add {TARGET}")).is_ok())
    {
        return Ok(());
    }
    let advice = format!(
        "Rust's {TARGET} target is missing. Install rustup (https://rustup.rs) or micromamba, then try again."
    );
    Ok(shell
        .use_conda("conda-rust", &format!("rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}"))
        .map_err(|error| format!("{error}\n{advice}"))?)
}

/// Returns whether Trunk's helpers are at hand too. Otherwise Trunk downloads them.
fn find_trunk(shell: &mut Shell) -> Outcome<bool> {
    if shell.find("trunk").is_some() {
        return Ok(false);
    }
    // This takes seconds where compiling Trunk takes minutes, and needs only package registries.
    if shell.use_conda("conda-trunk", &format!("trunk={TRUNK_VERSION} binaryen")).is_err() {
        let advice =
            format!("Install Trunk {TRUNK_VERSION} (https://trunkrs.dev), then try again.");
        install(&format!("trunk --locked --version {TRUNK_VERSION}"), &cache().join("trunk"))
            .map_err(|error| format!("{error}\n{advice}"))?;
        return Ok(false);
    }
    let version = locked_version("wasm-bindgen")?;
    let folder = cache().join(format!("wasm-bindgen-{version}"));
    if !folder.join("bin").is_dir() {
        install(&format!("wasm-bindgen-cli --version {version} --bin wasm-bindgen"), &folder)?;
    }
    shell.folders.insert(0, folder.join("bin"));
    shell.run("cargo fetch --quiet")?;
    Ok(true)
}

fn install(package: &str, folder: &Path) -> Outcome {
    run(Shell::default().command(&format!("cargo install {package} --root")).arg(folder))
}

fn locked_version(package: &str) -> Outcome<String> {
    let lock = std::fs::read_to_string(root().join("Cargo.lock"))?;
    let line = lock.lines().skip_while(|line| *line != format!("name = \"{package}\"")).nth(1);
    Ok(line
        .and_then(|line| line.split('"').nth(1))
        .ok_or(format!("Cargo.lock does not list {package}"))?
        .into())
}
