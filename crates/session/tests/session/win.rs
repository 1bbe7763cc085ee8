//! What follows a win, and the words on the way to one.

use crate::page::Page;
use coincube_session::model::ScreenName;
use coincube_session::model::gesture::Pointer;
use coincube_session::model::notice::Clip;
use coincube_session::screens::play::{Detour, WinAction};
use coincube_session::shell::ShareAction;
use coincube_session::{Action, Report};

/// The top row, by way of a null set.
fn won_the_long_way() -> Page {
    let mut page = Page::open("#/play?board=TTT/HHH/HHH");
    page.play("Va2 Vb2 Vc2 Hb2 Hb3");
    page
}

#[test]
fn a_win_over_par_leads_to_its_null_set() {
    let mut page = won_the_long_way();
    page.act(WinAction::ShowDetour);
    let Some(Detour::NullSet(set)) = page.play_screen().win(&page.session.context).unwrap().detour
    else {
        panic!("no set")
    };
    let mut names = page.game().moves().names(&set);
    names.sort();
    assert_eq!(names, ["Hb1", "Hb2", "Hb3", "Va2", "Vb2", "Vc2"]);
    page.act(WinAction::StudyNullSet);
    assert_eq!((page.screen(), &page.workbench().draft), (ScreenName::NullSets, &set));
    page.back();
    page.says("Solved in 5 moves");
}

#[test]
fn solutions_that_reach_different_goals_are_not_said_to_differ_by_a_null_set() {
    let mut page = Page::open("#/play?board=THH&rule=single&goal=either");
    page.play("b1 c1");
    let won = page.play_screen().win(&page.session.context).unwrap();
    assert_eq!((won.can_be_bettered(), won.detour), (true, None));
}

#[test]
fn try_for_par_starts_again_and_undo_brings_the_win_back() {
    let mut page = won_the_long_way();
    page.act(WinAction::TryForPar);
    assert_eq!(page.board(), "TTT/HHH/HHH");
    page.act(Action::Undo);
    assert_eq!(page.play_screen().win(&page.session.context).unwrap().score.stars(), 1);
}

#[test]
fn a_shared_result_links_to_the_start() {
    let mut page = won_the_long_way();
    page.act(ShareAction::Copy(Clip::Result));
    assert!(page.clipboard.ends_with("★☆☆ 5 moves, par 1\n🟧🟧🟦🟦🟦\nhttps://example.org/coins/#/play?board=TTT/HHH/HHH&rule=triple&goal=heads"));
}

#[test]
fn a_chapter_is_finished_only_when_all_its_levels_are() {
    let mut page = Page::open("");
    page.open_level(12);
    page.win_on_par();
    assert_eq!(page.play_screen().win(&page.session.context).unwrap().finishes, None);
    for number in 1..=12 {
        page.open_level(number);
        page.win_on_par();
    }
    assert_eq!(
        page.play_screen().win(&page.session.context).unwrap().finishes.unwrap().name,
        "Lines"
    );
}

#[test]
fn one_wrong_coin_is_not_called_one_move() {
    let mut page = Page::open("#/play?board=TTTT/HHHH/HHHH/HHHH");
    page.play("Hb1");
    page.says("no move turns a lone coin");
}

#[test]
fn where_only_taps_work_nothing_says_drag() {
    let mut page = Page::open("#/play?board=TTTH");
    page.says("Drag across three coins");
    page.act(Report::Pointer(Pointer::FingerThatPans));
    page.says("Tap both ends of a line of three coins");
}
