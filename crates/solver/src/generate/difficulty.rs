//! Pars that suit a board. Daily puzzles depend on them, so they never change.

use crate::{Count, Facts, Moves};

const MAX_EASY_PAR: usize = 8;
const MAX_MEDIUM_PAR: usize = 20;
const MAX_HARD_PAR: usize = 40;

/// A par in proportion to the board.
///
/// ```
/// use coincube_solver::{Board, Difficulty, Moves, Rule};
///
/// let moves = Moves::new(&Board::new(4, 4)?, &Rule::default(), false)?;
/// assert_eq!(Difficulty::Hard.par(&moves), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Difficulty {
    /// Two fifths of hard, and at most 8 moves.
    Easy,
    /// Two thirds of hard, and at most 20 moves.
    Medium,
    /// About what a random arrangement takes, and at most 40 moves.
    Hard,
}

impl Difficulty {
    /// The par to order for these moves.
    pub fn par(self, moves: &Moves) -> usize {
        let facts = Facts::of(moves);
        let hard = if facts.faces > 2 { hard_par_of_dials(&facts) } else { hard_par(&facts) };
        match self {
            Self::Easy => (2 * hard).div_ceil(5).min(MAX_EASY_PAR),
            Self::Medium => (2 * hard).div_ceil(3).min(MAX_MEDIUM_PAR),
            Self::Hard => hard,
        }
    }
}

/// The least par at which the shorter sets of moves are as many as half the solvable arrangements.
/// It is a sphere-covering estimate of what a random arrangement takes.
fn hard_par(facts: &Facts) -> usize {
    let half_of_solvable = libm::exp2(facts.rank as f64 - 1.0);
    let mut par = 1;
    let mut sets_of_last_size = 1.0;
    let mut shorter_sets = 1.0;
    while shorter_sets < half_of_solvable && par < MAX_HARD_PAR {
        sets_of_last_size *= (facts.moves + 1 - par) as f64 / par as f64;
        shorter_sets += sets_of_last_size;
        par += 1;
    }
    par
}

/// The estimate of [`hard_par`], where a move can be pressed several times.
fn hard_par_of_dials(facts: &Facts) -> usize {
    let classes = facts.classes.factors();
    let mut half_of_solvable = 0.5;
    for (prime, exponent) in Count::power(facts.faces, facts.coins).factors() {
        let lost = classes.iter().find(|factor| factor.0 == prime).map_or(0, |factor| factor.1);
        half_of_solvable *= libm::pow(prime.into(), (exponent - lost).into());
    }
    // For each length, the combinations of presses that are no longer.
    let mut within = [1.0; MAX_HARD_PAR];
    for _ in 0..facts.moves {
        for length in (0..MAX_HARD_PAR).rev() {
            within[length] = within[(length + 1).saturating_sub(facts.faces)..=length].iter().sum();
        }
    }
    within
        .iter()
        .position(|&sets: &f64| sets >= half_of_solvable)
        .map_or(MAX_HARD_PAR, |length| length + 1)
}
