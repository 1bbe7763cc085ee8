//! Hints, followed to the goal by the gestures that they name, and the words on the way.

use super::brute_force::{Cells, Distances, cells_in, effects, goals, tails_of};
use super::puzzles::{games_with_up_to, open};
use crate::page::Page;
use coincube_session::Action;
use coincube_session::model::levels::{self, Level};
use coincube_session::model::technique::{Idea, Side, Technique};
use coincube_session::model::words::{Commentary, Position};
use coincube_session::model::{Game, ScreenName};
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_session::screens::play::{Detour, Hint, PlayAction, WinAction};
use coincube_solver::{Face, Mark, Puzzle};
use std::collections::BTreeSet;

/// Does what the sentence on the screen says, reading nothing else. Returns the kind of gesture.
fn obey(page: &mut Page) -> &'static str {
    let status = page.status();
    let (_, sentence) = status.trim_end_matches('.').rsplit_once(". ").unwrap();
    let first = sentence.trim_start_matches("First ").split(", and ").next().unwrap();
    let (verb, rest) = first.split_once(' ').unwrap();
    let in_brackets = rest.split_once('(').map(|(_, coins)| coins.trim_end_matches(')'));
    match (verb.to_lowercase().as_str(), in_brackets) {
        ("press", _) if rest == "Undo" => {
            page.act(Action::Undo);
            "undo"
        }
        ("press", _) => {
            let name = rest.trim_matches(['“', '”']).trim_start_matches("Play ");
            let game = page.game();
            let labelled = (0..game.moves().all().len()).find(|&id| game.move_label(id) == name);
            page.act(Gesture::Pick(Target::Move(labelled.or(game.moves().named(name)).unwrap())));
            "button"
        }
        ("tap", _) => {
            page.tap(rest);
            "one tap"
        }
        ("play", Some(coins)) => match coins.split_once('–') {
            Some((from, to)) if page.game().played().len().is_multiple_of(2) => {
                page.drag(from, to);
                "drag"
            }
            Some((from, to)) => {
                page.tap(&format!("{from} {to}"));
                "ends"
            }
            None => {
                page.tap(&coins.strip_prefix("tap ").unwrap().replace(',', ""));
                "taps"
            }
        },
        _ => panic!("no gesture in “{status}”"),
    }
}

/// Asks for both steps of a hint, and plays its moves. Each must be the move that it names.
fn follow_one(page: &mut Page, gestures: &mut BTreeSet<&str>) -> Hint {
    page.act(PlayAction::Hint);
    page.act(PlayAction::Hint);
    let hint = page.play_screen().hint().unwrap();
    for &id in hint.technique.moves() {
        let expected = page.game().now().after(&[id]);
        gestures.insert(obey(page));
        assert_eq!(*page.game().now(), expected, "{hint:?}");
    }
    hint
}

/// Returns the ideas that were used, in order.
pub fn follow_hints(page: &mut Page) -> Vec<Idea> {
    let mut ideas = Vec::new();
    let mut left = usize::MAX;
    while !page.game().now().is_solved() {
        let hint = follow_one(page, &mut BTreeSet::new());
        assert!(hint.moves_left < left);
        left = hint.moves_left;
        ideas.push(hint.technique.idea());
    }
    ideas
}

/// Whether a technique is there by its definition, if `wrong` are the coins that must change.
fn is_there(technique: &Technique, puzzle: &Puzzle, wrong: Cells) -> bool {
    let effects = effects(puzzle);
    let turned = technique.moves().iter().fold(0, |turned, &id| turned ^ effects[id]);
    let is_wrong = |cell: usize| wrong >> cell & 1 == 1;
    match *technique {
        Technique::TakeBack { .. } | Technique::Press(_) => true,
        Technique::Clear { .. } => turned & !wrong == 0,
        Technique::Cross { pair: [one, other], shared } => {
            effects[one] & effects[other] == 1 << shared
                && turned & !wrong == 0
                && !is_wrong(shared)
        }
        Technique::Slide { pair, from, to, are_both_wrong } => {
            let [one, other] = pair.map(|id| puzzle.moves().all()[id].mark);
            let is_along_a_line = matches!(one, Mark::Line(_)) && one == other;
            let moves_one_coin = turned == cells_in(&[from, to]) && is_wrong(from);
            is_along_a_line && moves_one_coin && is_wrong(to) == are_both_wrong
        }
        Technique::LoneCoin { ref set, coin } => {
            set.len() > 1 && turned == 1 << coin && is_wrong(coin)
        }
        Technique::OnlyWay { id, coin } => {
            let others: Vec<Cells> =
                effects.iter().copied().filter(|&it| it != effects[id]).collect();
            let is_needed = Distances::from(&goals(puzzle), &others).of(puzzle).is_none();
            is_wrong(coin) && is_needed && others.iter().all(|other| other >> coin & 1 == 0)
        }
        Technique::Sweep { coin, side, .. } => {
            let depth = |cell: usize| {
                let (row, column) = puzzle.board().place(cell);
                match side {
                    Side::Top => row as isize,
                    Side::Bottom => -(row as isize),
                    Side::Left => column as isize,
                    Side::Right => -(column as isize),
                }
            };
            let mut at_stake = (0..64).filter(|cell| (wrong | turned) >> cell & 1 == 1);
            let starts_on_it = is_wrong(coin) && turned >> coin & 1 == 1;
            starts_on_it
                && !puzzle.moves().is_ring()
                && at_stake.all(|cell| depth(cell) >= depth(coin))
        }
        Technique::Step { id, mended, spoiled, ref prepares } => {
            let counts = [turned & wrong, turned & !wrong].map(|cells| cells.count_ones() as usize);
            let follows = |next: &Technique| is_there(next, &puzzle.after(&[id]), wrong ^ turned);
            counts == [mended, spoiled] && prepares.as_deref().is_none_or(follows)
        }
    }
}

