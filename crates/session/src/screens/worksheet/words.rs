//! What the printed sheet says. Its reader has only the paper, and no board to try a move on.

use crate::model::gesture::has_switches;
use crate::model::words::{self, Naming};
use crate::model::worksheet::Sheet;
use crate::model::{Game, Look, MoveId};
use coincube_solver::{RuleKind, tally};

/// A longer list of moves would fill the pages.
const MAX_LISTED_MOVES: usize = 200;

/// A move's name, and all the coins that it turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedMove {
    pub name: String,
    pub coins: String,
}

impl NamedMove {
    fn of(game: &Game, id: MoveId) -> Self {
        let moves = game.moves();
        let turned = tally(&moves.all()[id].cells).into_iter();
        let cells =
            turned.map(|(cell, turns)| words::presses(&moves.shape().cell_name(cell), turns));
        Self {
            name: game.switch_label(&moves.name(id)),
            coins: cells.collect::<Vec<String>>().join(" "),
        }
    }
}

impl Sheet {
    pub fn task(&self) -> String {
        let look = Look::of(self.like.moves());
        let rule = words::rule(self.like.moves(), look);
        let goal = words::goal(self.like.now().goal(), look);
        let task = if look == Look::Coins {
            format!("Turn the coins to {goal}")
        } else {
            words::capitalised(goal)
        };
        format!("{rule} {task}. Par is the fewest moves that will do it.")
    }

    /// How to write a move down.
    pub fn notation(&self) -> String {
        let moves = self.like.moves();
        let noun = Look::of(moves).noun();
        let name =
            if moves.is_ring() { "its letter, followed by 1" } else { "its column and its row" };
        let coins = format!("A {noun} is named for {name}.");
        // The fullest move is the most typical one.
        let fullest = (0..moves.all().len()).rev().max_by_key(|&id| moves.all()[id].cells.len());
        let Some(NamedMove { name, coins: turned }) =
            fullest.map(|id| NamedMove::of(&self.like, id))
        else {
            return coins;
        };
        match Naming::of(moves) {
            _ if self.lists_moves() => {
                format!("{coins} These are the moves, by name:")
            }
            Naming::Arbitrary => {
                let list =
                    if self.is_list() { " The moves are too many to list here." } else { "" };
                format!(
                    "{coins}{list} Write a move as the {noun}s that it turns, such as {turned}."
                )
            }
            naming => {
                let naming = naming.to_string().replace("coin", noun);
                format!("{coins} {naming} For example, {name} turns {turned}.")
            }
        }
    }

    fn is_list(&self) -> bool {
        matches!(self.like.moves().rule().kind(), RuleKind::List | RuleKind::Switches(_))
    }

    fn lists_moves(&self) -> bool {
        self.is_list() && self.like.moves().all().len() <= MAX_LISTED_MOVES
    }

    /// Whether an answer can be drawn on its board. Coins that may lie anywhere cannot be joined.
    pub fn draws_answers(&self) -> bool {
        let moves = self.like.moves();
        !has_switches(moves) && !matches!(moves.rule().kind(), RuleKind::Any { .. })
    }

    /// Every move, under a rule that is only a list of them.
    pub fn listed_moves(&self) -> Vec<NamedMove> {
        let moves = self.like.moves();
        let is_listed = self.lists_moves();
        (0..moves.all().len())
            .filter(|_| is_listed)
            .map(|id| NamedMove::of(&self.like, id))
            .collect()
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
        let written = |id: MoveId| match (Naming::of(moves), NamedMove::of(&self.like, id)) {
            // The sheet has not said what these names mean.
            (Naming::Arbitrary, NamedMove { coins, .. }) if !has_list => format!("({coins})"),
            (Naming::Arbitrary, NamedMove { name, coins }) => format!("{name} ({coins})"),
            _ => words::move_with_coins(moves, id),
        };
        tally(solution).into_iter().map(|(id, count)| words::presses(&written(id), count)).collect()
    }
}
