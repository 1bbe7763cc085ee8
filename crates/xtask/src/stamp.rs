//! Ties the files of one build together.
//!
//! Trunk does not hash a worker's name, so a new page could meet an old worker. This names the
//! worker for its contents, and gives the service worker the build's file list and hash.

use crate::Outcome;
use crate::shell::root;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub fn run(folder: Option<&String>) -> Outcome {
    let site = PathBuf::from(folder.cloned().map_or_else(|| env::var("TRUNK_STAGING_DIR"), Ok)?);
    if site.join("worker.js").exists() {
        name_worker(&site)?;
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

fn name_worker(site: &Path) -> Outcome {
    let (script, module) = (site.join("worker.js"), site.join("worker_bg.wasm"));
    let name = format!("worker-{}", digest([script.clone(), module.clone()])?);
    // A failure to load is thrown outside the promise, so that the page hears of it.
    let start = format!(
        "\nwasm_bindgen({{module_or_path:'{name}.wasm'}}).catch(error=>setTimeout(()=>{{throw error}}));\n"
    );
    fs::write(site.join(format!("{name}.js")), fs::read_to_string(&script)? + &start)?;
    fs::remove_file(script)?;
    fs::rename(module, site.join(format!("{name}.wasm")))?;
    let page = fs::read_to_string(site.join("index.html"))?;
    Ok(fs::write(site.join("index.html"), page.replace("worker-unstamped", &name))?)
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
