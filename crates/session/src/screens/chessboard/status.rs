//! What the Chessboard has to say. It tells no secret that the player of this turn may not know.

use super::{Chessboard, Lesson};
use crate::model::chessboard::{Plan, Round, Secret, Turn};
use crate::model::gesture::{Pointer, is_one_click, turns_single_coins};
use crate::model::painting::Colouring;
use crate::model::{Key, words};
use crate::screens::common::Context;
use coincube_solver::counted;
use std::fmt;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum ChessboardStatus {
    Turn(Rc<Round>, Pointer),
    Lesson(Box<Lesson>),
}

impl Chessboard {
    pub(crate) fn status(&self, context: &Context) -> ChessboardStatus {
        match &self.lesson {
            Some(lesson) => ChessboardStatus::Lesson(Box::new(lesson.clone())),
            None => ChessboardStatus::Turn(self.round().clone(), context.pointer),
        }
    }
}

impl fmt::Display for ChessboardStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            Self::Turn(round, pointer) => commentary(round, *pointer),
            Self::Lesson(lesson) => lesson.words(),
        })
    }
}

fn commentary(round: &Round, pointer: Pointer) -> String {
    match round.turn() {
        Turn::Flip { .. } if round.is_covered() => "Pass the device to the first prisoner.".into(),
        _ if round.is_covered() => "Pass the device to the second prisoner.".into(),
        Turn::Lay => "Warden: lay the coins as you like.".into(),
        Turn::Hide => "Warden: choose where to hide the key.".into(),
        Turn::Flip { key } => {
            let moves = round.table().moves();
            let how = if round.plan().may_pass() {
                "Flip one coin, or pass,".into()
            } else if is_one_click(moves) {
                "Flip one coin".into()
            } else {
                words::instruction(moves, pointer)
            };
            let place = round.key_name(key);
            format!("First prisoner: the key is at {place}. {how} so that the board names it.")
        }
        Turn::Name { .. } if round.values().is_some() && round.is_key_a_square() => {
            "Second prisoner: read the coins by their values, \
             and pick the square that has that number."
                .into()
        }
        Turn::Name { .. } => "Second prisoner: read the coins, and name the key’s place.".into(),
        Turn::Over { secret: Some(secret), named } => verdict(round, secret, named),
        Turn::Over { secret: None, named } => check_reading(round, named),
    }
}

fn verdict(round: &Round, secret: Secret, named: Option<Key>) -> String {
    let flip = round.act_name(secret.act);
    let story = match named {
        Some(named) => {
            format!(
                "The first prisoner chose {flip}, and the second named {}",
                round.key_name(named)
            )
        }
        None => format!("The first prisoner chose {flip}. The plan gives these coins no key"),
    };
    if named == Some(secret.key) {
        format!("Free! {story}, where the key was.")
    } else {
        format!("Caught. {story}, but the key was at {}.", round.key_name(secret.key))
    }
}

/// A link does not hold the key, so nothing here can say who goes free.
fn check_reading(round: &Round, named: Option<Key>) -> String {
    const ASK: &str = "Only the first prisoner and the warden know if the key is there.";
    let named_place = named.map(|named| round.key_name(named)).unwrap_or_default();
    match round.plan().read(round.table().board()) {
        reading if reading == named => {
            format!("The coins read as {named_place}, as you said. {ASK}")
        }
        Some(reading) => {
            let place = round.key_name(reading);
            format!("You named {named_place}, but the coins read as {place}. {ASK}")
        }
        None => format!("You named {named_place}. The plan gives these coins no key. {ASK}"),
    }
}

/// How the usual plan works. It is the puzzle's answer, so it is for those who ask.
pub fn trick(round: &Round) -> &'static str {
    if round.values().is_some() {
        "Each coin has a value, shown after a ⊕. Write the tails’ values in binary and add them \
         without carrying, which is called XOR: that is what the board reads. A move’s value is \
         the XOR of its coins’. Play one whose value is the reading XOR the key."
    } else {
        "Write the numbers of the squares that show tails in binary, and add them without \
         carrying, which is called XOR: that is what the board reads. Flip the square whose number \
         is the reading XOR the key."
    }
}

/// How many keys the round's plan carries, and why not more.
pub fn describe_plan(round: &Round) -> String {
    let moves = round.table().moves();
    let squares = round.table().board().coins().count();
    let keys = round.plan().keys();
    let carried = counted(keys, "key");
    let flips_any_one_coin = moves.all().len() == squares && turns_single_coins(moves);
    match round.plan() {
        Plan::Painted(_) => format!(
            "Your plan from the lab carries {carried} on {}. These arrangements name them, with square 0 on the left:",
            counted(squares, "square")
        ),
        Plan::Linear(_) if !flips_any_one_coin => {
            format!("The prisoners have a plan by which one move can name any of {carried}.")
        }
        Plan::Linear(_) if keys == squares => {
            format!("The prisoners have a plan by which one flip can name any of {keys} squares.")
        }
        Plan::Linear(_) => {
            let other_plans = if squares <= Colouring::MAX_SQUARES {
                " The strategy lab works out the most that any plan can."
            } else {
                ""
            };
            let arrangements = match 1_u64.checked_shl(squares as u32) {
                Some(count) => count.to_string(),
                None => format!("2^{squares}"),
            };
            format!(
                "No plan can name all {squares} squares. Each arrangement has {squares} \
                 neighbours and needs one for every key, so each key would cover {arrangements} ÷ \
                 {squares} arrangements, which is not a whole number. The usual plan carries \
                 {carried}, in numbered boxes.{other_plans}"
            )
        }
    }
}
