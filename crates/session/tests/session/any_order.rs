//! What holds whatever the user does. The page can be a step behind, so any action may come in any
//! state.

use crate::page::{Disk, Page};
use crate::random_actions::Step;
use coincube_session::model::chessboard::{Plan, Role, Round, Turn};
use coincube_session::model::notice::Notice;
use coincube_session::model::painting::Colouring;
use coincube_session::model::tour::Attempt;
use coincube_session::model::worksheet::Sheet;
use coincube_session::model::{
    DocumentId, DocumentKind, Exploration, ExploreView, Game, HelpSeen, History, Origin, ScreenName,
};
use coincube_session::screens::learn::{LearnAction, PresenterAction};
use coincube_session::screens::null_sets::ChallengeAction;
use coincube_session::screens::play::{PlayAction, SolveAction, WinAction};
use coincube_session::screens::why::WhyAction;
use coincube_session::shell::LibraryAction;
use coincube_session::store::{Entry, MAX_RECENT, Section};
use coincube_session::{Action, Address, Screen, Session};
use coincube_solver::{Puzzle, Random};
use std::collections::{BTreeMap, BTreeSet};

#[test]
fn whatever_comes_the_screen_has_a_status_and_its_link_opens_it_again() {
    let mut random = Random::new(1);
    let mut page = Page::open("");
    let mut checked = String::new();
    for _ in 0..6000 {
        let step = Step::any(&mut random, &page.session);
        match &step {
            Step::Act(action) => page.send(action.clone()),
            _ => step.take(&mut page),
        }
        match random.below(4) {
            0 => page.work(),
            1 => page.wait(500),
            _ => {}
        }

        assert_ne!(page.status(), "", "after {step:?}");
        assert!(page.position().is_none_or(|(at, length)| at <= length), "after {step:?}");
        // The address of a level or a day names only the puzzle.
        let is_scored =
            matches!(&page.session.screen, Screen::Play(play) if play.document.scored().is_some());
        if matches!(step, Step::Act(Action::Blur)) && !is_scored {
            assert_eq!(page.address(), page.link());
        }
        if page.link() == checked {
            continue;
        }
        checked = page.link();
        let again = Page::start(&checked, Disk::default());
        assert_eq!(again.alert(), None, "after {step:?}");
        // A round's link keeps its secrets, so it may open at another turn.
        if page.screen() != ScreenName::Chessboard {
            assert_eq!(without_help(&again.link()), without_help(&checked), "after {step:?}");
        }
    }
}

/// Help is stored by puzzle, and is no part of a document.
fn without_help(link: &str) -> String {
    link.replace("&helped=1", "")
}

#[test]
fn back_first_closes_what_lies_over_the_screen_and_moves_add_no_history() {
    for seed in 0..6 {
        let mut random = Random::new(seed);
        let mut page = Page::open("");
        for _ in 0..1000 {
            let step = Step::any(&mut random, &page.session);
            let place = |page: &Page| (page.screen(), page.document_id());
            let counts = |page: &Page| (page.history.entries.len(), page.history.visited.len());
            let before = (place(&page), counts(&page));
            step.take(&mut page);
            let is_move = matches!(step, Step::Act(Action::Board(_) | Action::Paint(_)));
            // In the Solver, a tap changes the puzzle, which the address holds.
            if is_move && place(&page) == before.0 && page.screen() != ScreenName::Solver {
                assert_eq!(counts(&page), before.1, "seed {seed}, after {step:?}");
            }

            let overlays = |page: &Page| {
                usize::from(page.session.dialog.is_some())
                    + usize::from(page.session.context.controls.is_full_screen)
            };
            if overlays(&page) > 0 && random.below(4) == 0 {
                let expected = (place(&page), overlays(&page) - 1);
                page.back();
                assert_eq!(
                    (place(&page), overlays(&page)),
                    expected,
                    "seed {seed}, after {step:?}"
                );
            }
        }
    }
}

#[test]
fn a_late_action_from_the_last_screen_does_nothing() {
    let mut page = Page::open("#/play?board=TTT&moves=Hb1");
    page.follow("#/learn");
    let before = page.disk.items.clone();
    page.act(PlayAction::Restart);
    page.act(ChallengeAction::Take);
    assert_eq!((page.screen(), page.disk.items), (ScreenName::Learn, before));
}

#[test]
fn no_action_in_either_tab_changes_a_document_other_than_the_one_on_show() {
    for seed in 0..6 {
        let mut random = Random::new(seed);
        let mut page = Page::open("");
        // With the library this full, every new document makes an old one go.
        for number in 0..MAX_RECENT {
            page.visit(&format!("#/play?board=TTT&title={number}"));
        }
        let mut other = page.new_tab("");
        for _ in 0..1000 {
            if random.below(40) == 0 {
                std::mem::swap(&mut page, &mut other);
                page.sync_from(&mut other);
                let is_unchanged = |(id, record): (&&str, &&str)| {
                    is_on_show(&page, id) || page.disk.documents().get(id) == Some(record)
                };
                assert!(other.disk.documents().iter().all(is_unchanged), "seed {seed}");
            }
            let step = Step::any(&mut random, &page.session);
            take_and_check(&mut page, &step);
        }
    }
}

