//! A challenge link keeps its answer.

use crate::page::Page;
use coincube_session::model::graph::PathKind;
use coincube_session::model::notice::Clip;
use coincube_session::model::{HelpSeen, ScreenName};
use coincube_session::screens::cube::CubeAction;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::play::{PlayAction, SolveAction, WinAction};
use coincube_session::shell::ShareAction;

const CHALLENGE: &str = "#/play?board=TTT/HHH/HHH&challenge=1";

fn won_over_par() -> Page {
    let mut page = Page::open(CHALLENGE);
    page.play("Va2 Vb2 Vc2 Hb2 Hb3");
    page
}

#[test]
fn every_link_and_file_of_a_challenge_is_a_challenge() {
    let mut page = won_over_par();
    for clip in [Clip::Link, Clip::Embed, Clip::Result] {
        page.act(ShareAction::Copy(clip));
        assert!(std::mem::take(&mut page.clipboard).contains("challenge=1"), "{clip:?}");
    }
    for clip in [Clip::EmbeddedSolution, Clip::Solution] {
        page.act(ShareAction::Copy(clip));
        assert_eq!(page.clipboard, "");
    }
    page.act(ShareAction::SaveGame);
    assert!(page.files[0].1.contains("challenge=1"));
}

#[test]
fn nothing_after_a_win_leads_to_a_shorter_way() {
    let mut page = won_over_par();
    for action in [WinAction::ShowDetour, WinAction::StudyNullSet] {
        page.act(action);
    }
    page.act(PlayAction::AskWhy);
    assert_eq!(page.screen(), ScreenName::Play);
    assert_eq!(page.play_screen().win(&page.session.context).unwrap().detour, None);
    page.act(WinAction::TryForPar);
    page.act(SolveAction::Ask);
    assert_eq!((page.position(), page.help_seen()), (None, HelpSeen::Nothing));
}

#[test]
fn a_changed_copy_of_the_board_is_still_a_challenge_but_another_board_is_not() {
    for (opens, text, is_hidden) in [
        (ImportAction::TypeBoard, "TTT/HHH/HHT", true),
        (ImportAction::TypeBoard, "TTTH/HHHH/HHHH", true),
        (ImportAction::Paste(String::new()), "TTT/HHH/HHT", true),
        (ImportAction::Paste(String::new()), "HHH/TTT/TTT", false),
    ] {
        let mut page = Page::open(CHALLENGE);
        page.act(opens);
        page.act(ImportAction::Type(text.into()));
        page.act(ImportAction::Accept);
        assert_eq!((page.board().as_str(), page.game().hides_help), (text, is_hidden));
    }
}

#[test]
fn the_cube_of_a_challenge_shows_no_way_to_the_goal() {
    let mut page = Page::open(CHALLENGE);
    page.act(PlayAction::ExploreCopy);
    for kind in [PathKind::Solution, PathKind::Tour] {
        page.act(CubeAction::ShowPath(kind));
        assert_eq!(page.position(), None);
    }
    let drawing = page.cube().drawing(&page.session.context).unwrap();
    assert_eq!(drawing.landmarks.iter().map(|(_, name)| name).collect::<Vec<_>>(), ["you"]);
}

#[test]
fn a_challenge_with_no_solution_does_not_show_the_proof() {
    let page = Page::open("#/play?board=THH/HHH/HHH&challenge=1");
    page.says("No solution. Can you prove it?");
    assert_eq!(page.play_screen().ringed_coins(), [0; 0]);
    assert_eq!(Page::open("#/play?board=THH/HHH/HHH").play_screen().ringed_coins().len(), 4);
}
