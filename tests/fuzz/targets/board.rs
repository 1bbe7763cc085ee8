//! The board reader accounts for what it reads, and reads it back from the notation. Each answer
//! that it offers settles its question. All of this holds for dials and switches too.

#![no_main]

use coincube_import::{EmptyCells, Options, Unread, Width, decode, read};
use coincube_solver::Moves;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let options = match bytes.len() % 6 {
        0 => Options {
            tails: Some("x".into()),
            empty: Some(EmptyCells::Coins),
            ..Options::default()
        },
        1 => Options { labels: Some(true), width: Some(Width::Cells(2)), ..Options::default() },
        2 => Options { faces: Some(3 + bytes.len() / 6 % 8), ..Options::default() },
        _ => Options::default(),
    };
    let Ok(readings) = read(&text, &options) else { return };
    assert!(!readings.entries.is_empty());
    assert!(readings.entries.is_sorted_by_key(|entry| entry.line));
    for remark in &readings.remarks {
        assert!(remark.line > 0 && !remark.to_string().contains(char::is_control));
    }
    for entry in &readings.entries {
        match &entry.reading {
            Ok(reading) => {
                let faces = Some(reading.board.faces());
                assert!(options.faces.is_none() || options.faces == faces);
                let plain = Options { faces, ..Options::default() };
                for notation in [format!("{}", reading.board), format!("{:#}", reading.board)] {
                    let again = read(&notation, &plain).unwrap().entries.remove(0);
                    assert_eq!(again.reading.unwrap().board.to_string(), reading.board.to_string());
                }
                if let Some(rule) = reading.rule.as_ref().filter(|it| it.starts_with("switches")) {
                    // A switch may be off the board, which is an error and must be no panic.
                    drop(Moves::new(&reading.board, &rule.parse().unwrap(), false));
                }
            }
            Err(Unread::Question(question))
                if readings.entries.len() == 1 && options == Options::default() =>
            {
                for choice in &question.choices {
                    let again = read(&text, &options.with(&choice.answer));
                    assert!(again.is_err() || again.unwrap().entries[0].reading != entry.reading);
                }
            }
            Err(_) => {}
        }
    }
});
