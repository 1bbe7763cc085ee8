//! Four squares as a Sudoku, against every plan that works.

use crate::page::Page;
use coincube_session::model::painting::sudoku::{Clue, clues};
use coincube_session::model::painting::{Colouring, Cubes, Map, Stroke};
use coincube_session::screens::lab::LabAction;
use proptest::prelude::*;
use std::sync::LazyLock;

/// Found by backtracking on the rule that corners two flips apart differ.
static PLANS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let mut plans = vec![Vec::new()];
    for corner in 0..16_usize {
        let fits = |plan: &[u8], key: u8| {
            (0..corner).all(|other| (other ^ corner).count_ones() != 2 || plan[other] != key)
        };
        let extended = |plan: &Vec<u8>| -> Vec<Vec<u8>> {
            (0..4).filter(|&key| fits(plan, key)).map(|key| [&plan[..], &[key]].concat()).collect()
        };
        plans = plans.iter().flat_map(extended).collect();
    }
    plans
});

fn painted(paint: impl IntoIterator<Item = Option<u8>>) -> Colouring {
    Colouring::blank(4, 4, false).with_paint(paint)
}

#[test]
fn of_the_576_plans_96_are_xor_plans() {
    let plans: Vec<Colouring> =
        PLANS.iter().map(|plan| painted(plan.iter().copied().map(Some))).collect();
    assert_eq!(plans.len(), 576);
    assert!(plans.iter().all(|plan| plan.works() && clues(plan).iter().all(Option::is_none)));
    assert_eq!(plans.iter().filter(|plan| plan.is_xor_plan()).count(), 96);
}

proptest! {
    #![proptest_config(crate::page::seeded(300))]

    #[test]
    fn every_clue_holds_for_every_plan_that_keeps_the_paint(
        paint in prop::collection::vec(prop::option::weighted(0.3, 0..4_u8), 16)
    ) {
        let keeps_paint = |plan: &&Vec<u8>| {
            plan.iter().zip(&paint).all(|(&key, given)| given.is_none_or(|given| given == key))
        };
        let completions: Vec<&Vec<u8>> = PLANS.iter().filter(keeps_paint).collect();
        for (corner, clue) in clues(&painted(paint.clone())).into_iter().enumerate() {
            match clue {
                Some(Clue::Forced(key)) => {
                    prop_assert!(completions.iter().all(|plan| plan[corner] == key));
                }
                Some(Clue::Clash | Clue::Dead) => prop_assert!(completions.is_empty()),
                None => {}
            }
        }
    }
}

#[test]
fn the_lab_marks_what_is_forced_and_what_clashes() {
    let mut page = Page::open("#/chessboard?view=lab&squares=4&plan=_01_2___________");
    assert_eq!(page.lab().cubes(), Cubes::Map);
    assert_eq!(clues(page.lab().colouring())[8], Some(Clue::Forced(3)));
    page.act(Stroke::Corner(8));
    page.says("clash");
    let marked = clues(page.lab().colouring());
    assert_eq!([marked[1], marked[2], marked[8]], [Some(Clue::Clash), None, Some(Clue::Clash)]);
}

#[test]
fn cells_that_touch_on_a_map_are_one_flip_apart() {
    for map in (2..=8).map(Map::of) {
        let cells = map.rows() * map.columns();
        for cell in 0..cells {
            let right = cell - cell % map.columns() + (cell + 1) % map.columns();
            for other in [right, (cell + map.columns()) % cells] {
                assert_eq!((map.corner(cell) ^ map.corner(other)).count_ones(), 1);
            }
        }
    }
}

#[test]
fn a_stack_rules_a_painted_corner_out_for_the_other_keys() {
    let mut page = Page::open("#/chessboard?view=lab");
    page.act(LabAction::Cubes(Cubes::Stacked));
    let (stack, blank) = page.lab().shown().drawings().remove(0);
    page.act(stack.stroke(8 + 5));
    let (_, drawing) = page.lab().shown().drawings().remove(0);
    assert_eq!([5, 13, 21].map(|corner| drawing.corners.figure(corner)), ["×", "1", "×"]);
    assert_eq!(drawing.scene.edges(), blank.scene.edges() + 1);
}
