//! The review of a won game, against brute force.

use super::brute_force::Distances;
use super::puzzles::{games_with_up_to, open};
use coincube_session::model::ScreenName;
use coincube_session::model::review::Outcome;
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_solver::Random;
use std::collections::BTreeSet;

#[test]
fn every_distance_better_move_and_null_set_of_a_review_is_true() {
    let mut random = Random::new(28);
    let (mut outcomes, mut null_sets) = (BTreeSet::new(), 0);
    for game in games_with_up_to(28, 25, 150) {
        let distances = Distances::to_goal(game.start());
        let count = game.moves().all().len();
        if count == 0 || distances.of(game.start()).is_none() {
            continue;
        }
        let mut page = open(ScreenName::Play, &game);
        for _ in 0..1 + random.below(8) {
            page.act(Gesture::Pick(Target::Move(random.below(count))));
        }
        page.win_on_par();
        let review = page.play_screen().review.clone().unwrap();
        let played = page.game().played();
        let distance = |count: usize| distances.of(&game.start().after(&played[..count])).unwrap();
        for turn in 0..played.len() {
            assert_eq!(review.distance(turn), Some(distance(turn)));
            outcomes.insert(review.outcome(turn).unwrap().name());
            let wasted = review.wasted(turn);
            assert_eq!(wasted.is_some(), distance(turn + 1) >= distance(turn));
            let Some(wasted) = wasted else { continue };
            assert_eq!((wasted.before, wasted.after), (distance(turn), distance(turn + 1)));
            let left = wasted.better.map(|id| distances.of(&wasted.position.now().after(&[id])));
            assert_eq!(left.flatten(), wasted.before.checked_sub(1));
        }
        for turns in review.null_sets.iter().chain([&review.repeats]) {
            let ids: Vec<usize> = turns.iter().map(|&turn| played[turn]).collect();
            assert_eq!(game.start().after(&ids), *game.start());
        }
        null_sets += review.null_sets.len();
    }
    assert!(outcomes.len() == Outcome::ALL.len() && null_sets > 10, "{outcomes:?} {null_sets}");
}
