//! The folders of `src` import each other in one direction only, and no screen imports another.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only those before it.
const LAYERS: [&str; 5] = ["model", "store", "tasks", "screens", "shell"];
/// What the screens share.
const COMMON: &str = "common";

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] }).collect()
}

/// The module that a file holds, such as `screens`, `play`, `hint`.
fn module_of(file: &Path) -> Vec<String> {
    let file = file.with_extension("");
    let names = file.iter().map(|name| name.to_str().unwrap().to_owned());
    names.filter(|name| name != "mod").collect()
}

/// Each path that starts with `crate::` or `super::`, from the crate's root. It ends at any brace.
fn paths_in(code: &str, module: &[String]) -> Vec<Vec<String>> {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let is_in_path = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | ':');
    let words = lines.flat_map(|line| line.split(move |letter| !is_in_path(letter)));
    let resolve = |word: &str| {
        let mut path = module.to_vec();
        for name in word.split("::") {
            match name {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                _ => path.push(name.into()),
            }
        }
        path
    };
    words
        .filter(|word| word.starts_with("crate::") || word.starts_with("super::"))
        .map(resolve)
        .collect()
}

/// A path that names no layer, or no screen, could hide any import behind a brace or a re-export.
fn may_import(module: &[String], path: &[String]) -> bool {
    let layer = |path: &[String]| {
        LAYERS.iter().position(|layer| path.first().is_some_and(|it| it == layer))
    };
    let (Some(from), Some(to)) = (layer(module), layer(path)) else { return false };
    let is_among_screens = LAYERS[from] == "screens" && from == to && module.len() > 1;
    to <= from
        && (!is_among_screens || path.get(1).is_some_and(|it| it == COMMON || *it == module[1]))
}

fn faults(file: &Path, code: &str) -> Vec<String> {
    let module = module_of(file);
    let paths = paths_in(code, &module).into_iter().filter(|path| !may_import(&module, path));
    paths.map(|path| format!("{} imports {}", file.display(), path.join("::"))).collect()
}

#[test]
fn each_folder_imports_only_those_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = rust_files(&source).into_iter().filter(|file| *file != source.join("lib.rs"));
    let check = |file: PathBuf| {
        faults(file.strip_prefix(&source).unwrap(), &fs::read_to_string(&file).unwrap())
    };
    assert_eq!(files.flat_map(check).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_check_sees_each_way_to_break_the_order() {
    for (file, code, is_allowed) in [
        ("store/merge.rs", "use crate::model::{Game, Origin};", true),
        ("screens/play/hint.rs", "use super::{Play, PlayAction};", true),
        ("screens/play/mod.rs", "use super::common::Go;", true),
        ("shell/links.rs", "use crate::screens::{cube, play};", true),
        ("model/game.rs", "let store = crate::store::Store::default();", false),
        ("model/mod.rs", "use super::tasks::Task;", false),
        ("tasks/task.rs", "use crate::Action;", false),
        ("tasks/task.rs", "use crate::{model, shell};", false),
        ("screens/play/mod.rs", "use super::cube::Cube;", false),
        ("screens/play/hint.rs", "use crate::screens::{common, cube};", false),
        ("screens/common/go.rs", "use crate::screens::play::Play;", false),
        ("elsewhere/mod.rs", "use crate::model::Game;", false),
    ] {
        assert_eq!(faults(Path::new(file), code).is_empty(), is_allowed, "{file}: {code}");
    }
}
