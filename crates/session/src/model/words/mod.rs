//! Rules, goals and positions, in the words that several screens share.

mod position;
mod review;
mod rule;
mod witness;

pub use position::{Commentary, Position};
pub use rule::{Naming, coins_of, move_with_coins, rule};
pub use witness::Witness;

use crate::model::Look;
use crate::model::gesture::{Pointer, has_switches, is_one_click, line_length};
use crate::model::scores::Score;
use coincube_solver::{Board, Count, Face, Goal, Grid, Moves, Puzzle, RuleKind, counted};
use rule::in_letters_if_three;

/// Larger powers of two are not written out.
pub const MAX_WRITTEN_EXPONENT: usize = 19;
/// Fewer numbers than this are all written out.
const MIN_RUN: usize = 4;
/// The goal of a longer row of dials is only pictured.
const MAX_NAMED_DIALS: usize = 10;

/// As in "a 4×5 board". Half-columns would say little of a hexagonal one.
pub fn size(board: &Board) -> String {
    match board.grid() {
        Grid::Hex => format!("{}-row hexagonal", board.rows()),
        _ => format!("{}×{}", board.rows(), board.columns()),
    }
}

/// A board in lines that the reader takes back without a question.
pub(crate) fn board_as_text(board: &Board) -> String {
    if board.has_dials() {
        format!("faces: {}\n{board:#}", board.faces())
    } else {
        format!("{board:#}")
    }
}

/// The goal, as the end of a sentence.
pub fn goal(goal: &Goal, look: Look) -> String {
    let all = |face: Face| match look {
        Look::Coins => format!("make them all {}", look.face(face)),
        Look::Lamps => format!("turn all the lamps {}", look.face(face)),
        Look::Dials(_) => format!("set all the dials to {}", look.face(face)),
    };
    match goal {
        Goal::Heads => all(Face::Heads),
        Goal::Tails => all(Face::Tails),
        Goal::Either if look == Look::Coins => "make them all the same".into(),
        Goal::Either => format!("make all the {}s the same", look.noun()),
        // A small picture of a row of dials is hard to read.
        Goal::Board(row)
            if row.has_dials() && row.rows() == 1 && row.cells() <= MAX_NAMED_DIALS =>
        {
            let positions = row.coins().ones().filter_map(|cell| row.position(cell));
            let digits: Vec<String> = positions.map(|position| position.to_string()).collect();
            format!("set the dials to {}", digits.join(", "))
        }
        _ => "match the goal picture".into(),
    }
}

/// The goal as a label, such as "all off".
pub fn short_goal(goal: &Goal, look: Look) -> String {
    match goal {
        Goal::Heads => format!("all {}", look.face(Face::Heads)),
        Goal::Tails => format!("all {}", look.face(Face::Tails)),
        Goal::Either => "all the same".into(),
        _ => "the goal picture".into(),
    }
}

/// The goal as an entry of a list, such as "All off".
pub fn goal_choice(goal: &Goal, look: Look) -> String {
    match (goal, look) {
        (Goal::Either, Look::Coins) => "Either face".into(),
        _ => capitalised(short_goal(goal, look)),
    }
}

/// How to make a move, as the start of a sentence.
pub fn instruction(moves: &Moves, pointer: Pointer) -> String {
    if moves.all().is_empty() {
        return "No move of this rule fits this board, so there is no way".into();
    }
    let noun = Look::of(moves).noun();
    match (moves.rule().kind(), line_length(moves), pointer) {
        _ if has_switches(moves) => "Press the switches".into(),
        (RuleKind::Any { coins }, ..) => format!("Tap any {}", counted(coins, noun)),
        (RuleKind::WholeLine, ..) => format!("Tap two {noun}s of a row or a column"),
        (_, Some(1), _) => format!("Tap {noun}s"),
        (_, Some(length), Pointer::FingerThatPans) => {
            format!("Tap both ends of a line of {} {noun}s", in_letters_if_three(length))
        }
        (_, Some(length), _) => {
            format!("Drag across {} {noun}s in a line", in_letters_if_three(length))
        }
        (_, None, Pointer::Mouse) if is_one_click(moves) => format!("Click {noun}s"),
        (_, None, _) if is_one_click(moves) => format!("Tap {noun}s"),
        (_, None, _) => format!("Tap the {noun}s of a move"),
    }
}

/// The rule and the goal of a daily puzzle, which may both be new to the player.
pub fn daily_rules(puzzle: &Puzzle, pointer: Pointer) -> String {
    let (moves, look) = (puzzle.moves(), Look::of(puzzle.moves()));
    let how_far = if puzzle.board().has_dials() { "one step" } else { "over" };
    let how = match moves.rule().kind() {
        RuleKind::Plus => format!("Tap a {} to turn it and its neighbours {how_far}.", look.noun()),
        RuleKind::Triangle => "Tap three coins that touch each other, to turn them over.".into(),
        _ => format!("{}, even a diagonal, to turn them {how_far}.", instruction(moves, pointer)),
    };
    let edges = if moves.wraps() { " Opposite edges join." } else { "" };
    let aim = match (puzzle.goal(), look) {
        (Goal::Heads, Look::Coins) => "Make every coin heads".into(),
        (other, _) => capitalised(goal(other, look)),
    };
    format!("{how}{edges} {aim}.")
}

/// As in "Left ×2". One press needs no number.
pub fn presses(name: &str, count: usize) -> String {
    if count == 1 { name.into() } else { format!("{name} ×{count}") }
}

/// As in "once" or "3 times".
pub fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => counted(count, "time"),
    }
}

/// An exact count, as in "1,024" or, where that would be too long to read, "2⁴⁰ × 3¹²".
pub fn count(count: Count) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    if let Some(number) = count.to_u64().filter(|&number| number < 1_000_000_000) {
        return grouped(number as usize);
    }
    let power = |(prime, exponent): (u32, u32)| {
        let digits = if exponent == 1 { String::new() } else { exponent.to_string() };
        let raised = digits.bytes().map(|digit| RAISED[usize::from(digit - b'0')]);
        format!("{prime}{}", raised.collect::<String>())
    };
    count.factors().into_iter().map(power).collect::<Vec<String>>().join(" × ")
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

pub fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
