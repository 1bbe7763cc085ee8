//! The encodings that are read, and the error that each kind of bad text gives.

use super::{read, readings};
use coincube_import::{Cause, Options, Unread, decode};
use coincube_solver::{BoardError, MAX_TEXT_BYTES};

#[test]
fn text_is_decoded_and_other_bytes_are_refused() {
    assert_eq!(decode("\u{FEFF}é".as_bytes()).unwrap(), "é");
    assert_eq!(decode(b"\xFF\xFEH\0T\0").unwrap(), "HT");
    assert_eq!(decode(b"\xFE\xFF\0H\0T").unwrap(), "HT");
    assert_eq!(decode(b"PK\x03\x04\0\0abcdef"), Err(Cause::NotText.into()));
    let too_long = Cause::Board(BoardError::TooLong);
    assert_eq!(decode(&vec![b'H'; MAX_TEXT_BYTES + 1]), Err(too_long.into()));
}

#[test]
fn a_title_in_an_older_encoding_keeps_its_letters() {
    for (encoding, title) in [
        (encoding_rs::WINDOWS_1252, "Casse-tête numéro un"),
        (encoding_rs::WINDOWS_1251, "Головоломка на пятницу"),
        (encoding_rs::SHIFT_JIS, "金曜日のパズルです"),
    ] {
        let text = format!("{title}\nTH\nHT");
        let entry = readings(&decode(&encoding.encode(&text).0).unwrap()).entries.remove(0);
        assert_eq!(entry.title.as_deref(), Some(title));
    }
    assert_eq!(read(encoding_rs::SHIFT_JIS.encode("問題です\n■□\n□■").0), "TH/HT");
}

#[test]
fn utf16_without_its_mark_is_refused_with_the_cause() {
    for bytes in [b"H\0T\0", b"\0H\0T"] {
        assert!(read(bytes).contains("UTF-16 without a byte-order mark"));
    }
}

#[test]
fn each_error_has_its_line_and_its_cause() {
    let ragged = BoardError::Ragged { row: 2, found: 1, expected: 2 };
    for (text, line, cause) in [
        ("", None, Cause::Board(BoardError::Empty)),
        ("Hello", None, Cause::NoRows("Hello".into())),
        (
            "Hi\n3x3\nHT\nTH",
            Some(2),
            Cause::WrongSize { name: "size", value: "3×3".into(), rows: 2, columns: 2 },
        ),
        ("Hi\n\nHT\nTQ", Some(4), Cause::ThirdSymbol { symbol: "Q".into(), row: 2, column: 2 }),
        ("a = [\n[1,0],\n[1],\n[0,0]]", Some(3), Cause::Board(ragged)),
        ("\n[[[[[[[[[[1]]]]]]]]]]", Some(2), Cause::TooDeep),
        ("[[1,0],[0,1]", Some(1), Cause::Unclosed),
        ("5x5c#123", Some(1), Cause::FlipSeed),
        ("3x3:d0,f48", Some(1), Cause::FlipField { field: "matrix", digits: 21 }),
    ] {
        let first = coincube_import::read(text, &Options::default())
            .and_then(|mut it| it.entries.remove(0).reading);
        let Err(Unread::Error(error)) = first else { panic!("{text:?} gave {}", read(text)) };
        assert_eq!((error.line, error.cause), (line, cause), "{text:?}");
    }
}
