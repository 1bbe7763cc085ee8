//! The shape editor, and the search for perfect shapes.

use crate::page::Page;
use coincube_session::Action;
use coincube_session::model::ScreenName;
use coincube_session::model::setup::{RuleChange, RuleChoice, Setup};
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::shapes::ShapesAction;

const SHAPES: &str = "#/null-sets?view=shapes";

fn coverage(page: &Page) -> String {
    page.shapes().coverage().unwrap()
}

fn in_box(rows: &str, columns: &str) -> Page {
    let mut page = Page::open(SHAPES);
    page.act(ShapesAction::Rows(rows.into()));
    page.act(ShapesAction::Columns(columns.into()));
    page
}

#[test]
fn the_editor_says_how_near_a_shape_is_to_perfect() {
    let mut page = Page::open(&format!("{SHAPES}&board=HHHH/HHHH/HHHH/HHHH"));
    page.says("16 coins and 24 moves.");
    for corner in ["a1", "d1", "a4"] {
        page.tap(corner);
    }
    page.says("in more ways than one");
    page.tap("d4");
    page.says("12 coins and 12 moves. Perfect!");
    page.reload();
    assert!(page.shapes().is_perfect());
}

#[test]
fn a_shape_that_is_found_can_be_opened_and_played() {
    let mut page = in_box("4", "4");
    page.act(ShapesAction::Search);
    assert!(coverage(&page).starts_with("17 perfect shapes within 4×4"));
    assert!(coverage(&page).contains("no others in that box"));
    page.act(ShapesAction::List(12));
    page.act(ShapesAction::Open(9));
    page.says("12 coins and 12 moves. Perfect!");

    let shape = page.game().shape();
    page.act(ShapesAction::Play);
    assert_eq!((page.screen(), page.game().shape()), (ScreenName::Play, shape));
    assert!(!page.game().now().is_solved());
}

#[test]
fn a_stopped_search_claims_only_what_it_covered() {
    let mut page = in_box("5", "5");
    page.worker_tick = 100.0;
    page.send(ShapesAction::Search);
    let call = page.jobs.pop().unwrap();
    let replies = page.replies(&call);
    page.wait(1000);
    for reply in &replies[..replies.len() / 2] {
        page.send(reply.clone());
    }
    assert!(coverage(&page).contains("so far"));
    page.press(page.shapes().search.progress());
    assert!(coverage(&page).contains("larger ones may exist"), "{}", coverage(&page));
}

#[test]
fn a_full_list_says_so_and_results_go_with_their_rule() {
    let mut page = in_box("5", "5");
    page.act(ExploreAction::Setup(Setup::Rule(RuleChange::Choose(RuleChoice::Single))));
    page.act(ShapesAction::Coins("7".into()));
    page.act(ShapesAction::Search);
    assert!(coverage(&page).contains("The list is full at 7 coins"));
    page.act(Action::Undo);
    assert_eq!(page.shapes().coverage(), None);
}

#[test]
fn too_large_a_box_is_refused() {
    let mut page = in_box("9", "9");
    page.act(ShapesAction::Search);
    assert!(page.shapes().search.has_failed());
    assert_eq!(page.shapes().coverage(), None);
}
