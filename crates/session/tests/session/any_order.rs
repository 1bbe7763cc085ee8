//! What holds whatever the user does. The page can be a step behind, so any action may come in any
//! state.

use crate::page::{Disk, Page};
use crate::random_actions::{LINKS, any_action, one_of};
use coincube_session::chessboard::{Plan, Role, Round, Turn};
use coincube_session::formats::link;
use coincube_session::lab::Colouring;
use coincube_session::learn::{self, Attempt, LearnAction, PresenterAction};
use coincube_session::null_sets::ChallengeAction;
use coincube_session::play::{PlayAction, SolveAction};
use coincube_session::why::WhyAction;
use coincube_session::work::Kind;
use coincube_session::worksheet::Sheet;
use coincube_session::{Action, History, Screen, Session, Workspace, player};
use coincube_solver::{Puzzle, Random};
use std::collections::BTreeMap;

#[test]
fn whatever_comes_the_screen_has_a_status_and_its_address_opens_it_again() {
    let mut random = Random::new(1);
    let mut page = Page::open("");
    for step in 0..6000 {
        if step % 100 == 0 {
            page.follow(one_of(&mut random, &LINKS));
        }
        let action = any_action(&mut random, &page.session);
        page.send(action.clone());
        match random.below(4) {
            0 => page.work(),
            1 => page.wait(500),
            _ => {}
        }

        assert_ne!(page.status(), "", "after {action:?}");
        if let Some(track) = player::track(&page.session) {
            assert!(track.at <= track.length(), "after {action:?}");
        }
        assert_eq!(page.address, page.session.link(), "after {action:?}");
        let again = Page::start(&page.address, Disk::default());
        assert_eq!(again.alert(), None, "after {action:?}");
        // A round's link keeps its secrets, so it may open at another turn.
        if page.session.screen != Screen::Chessboard {
            assert_eq!(again.address, page.address, "after {action:?}");
        }
    }
}

#[test]
fn a_late_action_from_the_last_screen_does_nothing() {
    let mut page = Page::open("#/play?board=TTT&moves=Hb1");
    page.follow("#/learn");
    let before = page.session.workspaces.clone();
    page.act(PlayAction::Restart);
    page.act(ChallengeAction::Take);
    assert_eq!(page.session.workspaces, before);
}

/// All the user's work, with its undo and redo.
#[derive(Debug, PartialEq)]
struct Work {
    address: String,
    workspaces: History<Workspace>,
    sheets: History<Sheet>,
    /// Until it has been seen, the first round is anyone's guess.
    rounds: Option<History<Round>>,
    colourings: History<Colouring>,
    /// Until the user has begun one, the chapter is whichever is next.
    attempts: Option<History<Attempt>>,
    story: History<Attempt>,
}

impl Work {
    fn of(page: &Page) -> Self {
        let session = &page.session;
        Self {
            address: page.address.clone(),
            workspaces: session.workspaces.clone(),
            sheets: session.worksheet.sheets.clone(),
            rounds: Some(session.chessboard.rounds.clone()).filter(|it| !it.is_opening()),
            colourings: session.lab.colourings.clone(),
            attempts: Some(session.learn.attempts.clone()).filter(|it| !it.is_opening()),
            story: session.learn.story.clone(),
        }
    }
}

/// The work on show, less what Undo rightly leaves: that help was seen, and a round's cover.
#[derive(Debug, PartialEq)]
enum State {
    Link(String),
    Round(Puzzle, Plan, Role, Turn),
    Chapter(Attempt),
}

fn state(page: &Page) -> State {
    let session = &page.session;
    match Kind::on(session.screen) {
        Kind::Game => {
            let link = link::to_workspace(Screen::Play, session.workspace());
            State::Link(link.replace("&helped=1", ""))
        }
        Kind::Worksheet | Kind::Plan => State::Link(session.link()),
        Kind::Round => {
            let round = session.chessboard.round();
            State::Round(round.table().clone(), round.plan().clone(), round.role(), round.turn())
        }
        Kind::Chapter | Kind::Story => State::Chapter(learn::attempt(session).clone()),
    }
}

#[test]
fn a_reload_or_a_restart_at_any_point_changes_nothing() {
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let mut page = Page::open("");
        for _ in 0..600 {
            match random.below(50) {
                0 | 1 => page.follow(one_of(&mut random, &LINKS)),
                2 => page.back(),
                3 => page.forward(),
                4 | 5 => save_and_restore(&mut page, &mut random),
                _ => page.act(any_action(&mut random, &page.session)),
            }
        }
    }
}

fn save_and_restore(page: &mut Page, random: &mut Random) {
    let is_restart = random.below(2) == 1;
    if is_restart {
        // Only the address holds a question or a presentation.
        page.act(WhyAction::Close);
        page.act(LearnAction::Present(PresenterAction::Stop));
    }
    page.work();
    let before = Work::of(page);
    if is_restart {
        page.restart()
    } else {
        page.reload()
    }
    assert_eq!(Work::of(page), before);
}

#[test]
fn undo_returns_to_each_earlier_state_across_restarts_and_redo_comes_back() {
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let mut page = Page::open("#/play?board=HTH/THT/HTH");
        let mut states = BTreeMap::from([(Kind::Game, vec![state(&page)])]);
        let mut screens = BTreeMap::from([(Kind::Game, Screen::Play)]);
        for _ in 0..500 {
            let action = any_action(&mut random, &page.session);
            match random.below(30) {
                0 => page.follow(one_of(&mut random, &LINKS)),
                1 => save_and_restore(&mut page, &mut random),
                // The player's steps are made to undo as one.
                _ if matches!(action, Action::Undo | Action::Redo | Action::Player(_)) => {}
                _ if matches!(action, Action::Solve(SolveAction::AddNullSet(_))) => {}
                _ => page.act(action),
            }
            let kind = Kind::on(page.session.screen);
            screens.insert(kind, page.session.screen);
            let seen = states.entry(kind).or_default();
            seen.push(state(&page));
            seen.dedup();
        }

        for (kind, mut seen) in states {
            page.follow(&link::to_screen(screens[&kind]));
            let mut undone = walk(&mut page, Action::Undo, Session::can_undo);
            undone.reverse();
            page.restart();
            assert_eq!(walk(&mut page, Action::Redo, Session::can_redo), undone, "seed {seed}");
            // An opening that a link replaced untouched is not worth a step.
            if seen.len() == undone.len() + 1 {
                seen.remove(0);
            }
            for (step, (undone, seen)) in undone.iter().zip(&seen).enumerate() {
                assert_eq!(undone, seen, "seed {seed}, step {step}");
            }
            assert_eq!(undone.len(), seen.len(), "seed {seed}");
        }
    }
}

/// The different states that `step` passes through, from the present on.
fn walk(page: &mut Page, step: Action, can_step: fn(&Session) -> bool) -> Vec<State> {
    let mut states = vec![state(page)];
    while can_step(&page.session) {
        page.act(step.clone());
        states.push(state(page));
    }
    states.dedup();
    states
}
