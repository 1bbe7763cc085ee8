//! Ties the files of one build together.
//!
//! It writes a worker script that names this build's module, so that a page can never meet
//! another build's solver, and gives the service worker the build's file list and hash.

use crate::Outcome;
use crate::shell::root;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

const UNSTAMPED: &str = "worker-unstamped.js";

pub fn run(folder: Option<&String>) -> Outcome {
    let site = PathBuf::from(folder.cloned().map_or_else(|| env::var("TRUNK_STAGING_DIR"), Ok)?);
    let page = fs::read_to_string(site.join("index.html"))?;
    if page.contains(UNSTAMPED) {
        fs::write(site.join("index.html"), page.replace(UNSTAMPED, &write_worker(&site)?))?;
    }
    // While developing, a cache would only hide changes.
    if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "debug") {
        return Ok(fs::write(site.join("service-worker.js"), "")?);
    }
    let mut names = Vec::new();
    list(&site, "", &mut names)?;
    names.retain(|name| name != "service-worker.js");
    let build = digest(names.iter().map(|name| site.join(name)))?;
    let template = fs::read_to_string(root().join("www/service-worker.js"))?;
    Ok(fs::write(
        site.join("service-worker.js"),
        template.replace("{build}", &build).replace("{files}", &names.join(" ")),
    )?)
}

/// Returns the script's name.
fn write_worker(site: &Path) -> Outcome<String> {
    let mut names = Vec::new();
    list(site, "", &mut names)?;
    let module = names
        .iter()
        .find_map(|name| name.strip_suffix("_bg.wasm"))
        .ok_or("the build has no wasm module")?;
    // A failure to load is thrown outside the promise, so that the page hears of it.
    let start = format!(
        "start({{module_or_path:'{module}_bg.wasm'}}).catch(error=>setTimeout(()=>{{throw error}}))"
    );
    let name = format!("worker-{module}.js");
    fs::write(site.join(&name), format!("import start from './{module}.js';\n{start};\n"))?;
    Ok(name)
}

fn digest(files: impl IntoIterator<Item = PathBuf>) -> Outcome<String> {
    let mut hasher = DefaultHasher::new();
    for file in files {
        fs::read(file)?.hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

fn list(folder: &Path, prefix: &str, names: &mut Vec<String>) -> Outcome {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            list(&entry.path(), &format!("{name}/"), names)?
        } else {
            names.push(name)
        }
    }
    names.sort();
    Ok(())
}
