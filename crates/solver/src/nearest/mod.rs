//! The nearest board that can be reached: the fewest coins that can be left wrong.
//!
//! | module | job |
//! | --- | --- |
//! | [`find`] | The entry point, which chooses among the methods. |
//! | [`witnesses`] | Turns the question into a search for a shortest solution. |
//! | [`majority`] | Tries the moves themselves, where they are few. |

mod find;
mod majority;
mod witnesses;

pub use find::{Nearest, nearest};

use alloc::vec::Vec;

/// For each cell, how many turns it still needs to meet a goal, on a board that can be reached.
type Shortfall = Vec<u8>;

fn count_wrong(shortfall: &[u8]) -> usize {
    shortfall.iter().filter(|&&turns| turns != 0).count()
}

#[cfg(test)]
mod tests {
    use super::{count_wrong, majority::Majority, witnesses};
    use crate::dials::Meter;
    use crate::{Board, Effort, Goal, Puzzle, Random, solve};

    #[test]
    fn the_witnesses_and_the_majority_agree() {
        let mut random = Random::new(1);
        let rules = ["whole-line", "triple", "pattern:xx/xx", "line:3:HD", "line:2:H"];
        for (faces, rule) in (2..=10).flat_map(|faces| rules.map(|rule| (faces, rule))) {
            for goal in [Goal::Heads, Goal::Either] {
                let columns = if faces < 5 { 4 } else { 3 };
                let shape = Board::new(3, columns).unwrap().with_faces(faces).unwrap();
                let board = shape.with_positions(|_| random.below(faces));
                let puzzle = Puzzle::new(board, &rule.parse().unwrap(), false, goal).unwrap();
                if solve(&puzzle, Effort::Quick, &mut ()).solution().is_some() {
                    continue;
                }
                let mut majority = Majority::new(&puzzle);
                assert_eq!(majority.try_all(u64::MAX, &mut Meter::new(&mut ())), Ok(true));
                let least = count_wrong(majority.best());

                let (found, bound) = witnesses::search(&puzzle, Effort::Standard, &mut ()).unwrap();
                assert_eq!((count_wrong(&found), bound), (least, least), "{faces} {rule}");
                let mut helped = puzzle.board().clone();
                (0..found.len()).for_each(|cell| helped.flip(&[cell].repeat(found[cell].into())));
                assert!(
                    solve(&puzzle.with_board(helped), Effort::Quick, &mut ()).solution().is_some()
                );
            }
        }
    }
}
