//! The encodings that are read, and the error that each kind of bad text gives.

use crate::assert_mentions;
use coincube_solver::{
    BoardError, MAX_TEXT_BYTES, ReadError, ReadOptions, decode_text, read_board,
};

#[test]
fn text_is_decoded_and_other_bytes_are_refused() {
    assert_eq!(decode_text("\u{FEFF}é".as_bytes()).unwrap(), "é");
    assert_eq!(decode_text(b"\xE9").unwrap(), "é");
    assert_eq!(decode_text(b"\xFF\xFEH\0T\0").unwrap(), "HT");
    assert_eq!(decode_text(b"\0H\0T").unwrap(), "HT");
    assert_eq!(decode_text(b"PK\x03\x04\0\0abcdef"), Err(ReadError::NotText));
    assert_eq!(decode_text(&vec![b'H'; MAX_TEXT_BYTES + 1]), Err(BoardError::TooLong.into()));
}

#[test]
fn each_fault_has_its_own_error() {
    let text = String::from;
    let wrong_size = ReadError::WrongSize { line: 1, said: text("3x3"), rows: 2, columns: 2 };
    for (input, error) in [
        ("", ReadError::Board(BoardError::Empty)),
        ("#O\n##", ReadError::WhichIsTails(text("#"), text("O"))),
        ("OO\nOO", ReadError::WhichFace(text("O"))),
        ("x,,x\n,x,", ReadError::WhatIsEmpty { symbol: text("x"), other_face: "heads" }),
        ("HT\nTH\n\nHH\nTT", ReadError::TwoBoards { line: 4 }),
        ("3x3\nHT\nTH", wrong_size),
        ("[[[[[[[[[[1]]]]]]]]]]", ReadError::TooDeep { line: 1 }),
        ("[[1,0],[0,1]", ReadError::Unclosed { line: 1 }),
        ("5x5c#123", ReadError::FlipSeed),
        ("3x3:d0,f48", ReadError::FlipField { field: "matrix", digits: 21 }),
    ] {
        assert_eq!(read_board(input.as_bytes(), &ReadOptions::default()), Err(error), "{input}");
    }

    let mut options = ReadOptions::default();
    options.tails = Some(text("?"));
    let absent = ReadError::TailsAbsent(text("?"), text("#"), text("O"));
    assert_mentions(&absent, &["?", "#", "O"]);
    assert_eq!(read_board(b"#O\n##", &options), Err(absent));
}
