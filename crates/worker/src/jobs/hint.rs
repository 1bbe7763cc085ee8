//! The way on from a position, and the player's latest mistake.
//!
//! **Idea.** Solve the position, and then the ones before it, from the latest back. A move was a
//! mistake if it raised the distance from the goal. It is worth pointing out only if a shortest way
//! from the present position takes it back, since later moves may have built on it.
//!
//! **Guarantee.** Every distance in a [`Mistake`] is proved. Without a proof there is no mistake.
//! Games with dials are not reviewed.
//!
//! **Cost.** At most two solves for each of the last `MAX_REVIEWED_MOVES` moves, within
//! `REVIEW_MILLISECONDS`.

use super::job::{Job, Refusal, Reporter};
use super::notation;
use coincube_solver::{Answer, Effort, Methods, Puzzle, Solution, Watcher, solve};
use serde::{Deserialize, Serialize};

const MAX_REVIEWED_MOVES: usize = 20;
const REVIEW_MILLISECONDS: u32 = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindHint {
    #[serde(with = "notation")]
    pub start: Puzzle,
    pub played: Vec<usize>,
    /// A shortest way on from the position, if one is known already.
    pub shortest: Option<Vec<usize>>,
    /// After this long, the best way so far will do.
    pub milliseconds: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WayOn {
    /// If there is a mistake, this takes it back.
    pub answer: Answer,
    pub mistake: Option<Mistake>,
}

/// A move that raised the distance from the goal by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// Its place among the moves played, from 0.
    pub turn: usize,
    pub distance_before: usize,
}

impl Job for FindHint {
    type Output = WayOn;

    fn run(self, reporter: &mut Reporter<WayOn>) -> Result<WayOn, Refusal> {
        reporter.stop_after(self.milliseconds);
        let answer = match &self.shortest {
            Some(moves) => Answer::Solvable(Solution::new(moves.clone(), moves.len())),
            None => {
                solve(&self.start.after(&self.played), Effort::Standard, &mut HintWatcher(reporter))
            }
        };
        let unreviewed = WayOn { answer, mistake: None };
        reporter.offer(unreviewed.clone());
        reporter.stop_after(REVIEW_MILLISECONDS);
        // A second press takes a move back only with two faces.
        let can_review = !self.start.board().has_dials();
        let shortest = unreviewed.answer.solution().filter(|way| can_review && way.is_shortest());
        Ok(shortest.and_then(|way| self.review(way, reporter)).unwrap_or(unreviewed))
    }
}

impl FindHint {
    /// `way` is a shortest one from the present position.
    fn review(&self, way: &Solution, reporter: &mut Reporter<WayOn>) -> Option<WayOn> {
        let moves = self.start.moves();
        let in_effect = moves.set(&self.played);
        let mut after = way.clone();
        for (turn, &id) in self.played.iter().enumerate().rev().take(MAX_REVIEWED_MOVES) {
            let before = self.shortest_without(id, &self.played[..=turn], &after, reporter)?;
            if before.moves.len() < after.moves.len() && in_effect.get(id) {
                let is_last = turn + 1 == self.played.len();
                let taken_back = if is_last {
                    before.clone()
                } else {
                    self.shortest_without(id, &self.played, way, reporter)?
                };
                if taken_back.moves.len() < way.moves.len() {
                    let way = taken_back.after(moves, &[id]).best_with(way);
                    let mistake = Mistake { turn, distance_before: before.moves.len() };
                    return Some(WayOn { answer: Answer::Solvable(way), mistake: Some(mistake) });
                }
            }
            after = before;
        }
        None
    }

    /// A shortest way from the position after `played`, once the move `id` is taken back. `way` is
    /// one from that position as it is. `None` if there is no proof in time.
    fn shortest_without(
        &self,
        id: usize,
        played: &[usize],
        way: &Solution,
        reporter: &mut Reporter<WayOn>,
    ) -> Option<Solution> {
        let carried_over = way.after(self.start.moves(), &[id]);
        if carried_over.is_shortest() {
            return Some(carried_over);
        }
        let answer = solve(&self.start.after(played).after(&[id]), Effort::Standard, reporter);
        Some(carried_over.best_with(answer.solution()?)).filter(Solution::is_shortest)
    }
}

struct HintWatcher<'a, 'b>(&'a mut Reporter<'b, WayOn>);

impl Watcher for HintWatcher<'_, '_> {
    fn proceed(&mut self, done: f32) -> bool {
        self.0.proceed(done)
    }

    fn improved(&mut self, solution: &Solution, _methods: Methods) {
        self.0.offer(WayOn { answer: Answer::Solvable(solution.clone()), mistake: None });
    }
}
