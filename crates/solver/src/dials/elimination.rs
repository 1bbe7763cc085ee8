//! Elimination from the last move to the first, which says how often each may be pressed.
//!
//! **Problem.** Decide the moves in order, without ever leaving a need that the later moves cannot
//! meet.
//!
//! **Idea.** Insert the moves into a [`Howell`] form from the last. A move's *period* is the fewest
//! presses of it that the later moves can imitate. Its *check* is a weighted sum of the dials that
//! no later move changes, and that tells apart the presses within a period. Whatever came before,
//! the presses that keep the puzzle solvable are just those that bring the check to zero.
//!
//! **Guarantee.** Exact. A move has N ÷ period choices, and every run of choices is a solution.
//!
//! **Cost.** A few reductions for each move. A solution then takes one pass over the checks. Under
//! a rule of short reach, most checks are one dial that no later move turns.

use super::equations::{Equations, Turns, add_multiple, dot, multiple, primes_of};
use super::howell::Howell;
use crate::Count;
use alloc::{vec, vec::Vec};

/// What the later moves leave for one move to do.
pub(super) struct Choice {
    pub period: u8,
    /// The dials of the check, with their weights. It is empty if the period is 1.
    pub check: Turns,
    /// For each value of the check on what is still needed, the fewest presses that meet it.
    pub least: [u8; crate::MAX_FACES],
}

pub(crate) struct Elimination {
    /// Everything that the moves can do.
    pub span: Howell,
    pub(super) choices: Vec<Choice>,
}

impl Elimination {
    pub fn new(equations: &Equations) -> Self {
        let mut span = Howell::new(equations.dials, equations.faces);
        let mut choices = Vec::with_capacity(equations.moves.len());
        for index in (0..equations.moves.len()).rev() {
            let column = equations.column(index, 1);
            let choice = Choice::new(&span, &column, equations.faces);
            if choice.period > 1 {
                span.insert(column);
            }
            choices.push(choice);
        }
        choices.reverse();
        Self { span, choices }
    }

    /// The presses of each move in some solution, if there is one.
    pub fn solve(&self, equations: &Equations, need: &[u8]) -> Option<Vec<u8>> {
        let is_solvable = self.span.stuck_at(need.to_vec()).is_none();
        is_solvable.then(|| self.complete(equations, need.to_vec(), 0))
    }

    /// Meets `need` with the moves from `first` on, which must be able to.
    fn complete(&self, equations: &Equations, mut need: Vec<u8>, first: usize) -> Vec<u8> {
        let mut presses = vec![0; self.choices.len()];
        for (index, choice) in self.choices.iter().enumerate().skip(first) {
            let terms = choice.check.iter().map(|&(dial, weight)| u32::from(need[dial] * weight));
            presses[index] =
                choice.least[(terms.sum::<u32>() % u32::from(equations.faces)) as usize];
            if presses[index] > 0 {
                equations.press(&mut need, index, equations.faces - presses[index]);
            }
        }
        presses
    }

    /// The moves that have more than one choice, in rising order.
    pub fn free_moves(&self, equations: &Equations) -> Vec<usize> {
        (0..self.choices.len()).filter(|&at| self.choices[at].period < equations.faces).collect()
    }

    /// The null set of one period of a free move, and later moves. Together these give every null
    /// set, in one way.
    pub fn null_set(&self, equations: &Equations, free: usize) -> Vec<u8> {
        let period = self.choices[free].period;
        let undoing = equations.column(free, equations.faces - period);
        let mut presses = self.complete(equations, undoing, free + 1);
        presses[free] = period;
        presses
    }

    /// How many null sets there are, the empty one included.
    pub fn null_sets(&self, equations: &Equations) -> Count {
        let choices = self.choices.iter().map(|choice| equations.faces / choice.period);
        choices.fold(Count::ONE, |product, each| product.times(Count::power(each.into(), 1)))
    }
}

impl Choice {
    /// `later` is the span of the later moves, and `column` is what this one does.
    fn new(later: &Howell, column: &[u8], faces: u8) -> Self {
        let period = later.period(column);
        let mut least = [0; crate::MAX_FACES];
        if period == 1 {
            return Self { period, check: Vec::new(), least };
        }
        // One witness serves each prime of the period. Scaled, it says nothing of the other prime.
        let mut weights = vec![0; column.len()];
        for prime in primes_of(period) {
            let short = multiple(column, period / prime, faces);
            let stuck = later.stuck_at(short).expect("the period is the least");
            let mut others = faces;
            while others.is_multiple_of(prime) {
                others /= prime;
            }
            add_multiple(&mut weights, &later.witness(stuck), others, faces);
        }
        let gain = dot(&weights, column, faces);
        for presses in 0..period {
            least[usize::from(gain * presses % faces)] = presses;
        }
        let check = weights.into_iter().enumerate().filter(|&(_, weight)| weight != 0).collect();
        Self { period, check, least }
    }
}
