//! Boards as people write them.

mod dials;
mod errors;
mod lists;
mod many_boards;
mod one_board;
mod properties;
mod questions;
mod settings;
mod variants;

use coincube_import::{Entry, Options, Question, Reading, Readings, Unread};

fn outcome(entry: Entry) -> String {
    entry.reading.map_or_else(|unread| unread.to_string(), |reading| reading.board.to_string())
}

/// The only board in the strict notation, or else the message.
fn read_with(text: impl AsRef<[u8]>, options: &Options) -> String {
    let text = coincube_import::decode(text.as_ref());
    match text.and_then(|text| coincube_import::read(&text, options)) {
        Ok(Readings { mut entries, .. }) if entries.len() == 1 => outcome(entries.remove(0)),
        Ok(Readings { entries, .. }) => format!(
            "two boards or more: {:?}",
            entries.into_iter().map(outcome).collect::<Vec<_>>()
        ),
        Err(unread) => unread.to_string(),
    }
}

fn read(text: impl AsRef<[u8]>) -> String {
    read_with(text, &Options::default())
}

#[track_caller]
fn readings(text: &str) -> Readings {
    coincube_import::read(text, &Options::default()).unwrap_or_else(|why| panic!("{text:?}: {why}"))
}

/// Each board in the strict notation, or else its message.
fn read_all(text: &str) -> Vec<String> {
    readings(text).entries.into_iter().map(outcome).collect()
}

#[track_caller]
fn reading(text: &str) -> Reading {
    let [entry] =
        readings(text).entries.try_into().unwrap_or_else(|_| panic!("{text:?}: {}", read(text)));
    entry.reading.unwrap_or_else(|why| panic!("{text:?}: {why}"))
}

#[track_caller]
fn question(text: &str) -> Question {
    match readings(text).entries.remove(0).reading {
        Err(Unread::Question(question)) => *question,
        _ => panic!("{text:?} gave {}", read(text)),
    }
}

fn remarks(text: &str) -> Vec<String> {
    readings(text).remarks.iter().map(ToString::to_string).collect()
}

/// Checks that each text gives its board, or a message with those words. It lists all that do not.
#[track_caller]
fn assert_each<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let failure = |(text, wanted): (&str, &str)| {
        let outcome = read(text);
        let is_board = wanted.chars().all(|c| "HT_/".contains(c));
        let is_right = if is_board { outcome == wanted } else { outcome.contains(wanted) };
        (!is_right).then(|| format!("{text:?} gave {outcome}, and not {wanted}"))
    };
    let failures: Vec<String> = cases.into_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
