//! Each puzzle has a document of its own. Opening one never changes another, and each reopens as
//! it was left.

use crate::page::{Page, random_game};
use coincube_draw::graph::Camera;
use coincube_session::model::chessboard::Role;
use coincube_session::model::graph::PathKind;
use coincube_session::model::notice::Clip;
use coincube_session::model::painting::Stroke;
use coincube_session::model::presets::{CUBES, GALLERY};
use coincube_session::model::scores::Scored;
use coincube_session::model::{Given, HelpSeen, ScreenName, levels};
use coincube_session::screens::chessboard::ChessboardAction;
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::common::figure::FigureAction;
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::cube::CubeAction;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::lab::LabAction;
use coincube_session::screens::null_sets::{ChallengeAction, NullSetsAction, SetterAction};
use coincube_session::screens::play::{
    DailyAction, NewGameAction, PlayAction, SolveAction, WinAction,
};
use coincube_session::screens::shapes::ShapesAction;
use coincube_session::screens::why::WhyAction;
use coincube_session::shell::{LibraryAction, ShareAction};
use coincube_session::store::Section;
use coincube_session::{Action, Dialog};
use coincube_solver::Goal;

fn in_level_5() -> Page {
    let mut page = Page::open("");
    page.open_level_called("Pinwheel");
    page.play("Hb2 Hb1");
    page
}

#[track_caller]
fn shows_level_5(page: &Page) {
    assert_eq!(page.play_screen().level().map(|level| level.number), Some(11));
    assert_eq!(page.played(), "Hb2 Hb1");
}

fn keep_as(page: &mut Page, name: &str) {
    page.act(LibraryAction::Show);
    page.act(LibraryAction::Name(name.into()));
    page.act(LibraryAction::Keep);
    page.act(Action::CloseDialog);
}

fn paste(page: &mut Page, text: &str) {
    page.act(ImportAction::Paste(text.into()));
    page.act(ImportAction::Accept);
}

#[test]
fn the_4x4_challenge_and_the_game_leave_each_other_alone() {
    let mut page = in_level_5();
    page.follow("#/null-sets");
    page.act(ChallengeAction::Take);
    for _ in 0..2 {
        page.act(ChallengeAction::ShowAnswer);
        page.act(NullSetsAction::Keep);
    }
    page.follow("#/play");
    shows_level_5(&page);

    for _ in 0..12 {
        page.act(Action::Undo);
    }
    assert_eq!((page.game().title(), page.played().as_str()), ("Pinwheel", ""));
    page.follow("#/null-sets");
    page.act(ChallengeAction::Take);
    assert_eq!(page.null_sets().left_to_find(), Some(0));
}

#[test]
fn choosing_a_cube_leaves_the_game_alone() {
    let mut page = in_level_5();
    page.follow("#/cube");
    page.act(ExploreAction::OpenPreset(CUBES[0]));
    assert_eq!(page.coins().cells(), 3);
    page.follow("#/play");
    shows_level_5(&page);
}

#[test]
fn undo_takes_back_the_moves_of_this_level_and_never_opens_another() {
    let mut page = in_level_5();
    page.open_level_called("Letterbox");
    assert!(!page.session.can_undo());
    page.open_level_called("Pinwheel");
    shows_level_5(&page);
    for played in ["Hb2", "", ""] {
        page.act(Action::Undo);
        assert_eq!((page.game().title(), page.played().as_str()), ("Pinwheel", played));
    }
    assert!(!page.session.can_undo());
}

#[test]
fn a_level_and_a_daily_score_under_any_name() {
    let mut page = Page::open("");
    page.act(PlayAction::Title("Mine".into()));
    keep_as(&mut page, "Mine too");
    page.win_on_par();
    assert_eq!(page.progress().scores.stars_in(levels::all()), 3);

    page.act(DailyAction::Today);
    page.act(PlayAction::Title("Sunday".into()));
    keep_as(&mut page, "Sunday too");
    page.reload();
    page.win_on_par();
    assert_eq!(page.progress().scores.streak(page.today), 1);
}

#[test]
fn a_title_alone_wins_no_day() {
    const TITLE: &str = "Daily puzzle, 2027-01-03";
    let mut page = Page::open("");
    page.act(PlayAction::Title(TITLE.into()));
    page.win_on_par();
    page.visit(&format!("#/play?board=TTT&title={}", TITLE.replace(' ', "+")));
    page.win_on_par();
    assert_eq!(page.progress().scores.get(Scored::Daily(page.today)), None);
}

#[test]
fn a_name_stays_with_its_game_and_kept_stages_can_be_told_apart() {
    let mut page = Page::open("#/play?board=THHH/HHHH/HHHT");
    page.act(PlayAction::Title("Monday".into()));
    keep_as(&mut page, "Stages");
    page.play("Hb1");
    keep_as(&mut page, "Stages");
    assert_eq!(page.library(Section::Kept), ["Stages: 1 move", "Stages: No moves yet"]);
    assert_eq!(page.game().title(), "Monday");

    page.act(NewGameAction::Make);
    assert_eq!(page.game().title(), "");
}

