//! The trick, performed for a warden.

use crate::page::{Page, SITE};
use coincube_session::model::notice::Clip;
use coincube_session::model::tour::{Performance, Scene};
use coincube_session::screens::learn::{LearnAction, PerformanceAction};
use coincube_session::shell::ShareAction;

const GO_ON: LearnAction = LearnAction::Perform(PerformanceAction::GoOn);

fn performance(page: &Page) -> &Performance {
    page.learn().performance().unwrap()
}

fn up_to_the_flip(page: &mut Page, key: usize) {
    page.act(GO_ON);
    page.tap_cell(key);
    page.act(GO_ON);
}

#[test]
fn one_coin_is_flipped_and_the_key_is_found_wherever_it_is() {
    let mut page = Page::open("#/chessboard");
    for key in 0..64 {
        page.act(LearnAction::Perform(PerformanceAction::Shuffle));
        page.tap_cell(63 - key);
        let laid = page.board();
        up_to_the_flip(&mut page, key);
        assert_eq!(laid.chars().zip(page.board().chars()).filter(|(was, is)| was != is).count(), 1);
        assert_eq!(performance(&page).pointed(), None);
        page.act(GO_ON);
        assert_eq!(performance(&page).pointed(), Some(key));
    }
}

#[test]
fn nobody_comes_in_before_the_key_is_hidden() {
    let mut page = Page::open("#/chessboard");
    page.act(GO_ON);
    page.act(GO_ON);
    page.restart();
    assert_eq!(performance(&page).scene, Scene::Hiding);
}

#[test]
fn only_the_coins_go_to_the_second_prisoner() {
    let mut warden = Page::open("#/chessboard");
    up_to_the_flip(&mut warden, 42);
    warden.act(ShareAction::Copy(Clip::SecondPrisonersLink));
    let link = warden.clipboard.strip_prefix(SITE).unwrap().to_owned();
    assert_eq!(link, format!("#/chessboard?view=story&coins={}", warden.board()));

    let mut second = Page::open(&link);
    assert_eq!((performance(&second).key(), performance(&second).flip()), (None, None));
    second.act(GO_ON);
    second.reload();
    second.says("points at c6");

    warden.visit(&link);
    warden.back();
    assert_eq!(performance(&warden).scene, Scene::Flipped(42));
    Page::open("#/chessboard?view=story&coins=HT/TH").warns("8×8");
}
