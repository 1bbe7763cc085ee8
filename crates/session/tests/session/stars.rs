//! Stars follow from what happened: what was seen before a win, and the par whenever it arrives.

use crate::page::{Disk, Page};
use coincube_session::Action;
use coincube_session::model::graph::PathKind;
use coincube_session::model::notice::Clip;
use coincube_session::model::question::Topic;
use coincube_session::model::scores::Scored;
use coincube_session::model::{HelpSeen, calendar, levels};
use coincube_session::screens::common::board::Gesture;
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::cube::CubeAction;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::play::{
    DailyAction, Detour, PlayAction, SolveAction, Win, WinAction,
};
use coincube_session::screens::why::WhyAction;
use coincube_session::shell::ShareAction;
use coincube_session::tasks::{EventKind, TaskEvent};
use coincube_solver::{Answer, Effort, Solution, solve};
use coincube_worker::jobs::Reply;

const FIRST_SCORE: &str = "coincube.score.level.board=TTTH/HHHH/HTTT&rule=triple&goal=heads";

fn first_level(page: &Page) -> usize {
    page.progress().scores.stars(Scored::Level(&levels::all()[0]))
}

fn win(page: &Page) -> Win {
    page.play_screen().win(&page.session.context).unwrap()
}

/// Plays lines by their keys, while the solver gets nowhere.
fn play_without_solver(page: &mut Page, moves: &str) {
    for name in moves.split(' ') {
        page.send(Gesture::Letter(page.cell(&name[1..]), name.chars().next().unwrap()));
    }
    page.wait(0);
}

fn daily() -> Page {
    let mut page = Page::open("");
    page.act(DailyAction::Today);
    page
}

/// Wins with a best solution plus a null set that shares a move with it, so that no moves cancel.
fn win_over_par(page: &mut Page) {
    let (start, moves) = (page.game().start().clone(), page.game().moves().clone());
    let best = solve(&start, Effort::Standard, &mut ()).solution().unwrap().moves.clone();
    let basis = coincube_solver::null_basis(&moves, &mut ()).unwrap().sets;
    let overlapping = basis.iter().filter(|set| set.iter().any(|id| best.contains(id)));
    let longer = overlapping.map(|set| moves.set(&[best.as_slice(), set].concat()).to_vec());
    page.play(&moves.names(&longer.max_by_key(Vec::len).unwrap()).join(" "));
}

fn shared(page: &mut Page) -> String {
    page.act(ShareAction::Copy(Clip::Result));
    page.clipboard.lines().nth(1).unwrap().into()
}

#[test]
fn a_level_that_is_won_before_the_solver_answers_has_its_stars_at_once() {
    let mut page = Page::start("", Disk::default());
    play_without_solver(&mut page, "Hb1 Hc3");
    assert_eq!(win(&page).stars(), Some(3));
    assert_eq!(page.disk.items[FIRST_SCORE], "v=1&moves=2&par=2");
}

#[test]
fn any_other_win_before_its_par_gets_its_stars_when_the_par_arrives() {
    let mut page = Page::start("#/play?board=TTTH/HHHH/HTTT", Disk::default());
    play_without_solver(&mut page, "Hb1 Hc3");
    assert_eq!(win(&page).stars(), None);
    page.send(ShareAction::Copy(Clip::Result));
    assert!(page.clipboard.contains("Solved in 2 moves") && !page.clipboard.contains('☆'));
    page.work();
    assert_eq!(win(&page).stars(), Some(3));
}

#[test]
fn stored_scores_that_lack_their_par_are_completed() {
    let day = "coincube.score.daily.2026-12-26";
    let page =
        Page::open_with("", Disk::with(&[(FIRST_SCORE, "v=1&moves=2"), (day, "v=1&moves=6")]));
    let saturday = Scored::Daily(calendar::date(2026, 12, 26).unwrap());
    assert_eq!((first_level(&page), page.progress().scores.stars(saturday)), (3, 3));
}

#[test]
fn a_better_win_before_the_par_is_not_lost_to_an_earlier_score() {
    let mut page = Page::start(
        "#/play?board=TTTH/HHHH/HTTT&title=First+turn",
        Disk::with(&[(FIRST_SCORE, "v=1&moves=4&par=2")]),
    );
    play_without_solver(&mut page, "Hb1 Hc3");
    assert_eq!(first_level(&page), 3);
}

