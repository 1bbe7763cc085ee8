//! What a hint says of each idea.

use super::find::{Position, Side, Sighting};
use super::{Idea, Technique};
use crate::model::gesture::line_length;
use crate::model::{Cell, MoveId};
use coincube_solver::{Face, counted};

/// The lone-coin recipe of the triple flip has this many moves.
const RECIPE_MOVES: usize = 5;

pub(super) fn describe(position: &Position, sighting: Sighting) -> Technique {
    let idea = sighting.idea();
    let board = position.game.now().board();
    let name = |cell: Cell| board.cell_name(cell);
    let tail = wrong_coin(position);
    let is_line = line_length(position.moves).is_some();
    let (moves, coins, nudge, reason) = match sighting {
        Sighting::TakeBack { id, turn } => {
            let which = nth_move(turn, position.game.played().len());
            let nudge = "your move on the ringed coins led away from home".into();
            let reason = format!("take back your {which}, which led away from home");
            (vec![id], position.cells(id).to_vec(), nudge, reason)
        }
        Sighting::Clear { id } => {
            let coins = position.cells(id).to_vec();
            let these = counted(coins.len(), tail);
            let shape = if is_line {
                "lie in a line, so one move turns them"
            } else {
                "can be turned by one move"
            };
            let nudge = format!("a move through the ringed coin turns only {tail}s");
            (vec![id], vec![position.moves.all()[id].anchor], nudge, format!("{these} {shape}"))
        }
        Sighting::Cross { pair, shared } => {
            let both = if is_line { "lines" } else { "moves" };
            let nudge = format!("two {both} cross at the ringed coin");
            let reason = format!(
                "these two {both} cross at {}, which turns twice and stays as it is",
                name(shared)
            );
            (pair.to_vec(), vec![shared], nudge, reason)
        }
        Sighting::Slide { pair, from, to } => {
            let (nudge, reason) = if position.wrong.get(to) {
                (
                    format!("slide one ringed {tail} onto the other"),
                    format!(
                        "these two slide the {tail} on {} onto the one on {}, and both vanish",
                        name(from),
                        name(to)
                    ),
                )
            } else {
                (
                    format!("slide the ringed {tail} to the other ring"),
                    format!(
                        "these two slide the {tail} on {} to {}, where it is of use",
                        name(from),
                        name(to)
                    ),
                )
            };
            (pair.to_vec(), vec![from, to], nudge, reason)
        }
        Sighting::LoneCoin { set, coin } => {
            let count = counted(set.len(), "move");
            let what = if is_line && set.len() == RECIPE_MOVES {
                "the lone-coin recipe"
            } else {
                "a recipe for a lone coin"
            };
            let nudge = format!("{count} together can turn the ringed coin, and no other");
            let reason = format!("this is {what}: {count} that turn only {}", name(coin));
            (set, vec![coin], nudge, reason)
        }
        Sighting::OnlyWay { id, coin } => {
            let nudge = format!("only one move reaches the ringed {tail}");
            let reason = format!(
                "no other move reaches the {tail} on {}, so every solution has this one",
                name(coin)
            );
            (vec![id], vec![coin], nudge, reason)
        }
        Sighting::Sweep { id, coin, side } => {
            let side = side.name();
            let nudge = format!("sweep from the {side}, starting on the ringed {tail}");
            let reason = format!(
                "sweep from the {side}. Start on the first {tail}, {}, and push the trouble ahead",
                name(coin)
            );
            (vec![id], vec![coin], nudge, reason)
        }
        Sighting::Step { id, prepares } => {
            let nudge = "a move through the ringed coin prepares the way".into();
            (
                vec![id],
                vec![position.moves.all()[id].anchor],
                nudge,
                achievement(position, id, prepares),
            )
        }
    };
    Technique { idea, moves, coins, nudge, reason }
}

/// "tail" or "head" if every wrong coin is one, as under the usual goals.
fn wrong_coin(position: &Position) -> &'static str {
    let end = position.game.now().board().tails().xor(&position.wrong);
    if end.is_zero() {
        "tail"
    } else if end == *position.game.now().board().all(Face::Tails).tails() {
        "head"
    } else {
        "wrong coin"
    }
}

fn achievement(position: &Position, id: MoveId, prepares: Option<Idea>) -> String {
    let cells = position.cells(id);
    let mended = cells.iter().filter(|&&cell| position.wrong.get(cell)).count();
    let effect = match (mended, cells.len() - mended) {
        (0, spoiled) => format!("this spoils {}", counted(spoiled, "coin")),
        (mended, spoiled) => {
            format!("this puts {} right and spoils {spoiled}", counted(mended, "coin"))
        }
    };
    let next = match prepares {
        Some(Idea::Clear) => "a move that only puts coins right",
        Some(Idea::Cross) => "a crossing",
        Some(Idea::Slide) => "a slide",
        Some(Idea::LoneCoin) => "a lone-coin recipe",
        Some(Idea::Sweep) => "a sweep",
        _ => return format!("{effect}, and brings home one move nearer"),
    };
    format!("{effect}, but it sets up {next}")
}

fn nth_move(turn: usize, played: usize) -> String {
    const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
    match ORDINALS.get(turn) {
        _ if turn + 1 == played => "last move".into(),
        Some(ordinal) => format!("{ordinal} move"),
        None => format!("move number {}", turn + 1),
    }
}

impl Side {
    fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Left => "left",
            Self::Bottom => "bottom",
            Self::Right => "right",
        }
    }
}
