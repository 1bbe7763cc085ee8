//! The tour and the levels' tips are written for one board each. Their numbers are worked out here
//! from those boards, and looked for in the text.

use super::brute_force::{Distances, cells_in, effects, solutions, tails_of};
use crate::page::Page;
use coincube_session::model::painting::Colouring;
use coincube_session::model::tour::{CHAPTERS, Diagram, Remark, Step, steps_of, witness};
use coincube_session::model::{Game, levels};
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_session::screens::learn::LearnAction;
use coincube_solver::{Board, Effort, Facts, Moves, Puzzle, Random, Rule, solve};

const NUMBERS: [&str; 16] = [
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen",
];

/// Chapters and steps count from 1, as on the screen.
fn step(chapter: usize, number: usize) -> &'static Step {
    &CHAPTERS[chapter - 1].steps[number - 1]
}

fn puzzle_of(chapter: usize, number: usize) -> Puzzle {
    let page = Page::open(&format!("#/learn?chapter={chapter}&step={number}"));
    let Diagram::Coins(game, _) = &page.learn().attempt().diagram else { panic!("no coins") };
    game.start().clone()
}

#[track_caller]
fn answers(step: &Step, number: usize) {
    let guess = step.guesses[step.right].to_lowercase();
    assert!(guess == number.to_string() || NUMBERS.get(number) == Some(&guess.as_str()), "{guess}");
}

#[track_caller]
fn mentions(text: &str, words: &str) {
    assert!(text.to_lowercase().contains(words), "wanted “{words}” in “{text}”");
}

fn fewest(puzzle: &Puzzle) -> usize {
    Distances::to_goal(puzzle).of(puzzle).unwrap()
}

#[test]
fn the_tours_claims_about_coins_hold() {
    answers(step(1, 1), fewest(&puzzle_of(1, 1)));
    answers(step(2, 2), fewest(&puzzle_of(2, 2)));
    mentions(step(2, 4).reveal, &format!("{} moves", NUMBERS[fewest(&puzzle_of(2, 4))]));
    assert_eq!(
        (solutions(&puzzle_of(3, 1)).len(), step(3, 1).guesses[step(3, 1).right]),
        (0, "No")
    );

    let ten = puzzle_of(4, 1);
    let (coins, moves) = (ten.board().coins().count(), ten.moves().all().len());
    mentions(step(4, 1).question, &format!("{coins} coins and {moves} moves"));
    assert_eq!((Distances::to_goal(&ten).0.len(), solutions(&ten).len()), (1024, 1));
    mentions(step(4, 1).hint, &format!("{} moves will do", NUMBERS[fewest(&ten)]));
    for (rows, columns) in (1..=12).flat_map(|rows| (rows..=12).map(move |columns| (rows, columns)))
    {
        let moves = Moves::new(&Board::new(rows, columns).unwrap(), &Rule::default(), false);
        assert_ne!(moves.unwrap().all().len(), rows * columns, "no rectangle is perfect");
    }

    let [_, (null_set, _)] = &solutions(&puzzle_of(5, 1))[..] else {
        panic!("it has one null set")
    };
    answers(step(5, 1), null_set.len());

    let four = puzzle_of(6, 2);
    assert_eq!(Distances::to_goal(&four).0.len(), 1 << 16);
    let nullity = four.moves().all().len() - 16;
    answers(step(6, 1), nullity);
    mentions(step(6, 1).reveal, &format!("= {} solutions", 1 << nullity));
    let tails = four.board().tails().count();
    let claim = format!("{tails} tails, and {} moves will solve it", NUMBERS[fewest(&four)]);
    mentions(step(6, 2).question, &claim);

    answers(step(7, 1), (1..=fewest(&puzzle_of(7, 1))).product());
    let nine = puzzle_of(7, 2);
    answers(step(7, 2), nine.moves().all().len());
    mentions(step(7, 2).question, &format!("{} corners", Distances::to_goal(&nine).0.len()));
}

/// Every way to paint the corners so that each has a neighbour of every key.
fn plans(squares: usize, keys: u8, painted: &mut Vec<u8>, found: &mut Vec<Vec<u8>>) {
    let is_within_reach = |corner: usize| {
        let neighbours = (0..squares).map(|square| painted.get(corner ^ 1 << square));
        let lacking = (0..keys).filter(|key| !neighbours.clone().any(|it| it == Some(key))).count();
        lacking <= neighbours.filter(Option::is_none).count()
    };
    if !(0..1 << squares).all(is_within_reach) {
        return;
    }
    if painted.len() == 1 << squares {
        return found.push(painted.clone());
    }
    for key in 0..keys {
        painted.push(key);
        plans(squares, keys, painted, found);
        painted.pop();
    }
}

#[test]
fn the_tours_claims_about_plans_hold() {
    let [two, three, four] = [2, 3, 4].map(|squares| {
        let mut found = Vec::new();
        plans(squares, squares as u8, &mut Vec::new(), &mut found);
        found
    });
    let ignores =
        |plan: &[u8], coin: usize| (0..4).all(|corner| plan[corner] == plan[corner ^ coin]);
    assert!(!two.is_empty() && two.iter().all(|plan| ignores(plan, 1) || ignores(plan, 2)));
    assert_eq!((three.len(), step(9, 3).guesses[step(9, 3).right]), (0, "No"));
    mentions(step(10, 1).reveal, &format!("{} plans", four.len()));
    let has_rule = |plan: &&Vec<u8>| {
        Colouring::blank(4, 4, false).with_paint(plan.iter().copied().map(Some)).is_xor_plan()
    };
    assert_eq!(four.iter().filter(has_rule).count(), 96);

    let serves_all = |set: &u32| {
        (0..8).all(|corner| [1, 2, 4].iter().any(|coin| set >> (corner ^ coin) & 1 == 1))
    };
    answers(step(9, 2), (0..256).filter(serves_all).map(u32::count_ones).min().unwrap() as usize);
    for (number, squares) in [(3, 4_usize), (5, 8), (6, 64)] {
        answers(step(10, number), squares.ilog2() as usize);
    }
}

