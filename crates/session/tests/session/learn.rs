//! The tour and the Chessboard's story.

use crate::page::{Disk, Page};
use coincube_session::Action;
use coincube_session::model::ScreenName;
use coincube_session::model::painting::{Colouring, Stroke};
use coincube_session::model::tour::{CHAPTERS, Diagram, TourStep, Trial, chapters_on, steps_of};
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_session::screens::learn::{LearnAction, PerformanceAction};

const STORY: &str = "#/chessboard?view=story";

fn all_steps() -> Vec<TourStep> {
    steps_of(0..CHAPTERS.len())
}

fn diagram(page: &Page) -> &Diagram {
    &page.learn().attempt().diagram
}

fn trial(page: &Page) -> &Trial {
    let Diagram::Trial(trial) = diagram(page) else { panic!("it is no trial") };
    trial
}

fn paint_region(page: &mut Page, region: u8, blocks: &[[usize; 2]]) {
    page.act(Stroke::Choose(region));
    for &block in blocks {
        page.act(LearnAction::PaintBlock(block));
    }
}

/// Does on the diagram what the step's own answer does, by the user's actions.
fn copy_answer(page: &mut Page) {
    let start = diagram(page).clone();
    page.act(LearnAction::ShowAnswer);
    let answer = diagram(page).clone();
    page.act(Action::Undo);
    match (start, answer) {
        (Diagram::Coins(start, _), Diagram::Coins(game, _)) => {
            for &id in game.played_since(&start).unwrap() {
                page.act(Gesture::Pick(Target::Move(id)));
            }
        }
        (Diagram::Paint(start, _), Diagram::Paint(plan, _)) => {
            for (corner, key) in plan.painted().iter().enumerate() {
                if let (None, Some(key)) = (start.painted()[corner], key) {
                    page.act(Stroke::CornerWithKey(corner, *key));
                }
            }
        }
        (_, Diagram::Regions(regions)) => {
            for region in 0..regions.offered() - 1 {
                let blocks: Vec<_> =
                    regions.squares_in(region).iter().map(|&at| [at, at]).collect();
                paint_region(page, region, &blocks);
            }
        }
        (_, Diagram::Performance(_)) => {
            for _ in 0..3 {
                page.act(LearnAction::Perform(PerformanceAction::GoOn));
                page.tap_cell(0);
            }
        }
        (_, Diagram::Trial(trial)) => page.tap_cell(trial.possible()[0]),
        _ => panic!("it has no task"),
    }
}

#[test]
fn every_step_asks_then_tells_and_its_own_answer_does_its_task() {
    let mut page = Page::open("#/learn");
    for at in all_steps() {
        page.follow(&format!("#/learn?chapter={}&step={}", at.chapter + 1, at.step + 1));
        let step = at.step();
        if !step.guesses.is_empty() {
            assert_eq!(page.status(), "Make a guess first.");
            page.act(LearnAction::Guess(step.right));
        }
        if page.learn().attempt().has_task() {
            if page.learn().performance().is_none() {
                assert_eq!(page.status(), step.task);
                page.act(LearnAction::Hint);
                assert_eq!(page.status(), step.hint);
            }
            copy_answer(&mut page);
        }
        page.says(step.reveal);
    }
    assert_eq!(page.disk.items["coincube.learn"], "v=1&done=1.2.3.4.5.6.7.8.9.10.11");
}

#[test]
fn the_trick_is_not_named_before_the_last_step_of_the_story() {
    let story = steps_of(chapters_on(ScreenName::Story));
    for at in &story[..story.len() - 1] {
        let words = format!("{} {:?}", at.chapter().title, at.step());
        assert!(!words.contains("XOR") && !words.contains("binary"), "{words}");
    }
}

#[test]
fn what_the_tour_calls_fewest_is_fewest() {
    for (board, fewest) in [("HHHH/THHT/HHHH", 2), ("HTTT/TTHT/THTT/HTTH", 5)] {
        let page = Page::open(&format!("#/play?view=why&board={board}"));
        assert_eq!(page.why().solution().unwrap().len(), fewest);
    }
    let serves_all = |set: &u8| {
        let paint = (0..8).map(|corner| (set >> corner & 1 == 1).then_some(0));
        Colouring::blank(3, 1, false).with_paint(paint).works()
    };
    assert_eq!((0..=u8::MAX).filter(serves_all).map(u8::count_ones).min(), Some(4));
}

#[test]
fn nothing_is_revealed_without_a_guess_and_then_the_guess_stands() {
    let mut page = Page::open("#/learn");
    page.play("Db2");
    assert_eq!(page.status(), "The coins meet the goal. Make your guess to go on.");
    assert!(!page.disk.items.contains_key("coincube.learn"));
    page.act(LearnAction::Guess(2));
    page.act(LearnAction::Guess(0));
    page.says("Not what you guessed.");
}

#[test]
fn the_ringed_coins_stay_odd_and_the_step_starts_again() {
    let mut page = Page::start("#/learn?chapter=3", Disk::default());
    assert!(page.jobs.is_empty(), "it must be true even if the solver cannot start");
    page.play("Hb1");
    page.says("1 tail among the ringed coins: still odd.");
    page.act(LearnAction::StartAgain);
    assert_eq!(page.board(), "THH/HHH/HHH");
    page.act(Action::Undo);
    assert_eq!(page.board(), "HTT/HHH/HHH");
}

