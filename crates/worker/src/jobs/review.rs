//! The distance from the goal at each position of a game that has been won.
//!
//! **Idea.** Go through the game from its start. One move brings the goal at most one move nearer,
//! which bounds the distance from below. The last position's way, and the rest of the player's own
//! moves, each bound it from above. Only where the bounds differ is the position solved.
//!
//! **Guarantee.** Every way that is given is proved shortest. A position with no proof has none.
//!
//! **Cost.** At most one solve for each move, within `REVIEW_MILLISECONDS`. A win on par needs none.

use super::job::{Job, Refusal, Reporter};
use super::notation;
use coincube_solver::{Effort, Puzzle, Solution, Watcher, solve};
use serde::{Deserialize, Serialize};

/// Nobody has asked for this work, so there is little of it.
const REVIEW_MILLISECONDS: u32 = 2_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame {
    #[serde(with = "notation")]
    pub start: Puzzle,
    /// They end at the goal.
    pub played: Vec<usize>,
    /// A way from the start that is proved shortest.
    pub shortest: Vec<usize>,
}

/// A shortest way from the start, and from the position after each move.
pub type ShortestWays = Vec<Option<Vec<usize>>>;

impl Job for ReviewGame {
    type Output = ShortestWays;

    fn run(self, reporter: &mut Reporter<ShortestWays>) -> Result<ShortestWays, Refusal> {
        reporter.stop_after(REVIEW_MILLISECONDS);
        let moves = self.start.moves();
        let mut best = Solution::new(self.shortest.clone(), self.shortest.len());
        let mut ways = vec![Some(self.shortest.clone())];
        for count in 1..=self.played.len() {
            let (played, rest) = self.played.split_at(count);
            best = best
                .after(moves, &played[count - 1..])
                .best_with(&Solution::new(moves.net(rest), 0));
            if !best.is_shortest() && reporter.proceed(count as f32 / self.played.len() as f32) {
                let answer = solve(&self.start.after(played), Effort::Standard, reporter);
                best = answer.solution().into_iter().fold(best, |best, it| best.best_with(it));
            }
            ways.push(best.is_shortest().then(|| best.moves.clone()));
        }
        Ok(ways)
    }
}
