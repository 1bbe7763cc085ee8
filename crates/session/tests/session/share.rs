//! What is copied and saved, and what is said of it.

use crate::page::{Page, SITE};
use coincube_session::model::graph::PathKind;
use coincube_session::model::notice::Clip;
use coincube_session::screens::common::figure::{Format, Subject};
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::cube::CubeAction;
use coincube_session::screens::play::{NewGameAction, PlayAction, SolveAction};
use coincube_session::shell::ShareAction;
use coincube_session::{Action, Report};

const CROSS: &str = "#/play?board=HTH/THT/HTH&title=Cross";

fn copied_link(page: &Page) -> Page {
    Page::open(page.clipboard.strip_prefix(SITE).unwrap())
}

#[test]
fn a_solution_is_copied_and_drawn_whole_however_much_has_played() {
    let mut page = Page::open(&CROSS.replace("play", "solver"));
    for step in 0..=2 {
        page.act(PlayerAction::Seek(step));
        page.act(ShareAction::Copy(Clip::Solution));
        assert_eq!(page.clipboard, "Hb2 Vb2");
        page.says("Copied the solution.");

        page.save_figure(Subject::Solution, Format::Svg);
        page.act(Action::CloseDialog);
        let figure = page.figures.pop().unwrap();
        assert_eq!(figure.name, "coincube-solution.svg");
        let count = |part: &str| figure.picture.svg.matches(part).count();
        assert_eq!([count(">T<"), count("data-move"), count(">Cross<")], [4, 2, 1]);
    }
}

#[test]
fn what_there_is_none_of_is_not_offered() {
    for (link, clip, subject) in
        [(CROSS, Clip::Solution, Subject::Solution), ("#/null-sets", Clip::Set, Subject::Set)]
    {
        let mut page = Page::open(link);
        page.act(ShareAction::OpenSheet);
        assert!(!page.session.share_sheet().unwrap().choices.contains(&clip));
        assert!(page.session.figure_source().is_none_or(|it| !it.subjects().contains(&subject)));
    }
}

#[test]
fn a_png_says_that_it_is_being_drawn_until_it_is() {
    let mut page = Page::open(&CROSS.replace("play", "solver"));
    page.save_figure(Subject::Board, Format::Png);
    assert_eq!(page.status(), "Drawing the picture…");
    page.act(Report::Drawn);
    page.says("2 moves");
}

#[test]
fn what_is_asked_of_a_puzzle_being_made_waits_for_it_in_view() {
    let mut page = Page::open(CROSS);
    page.send(NewGameAction::Make);
    page.send(ShareAction::OpenSheet);
    page.send(PlayAction::Hint);
    assert_eq!(page.status(), "Waiting for the new puzzle, to share it, and give a hint…");
    assert_eq!(page.session.share_sheet(), None);
    page.work();
    assert_ne!(page.board(), "HTH/THT/HTH");
    assert!(page.session.share_sheet().unwrap().text.contains(&page.board()));
}

#[test]
fn if_the_puzzle_is_stopped_nothing_is_shared() {
    let mut page = Page::open(CROSS);
    page.send(NewGameAction::Make);
    page.send(ShareAction::OpenSheet);
    page.wait(250);
    page.press(page.play_screen().tasks.new_game.progress());
    page.says("Stopped");
    page.act(NewGameAction::Make);
    assert_eq!(page.session.share_sheet(), None);
}

#[test]
fn an_old_notice_does_not_hide_the_answer_that_comes_after_it() {
    let mut page = Page::start(CROSS, Default::default());
    page.send(SolveAction::Ask);
    page.send(ShareAction::Copy(Clip::Link));
    assert_eq!(page.clipboard, format!("{SITE}{}", page.link()));
    assert_eq!(page.status(), "Copied the link.");
    page.work();
    assert_eq!(page.status(), "2 moves, proved shortest. Copied the link.");
}

#[test]
fn a_challenge_link_keeps_its_help_hidden_until_another_game_begins() {
    let mut setter = Page::open(&CROSS.replace("play", "solver"));
    setter.act(ShareAction::Copy(Clip::ChallengeLink));
    let mut pupil = copied_link(&setter);
    let has_no_help = |pupil: &mut Page| {
        assert_eq!(pupil.board(), "HTH/THT/HTH");
        pupil.act(SolveAction::Ask);
        pupil.act(PlayAction::Hint);
        pupil.says("Drag across");
    };
    has_no_help(&mut pupil);

    pupil.act(PlayAction::SolverCopy);
    has_no_help(&mut pupil);
    pupil.visit(&pupil.link().replace("play", "solver"));
    has_no_help(&mut pupil);

    pupil.act(PlayAction::ExploreCopy);
    let here = pupil.cube().graph().unwrap().corner_of(pupil.coins()).unwrap();
    pupil.act(CubeAction::PickCorner(1));
    pupil.act(CubeAction::PickCorner(here));
    pupil.act(CubeAction::ShowPath(PathKind::Solution));
    assert_eq!(pupil.status(), "You are at a board with 4 tails. Make a move, or pick a corner.");
    assert_eq!(pupil.cube().summary().unwrap().distances(), None);
    pupil.follow("#/play");
    has_no_help(&mut pupil);

    pupil.act(NewGameAction::Make);
    assert!(!pupil.game().hides_help);
}