#[test]
fn the_tour_resumes_after_the_last_chapter_finished() {
    for (done, chapter) in [("1.4", 5), ("10", 11), ("99", 11)] {
        let disk = Disk::with(&[("coincube.learn", &format!("v=1&done={done}"))]);
        assert_eq!(Page::open_with("#/learn", disk).link(), format!("#/learn?chapter={chapter}"));
    }
}

#[test]
fn every_onward_link_opens() {
    for onward in all_steps().into_iter().filter_map(|at| at.step().onward) {
        assert_eq!(Page::open(onward.link).alert(), None, "{}", onward.link);
    }
}

#[test]
fn the_chessboard_opens_on_its_story_until_the_user_has_played_or_finished_it() {
    let mut page = Page::open("#/learn?chapter=2");
    page.follow("#/chessboard");
    assert_eq!(page.link(), format!("{STORY}&chapter=8"));
    page.follow("#/chessboard?view=game");
    page.follow("#/learn");
    assert_eq!(page.link(), "#/learn?chapter=2", "each screen keeps its own place");
    page.follow("#/chessboard");
    assert_eq!(page.screen(), ScreenName::Chessboard);

    let finished = Disk::with(&[("coincube.learn", "v=1&done=10")]);
    assert_eq!(Page::open_with("#/chessboard", finished).screen(), ScreenName::Chessboard);
    Page::open(&format!("{STORY}&chapter=3")).warns("from 8 to 10");
}

#[test]
fn a_trial_is_played_by_the_regions_that_the_user_last_painted() {
    let (painting, playing) =
        (format!("{STORY}&chapter=10&step=3"), format!("{STORY}&chapter=10&step=4"));
    let mut page = Page::open(&painting);
    paint_region(&mut page, 0, &[[0, 1]]);
    page.says("2 of 4 patterns");
    paint_region(&mut page, 1, &[[1, 2]]);
    page.follow(&playing);
    assert_eq!(trial(&page).regions().patterns(), [1, 3, 2, 0]);

    // THTT is odd in both regions, and the key's square is in B alone.
    page.tap("d1");
    page.says("That leaves A wrong.");
    page.act(LearnAction::Note(0));
    assert_eq!(trial(&page).possible(), [0, 1]);
    page.restart();
    page.tap("a1");
    page.says("Free!");

    page.follow(&painting);
    paint_region(&mut page, 0, &[[0, 1], [2, 3]]);
    page.follow(&playing);
    assert_eq!(trial(&page).regions().patterns(), [0, 2, 3, 1]);
    assert_eq!(page.board(), "THTT");
}

#[test]
fn a_stored_story_opens_whole() {
    let record = include_str!("../fixtures/story-1.txt").trim_end();
    let mut page = Page::open_with(STORY, Disk::with(&[("coincube.work.story.1.1", record)]));
    assert_eq!(page.board(), "TTTT");
    assert_eq!(trial(&page).possible(), [3]);
    page.follow(&format!("{STORY}&chapter=10&step=3"));
    page.says("You guessed right. Two regions");
}

#[test]
fn a_link_to_the_story_in_learn_leads_to_the_chessboard() {
    let page = Page::open("#/learn?chapter=9&step=2");
    assert_eq!(page.link(), format!("{STORY}&chapter=9&step=2"));
}

#[test]
fn work_on_the_story_is_kept_from_both_of_the_places_that_had_it() {
    let record = |step: &str, work: &str| {
        format!("v=1&origin=app&saved=1&keep=unlisted&touched=1&undo=0\n{step}&{work}")
    };
    let (two, three) = ("chapter=8&step=2&squares=2&keys=2", "chapter=9&squares=3&keys=3");
    let disk = Disk::with(&[
        ("coincube.document.chapter.8-2", &record(two, "guess=1&plan=0011&done=1")),
        ("coincube.document.story.8-2", &record(two, "guess=1&plan=1___")),
        ("coincube.document.chapter.9-1", &record(three, "plan=0012210_")),
    ]);
    let mut page = Page::open_with(&format!("{STORY}&chapter=9"), disk);
    let painted = |page: &Page| {
        let Diagram::Paint(plan, _) = diagram(page) else { panic!("it is no plan") };
        plan.painted().iter().flatten().count()
    };
    assert_eq!(painted(&page), 7);
    page.restart();
    page.follow(&format!("{STORY}&chapter=8&step=2"));
    let mut both = [painted(&page), 0];
    page.act(Action::Undo);
    both[1] = painted(&page);
    assert_eq!(both, [4, 1]);
    assert!(!page.disk.items.keys().any(|key| key.contains(".chapter.")));
}

#[test]
fn a_chapter_is_ticked_once_the_user_has_done_each_of_its_tasks() {
    let mut page = Page::open(&format!("{STORY}&chapter=9&step=2"));
    page.act(LearnAction::Guess(0));
    copy_answer(&mut page);
    assert!(page.progress().chapters.is_empty(), "one step is not the chapter");
    page.follow("#/learn?chapter=1");
    page.act(LearnAction::ShowAnswer);
    assert!(page.progress().chapters.is_empty(), "to be shown is not to do");
}

#[test]
fn the_sum_on_show_is_that_of_the_coins_as_they_were_laid() {
    let mut page = Page::open(&format!("{STORY}&chapter=10&step=8"));
    page.act(LearnAction::ShowAnswer);
    let ledger = trial(&page).ledger(0);
    assert!(
        ledger.is_before_flip && ledger.entries.iter().any(|entry| entry.changes == Some(true))
    );
    for entry in ledger.entries {
        assert_eq!(entry.changes, Some((entry.tails.unwrap() % 2 == 1) != entry.needed.unwrap()));
    }
}
