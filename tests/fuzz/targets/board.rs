//! The board reader accounts for what it reads, and reads it back from the notation. Each answer
//! that it offers settles its question.

#![no_main]

use coincube_import::{EmptyCells, Options, Unread, Width, decode, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let options = match bytes.len() % 4 {
        0 => Options {
            tails: Some("x".into()),
            empty: Some(EmptyCells::Coins),
            ..Options::default()
        },
        1 => Options { labels: Some(true), width: Some(Width::Cells(2)), ..Options::default() },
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
                for notation in [format!("{}", reading.board), format!("{:#}", reading.board)] {
                    let again = read(&notation, &Options::default()).unwrap().entries.remove(0);
                    assert_eq!(again.reading.unwrap().board.to_string(), reading.board.to_string());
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