fn is_on_show(page: &Page, id: &str) -> bool {
    page.document_id().is_some_and(|own| own.to_string() == id)
}

fn take_and_check(page: &mut Page, step: &Step) {
    let (disk, left) = (page.disk.clone(), page.document_id());
    let recent = page.entries(Section::Recent);
    step.take(page);
    if matches!(step, Step::Act(Action::Undo | Action::Redo)) {
        assert_eq!(page.document_id(), left, "after {step:?}");
    }

    let (before, after) = (disk.documents(), page.disk.documents());
    let ids: BTreeSet<&str> = before.keys().chain(after.keys()).copied().collect();
    for id in ids {
        let is_it = |entry: &Entry| entry.document_id().is_some_and(|own| own.to_string() == id);
        let is_allowed = match (before.get(id), after.get(id), step) {
            (old, new, _) if old == new => true,
            (_, new, _) if is_on_show(page, id) => new.is_some(),
            // What "Why?" is asked of notes its solution in its header, to show it again.
            (Some(old), Some(new), Step::Act(Action::Play(PlayAction::AskWhy))) => {
                left.as_ref().is_some_and(|left| left.to_string() == id)
                    && old.lines().skip(1).eq(new.lines().skip(1))
            }
            (Some(_), Some(_), _) => false,
            (_, None, Step::Act(Action::Library(LibraryAction::Remove(entry)))) => is_it(entry),
            (_, None, Step::Act(Action::Library(LibraryAction::RemoveAll(_)))) => true,
            (_, None, _) => {
                recent.iter().any(is_it) && page.entries(Section::Recent).len() >= MAX_RECENT
            }
            (None, _, Step::Act(Action::Library(LibraryAction::PutBack(entry)))) => is_it(entry),
            (None, _, Step::Act(Action::Library(LibraryAction::PutBackAll(_)))) => true,
            // A game with null sets opens as a game and as Explore's board.
            (None, ..) => page.session.context.notices.news().contains(&Notice::SetsAreInExplore),
        };
        assert!(is_allowed, "{step:?} changed {id}: {:?} to {:?}", before.get(id), after.get(id));
    }
}

/// The work on show with its undo and redo, and the records of all the rest.
#[derive(Debug, PartialEq)]
struct Work {
    link: String,
    id: Option<DocumentId>,
    steps: Steps,
    view: Option<ExploreView>,
    records: Vec<(String, String)>,
}

#[derive(Debug, PartialEq)]
enum Steps {
    None,
    Game(History<Game>),
    Board(History<Exploration>),
    Sheet(History<Sheet>),
    Round(History<Round>),
    Plan(History<Colouring>),
    TourStep(History<Attempt>),
}

impl Work {
    fn of(page: &Page) -> Self {
        let mut view = None;
        let steps = match &page.session.screen {
            Screen::Why(_) | Screen::SolverStart(_) | Screen::Transfer(_) => Steps::None,
            Screen::Solver(solver) => Steps::Game(solver.document.history.clone()),
            Screen::Play(play) => Steps::Game(play.document.history.clone()),
            Screen::Cube(_) | Screen::NullSets(_) | Screen::Shapes(_) => {
                let document = page.explore_document();
                view = Some(document.view.clone());
                Steps::Board(document.history.clone())
            }
            Screen::Worksheet(worksheet) => Steps::Sheet(worksheet.document.history.clone()),
            Screen::Chessboard(chessboard) => Steps::Round(chessboard.document.history.clone()),
            Screen::Lab(lab) => Steps::Plan(lab.document.history.clone()),
            Screen::Learn(learn) => Steps::TourStep(learn.document.history.clone()),
        };
        let records = page.disk.documents().into_iter().map(|(id, text)| (id.into(), text.into()));
        Self { link: page.link(), id: page.document_id(), steps, view, records: records.collect() }
    }
}

