//! What the Shapes screen has to say.

use super::Shapes;
use crate::model::Look;
use crate::model::gesture::Tool;
use crate::model::words::grouped;
use coincube_solver::{Facts, Grid, Rule, counted};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShapesStatus {
    coins: usize,
    moves: usize,
    /// `None` until the shape has been edited and counted.
    facts: Option<Facts>,
}

impl Shapes {
    pub(crate) fn status(&self) -> ShapesStatus {
        let moves = self.board.game().moves();
        let is_judged = self.board.document.can_undo() || self.is_perfect();
        let facts = self.facts.output().filter(|_| is_judged).map(|facts| **facts);
        ShapesStatus { coins: moves.shape().coins().count(), moves: moves.all().len(), facts }
    }

    /// What the search has found and how far it has looked. It claims nothing past that.
    pub fn coverage(&self) -> Option<String> {
        let search = self.search.job()?;
        let task = &self.search;
        let last = task.output()?.last()?;
        let count: usize = self.batches().map(|batch| batch.boards.len()).sum();
        let shapes = match count {
            0 => "No perfect shape".into(),
            1 => "1 perfect shape".into(),
            _ => format!("{} perfect shapes", grouped(count)),
        };
        let of_size = search.coins.map(|coins| format!(" of {}", counted(coins, "coin")));
        let found = format!(
            "{shapes}{} within {}×{}",
            of_size.unwrap_or_default(),
            search.rows,
            search.columns
        );
        let coins = counted(last.coins, "coin");
        let alike = "counting shifts, rotations and reflections as one";
        Some(if !last.is_complete {
            format!(
                "{found}. The list is full at {coins}, so there may be more of that size or larger."
            )
        } else if task.is_running() {
            format!("{found} so far, with up to {coins}.")
        } else if task.was_stopped() || task.has_failed() {
            format!("{found} with up to {coins}. It stopped there, so larger ones may exist.")
        } else if count == 0 {
            format!("{found}. Every shape in that box is covered, and no larger box.")
        } else {
            format!("{found}, {alike}. There are no others in that box.")
        })
    }

    pub fn assignment(&self) -> &'static str {
        let moves = self.board.game().moves();
        if moves.shape().grid() == Grid::Hex && *moves.rule() == Rule::default() {
            return "With this grid and rule, none exists. Colour the coins in three colours so that \
                every line has one of each. A move then turns one of each colour, so a lone tail \
                can never be cleared. Try another rule.";
        }
        "A shape is perfect if every arrangement of its coins has exactly one solution. \
     Can you make one? How few coins will do?"
    }
}

impl fmt::Display for ShapesStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rest = self
            .facts
            .as_ref()
            .map_or(Tool::Shape.instruction(Look::Coins), |facts| verdict(facts).into());
        write!(out, "{} and {}. {rest}", counted(self.coins, "coin"), counted(self.moves, "move"))
    }
}

fn verdict(facts: &Facts) -> &'static str {
    match (facts.nullity(), facts.coins - facts.rank) {
        (0, 0) => "Perfect! Every arrangement has exactly one solution.",
        (_, 0) => "Every arrangement can be solved, but in more ways than one.",
        (0, _) => "That is too few moves: some arrangements have no solution.",
        _ if facts.coins == facts.moves => {
            "They match, but some moves cancel, so some arrangements have no solution."
        }
        _ => "Some moves cancel, and some arrangements have no solution.",
    }
}