fn is_true_of(remark: &Remark, game: &Game) -> bool {
    let tails = tails_of(game.now().board());
    let count = |cells: u64| (tails & cells).count_ones() as usize;
    match *remark {
        Remark::TailsOutside(outside) => outside == count(!cells_in(&[10, 11, 14, 15])),
        Remark::TailsInWitness(inside) => {
            inside % 2 == 1 && inside == count(cells_in(&witness(game)))
        }
        Remark::Count { moves, tails } => (moves, tails) == (game.played().len(), count(!0)),
        Remark::NullSetSoFar { moves, flipped } => {
            let is_odd = |id: &usize| game.played().iter().filter(|it| *it == id).count() % 2 == 1;
            (moves, flipped) == ((0..game.moves().all().len()).filter(is_odd).count(), count(!0))
        }
        // The hints' test checks these.
        Remark::Position(_) => true,
        _ => false,
    }
}

#[test]
fn the_tours_remarks_are_true_after_any_moves() {
    let mut random = Random::new(16);
    for at in steps_of(0..7) {
        let mut page = Page::open(&at.href());
        page.act(LearnAction::Guess(0));
        for _ in 0..12 {
            let count = page.surface().unwrap().puzzle.moves().all().len();
            page.act(Gesture::Pick(Target::Move(random.below(count))));
            let diagram = &page.learn().attempt().diagram;
            let Diagram::Coins(game, _) = diagram else { panic!("no coins") };
            assert!(is_true_of(&diagram.judge().remark, game), "{:?}", diagram.judge());
        }
    }
}

#[test]
fn the_levels_tips_hold() {
    let level = |name: &str| {
        let level = levels::all().iter().find(|level| level.name() == name).unwrap();
        (level.tip(), level.game().start().clone())
    };
    let par =
        |puzzle: &Puzzle| solve(puzzle, Effort::Standard, &mut ()).solution().unwrap().moves.len();
    for (name, claim) in [
        ("Kite", "# lines"),
        ("No entry", "make # lines"),
        ("Times", "and # moves"),
        ("The last tail", "# moves from home"),
        ("On the edge", "takes # moves"),
        ("Buckle", "# are right"),
        ("Ring", "# of the twelve moves"),
        ("One too many", "par is #"),
    ] {
        let (tip, puzzle) = level(name);
        mentions(tip, &claim.replace('#', NUMBERS[par(&puzzle)]));
    }
    for (name, claim) in
        [("Ten and ten", "# lines"), ("Buckle", "# moves"), ("Ring", "the # moves")]
    {
        let (tip, puzzle) = level(name);
        assert!(Facts::of(puzzle.moves()).is_perfect());
        mentions(tip, &claim.replace('#', NUMBERS[puzzle.moves().all().len()]));
    }
    for name in ["Cornered", "Star"] {
        let (tip, puzzle) = level(name);
        for tail in puzzle.board().tails().ones() {
            mentions(
                tip,
                &format!("only {} lines reach", NUMBERS[puzzle.moves().through(tail).len()]),
            );
        }
    }
    let lines_of_tails = |puzzle: &Puzzle| {
        let tails = tails_of(puzzle.board());
        effects(puzzle)
            .into_iter()
            .enumerate()
            .filter(move |(_, cells)| cells & !tails == 0)
            .map(|(id, _)| id)
    };
    let (tip, frame) = level("Frame");
    mentions(tip, &format!("{} tempting lines", NUMBERS[lines_of_tails(&frame).count()]));
    assert_eq!(lines_of_tails(&level("Plus").1).count(), 0);
    let snowflake = level("Snowflake").1;
    assert!(
        lines_of_tails(&snowflake)
            .all(|id| 1 + par(&snowflake.after(&[id])) == par(&snowflake) + 2)
    );

    assert_eq!(lines_of_tails(&level("Hide and seek").1).count(), 0);
    for name in ["Courtyard", "Crab"] {
        let puzzle = level(name).1;
        assert!(lines_of_tails(&puzzle).any(|id| par(&puzzle.after(&[id])) > par(&puzzle)));
    }
    assert_ne!(level("Barrel").1.board().tails().count() % 3, 0);
    assert_eq!(solutions(&level("Switchboard").1).len(), 1);
    let night_light = level("Night light").1;
    assert_eq!(night_light.board().tails().count(), 1);
    assert!(
        night_light
            .moves()
            .all()
            .iter()
            .all(|it| it.cells.len() + 1 == night_light.board().cells())
    );
    let star = level("Six points").1;
    let best = solve(&star, Effort::Standard, &mut ()).solution().unwrap().moves.clone();
    let points: Vec<usize> =
        star.board().coins().ones().filter(|&coin| star.moves().through(coin).len() == 2).collect();
    assert_eq!(points.len(), 6);
    assert!(
        points.iter().flat_map(|&coin| star.moves().through(coin)).all(|id| !best.contains(id))
    );
    let longest = levels::all().iter().max_by_key(|level| level.par).unwrap();
    mentions(longest.tip(), "the longest of all");

    let honeycomb = level("Honeycomb").1;
    let graph = coincube_solver::StateGraph::new(&honeycomb).unwrap();
    assert_eq!(graph.distances(&mut ()).unwrap().counts[par(&honeycomb)..], [1]);
}