#[test]
fn a_pasted_board_takes_neither_the_title_nor_the_goal_picture_of_the_last_game() {
    let mut page = Page::open("#/play?board=HHH/HHH/HHH&goal=TTT/HHH/HHH&title=Top+row");
    paste(&mut page, "TTTH\nHHHH\nHHHH\nHHHH");
    assert_eq!((page.game().title(), page.game().start().goal()), ("", &Goal::Heads));
    page.act(SolveAction::Ask);
    page.says("1 move, proved shortest");
}

#[test]
fn the_cube_is_as_it_was_after_why() {
    let mut page = Page::open("#/cube?board=THT/HTH/THT&moves=Hb1");
    page.act(CubeAction::ShowPath(PathKind::Solution));
    page.act(PlayerAction::Next);
    page.act(CubeAction::Camera(Camera { zoom: 2.0, ..Camera::default() }));
    let shown = |page: &Page| (page.cube().view(), page.position(), page.played());
    let before = shown(&page);
    assert!(before.1.is_some());

    for leave in [Page::back, |page: &mut Page| page.act(WhyAction::Close)] {
        page.act(CubeAction::AskWhy);
        assert_eq!(page.screen(), ScreenName::Why);
        leave(&mut page);
        assert_eq!(shown(&page), before);
    }
}

#[test]
fn a_solution_is_still_on_show_after_another_game_and_a_restart_until_it_is_closed() {
    let mut page = in_level_5();
    page.act(SolveAction::Ask);
    page.act(PlayerAction::Next);
    let before = (page.status(), page.position());
    page.open_level_called("Letterbox");
    page.restart();
    page.open_level_called("Pinwheel");
    assert_eq!((page.status(), page.position()), before);
    page.act(PlayerAction::Close);
    page.reload();
    assert_eq!(page.position(), None);
}

#[test]
fn the_sample_in_why_leads_back_to_the_game() {
    let mut page = Page::open(&random_game(12, 12));
    page.act(SolveAction::Ask);
    let before = (page.link(), page.position());
    page.act(PlayAction::AskWhy);
    page.act(WhyAction::ShowSample);
    assert_eq!(page.game().start().board().cells(), 16);
    page.act(WhyAction::Close);
    assert_eq!((page.link(), page.position()), before);
}

#[test]
fn a_setter_copies_the_same_challenge_after_a_reload() {
    let mut page = Page::open("#/null-sets?board=HHHHH/HHHHH/HHHHH");
    page.unfold(Fold::Finder);
    page.act(NullSetsAction::KeepBasis);
    page.act(NullSetsAction::Select(1, true));
    page.unfold(Fold::Setter);
    page.act(SetterAction::Give(Given::Ticked));
    page.act(SetterAction::Question("Can you fi".into()));
    page.act(ShareAction::Copy(Clip::NullSetChallengeLink));
    let link = std::mem::take(&mut page.clipboard);
    assert!(link.contains("question=Can+you+fi"));

    page.reload();
    assert_eq!(page.null_sets().selected_places(), [1]);
    page.unfold(Fold::Setter);
    page.act(ShareAction::Copy(Clip::NullSetChallengeLink));
    assert_eq!(page.clipboard, link);
}

#[test]
fn a_title_on_play_leaves_a_readers_sets_their_own() {
    const CHALLENGE: &str = "#/null-sets?board=HHHH/HHHH/HHHH&task=custom&title=Week+1";
    let mut page = Page::open(CHALLENGE);
    page.act(ChallengeAction::ShowAnswer);
    page.act(NullSetsAction::Keep);
    let own = page.document_id();
    page.follow("#/play");
    page.act(PlayAction::Title("Another".into()));
    page.visit(CHALLENGE);
    assert_eq!((page.document_id(), page.workbench().found().len()), (own, 1));
}

#[test]
fn a_search_for_shapes_outlasts_a_reload() {
    let mut page = Page::open("#/null-sets?view=shapes");
    page.act(ShapesAction::Rows("3".into()));
    page.act(ShapesAction::Columns("4".into()));
    page.act(ShapesAction::Search);
    let found = page.shapes().found(0).unwrap();
    page.reload();
    assert_eq!(page.shapes().found(0), Some(found));
}

#[test]
fn a_found_shape_leaves_a_board_with_work_alone_and_the_list_stays() {
    let mut page = Page::open("#/null-sets?view=shapes");
    page.act(ExploreAction::Title("Homework".into()));
    page.act(ShapesAction::Search);
    page.send(ShapesAction::Open(0));
    let (first, shape) = (page.document_id(), page.shapes().found(0).unwrap());
    assert_eq!(*page.coins(), shape);
    assert_eq!(page.library(Section::Unfinished), ["Homework: Explore"]);

    page.act(ShapesAction::List(12));
    page.act(ShapesAction::Open(0));
    assert_eq!(page.document_id(), first, "looking through the list makes no more documents");
    page.back();
    assert_eq!(page.game().title(), "Homework");
}