fn check(hint: &Hint, game: &Game, distances: &Distances) {
    let (now, technique) = (game.now(), &hint.technique);
    assert_eq!((Some(hint.moves_left), hint.is_proved), (distances.of(now), true));
    let after = distances.of(&now.after(technique.moves()));
    assert_eq!(after, Some(hint.moves_left - technique.moves().len()));

    let tails = tails_of(now.board());
    let fits = |goal: &Cells| {
        let wrong = tails ^ goal;
        let has_named_face = match hint.wrong_face {
            Some(Face::Tails) => wrong == tails,
            Some(Face::Heads) => wrong & tails == 0,
            None => true,
        };
        let is_nearest = Distances::from(&[*goal], &effects(now)).of(now) == Some(hint.moves_left);
        has_named_face && is_nearest && is_there(technique, now, wrong)
    };
    assert!(goals(now).iter().any(fits), "{technique:?} on {}", now.board());

    let touched = technique.moves().iter().fold(0, |cells, &id| cells | effects(now)[id]);
    assert_eq!(cells_in(&technique.ringed_coins(now.moves())) & !touched, 0);

    if let Technique::TakeBack { id, turn, raised_from } = *technique {
        let [before, after] = [turn, turn + 1].map(|count| distances.of(game.rewound(count).now()));
        assert_eq!((game.played()[turn], before), (id, raised_from));
        assert_eq!(after, before.map(|distance| distance + 1));
    }
}

fn check_commentary(game: &Game) {
    let now = game.now();
    let tails = tails_of(now.board());
    let wrong = (tails ^ goals(now)[0]).count_ones() as usize;
    let is_true = match Commentary::on(game).position {
        Position::AtGoal => goals(now).contains(&tails),
        Position::Wrong(count) => count == wrong && goals(now).len() == 1,
        Position::FewWrong(count) => {
            count == wrong && effects(now).iter().all(|it| it.count_ones() as usize > count)
        }
        Position::Mixed { heads, tails } => {
            tails == wrong && heads + tails == now.board().coins().count()
        }
        Position::Alike(_) => false,
    };
    assert!(is_true, "{:?}", Commentary::on(game));
}

/// Returns whether the win was over par.
fn check_review(page: &mut Page, par: usize) -> bool {
    page.act(WinAction::ShowDetour);
    let game = page.game();
    let Some(win) = page.play_screen().win(&page.session.context) else { return false };
    assert_eq!((win.score.moves, win.score.par), (game.played().len(), Some(par)));
    match &win.detour {
        Some(Detour::NullSet(set)) => {
            let other = game.moves().set(&[game.played(), set].concat()).to_vec();
            assert_eq!((other.len(), &game.start().after(&other)), (par, game.now()));
        }
        Some(Detour::Unseen) => panic!("it was asked for"),
        None => {}
    }
    win.is_over_par()
}

#[test]
fn hints_are_true_and_their_gestures_lead_to_the_goal_in_the_fewest_moves() {
    let mut ideas = BTreeSet::new();
    let mut gestures = BTreeSet::new();
    let mut reviews = 0;
    // A chapter's hints prefer its idea, so the small levels bring the rarer ones.
    let levels = levels::all()
        .iter()
        .filter(|level| level.board.coins().count() <= 13 && !level.board.has_dials());
    for game in games_with_up_to(70, 25, 400).into_iter().chain(levels.map(Level::game)) {
        let mut page = open(ScreenName::Play, &game);
        let distances = Distances::to_goal(game.start());
        let Some(par) = distances.of(game.start()) else {
            page.says("No solution");
            continue;
        };
        while !page.game().now().is_solved() {
            let before = page.game().clone();
            check_commentary(&before);
            let hint = follow_one(&mut page, &mut gestures);
            check(&hint, &before, &distances);
            ideas.insert(format!("{:?}", hint.technique.idea()));
        }
        reviews += usize::from(check_review(&mut page, par));
    }
    assert_eq!((ideas.len(), gestures.len()), (9, 6), "{ideas:?} {gestures:?}");
    assert!(reviews > 20);
}
