//! Pictures of boards, and colours.

use coincube_draw::colour::Colour;

use coincube_draw::picture::{self, Line, MatrixPicture, MatrixRow, Style, Table};
use coincube_solver::{Board, Goal, Grid, Puzzle};
use glam::Vec2;

fn puzzle(board: &str, rule: &str, wrap: bool) -> Puzzle {
    Puzzle::new(board.parse().unwrap(), &rule.parse().unwrap(), wrap, Goal::Heads).unwrap()
}

#[test]
fn a_title_stays_text_in_a_picture() {
    let board = "HT".parse().unwrap();
    let svg = picture::board(Table::new(&board, false), "", "<b>\"x\"&", Style::Colour).svg;
    assert!(svg.contains(">&lt;b&gt;\"x\"&amp;<"));
    assert!(!svg.contains("<b>"));
}

#[test]
fn a_picture_of_a_large_board_draws_each_face_once_on_whole_pixels() {
    let board = vec!["HT".repeat(50); 100].join("/").parse().unwrap();
    let drawn = picture::board(Table::new(&board, false), "", "", Style::Colour);
    assert_eq!(drawn.svg.matches("<circle").count(), 2);
    // Labels and margins take whole cells.
    assert_eq!((drawn.width, drawn.height), (102 * 19, 102 * 19));
}

#[test]
fn a_wrapped_line_is_drawn_on_both_sides_of_the_edge() {
    let torus = puzzle("HHHH/HHHH", "triple", true);
    let outlines = |name| {
        let set = [torus.moves().named(name).unwrap()];
        picture::capsules(torus.moves(), &set).matches("fill-opacity").count()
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

#[test]
fn packed_coins_and_a_ring_of_coins_touch_and_are_found_where_they_are_drawn() {
    let flower = "_H_H_/H_H_H/_H_H_".parse::<Board>().unwrap().on_grid(Grid::Hex).unwrap();
    let ring = Board::new(1, 7).unwrap();
    for (table, pairs_that_touch) in
        [(Table::new(&flower, false), 12), (Table::new(&ring, true), 7)]
    {
        let coins = table.board().coins().to_vec();
        let mut touching = 0;
        for &coin in &coins {
            let centre = table.centre(coin);
            for step in 0..12 {
                let near_rim = centre + 48.0 * Vec2::from_angle(step as f32 / 2.0);
                assert_eq!(table.cell_at(near_rim), Some(coin));
            }
            for &other in coins.iter().filter(|&&other| other < coin) {
                let distance = centre.distance(table.centre(other));
                assert!(distance > 99.9);
                touching += usize::from(distance < 101.0);
            }
        }
        assert_eq!(touching, pairs_that_touch);
    }
}

#[test]
fn a_line_across_the_join_of_a_ring_is_one_arc() {
    let ring = puzzle("HHHHHHH", "triple", true);
    let svg = picture::capsules(ring.moves(), &[ring.moves().named("Ha1").unwrap()]);
    assert_eq!(svg.matches("fill-opacity").count(), 1);
    assert!(!svg.contains('L'), "{svg}");
}

#[test]
fn h_never_means_both_heads_and_horizontal() {
    let row = puzzle("HTHH", "triple", false);
    let table = Table::new(row.board(), false);
    let letters = |overlay: &str| {
        picture::board(table, overlay, "", Style::Colour).svg.matches(">H<").count()
    };
    assert_eq!(letters(""), 3);
    assert_eq!(letters(&picture::overlay(row.moves(), &[0])), 1);
}

#[test]
fn a_row_of_a_matrix_counts_its_ones_that_are_out_of_view() {
    let row =
        |ones: &[usize]| MatrixRow { ones: ones.into(), is_odd: true, ..MatrixRow::default() };
    let rows = vec![row(&[0, 4, 9]), row(&[3, 5]), row(&[])];
    let matrix = MatrixPicture { columns: vec![Line::default(); 10], rows };
    let notes = |in_view| {
        let svg = matrix.sums_svg(&in_view);
        svg.split(['>', '<']).filter(|text| text.ends_with("more")).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(notes(0..10), "");
    assert_eq!(notes(3..6), "+2 more");
    assert_eq!(notes(6..9), "+3 more, +2 more");
}
