//! Drags, taps and keys.

use crate::page::Page;
use coincube_session::Action;
use coincube_session::model::gesture::Tool;
use coincube_session::screens::common::board::{Gesture, Preview, Stride, Target};
use coincube_session::screens::solver::EditAction;

const EMPTY: &str = "#/play?board=HHHH/HHHH/HHHH/HHHH";

#[test]
fn a_drag_two_taps_three_taps_and_a_key_all_make_the_same_move() {
    let mut page = Page::open(EMPTY);
    page.drag("a1", "c1");
    page.drag("c1", "a1");
    page.tap("a1 c1");
    page.tap("b1 a1 c1");
    page.act(Gesture::Letter(1, 'h'));
    assert_eq!(page.played(), "Hb1 Hb1 Hb1 Hb1 Hb1");
    assert!(page.hand().picked().is_empty(), "the click that ends a drag is no tap");
}

#[test]
fn a_gesture_that_fits_no_move_says_why() {
    let mut page = Page::open(EMPTY);
    page.drag("a1", "d1");
    page.says("No move turns a1 and d1 together. A move is 3 neighbours in a straight line.");
    page.play("Va1");
    page.says("No V move is centred on a1.");
    page.act(Gesture::Letter(0, 'q'));
    page.says("No V move");
    assert_eq!(page.played(), "");
}

#[test]
fn the_prompt_for_a_picked_coin_lasts_only_while_it_is_picked() {
    let mut page = Page::open("#/play?board=TTT/HHH/HHH");
    page.tap("a1");
    page.send(Gesture::Hover(Some(1)));
    page.says("Picked a1. Now pick the other end of a line");
    page.send(Gesture::Cancel);
    page.says("Drag across three coins");
    page.tap("a1 a1");
    page.says("Drag across three coins");
}

#[test]
fn the_preview_narrows_to_the_move_that_letting_go_would_play() {
    let mut page = Page::open(EMPTY);
    let named = |name| page.game().moves().named(name).unwrap();
    let across = named("Hb1");
    let mut through_a1 = vec![across, named("Va2"), named("Db2")];
    through_a1.sort();
    page.send(Gesture::Hover(Some(0)));
    assert_eq!(*page.hand().preview(), Preview::Through(through_a1.clone()));
    page.send(Gesture::Press(Some(0)));
    assert_eq!(*page.hand().preview(), Preview::Fitting(through_a1));
    page.send(Gesture::Hover(Some(2)));
    assert_eq!(*page.hand().preview(), Preview::Ready(across));
    page.send(Gesture::Leave);
    assert_eq!(*page.hand().preview(), Preview::Nothing);
}

#[test]
fn on_a_wrapped_board_shared_ends_mean_the_line_that_stays_on_the_board() {
    let mut page = Page::open("#/play?board=HHHH&wrap=1");
    page.drag("c1", "a1");
    assert_eq!(page.board(), "TTTH");
}

#[test]
fn one_click_plays_where_each_coin_has_one_move() {
    let mut page = Page::open("#/play?board=HHH/HHH&rule=plus");
    page.tap("b1");
    assert_eq!(page.board(), "TTT/HTH");
}

#[test]
fn a_gesture_does_not_outlive_its_board() {
    let mut page = Page::open(EMPTY);
    page.play("Hb2");
    page.tap("a1");
    page.act(Action::Undo);
    assert!(page.hand().picked().is_empty());

    page.visit("#/play?board=HHH");
    for late in [Gesture::Letter(9, 'H'), Gesture::Pick(Target::Move(20)), Gesture::Press(Some(9))]
    {
        page.act(late);
    }
    assert_eq!(page.board(), "HHH");
}

#[test]
fn arrows_skip_holes_and_reach_a_coin_amid_them() {
    let mut page = Page::open("#/solver?board=H_H_/___H/H___");
    let after = |page: &Page, cell, down, right, is_far| {
        let stride = Stride { down, right, is_far };
        page.surface().unwrap().cell_after(cell, stride)
    };
    assert_eq!(after(&page, 0, 0, 1, false), Some(2));
    assert_eq!(after(&page, 2, 0, 1, false), Some(7));
    assert_eq!(after(&page, 0, 1, 0, true), Some(8));
    assert_eq!(after(&page, 0, -1, 0, false), None);
    page.act(EditAction::Take(Tool::Shape));
    assert_eq!(after(&page, 0, 0, 1, false), Some(1));
}
