//! Rules, goals and positions, in the words that several screens share.

mod position;
mod rule;

pub use position::{Commentary, Position};
pub use rule::{Naming, coins_of, move_with_coins, rule};

use crate::model::gesture::{Pointer, is_one_click, line_length};
use crate::model::scores::Score;
use coincube_solver::{Board, Goal, Grid, Moves, RuleKind, counted};
use rule::in_letters_if_three;

/// Larger powers of two are not written out.
pub const MAX_WRITTEN_EXPONENT: usize = 19;
/// Fewer numbers than this are all written out.
const MIN_RUN: usize = 4;

/// As in "a 4×5 board". Half-columns would say little of a hexagonal one.
pub fn size(board: &Board) -> String {
    match board.grid() {
        Grid::Hex => format!("{}-row hexagonal", board.rows()),
        _ => format!("{}×{}", board.rows(), board.columns()),
    }
}

/// The goal, as the end of a sentence.
pub fn goal(goal: &Goal) -> &'static str {
    match goal {
        Goal::Heads => "make them all heads",
        Goal::Tails => "make them all tails",
        Goal::Either => "make them all the same",
        _ => "match the goal picture",
    }
}

/// How to make a move, as the start of a sentence.
pub fn instruction(moves: &Moves, pointer: Pointer) -> String {
    if moves.all().is_empty() {
        return "No move of this rule fits this board, so there is no way".into();
    }
    if let RuleKind::Any { coins } = moves.rule().kind() {
        return format!("Tap any {}", counted(coins, "coin"));
    }
    match (line_length(moves), pointer) {
        (Some(1), _) => "Tap coins".into(),
        (Some(length), Pointer::FingerThatPans) => {
            format!("Tap both ends of a line of {} coins", in_letters_if_three(length))
        }
        (Some(length), _) => format!("Drag across {} coins in a line", in_letters_if_three(length)),
        (None, Pointer::Mouse) if is_one_click(moves) => "Click coins".into(),
        (None, _) if is_one_click(moves) => "Tap coins".into(),
        (None, _) => "Tap the coins of a move".into(),
    }
}

/// As in "7 moves, par 5, with help".
pub fn score(score: Score) -> String {
    let par = score.par.map(|par| format!(", par {par}")).unwrap_or_default();
    let help = if score.was_helped { ", with help" } else { "" };
    format!("{}{par}{help}", counted(score.moves, "move"))
}

/// As in "a, b and c".
pub fn listed(items: &[String]) -> String {
    listed_with("and", items)
}

fn listed_with(conjunction: &str, items: &[String]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{} {conjunction} {last}", earlier.join(", "))
        }
        _ => items.concat(),
    }
}

/// A number with commas between its thousands.
pub fn grouped(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// Rising numbers, as in "3, 5" or "0 to 9" or "4, 6 … 20, 21". Dots only ever stand for even steps.
pub fn run_of(mut numbers: &[usize]) -> String {
    let mut parts = Vec::new();
    while let [first, rest @ ..] = numbers {
        let step = rest.first().map_or(0, |second| second - first);
        let length = 1 + numbers.windows(2).take_while(|pair| pair[1] - pair[0] == step).count();
        let (text, used) = match (step, numbers[length - 1]) {
            _ if length < MIN_RUN => (first.to_string(), 1),
            (1, last) => (format!("{first} to {last}"), length),
            (_, last) => (format!("{first}, {} … {last}", first + step), length),
        };
        parts.push(text);
        numbers = &numbers[used..];
    }
    parts.join(", ")
}

/// "a" or "an", for words that begin with a number under 10,000, such as "8×8".
pub(crate) fn article_before(words: &str) -> &'static str {
    let digits = words.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or("");
    if digits.starts_with('8') || matches!(digits, "11" | "18") { "an" } else { "a" }
}

pub(crate) fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
