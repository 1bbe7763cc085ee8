//! Whatever the board reader accepts, it reads back from the notation.

#![no_main]

use coincube_solver::{EmptyCells, ReadOptions, read_board};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut answered = ReadOptions::default();
    (answered.tails, answered.empty) = (Some("x".into()), Some(EmptyCells::Coins));
    for reading in
        [ReadOptions::default(), answered].iter().flat_map(|options| read_board(bytes, options))
    {
        let again = read_board(reading.board.to_string().as_bytes(), &ReadOptions::default());
        assert_eq!(again.map(|again| again.board), Ok(reading.board));
    }
});
