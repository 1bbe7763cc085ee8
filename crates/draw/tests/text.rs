//! Long texts in figures.

use coincube_draw::picture::{self, Picture, Style, Table};
use coincube_draw::text;
use coincube_solver::Board;

const FAMILY: &str = "👩\u{200D}👩\u{200D}👧";

/// The size of a picture's title, and its lines.
fn title_of(picture: &Picture) -> (f32, Vec<&str>) {
    let (_, rest) = picture.svg.split_once(r#"font-size=""#).unwrap();
    let (size, rest) = rest.split_once('"').unwrap();
    let (group, _) = rest.split_once("</g>").unwrap();
    let lines = group.split("</text>").filter_map(|before| Some(before.rsplit_once('>')?.1));
    (size.parse().unwrap(), lines.collect())
}

#[test]
fn a_long_title_in_any_script_is_whole_and_large_enough_to_read() {
    for unit in
        ["Turn three coins. ", "硬貨を裏返す。", "W", FAMILY, "e\u{301}", "सिक्के ", "ثلاث عملات "]
    {
        let title = unit.repeat(400 / unit.chars().count());
        for (rows, columns) in [(3, 1), (3, 3), (100, 100), (100, 1)] {
            let board = Board::new(rows, columns).unwrap();
            let draw = |title| picture::board(Table::new(&board, false), "", title, Style::Colour);
            let bare = draw("");
            for titled in [draw(&title), picture::sheet(&title, &[draw(""), draw("")], 2)] {
                let (size, lines) = title_of(&titled);
                assert_eq!(lines.concat().replace(' ', ""), title.replace(' ', ""));
                assert!(size >= 34.0 && size >= bare.width.max(bare.height) as f32 / 50.0);
                assert!(lines.iter().all(|line| text::width(line, size) <= titled.width as f32));
            }
        }
    }
}

#[test]
fn lines_break_between_words_and_never_within_what_looks_like_one_character() {
    assert_eq!(text::wrap("one two seven\n\nten", 1.0, 5.0), ["one two", "seven", "ten"]);
    assert_eq!(text::wrap("abcdeg", 1.0, 3.0), ["abcd", "eg"]);
    // A full stop never begins a line.
    assert_eq!(text::wrap("裏返す。硬貨", 1.0, 3.0), ["裏返", "す。硬", "貨"]);
    assert_eq!(text::wrap(&FAMILY.repeat(3), 1.0, 3.0), [FAMILY.repeat(2), FAMILY.into()]);
    assert_eq!(text::wrap(&"e\u{301}".repeat(3), 1.0, 2.0), ["e\u{301}e\u{301}", "e\u{301}"]);
}
