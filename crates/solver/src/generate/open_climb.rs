//! The second climb, which goes as high as it can.
//!
//! - **Problem.** Find the hardest arrangement that a fixed number of attempts allows.
//! - **Idea.** Double the stride while the puzzle gets harder, and halve it when it does not. At a
//!   stride of one, try each move at most once. A move that makes the puzzle easier reveals another
//!   shortest solution, and so rules out all the moves of that one too. When no move is left,
//!   this is a peak: step down, bar the way back, and keep to single steps from then on. Single
//!   steps favour moves that leave many coins to turn, since the hardest arrangements have many.
//! - **Guarantee.** The par only says when to stop. So for a higher par the climb takes the same
//!   steps and then more, and never ends lower.
//! - **Cost.** One solve for each attempt, and one more for each move if it must be unique.

use super::checker::{CheckResult, ParChecker};
use super::position::{Position, pick};
use crate::puzzle::MoveId;
use crate::shortest::tuning::generator as tuning;
use crate::{Random, Stopped};
use alloc::vec::Vec;

/// Climbs from the checker's best position until that has at least `par`, or the attempts run out.
pub(super) fn climb(
    checker: &mut ParChecker,
    par: usize,
    random: &mut Random,
) -> Result<(), Stopped> {
    let mut state = ClimbState::at(checker.best.clone());
    let attempts = checker.attempts(tuning::OPEN_CLIMB_SHARES);
    let mut stride = state.here.length() / tuning::MOVES_PER_FIRST_STRIDE + 1;
    let mut longest_stride = state.here.move_count();
    for attempt in 0..attempts {
        checker.done = attempt as f32 / attempts as f32;
        if checker.best.length() >= par {
            break;
        }
        if state.untried.is_empty() {
            state.step_down(checker, random)?;
            stride = 1;
            longest_stride = 1;
        } else if state.step_up(stride, checker, random)? {
            stride = (2 * stride).min(longest_stride);
        } else {
            stride = stride.div_ceil(2);
        }
    }
    Ok(())
}

struct ClimbState {
    here: Position,
    /// The moves that might still make the puzzle harder.
    untried: Vec<MoveId>,
}

impl ClimbState {
    fn at(here: Position) -> Self {
        Self { untried: here.unused(), here }
    }

    /// Tries `stride` moves at once, and says whether that led higher.
    fn step_up(
        &mut self,
        stride: usize,
        checker: &mut ParChecker,
        random: &mut Random,
    ) -> Result<bool, Stopped> {
        let added = match stride {
            1 => self.promising(pick(&self.untried, tuning::CHOICES_UP, random)),
            _ => pick(&self.untried, stride, random),
        };
        let length = self.here.length();
        let result = checker.check(self.here.after(&added), length + 1)?;
        if let CheckResult::Accepted(higher) = result {
            *self = Self::at(*higher);
            return Ok(true);
        }
        if let [tried] = added[..] {
            self.rule_out(&[tried]);
            if let CheckResult::TooEasy(rest) = result
                && rest.len() < length
            {
                self.rule_out(&rest);
            }
        }
        Ok(false)
    }

    fn step_down(&mut self, checker: &mut ParChecker, random: &mut Random) -> Result<(), Stopped> {
        let step = self.promising(pick(&self.here.unused(), tuning::CHOICES_DOWN, random));
        if let CheckResult::Accepted(lower) = checker.check(self.here.after(&step), 0)? {
            *self = Self::at(*lower);
            self.rule_out(&step);
        }
        Ok(())
    }

    /// Just the one of `choices` that leaves the most coins to turn.
    fn promising(&self, choices: Vec<MoveId>) -> Vec<MoveId> {
        let coins_to_turn = |&id: &MoveId| self.here.after(&[id]).turns_needed();
        choices.into_iter().max_by_key(coins_to_turn).into_iter().collect()
    }

    fn rule_out(&mut self, moves: &[MoveId]) {
        self.untried.retain(|id| !moves.contains(id));
    }
}
