//! The size of the chessboard, and the rule of its one flip.

use crate::runtime::sender;
use crate::widgets::{Choice, RulePicker, Select, aside, button};
use coincube_session::model::chessboard::Round;
use coincube_session::screens::chessboard::ChessboardAction;
use yew::prelude::*;

/// A name, rows and columns.
const SIZES: [(&str, usize, usize); 9] = [
    ("2 squares", 1, 2),
    ("4 squares", 2, 2),
    ("8 squares", 2, 4),
    ("16 squares", 4, 4),
    ("32 squares", 4, 8),
    ("64 squares", 8, 8),
    ("256 squares", 16, 16),
    ("3×3", 3, 3),
    ("6×6", 6, 6),
];

pub fn size(round: &Round) -> Html {
    let choices = SIZES.map(|(label, rows, columns)| {
        Choice::new(label, round.has_size(rows, columns), ChessboardAction::Size { rows, columns })
    });
    html! { <Select label="Size" choices={choices.to_vec()} /> }
}

pub fn rule(round: &Round) -> Html {
    let moves = round.table().moves().clone();
    let invitation = "The one flip can be a move of any rule. \
                      On 16 squares, one triple flip can still name any square.";
    html! {
        <>
            { aside(invitation) }
            <RulePicker {moves} on_change={sender(ChessboardAction::Rule)} />
            { button("Copy the board and rule from Play", ChessboardAction::UseGameBoard) }
        </>
    }
}
