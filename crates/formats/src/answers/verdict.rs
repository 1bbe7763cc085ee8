//! Whether one answer is right, and that in words.

use coincube_solver::{Board, Moves, Puzzle, Solution, Span, column_name, counted};

/// More coins than this are counted, and not all named.
const MAX_NAMED_COINS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// As they were written, with a move once for each press.
    pub presses: Vec<usize>,
    /// The cells that are left wrong, or that a set leaves turned.
    pub left: Vec<usize>,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Solves,
    DoesNotSolve,
    NotNull,
    /// It has no moves, once those that are written twice have cancelled.
    Empty,
    /// A null set that the given sets cannot make.
    New,
    /// They can make it only with this reader's sets before it.
    NewButFollows,
    /// The sum of the given sets at these places.
    MadeOf(Vec<usize>),
}

impl Verdict {
    /// Where several boards meet the goal, it is held against the nearest.
    pub(super) fn on_solution(puzzle: &Puzzle, presses: Vec<usize>) -> Self {
        let after = puzzle.moves().play(puzzle.board(), &presses);
        let wrong_for = |goal: &Board| -> Vec<usize> {
            after
                .coins()
                .ones()
                .filter(|&cell| after.position(cell) != goal.position(cell))
                .collect()
        };
        let left =
            puzzle.goal_boards().iter().map(wrong_for).min_by_key(Vec::len).unwrap_or_default();
        let finding = if left.is_empty() { Finding::Solves } else { Finding::DoesNotSolve };
        Self { presses, left, finding }
    }

    /// A new set is added to `with_own`.
    pub(super) fn on_set(
        moves: &Moves,
        presses: Vec<usize>,
        given: &Span,
        with_own: &mut Span,
    ) -> Self {
        let set = moves.set(&presses);
        let left = moves.effect(&presses).to_vec();
        let finding = match given.make_up(&set) {
            _ if !left.is_empty() => Finding::NotNull,
            _ if set.is_zero() => Finding::Empty,
            Some(places) => Finding::MadeOf(places),
            None if with_own.make_up(&set).is_some() => Finding::NewButFollows,
            None => {
                with_own.add(&set);
                Finding::New
            }
        };
        Self { presses, left, finding }
    }

    pub fn is_correct(&self) -> bool {
        matches!(self.finding, Finding::Solves | Finding::New | Finding::NewButFollows)
    }

    /// It is right, but follows from the same reader's earlier sets.
    pub fn adds_nothing(&self) -> bool {
        self.finding == Finding::NewButFollows
    }

    /// `best` is the solver's own solution, if it has one.
    pub fn describe(&self, moves: &Moves, best: Option<&Solution>) -> String {
        let length = counted(self.presses.len(), "move");
        let null_set =
            || format!("A null set of {}", counted(moves.set(&self.presses).count(), "move"));
        match &self.finding {
            Finding::Solves => {
                format!("Solves it in {length}{}.", against(self.presses.len(), best))
            }
            Finding::DoesNotSolve => {
                format!(
                    "Does not solve it. After {length}, these are left wrong: {}.",
                    self.cells(moves)
                )
            }
            Finding::NotNull => {
                format!("Not a null set. It leaves these turned: {}.", self.cells(moves))
            }
            Finding::Empty if self.presses.is_empty() => {
                "Not a null set, since it has no moves.".into()
            }
            Finding::Empty => "Not a null set, since its moves only cancel in pairs.".into(),
            Finding::New => format!("{}, and new: the given sets cannot make it.", null_set()),
            Finding::NewButFollows => format!(
                "{}. The given sets cannot make it, but it adds nothing to this reader’s earlier ones.",
                null_set()
            ),
            Finding::MadeOf(places) => {
                let letters: Vec<String> = places.iter().copied().map(column_name).collect();
                format!("{}, but not new: it is {}.", null_set(), letters.join(" + "))
            }
        }
    }

    fn cells(&self, moves: &Moves) -> String {
        let named =
            self.left.iter().take(MAX_NAMED_COINS).map(|&cell| moves.shape().cell_name(cell));
        let names = named.collect::<Vec<String>>().join(" ");
        match self.left.len().saturating_sub(MAX_NAMED_COINS) {
            0 => names,
            more => format!("{names} and {more} more"),
        }
    }
}

/// Only a length that is proved the fewest is called par.
fn against(length: usize, best: Option<&Solution>) -> String {
    let Some(best) = best else { return String::new() };
    let par = best.moves.len();
    match length.checked_sub(par) {
        Some(0) if best.is_shortest() => ", on par".into(),
        Some(over) if best.is_shortest() => format!(", {over} over the par of {par}"),
        Some(0) => ", the same as the best found".into(),
        Some(over) => format!(", {over} more than the best found"),
        None => format!(", {} fewer than the best found", par - length),
    }
}
