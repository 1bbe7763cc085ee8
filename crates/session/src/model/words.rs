//! Rules, goals and positions, in the words that several screens share.

use crate::model::Game;
use crate::model::gesture::Pointer;
use crate::model::gesture::{is_any_choice, is_one_click, line_length};
use crate::model::scores::Score;
use coincube_solver::{Board, Direction, Goal, Grid, Moves, RuleKind, counted};

/// Larger powers of two are not written out.
pub const MAX_WRITTEN_EXPONENT: usize = 19;

/// What a move is, for a printed page.
pub fn rule(moves: &Moves) -> String {
    let (every_way, neighbours) = match moves.shape().grid() {
        _ if moves.is_ring() => ("round the ring", "two neighbours"),
        Grid::Hex => ("across (H) or slanting (D for \\, U for /)", "six neighbours"),
        _ => (
            "across (H), down (V) or diagonally (D for \\, U for /)",
            "neighbours above, below, left and right",
        ),
    };
    let turned = match moves.rule().kind() {
        RuleKind::Line { length: 3, directions } if directions == Direction::ALL => {
            format!("three neighbours in a line: {every_way}")
        }
        RuleKind::Line { length, directions } if directions == Direction::ALL => {
            format!("{length} neighbours in a line: {every_way}")
        }
        RuleKind::Line { length, directions } => {
            let letters: String = directions.iter().map(|direction| direction.letter()).collect();
            format!("{length} neighbours in a line, in one of the directions {letters}")
        }
        RuleKind::Single => "one coin".into(),
        RuleKind::Plus => format!("a coin and its {neighbours}"),
        RuleKind::Neighbours => format!("a coin’s {neighbours}, but not the coin itself"),
        RuleKind::Block => "a coin and the eight around it".into(),
        RuleKind::Any { coins } => format!("any {}", counted(coins, "coin")),
        RuleKind::RowColumn => "a coin with its whole row and column".into(),
        _ => format!("the coins given by the rule {}", moves.rule()),
    };
    let edges = if moves.wraps() && !moves.is_ring() { " Opposite edges join." } else { "" };
    format!("A move turns over {turned}.{edges}")
}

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
    let coins = |length: usize| if length == 3 { "three".into() } else { length.to_string() };
    match (line_length(moves), pointer) {
        (Some(length), Pointer::FingerThatPans) => {
            format!("Tap both ends of a line of {} coins", coins(length))
        }
        (Some(length), _) => format!("Drag across {} coins in a line", coins(length)),
        (None, Pointer::Mouse) if is_one_click(moves) => "Click coins".into(),
        (None, _) if is_one_click(moves) => "Tap coins".into(),
        (None, _) => "Tap the coins of a move".into(),
    }
}

/// How the coins stand. A few wrong coins may still be many moves from the goal.
pub fn commentary(game: &Game) -> String {
    let wrong = game.coins_to_turn();
    let is_too_few = game.moves().all().iter().all(|each| each.cells.len() > wrong);
    let left = match wrong {
        0 => "The coins meet the goal.".into(),
        1 if is_too_few => "Only 1 coin is wrong, but a lone coin takes several moves.".into(),
        _ if is_too_few => {
            format!("Only {wrong} coins are wrong, but no single move turns so few.")
        }
        _ => format!("{} to turn.", counted(wrong, "coin")),
    };
    match game.played().last() {
        Some(&last) if is_any_choice(game.moves()) => {
            let cells = game.moves().all()[last].cells.iter();
            let names: Vec<String> =
                cells.map(|&cell| game.now().board().cell_name(cell)).collect();
            format!("Turned {}. {left}", listed(&names))
        }
        _ => left,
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
    match items {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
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

/// Rising numbers, as in "3, 5" or "0 to 9" or "4, 6 … 20".
pub fn run_of(numbers: &[usize]) -> String {
    match numbers {
        [first, _, _, .., last] if last - first == numbers.len() - 1 => {
            format!("{first} to {last}")
        }
        [first, second, _, .., last] => format!("{first}, {second} … {last}"),
        _ => numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
    }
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
