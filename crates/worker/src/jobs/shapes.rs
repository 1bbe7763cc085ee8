//! The search for perfect shapes.

use super::job::{Job, Refusal, Reporter};
use coincube_solver::{Board, ShapeSearch};
use serde::{Deserialize, Serialize};

/// Twice as many as fit in 5×5. The command line lists more.
const MOST_SHAPES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindShapes {
    pub rows: usize,
    pub columns: usize,
    /// In its notation, as is the rule.
    pub grid: String,
    pub rule: String,
    /// The number of coins. `None` tries every number, from one upwards.
    pub coins: Option<usize>,
}

/// The shapes with one number of coins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    pub coins: usize,
    pub boards: Vec<String>,
    /// Whether it has every such shape. If not, the list is full, and this batch is the last.
    pub is_complete: bool,
}

impl Job for FindShapes {
    /// A batch for each number of coins that has been tried, in rising order.
    type Output = Vec<Batch>;

    fn run(self, reporter: &mut Reporter<Vec<Batch>>) -> Result<Vec<Batch>, Refusal> {
        let search =
            ShapeSearch::new(self.rows, self.columns, self.grid.parse()?, &self.rule.parse()?)?;
        let mut batches: Vec<Batch> = Vec::new();
        let mut room_in_list = MOST_SHAPES;
        for coins in self.coins.map_or(1..=search.room(), |coins| coins..=coins) {
            let found = search.with_coins(coins, room_in_list, reporter);
            room_in_list -= found.boards.len();
            let boards = found.boards.iter().map(Board::to_string).collect();
            batches.push(Batch { coins, boards, is_complete: found.is_complete });
            if !found.is_complete {
                break;
            }
            reporter.offer(batches.clone());
        }
        Ok(batches)
    }
}
