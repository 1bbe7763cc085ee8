//! Pictures of boards, and colours.

use coincube_draw::colour::Colour;

use coincube_draw::picture::{self, Style};
use coincube_solver::{Goal, Puzzle};

fn puzzle(board: &str, rule: &str, wrap: bool) -> Puzzle {
    Puzzle::new(board.parse().unwrap(), &rule.parse().unwrap(), wrap, Goal::Heads).unwrap()
}

#[test]
fn a_title_stays_text_in_a_picture() {
    let svg = picture::board(&"HT".parse().unwrap(), "", "<b>\"x\"&", Style::Colour).svg;
    assert!(svg.contains(">&lt;b&gt;\"x\"&amp;<"));
    assert!(!svg.contains("<b>"));
}

#[test]
fn a_picture_of_a_large_board_draws_each_face_once_on_whole_pixels() {
    let board = vec!["HT".repeat(50); 100].join("/").parse().unwrap();
    let drawn = picture::board(&board, "", "Title", Style::Colour);
    assert_eq!(drawn.svg.matches("<circle").count(), 2);
    // Labels, a title and margins take whole cells.
    assert_eq!((drawn.width, drawn.height), (102 * 19, 103 * 19));
}

#[test]
fn a_wrapped_line_is_drawn_on_both_sides_of_the_edge() {
    let ring = puzzle("HHHH", "triple", true);
    let outlines = |name| {
        let set = [ring.moves().named(name).unwrap()];
        picture::capsules(ring.moves(), &set).matches("fill-opacity").count()
    };
    assert_eq!(outlines("Hb1"), 1);
    assert_eq!(outlines("Ha1"), 2);
}

#[test]
fn a_thumbnail_of_a_large_board_shows_just_the_coins_turned() {
    let large = puzzle(&["HHHHHHHH"; 8].join("/"), "triple", false);
    let svg = picture::thumbnail(large.moves(), &[large.moves().named("Vc4").unwrap()]);
    assert!(svg.starts_with(r#"<svg viewBox="200 200 100 300">"#), "{svg}");
}

#[test]
fn distances_darken_from_gold_to_blue() {
    assert_eq!(Colour::of_distance(0, 8), Colour([255, 224, 102]));
    assert_eq!(Colour::of_distance(1, 8), Colour([252, 193, 89]));
    assert_eq!(Colour::of_distance(9, 8), Colour([66, 112, 226]));
}

#[test]
fn a_small_pattern_marks_the_coins_that_its_spokes_do_not_reach() {
    let row = puzzle("HHH", "pattern:____x_x", false);
    let svg = picture::capsules(row.moves(), &[row.moves().named("a1").unwrap()]);
    assert!(svg.contains(r#"d="M250 50h0""#), "{svg}");
}