#[test]
fn another_number_of_squares_or_a_ready_plan_leaves_a_painted_plan_alone() {
    for leave in [LabAction::Squares("4".into()), LabAction::NaturalPlan { may_pass: false }] {
        let mut page = Page::open("#/chessboard?view=lab&squares=3&keys=3");
        page.act(Stroke::Corner(1));
        let painted = page.link();
        page.act(leave);
        assert_ne!(page.link(), painted);
        assert_eq!(page.library(Section::Unfinished).len(), 1);
        page.back();
        assert_eq!(page.link(), painted);
    }
}

#[test]
fn a_game_with_moves_is_edited_as_a_copy_whose_first_edit_can_be_undone() {
    let mut page = Page::open("#/play?board=THHH/HHHH/HHHT");
    page.play("Hb1");
    let (game, board) = (page.document_id(), page.board());
    page.act(PlayAction::SolverCopy);
    page.tap("a2");
    assert!(page.library(Section::Unfinished).contains(&"A 3×4 game: 1 move".into()));
    page.act(Action::Undo);
    assert_eq!(page.board(), board);
    assert_ne!(page.document_id(), game);
    page.back();
    assert_eq!((page.document_id(), page.played().as_str()), (game, "Hb1"));
}

#[test]
fn a_puzzle_of_the_gallery_reopens_as_it_was_left_until_it_is_won() {
    let open = PlayAction::OpenPreset(GALLERY[0].1[0]);
    let mut page = Page::open("");
    page.act(open.clone());
    page.act(SolveAction::Ask);
    page.act(PlayerAction::Next);
    let begun = page.document_id();
    page.open_level(2);
    page.act(open.clone());
    assert_eq!((page.document_id(), page.game().played().len()), (begun, 1));
    page.win_on_par();
    page.act(open);
    assert_eq!(page.played(), "");
}

#[test]
fn a_level_is_marked_from_its_first_move_until_its_win() {
    let level = Scored::Level(&levels::all()[0]);
    let mut page = Page::open("");
    for (moves, is_marked) in [("", false), ("Hb1", true), ("Hc3", false)] {
        page.play(moves);
        assert_eq!(page.session.store.is_under_way(level), is_marked);
    }
}

#[test]
fn the_chessboard_tab_returns_to_the_view_that_was_left() {
    let mut page = Page::open("#/chessboard?view=lab");
    page.follow("#/learn");
    page.restart();
    page.follow(&page.session.chessboard_href());
    assert_eq!(page.screen(), ScreenName::Lab);
}

#[test]
fn a_caption_does_not_follow_to_another_board() {
    let mut page = Page::open("#/solver?board=TTT");
    page.act(FigureAction::Open);
    page.act(FigureAction::Caption("Figure 1".into()));
    page.act(Action::CloseDialog);
    page.follow("#/solver?board=TTH");
    page.act(FigureAction::Open);
    let Some(Dialog::Figure(options)) = &page.session.dialog else { panic!("no dialog") };
    assert!(!options.caption.contains("Figure 1"));
}

/// The key is under square 0, and the first prisoner has flipped a coin that names another.
fn at_hand_over() -> Page {
    let mut page = Page::open("#/chessboard?board=HHHH/HHHH/HHHH/HHHH&role=everyone");
    page.act(ChessboardAction::FinishLaying);
    page.tap_cell(0);
    page.act(ChessboardAction::Uncover);
    page.tap_cell(reading(&page) ^ 1);
    page.says("Pass the device to the second prisoner");
    page
}

fn reading(page: &Page) -> usize {
    page.coins().tails().ones().fold(0, |sum, square| sum ^ square)
}

#[test]
fn the_address_of_a_round_opens_its_verdict_in_a_new_tab() {
    let mut page = at_hand_over();
    page.act(ChessboardAction::Uncover);
    page.tap_cell(reading(&page));
    let address = page.address().to_owned();
    assert_eq!(page.new_tab(&address).status(), page.status());
    page.says("Caught.");
}

#[test]
fn choosing_second_prisoner_at_the_hand_over_keeps_the_wardens_key() {
    let mut page = at_hand_over();
    page.act(ChessboardAction::Role(Role::Second));
    page.tap_cell(reading(&page));
    assert_eq!(page.round().shown_key(), Some(0));
    page.says("Caught.");
}

#[test]
fn a_won_level_keeps_its_winning_moves_when_it_is_played_again() {
    let mut page = Page::open("");
    page.win_on_par();
    let won_with = page.played();
    page.act(WinAction::Next);
    page.open_level(1);
    page.act(PlayAction::Restart);
    page.restart();
    let best = page.play_screen().best_win(&page.session.context).unwrap();
    assert_eq!(best.moves().names(best.played()).join(" "), won_with);
}

#[test]
fn help_that_was_seen_goes_with_the_puzzle_into_any_document() {
    let mut page = in_level_5();
    page.act(SolveAction::Ask);
    page.act(PlayAction::ExploreCopy);
    page.act(ExploreAction::PlayCopy);
    assert_eq!(page.play_screen().level(), None);
    assert_eq!(page.help_seen(), HelpSeen::Solution);
    assert!(page.disk.documents().values().all(|record| !record.contains("helped")));
}