#[test]
fn a_reload_or_a_restart_at_any_point_changes_nothing() {
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let mut page = Page::open("");
        for _ in 0..600 {
            match random.below(25) {
                0 => save_and_restore(&mut page, &mut random),
                _ => Step::any(&mut random, &page.session).take(&mut page),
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
        if matches!(page.screen(), ScreenName::Home | ScreenName::Transfer) {
            page.act(Action::CarryOn);
        }
    }
    let before = Work::of(page);
    if is_restart {
        page.restart()
    } else {
        page.reload()
    }
    let after = Work::of(page);
    assert_eq!((after.link, after.id), (before.link, before.id));
    assert_eq!(after.view, before.view);
    // Their debug text runs to many pages.
    assert!(after.steps == before.steps, "the undo or redo of {} has changed", page.link());
    assert_eq!(after.records, before.records);
}

/// The work on show, less what Undo rightly leaves: a round's cover, and how a board is seen.
#[derive(Debug, PartialEq)]
enum State {
    Link(String),
    Round(Box<Puzzle>, Plan, Role, Turn),
    TourStep(Attempt),
}

fn state(page: &Page) -> State {
    match &page.session.screen {
        Screen::Cube(_) | Screen::NullSets(_) | Screen::Shapes(_) => {
            State::Link(page.exploration().write().to_string())
        }
        Screen::Chessboard(chessboard) => {
            let round = chessboard.round();
            State::Round(
                round.table().clone().into(),
                round.plan().clone(),
                round.role(),
                round.turn(),
            )
        }
        Screen::Learn(learn) => State::TourStep(Attempt::clone(learn.attempt())),
        _ => State::Link(without_help(&page.link())),
    }
}

/// Whether it adds at most one step to undo, and takes none away.
fn only_adds(step: &Step, page: &Page) -> bool {
    let Step::Act(action) = step else { return true };
    let is_won = matches!(&page.session.screen, Screen::Play(play) if play.game().is_won());
    match action {
        Action::Undo | Action::Redo => false,
        Action::Library(LibraryAction::Remove(_) | LibraryAction::RemoveAll(_)) => false,
        // The player's steps are made to undo as one.
        Action::Player(_) | Action::Play(PlayAction::Solve(SolveAction::AddNullSet(_))) => false,
        // A level that was won with help starts afresh.
        Action::Play(PlayAction::Restart | PlayAction::Win(WinAction::TryForPar)) => {
            !is_won || page.help_seen() == HelpSeen::Nothing
        }
        _ => true,
    }
}

#[test]
fn undo_returns_to_each_earlier_state_of_a_document_across_restarts_and_redo_comes_back() {
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let mut page = Page::open("#/play?board=HTH/THT/HTH");
        // Each document's states, and an entry of the browser's history that leads to it.
        let mut documents: BTreeMap<DocumentId, (Vec<State>, Address)> = BTreeMap::new();
        for _ in 0..500 {
            // Every step of a presentation starts fresh.
            if let Some(id) = page.document_id().filter(|id| id.kind != DocumentKind::Slide) {
                let (seen, address) = documents.entry(id).or_default();
                if seen.is_empty() && is_edited_copy(&page) {
                    page.act(Action::Undo);
                    seen.push(state(&page));
                    page.act(Action::Redo);
                }
                seen.push(state(&page));
                seen.dedup();
                // Home's own address shows whichever game is in hand.
                if page.screen() != ScreenName::Home {
                    *address = page.history.present().clone();
                }
            }
            let step = Step::any(&mut random, &page.session);
            if random.below(30) == 0 {
                save_and_restore(&mut page, &mut random);
            } else if only_adds(&step, &page) {
                step.take(&mut page);
            }
        }
        if let Some(id) = page.document_id() {
            documents.entry(id).and_modify(|(seen, _)| seen.push(state(&page)));
        }

        documents.retain(|_, (_, address)| *address != Address::default());
        for (id, (mut seen, address)) in documents {
            page.go_to(address);
            assert_eq!(page.document_id(), Some(id), "seed {seed}");
            let mut undone = walk(&mut page, Action::Undo, Session::can_undo);
            undone.reverse();
            page.restart();
            assert_eq!(walk(&mut page, Action::Redo, Session::can_redo), undone, "seed {seed}");

            // The moves that came with a link or a copy can be taken back too.
            seen.dedup();
            let given = match &seen[0] {
                State::Link(link) => moves_in(link),
                _ => 0,
            };
            assert_eq!(undone[given..], seen, "seed {seed}");
        }
    }
}

/// Such a copy begins with the game that was edited, and its first step is the edit.
fn is_edited_copy(page: &Page) -> bool {
    let Screen::Play(play) = &page.session.screen else { return false };
    play.document.origin == Origin::User && play.document.history.steps().count() == 2
}

fn moves_in(link: &str) -> usize {
    let moves = link.split('&').find_map(|pair| pair.strip_prefix("moves="));
    moves.map_or(0, |moves| moves.split('.').count())
}

/// The different states that `step` passes through, from the present on.
fn walk(page: &mut Page, step: Action, can_step: fn(&Session) -> bool) -> Vec<State> {
    let id = page.document_id();
    let mut states = vec![state(page)];
    while can_step(&page.session) {
        page.act(step.clone());
        assert_eq!(page.document_id(), id);
        states.push(state(page));
    }
    states.dedup();
    states
}
