//! Ties the files of one build together.
//!
//! Trunk names the page's files for their content, but not a worker's. This does, and tells the
//! page the name, so that a page can never meet another build's solver. Then it gives the service
//! worker the build's file list, and gives both the build's hash. If the site's address is known,
//! it goes into the preview of a shared link.

use crate::workspace::root;
use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use sha2::{Digest, Sha256};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use xshell::Shell;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
/// Only other sites fetch this picture, so it is not kept for offline use.
const LINK_PREVIEW: &str = "art/link-preview.png";

/// Where `index.html` takes the build's hash.
const UNSTAMPED_BUILD: &str = "build-unstamped";
/// Where its progress bar takes the size of the page's module.
const UNSTAMPED_BYTES: &str = "module-bytes-unstamped";
/// In place of a hash, this tells `www/offline.js` to install nothing.
const PREVIEW_BUILD: &str = "preview";

/// The stem of the worker's file names, as `index.html` and `www/worker.js` write it.
const UNSTAMPED: &str = "worker-unstamped";
/// The worker's files as Trunk writes them.
const BUILT_BINDINGS: &str = "coincube-worker.js";
const BUILT_MODULE: &str = "coincube-worker_bg.wasm";

const HASH_BYTES: usize = 8;

/// Trunk passes no options on to a hook, so `cargo xtask serve` sets this.
pub const PREVIEW_VARIABLE: &str = "COINCUBE_PREVIEW";

#[derive(Args)]
pub struct Options {
    #[arg(env = "TRUNK_STAGING_DIR")]
    folder: PathBuf,
    #[arg(long, env = "TRUNK_PROFILE", default_value = "release")]
    profile: Profile,
    /// Install no service worker, and remove any that is there. A debug build is always a preview.
    #[arg(long, env = PREVIEW_VARIABLE)]
    preview: bool,
    /// The address of the folder that the site will be published in
    #[arg(long, env = "COINCUBE_URL")]
    url: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Profile {
    Debug,
    Release,
}

pub fn stamp(options: &Options) -> Result<()> {
    let site = Shell::new()?;
    site.change_dir(&options.folder);
    name_worker(&site)?;
    fill_in_page(&site, UNSTAMPED_BYTES, &page_module_bytes(&site)?.to_string())?;
    if let Some(url) = options.url.as_deref().filter(|url| !url.is_empty()) {
        fill_in_page(&site, LINK_PREVIEW, &link_preview_address(url)?)?;
    }
    if options.preview || options.profile == Profile::Debug {
        mark_as_preview(&site)
    } else {
        add_service_worker(&site)
    }
}

/// Open Graph asks for a whole address. Without one the page keeps a relative one, which only some
/// sites follow.
fn link_preview_address(url: &str) -> Result<String> {
    // The minified page has no quotes around its attributes.
    let is_plain = |character: char| character.is_alphanumeric() || "-._~:/%+@".contains(character);
    ensure!(
        (url.starts_with("https://") || url.starts_with("http://")) && url.chars().all(is_plain),
        "COINCUBE_URL must be the address of a folder, such as https://example.org/coins/"
    );
    Ok(format!("{}/{LINK_PREVIEW}", url.trim_end_matches('/')))
}

fn name_worker(site: &Shell) -> Result<()> {
    let script = site.read_file(root().join("www/worker.js"))?;
    let bindings = site.read_file(BUILT_BINDINGS)?;
    let module = site.read_binary_file(BUILT_MODULE)?;
    let stem = format!("worker-{}", hash(&[script.as_bytes(), bindings.as_bytes(), &module]));

    fill_in_page(site, UNSTAMPED, &stem)?;
    site.write_file(format!("{stem}.js"), script.replace(UNSTAMPED, &stem))?;
    site.write_file(format!("{stem}-bindings.js"), bindings)?;
    site.write_file(format!("{stem}.wasm"), module)?;
    site.remove_path(BUILT_BINDINGS)?;
    site.remove_path(BUILT_MODULE)?;
    Ok(())
}

fn page_module_bytes(site: &Shell) -> Result<usize> {
    let names = file_names(&site.current_dir())?;
    let is_module = |name: &&String| name.starts_with("coincube-app") && name.ends_with(".wasm");
    let name = names.iter().find(is_module).context("the site has no module for the page")?;
    Ok(site.read_binary_file(name)?.len())
}

fn add_service_worker(site: &Shell) -> Result<()> {
    let template = site.read_file(root().join("www").join(SERVICE_WORKER))?;
    let mut names = file_names(&site.current_dir())?;
    names.retain(|name| name != SERVICE_WORKER && name != LINK_PREVIEW);
    let mut contents = vec![template.clone().into_bytes()];
    for name in &names {
        contents.push(site.read_binary_file(name)?);
    }
    let build = hash(&contents);
    fill_in_page(site, UNSTAMPED_BUILD, &build)?;
    let script = template.replace("{build}", &build).replace("{files}", &names.join(" "));
    Ok(site.write_file(SERVICE_WORKER, script)?)
}

/// A service worker would hide changes, and would go on answering for whatever uses the port next.
fn mark_as_preview(site: &Shell) -> Result<()> {
    fill_in_page(site, UNSTAMPED_BUILD, PREVIEW_BUILD)?;
    Ok(site.copy_file(root().join("www/service-worker-remover.js"), SERVICE_WORKER)?)
}

fn fill_in_page(site: &Shell, placeholder: &str, value: &str) -> Result<()> {
    let page = site.read_file(PAGE)?;
    ensure!(page.contains(placeholder), "{PAGE} does not contain {placeholder}");
    Ok(site.write_file(PAGE, page.replace(placeholder, value))?)
}

/// Every file under `folder`, in a fixed order, as addresses relative to it.
fn file_names(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(folder)?;
            let name = path.to_str().with_context(|| format!("{path:?} is not Unicode"))?;
            names.push(name.replace(std::path::MAIN_SEPARATOR, "/"));
        }
    }
    Ok(names)
}

