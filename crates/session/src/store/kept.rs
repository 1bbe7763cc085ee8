//! The puzzles that the user has kept. Each is a game file under a key of its own, which is written
//! once. So neither a second tab nor a damaged entry can cost another puzzle.

use super::{Records, Store, with_prefix};
use crate::model::notice::Fault;
use coincube_formats::{SavedGame, file};
use std::rc::Rc;

pub(super) const PREFIX: &str = "coincube.puzzle.";
const DEFAULT_NAME: &str = "Puzzle ";

impl Store {
    fn kept_files(&self) -> Vec<Rc<str>> {
        with_prefix(&self.records, PREFIX).map(|(_, file)| file.clone()).collect()
    }

    /// All that is kept, oldest first, as a shelf file. `None` if nothing is.
    pub(crate) fn shelf_file(&self) -> Option<String> {
        let files = self.kept_files();
        (!files.is_empty()).then(|| file::write_shelf(&files))
    }

    /// The file to keep `game` as. Without a title, it gets a name such as "Puzzle 3".
    pub(crate) fn file_to_keep(&self, game: SavedGame) -> String {
        if !game.title.is_empty() {
            return file::write_game(&game);
        }
        let files = self.kept_files();
        let number_of = |text: &Rc<str>| -> Option<usize> {
            file::read_game(text).ok()?.title.strip_prefix(DEFAULT_NAME)?.parse().ok()
        };
        let numbers: Vec<usize> = files.iter().filter_map(number_of).collect();
        let named = |number: &usize| {
            file::write_game(&SavedGame {
                title: format!("{DEFAULT_NAME}{number}"),
                ..game.clone()
            })
        };
        // A puzzle that is there already keeps the name that it was given, and so is a repeat.
        let repeat =
            numbers.iter().map(named).find(|text| files.iter().any(|file| **file == **text));
        repeat.unwrap_or_else(|| {
            named(&numbers.iter().max().map_or(1, |last| last.saturating_add(1)))
        })
    }

    /// Adds those of the game files that are not there yet, and counts them.
    pub(crate) fn keep(&mut self, files: &[String], now: u64, random: u64) -> Result<usize, Fault> {
        let entry = |(place, file): (usize, &String)| {
            (format!("{PREFIX}{now}.{place:03}.{random}"), file.as_str().into())
        };
        self.add_kept(files.iter().enumerate().map(entry).collect())
    }

    pub(super) fn import_kept(&mut self, export: &Records) -> Result<(), Fault> {
        let kept = export.iter().filter(|(key, _)| key.starts_with(PREFIX));
        self.add_kept(kept.map(|(key, file)| (key.clone(), file.clone())).collect()).map(drop)
    }

    pub(super) fn add_kept(&mut self, mut new: Vec<(String, Rc<str>)>) -> Result<usize, Fault> {
        let mut files = self.kept_files();
        new.retain(|(_, file)| !files.contains(file));
        files.extend(new.iter().map(|(_, file)| file.clone()));
        file::check_shelf(&files).map_err(|limit| Fault::TooManyKept(limit.to_string()))?;

        let added = new.len();
        for (mut key, file) in new {
            // An export that was edited by hand may give another puzzle the key of one that is here.
            while self.get(&key).is_some() {
                key.push('+');
            }
            self.set(&key, file);
        }
        Ok(added)
    }
}
