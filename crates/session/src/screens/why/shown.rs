//! What each topic marks on the board, and what it says.

use super::finding::Finding;
use super::{DialsStatus, Equation, OtherFace, Subject, Term, Why, WhyStatus};
use crate::model::elimination::{Operation, Outcome};
use crate::model::question::Topic;
use crate::model::{Cell, MoveId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shown {
    pub status: WhyStatus,
    /// Moves to draw boldly, and others to draw thinly.
    pub bold: Vec<MoveId>,
    pub thin: Vec<MoveId>,
    pub ringed: Vec<Cell>,
    /// For each cell, how often the solution turns it. Empty if that is not the topic.
    pub turns: Vec<usize>,
    pub equation: Option<Equation>,
}

fn saying(status: WhyStatus) -> Shown {
    Shown { status, ..Shown::default() }
}

impl Why {
    pub fn shown(&self) -> Shown {
        let has_dials = self.puzzle.board().has_dials();
        match (self.question.topic, self.finding(), self.solution()) {
            (Topic::Finding | Topic::Shortest, ..) if has_dials => {
                saying(WhyStatus::Dials(DialsStatus::TwoFacesOnly))
            }
            (_, _, Some(solution)) if has_dials => self.why_dials_work(solution),
            (Topic::Finding, Some(finding), _) => self.how_to_find(finding),
            (Topic::Finding, None, _) => saying(WhyStatus::MatrixTooLarge {
                rows: self.puzzle.board().coins().count(),
                columns: self.puzzle.moves().all().len(),
            }),
            (Topic::Works, _, Some(solution)) => self.why_it_works(solution),
            (Topic::Shortest, _, Some(solution)) => self.why_shortest(solution),
            (_, _, None) if self.witness().is_empty() => saying(WhyStatus::LookingForSolution),
            (_, _, None) if has_dials => self.why_dials_have_none(),
            (_, _, None) => self.why_there_is_none(),
        }
    }

    pub(super) fn equation_of(&self, coin: Cell) -> Equation {
        let (board, moves) = (self.puzzle.board(), self.puzzle.moves());
        let count = |list: &[usize], item: usize| list.iter().filter(|&&it| it == item).count();
        let term = |&id: &MoveId| Term {
            turns: count(&moves.all()[id].cells, coin),
            presses: self.solution().map(|solution| count(solution, id)),
            ..Term::of(id)
        };
        Equation {
            subject: Subject::Coin(coin),
            terms: moves.through(coin).iter().map(term).collect(),
            total: board.turns_to(&self.goal(), coin),
            aim: self.aim(),
        }
    }

    /// How often `solution` turns each cell.
    pub(super) fn turns(&self, solution: &[MoveId]) -> Vec<usize> {
        let mut turns = vec![0; self.puzzle.board().cells()];
        for &cell in solution.iter().flat_map(|&id| &self.puzzle.moves().all()[id].cells) {
            turns[cell] += 1;
        }
        turns
    }

    fn why_it_works(&self, solution: &[MoveId]) -> Shown {
        let moves = self.puzzle.moves();
        let turns = self.turns(solution);
        let Some(coin) = self.coin else {
            let status = WhyStatus::Turns {
                is_goal_heads: self.goal().tails().is_zero(),
                length: solution.len(),
                cancelled: self.cancelled(),
            };
            return Shown { thin: solution.to_vec(), turns, ..saying(status) };
        };
        let equation = self.equation_of(coin);
        let status = WhyStatus::CoinTurned {
            coin: self.game.lamp_label(coin),
            times: turns[coin],
            must_change: equation.total == 1,
        };
        let (bold, thin) = moves.through(coin).iter().partition(|id| solution.contains(id));
        Shown { status, bold, thin, ringed: vec![coin], turns, equation: Some(equation) }
    }

    fn why_there_is_none(&self) -> Shown {
        let ringed = self.witness().to_vec();
        let Some(coin) = self.coin else {
            let wrong = self.goal().tails().xor(self.puzzle.board().tails());
            let count = ringed.iter().filter(|&&coin| wrong.get(coin)).count();
            let status = match self.aim() {
                Some(_) => {
                    WhyStatus::WitnessAgainstBoth { tails: count, heads: ringed.len() - count }
                }
                None => WhyStatus::Witness(count),
            };
            return Shown { ringed, ..saying(status) };
        };
        let moves = self.puzzle.moves();
        let thin = moves.through(coin).to_vec();
        let mut equation = self.equation_of(coin);
        for term in &mut equation.terms {
            let turned = moves.all()[term.id].cells.iter();
            term.ringed = Some(turned.filter(|cell| ringed.contains(cell)).count());
        }
        let status = WhyStatus::WitnessSum { is_for_both: self.aim().is_some() };
        Shown { thin, ringed, equation: Some(equation), ..saying(status) }
    }

    fn how_to_find(&self, finding: &Finding) -> Shown {
        let moves = self.puzzle.moves();
        let steps = self.question.steps;
        let matrix = finding.matrix_after(steps);
        let mut shown = saying(finding.status(moves, steps, self.aim()));

        if let Some(row) = self.row().map(|row| &matrix.rows[row]) {
            let name = self.puzzle.board().cell_name(row.coin);
            shown.ringed = row.coins.to_vec();
            shown.thin = row.moves.to_vec();
            shown.bold = Vec::from_iter(self.column.filter(|&id| row.moves.get(id)));
            shown.equation = Some(Equation {
                subject: Subject::Row(row.coin),
                terms: row.moves.ones().map(Term::of).collect(),
                total: row.is_odd.into(),
                aim: self.aim(),
            });
            shown.status = WhyStatus::RowChosen { row: name, coins: shown.ringed.len() };
        } else if let Some(id) = self.column {
            let column = moves.name(id);
            shown.bold = vec![id];
            shown.status = if finding.free_moves(steps).contains(&id) {
                shown.thin = matrix.null_set(id);
                WhyStatus::FreeMoveChosen { column, size: shown.thin.len() }
            } else {
                WhyStatus::ColumnChosen {
                    column,
                    rows: matrix.rows.iter().filter(|row| row.moves.get(id)).count(),
                }
            };
        } else if steps == finding.steps() {
            match &finding.outcome {
                Outcome::Solution(found) => shown.thin.clone_from(found),
                Outcome::Contradiction(row) => shown.ringed = matrix.rows[*row].coins.to_vec(),
            }
            // Elimination leaves every free move out, so the answer's own free moves say what to add.
            if let WhyStatus::Eliminated { to_add, answer, .. } = &mut shown.status {
                let (own, free) = (self.solution().unwrap_or_default(), matrix.free_moves());
                *to_add =
                    own.iter().filter(|id| free.contains(id)).map(|&id| moves.name(id)).collect();
                *answer = own.len();
            }
            if let WhyStatus::Contradiction { other_face: Some(other @ OtherFace::Unknown), .. } =
                &mut shown.status
                && !self.witness().is_empty()
            {
                *other = OtherFace::OtherCoins;
            }
        } else if let Some((Operation::Pivot { row, column }, _)) = finding.latest(steps) {
            shown.ringed = matrix.rows[row].coins.to_vec();
            shown.bold = vec![column];
        }
        shown
    }

    fn why_shortest(&self, solution: &[MoveId]) -> Shown {
        let Some((explanation, best)) =
            self.explanation().and_then(|it| Some((it, it.answer.solution()?)))
        else {
            return Shown { thin: solution.to_vec(), ..saying(WhyStatus::LookingForProof) };
        };
        let tallies = explanation.census.tallies();
        if let Some(tally) = tallies.iter().find(|tally| Some(tally.length()) == self.example) {
            let status = WhyStatus::Example { count: tally.count, length: tally.length() };
            return Shown { thin: tally.example.clone(), ..saying(status) };
        }
        let status = WhyStatus::Shortest {
            own_length: solution.len(),
            cancelled: self.cancelled(),
            best: best.clone(),
            measured: tallies.iter().map(|tally| tally.count).sum(),
        };
        Shown { thin: best.moves.clone(), ..saying(status) }
    }
}