fn hash(contents: &[impl AsRef<[u8]>]) -> String {
    let mut hasher = Sha256::new();
    for content in contents {
        hasher.update(content);
    }
    hasher.finalize()[..HASH_BYTES].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Stamped {
        /// The stem of the worker's file names, as the page has it.
        stem: String,
        /// The build's name, as the page has it.
        build: String,
        files: Vec<String>,
        worker: String,
        service_worker: String,
    }

    /// Stamps a small site, in which the file called `changed` has other content than usual.
    fn stamped(changed: Option<&str>, profile: Profile) -> Stamped {
        let site = Shell::new().unwrap();
        let folder = site.create_temp_dir().unwrap();
        site.change_dir(folder.path());
        site.write_file(PAGE, "worker-unstamped.js build-unstamped module-bytes-unstamped")
            .unwrap();
        for name in [BUILT_BINDINGS, BUILT_MODULE, "art/icon.svg", "coincube-app.wasm"] {
            site.write_file(name, if changed == Some(name) { "new" } else { "old" }).unwrap();
        }
        stamp(&Options { folder: folder.path().into(), profile, preview: false, url: None })
            .unwrap();

        let page = site.read_file(PAGE).unwrap();
        let (script, build) = page.strip_suffix(" 3").unwrap().split_once(' ').unwrap();
        Stamped {
            stem: script.strip_suffix(".js").unwrap().into(),
            build: build.into(),
            files: file_names(folder.path()).unwrap(),
            worker: site.read_file(script).unwrap(),
            service_worker: site.read_file(SERVICE_WORKER).unwrap(),
        }
    }

    #[test]
    fn the_page_the_worker_and_the_service_worker_agree_on_names() {
        let Stamped { stem, build, files, worker, service_worker } =
            stamped(None, Profile::Release);
        let worker_files = format!("{stem}-bindings.js {stem}.js {stem}.wasm");
        assert_eq!(
            files.join(" "),
            format!("art/icon.svg coincube-app.wasm index.html service-worker.js {worker_files}")
        );
        assert!(worker.contains(&format!("\"./{stem}-bindings.js\"")));
        assert!(worker.contains(&format!("\"./{stem}.wasm\"")));
        assert!(
            service_worker
                .contains(&format!("\"art/icon.svg coincube-app.wasm index.html {worker_files}\""))
        );
        assert!(service_worker.contains(&format!("BUILD = \"{build}\"")));
    }

    #[test]
    fn the_workers_name_changes_with_its_own_files_only() {
        let stem = |changed| stamped(changed, Profile::Release).stem;
        assert_ne!(stem(Some(BUILT_MODULE)), stem(None));
        assert_ne!(stem(Some(BUILT_BINDINGS)), stem(None));
        assert_eq!(stem(Some("art/icon.svg")), stem(None));
    }

    #[test]
    fn the_service_worker_changes_with_any_file() {
        let service_worker = |changed| stamped(changed, Profile::Release).service_worker;
        assert_eq!(service_worker(None), service_worker(None));
        assert_ne!(service_worker(Some("art/icon.svg")), service_worker(None));
    }

    #[test]
    fn a_link_preview_gets_a_whole_address_and_is_not_kept_offline() {
        let site = Shell::new().unwrap();
        let folder = site.create_temp_dir().unwrap();
        site.change_dir(folder.path());
        site.write_file(PAGE, include_str!("../../../index.html")).unwrap();
        for name in [BUILT_BINDINGS, BUILT_MODULE, LINK_PREVIEW, "coincube-app.wasm"] {
            site.write_file(name, "").unwrap();
        }
        let url = Some("https://example.org/coins".into());
        let folder = folder.path().into();
        stamp(&Options { folder, profile: Profile::Release, preview: false, url }).unwrap();

        let tag = r#""og:image" content="https://example.org/coins/art/link-preview.png""#;
        assert!(site.read_file(PAGE).unwrap().contains(tag));
        assert!(!site.read_file(SERVICE_WORKER).unwrap().contains(LINK_PREVIEW));
        for bad in ["example.org", "https://example.org/#/play", "https://example.org/a b"] {
            assert!(link_preview_address(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_debug_build_is_a_preview() {
        let Stamped { build, service_worker, .. } = stamped(None, Profile::Debug);
        assert_eq!(build, PREVIEW_BUILD);
        assert_eq!(service_worker, include_str!("../../../www/service-worker-remover.js"));
    }
}
