//! The tour given to a room, with → and ← alone.

use crate::page::Page;
use coincube_session::model::tour::{Attempt, CHAPTERS, Diagram, LESSON_CHAPTERS, steps_of};
use coincube_session::screens::learn::{LearnAction, PresenterAction};
use std::rc::Rc;

const FORWARD: LearnAction = LearnAction::Present(PresenterAction::Forward);
const BACKWARD: LearnAction = LearnAction::Present(PresenterAction::Backward);

fn slide(page: &Page) -> (Rc<Attempt>, String) {
    (page.learn().attempt().clone(), page.status())
}

fn walk_to_the_end(page: &mut Page) -> Vec<(Rc<Attempt>, String)> {
    let mut slides = Vec::new();
    while slides.last() != Some(&slide(page)) {
        slides.push(slide(page));
        page.act(FORWARD);
    }
    slides
}

/// How many moves, corners, regions or notes there are.
fn things_in(diagram: &Diagram) -> usize {
    match diagram {
        Diagram::Coins(game, _) => game.played().len(),
        Diagram::Paint(plan, _) => plan.painted().iter().flatten().count(),
        Diagram::Regions(regions) => regions.used().count_ones() as usize,
        Diagram::Trial(trial) => {
            trial.ledger(0).entries.iter().filter(|entry| entry.changes.is_some()).count()
        }
        Diagram::Recap | Diagram::Performance(_) => 0,
    }
}

#[test]
fn each_press_shows_one_thing_and_back_undoes_exactly_that() {
    for (start, steps) in [
        (PresenterAction::StartLesson, steps_of(LESSON_CHAPTERS.into_iter())),
        (PresenterAction::Start, steps_of(0..CHAPTERS.len())),
    ] {
        let mut page = Page::open("#/learn");
        page.act(LearnAction::Present(start));
        let slides = walk_to_the_end(&mut page);
        for pair in slides.windows(2).filter(|pair| pair[0].0.at == pair[1].0.at) {
            let [(before, said), (after, _)] = pair else { unreachable!() };
            assert!(things_in(&after.diagram) <= things_in(&before.diagram) + 1, "{after:?}");
            assert!(!said.contains(before.at.step().reveal));
        }
        let told = slides.iter().filter(|(it, said)| said.contains(it.at.step().reveal));
        assert_eq!(told.map(|(it, _)| it.at).collect::<Vec<_>>(), steps);

        for earlier in slides.iter().rev() {
            assert_eq!(slide(&page), *earlier);
            page.act(BACKWARD);
        }
        assert!(page.progress().chapters.is_empty());
    }
}

#[test]
fn a_reload_keeps_the_beat_the_lesson_and_the_way_back() {
    let mut page = Page::open("#/learn?present=1&lesson=1");
    let slides = walk_to_the_end(&mut page);
    for earlier in slides.iter().rev() {
        page.reload();
        assert_eq!(slide(&page), *earlier);
        page.act(BACKWARD);
    }
}

#[test]
fn the_class_can_take_a_turn_and_back_returns_to_it() {
    let mut page = Page::open("#/learn?chapter=1&present=1");
    page.act(LearnAction::Guess(0));
    page.play("Hb1");
    let their_turn = slide(&page);
    page.act(FORWARD);
    page.act(BACKWARD);
    assert_eq!(slide(&page), their_turn);
    page.play("Hb1 Db2");
    assert!(!page.learn().is_revealed());

    page.follow("#/play");
    page.follow("#/learn");
    assert!(!page.learn().is_presenting());
}
