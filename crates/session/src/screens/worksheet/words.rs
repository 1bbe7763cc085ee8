//! What the printed sheet says. Its reader has only the paper, and no board to try a move on.

use crate::model::MoveId;
use crate::model::words::{self, Naming};
use crate::model::worksheet::Sheet;
use coincube_solver::{Moves, RuleKind};

/// A longer list of moves would fill the pages.
const MAX_LISTED_MOVES: usize = 200;

/// A move's name, and all the coins that it turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedMove {
    pub name: String,
    pub coins: String,
}

impl NamedMove {
    fn of(moves: &Moves, id: MoveId) -> Self {
        let cells = moves.all()[id].cells.iter().map(|&cell| moves.shape().cell_name(cell));
        Self { name: moves.name(id), coins: cells.collect::<Vec<String>>().join(" ") }
    }
}

impl Sheet {
    pub fn task(&self) -> String {
        format!(
            "{} Turn the coins to {}. Par is the fewest moves that will do it.",
            words::rule(self.like.moves()),
            words::goal(self.like.now().goal())
        )
    }

    /// How to write a move down.
    pub fn notation(&self) -> String {
        let moves = self.like.moves();
        let coins = if moves.is_ring() {
            "A coin is named for its letter, followed by 1."
        } else {
            "A coin is named for its column and its row."
        };
        // The fullest move is the most typical one.
        let fullest = (0..moves.all().len()).rev().max_by_key(|&id| moves.all()[id].cells.len());
        let Some(NamedMove { name, coins: turned }) = fullest.map(|id| NamedMove::of(moves, id))
        else {
            return coins.into();
        };
        match Naming::of(moves) {
            _ if self.lists_moves() => {
                format!("{coins} These are the moves, by name:")
            }
            Naming::Arbitrary => {
                let list = if moves.rule().kind() == RuleKind::List {
                    " The moves are too many to list here."
                } else {
                    ""
                };
                format!("{coins}{list} Write a move as the coins that it turns, such as {turned}.")
            }
            naming => format!("{coins} {naming} For example, {name} turns {turned}."),
        }
    }

    fn lists_moves(&self) -> bool {
        let moves = self.like.moves();
        moves.rule().kind() == RuleKind::List && moves.all().len() <= MAX_LISTED_MOVES
    }

    /// Whether an answer can be drawn on its board. Coins that may lie anywhere cannot be joined.
    pub fn draws_answers(&self) -> bool {
        !matches!(self.like.moves().rule().kind(), RuleKind::Any { .. })
    }

    /// Every move, under a rule that is only a list of them.
    pub fn listed_moves(&self) -> Vec<NamedMove> {
        let moves = self.like.moves();
        let is_listed = self.lists_moves();
        (0..moves.all().len()).filter(|_| is_listed).map(|id| NamedMove::of(moves, id)).collect()
    }

    pub fn about_answers(&self) -> &'static str {
        if self.options.unique {
            "The moves can be played in any order. No other moves do it in so few."
        } else {
            "The moves can be played in any order. Other answers may be just as short."
        }
    }

    /// A solution's moves, each with its coins unless its name is the coin to play.
    pub fn answer(&self, solution: &[MoveId]) -> Vec<String> {
        let moves = self.like.moves();
        let has_list = self.lists_moves();
        let written = |&id: &MoveId| match (Naming::of(moves), NamedMove::of(moves, id)) {
            // The sheet has not said what these names mean.
            (Naming::Arbitrary, NamedMove { coins, .. }) if !has_list => format!("({coins})"),
            (Naming::Arbitrary, NamedMove { name, coins }) => format!("{name} ({coins})"),
            _ => words::move_with_coins(moves, id),
        };
        solution.iter().map(written).collect()
    }
}