#[test]
fn an_early_answer_of_the_solver_is_not_taken_for_par() {
    let mut page = Page::start("", Disk::default());
    let names = ["Hc3", "Va2", "Vb2", "Vc2", "Hb2", "Hb3"];
    let long = names.map(|name| page.game().moves().named(name).unwrap()).to_vec();
    let early = Reply::Partial(Answer::Solvable(Solution::new(long, 2)));
    page.send(TaskEvent { ticket: page.jobs[0].ticket, kind: EventKind::Message(early.to_text()) });
    play_without_solver(&mut page, &names.join(" "));
    page.work();
    assert_eq!(first_level(&page), 1);
}

#[test]
fn whatever_shows_a_best_solution_before_a_win_counts_as_seeing_it() {
    let ways: [fn(&mut Page); 8] = [
        |page| {
            page.act(PlayAction::SolverCopy);
            page.back();
        },
        |page| {
            let mut friend = daily();
            friend.win_on_par();
            page.visit(&friend.link());
            page.says("on par, the fewest possible");
            page.back();
        },
        |page| {
            page.act(SolveAction::Ask);
            page.act(PlayerAction::Seek(99));
        },
        |page| {
            win_over_par(page);
            page.act(PlayAction::AskWhy);
            page.act(WhyAction::Topic(Topic::Shortest));
            page.act(WhyAction::Close);
        },
        |page| {
            win_over_par(page);
            page.act(WinAction::ShowDetour);
        },
        |page| {
            page.act(PlayAction::ExploreCopy);
            page.back();
        },
        |page| {
            // The daily is copied into the Solver by hand.
            let tails = page.coins().tails().to_vec();
            page.follow(&format!("#/solver?board={}", page.game().shape().board()));
            tails.into_iter().for_each(|cell| page.tap_cell(cell));
            page.says("its solution now counts as seen");
            page.back();
        },
        |page| {
            page.play("Hb1");
            page.act(ImportAction::Paste(page.board()));
            page.act(ImportAction::Accept);
            page.back();
        },
    ];
    for way in ways {
        let mut page = daily();
        way(&mut page);
        page.act(PlayAction::Restart);
        page.restart();
        page.win_on_par();
        assert_eq!(shared(&mut page), "★☆☆ 10 moves, par 10, with help");
    }
}

#[test]
fn what_is_shown_after_a_win_does_not_spoil_that_win() {
    let mut page = daily();
    win_over_par(&mut page);
    let result = shared(&mut page);
    assert_eq!(win(&page).detour, Some(Detour::Unseen));
    assert!(page.play_screen().has_retry_at_stake(&page.session.context));
    page.act(WinAction::ShowDetour);
    page.act(PlayAction::ExploreCopy);
    page.act(Action::Undo);
    page.act(CubeAction::ShowPath(PathKind::Solution));
    page.back();
    page.restart();
    assert_eq!(shared(&mut page), result);
    assert!(!result.contains("help") && !page.link().contains("helped"));
}

#[test]
fn a_look_at_the_players_own_solution_costs_no_star() {
    let mut page = daily();
    win_over_par(&mut page);
    page.act(PlayAction::AskWhy);
    page.act(WhyAction::Close);
    page.act(WinAction::TryForPar);
    page.win_on_par();
    assert_eq!(shared(&mut page), "★★★ 10 moves, par 10");
}

#[test]
fn a_copy_of_an_unwon_level_says_first_what_it_costs() {
    let is_warned = |page: &Page| page.play_screen().has_stars_at_stake(&page.session.context);
    let mut page = Page::open("");
    assert!(is_warned(&page));
    page.win_on_par();
    assert!(!is_warned(&page));
    page.act(PlayAction::ExploreCopy);
    assert_eq!(page.help_seen(), HelpSeen::Nothing);
    assert!(!is_warned(&Page::open("#/play?board=TTT")));
}

#[test]
fn a_score_that_could_not_be_stored_is_in_the_export_and_is_stored_once_there_is_room() {
    let mut page = Page::open("");
    page.disk.is_full = true;
    page.win_on_par();
    assert!(page.session.storage_fault().is_some() && !page.disk.items.contains_key(FIRST_SCORE));
    let mut elsewhere = Page::open("");
    elsewhere.import(&page.export());
    assert_eq!(first_level(&elsewhere), 3);

    page.disk.is_full = false;
    page.act(WinAction::Next);
    page.restart();
    assert_eq!((first_level(&page), page.session.storage_fault()), (3, None));
}
