//! What the chessboard shows besides its coins: values, the key, the flip and the lesson.

use crate::board::{Decoration, Layer, Marks};
use coincube_session::model::Cell;
use coincube_session::model::chessboard::{Act, Round, Secret, Turn, Working};
use coincube_session::model::gesture::turns_single_coins;
use coincube_session::screens::chessboard::{Chessboard, LessonStage};

/// More strokes than this would hide the coins that are to be counted.
const MAX_STROKED_MOVES: usize = 6;

pub fn of(chessboard: &Chessboard) -> Decoration {
    let round = chessboard.round();
    // A fresh board for the second prisoner keeps no trace of the coin that was turned or focused.
    let generation = usize::from(matches!(round.turn(), Turn::Name { .. }));
    let mut decoration = Decoration { generation, ..Decoration::default() };
    add_numbers(&mut decoration, round);
    let lesson = chessboard.lesson.as_ref();
    if lesson.is_none() {
        add_flip(&mut decoration, round);
    }
    if let Some(key) = round.shown_key().filter(|_| round.is_key_a_square()) {
        decoration.marks.add(&[key], "", "the key is here");
        decoration.layers.push(Layer::Key(key));
    }
    if let Some(lesson) = lesson {
        add_lesson(&mut decoration, round, &lesson.working, lesson.stage);
    }
    decoration
}

/// The tag in a square's corner is always its number. A coin's value looks nothing like it.
fn add_numbers(decoration: &mut Decoration, round: &Round) {
    let board = round.table().board();
    if round.is_key_a_square() || round.values().is_none() {
        decoration.marks = Marks::numbered(board, "square", &|cell| cell);
    }
    if let Some(values) = round.values() {
        for cell in board.coins().ones() {
            decoration.marks.add(&[cell], "", &format!("value {}", values[cell]));
        }
        decoration.layers.push(Layer::Values(values.to_vec()));
    }
}

fn add_flip(decoration: &mut Decoration, round: &Round) {
    let Turn::Over { secret: Some(Secret { act: Act::Flip(id), .. }), .. } = round.turn() else {
        return;
    };
    let moves = round.table().moves();
    decoration.marks.add(&moves.all()[id].cells, "lit", "flipped");
    if !turns_single_coins(moves) {
        decoration.layers.push(Layer::BareStrokes(vec![id]));
    }
}

fn add_lesson(decoration: &mut Decoration, round: &Round, working: &Working, stage: LessonStage) {
    let region = stage.bit(working).map(|bit| working.region(bit)).unwrap_or_default();
    decoration.marks.add(&region, "region", "in the region");

    let bits_done = stage.bits_done(working);
    if bits_done == 0 {
        return;
    }
    let moves = working.table.moves();
    let moves_left = working.moves_left(bits_done);
    let possible: Vec<Cell> = match working.key {
        Some(_) if turns_single_coins(moves) => {
            moves_left.iter().map(|&id| moves.all()[id].anchor).collect()
        }
        Some(_) if moves_left.len() > MAX_STROKED_MOVES => return,
        Some(_) => return decoration.layers.insert(0, Layer::Strokes(moves_left)),
        None if round.is_key_a_square() => working.keys_left(bits_done),
        None => return,
    };
    decoration.marks.narrow(working.table.board(), &possible, &region);
}
