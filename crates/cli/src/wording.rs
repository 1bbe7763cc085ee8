//! How presses and very large counts are written.

use coincube_solver::{Count, Moves, RuleKind, tally};
use num_bigint::BigUint;

const NAMES_PER_LINE: usize = 16;

/// A count in decimal digits, however many that takes.
pub fn digits(count: Count) -> String {
    let power = |(prime, exponent): (u32, u32)| BigUint::from(prime).pow(exponent);
    count.factors().into_iter().map(power).product::<BigUint>().to_string()
}

/// A count as a product of powers, such as `2^3 × 3^2`.
pub fn powers(count: Count) -> String {
    let power = |(prime, exponent): (u32, u32)| format!("{prime}^{exponent}");
    let powers: Vec<String> = count.factors().into_iter().map(power).collect();
    if powers.is_empty() { "1".into() } else { powers.join(" × ") }
}

/// Each move once, with its number of presses if that is more than one: `A ×2`.
pub fn presses(moves: &Moves, played: &[usize]) -> Vec<String> {
    let press = |(id, times): (usize, usize)| match times {
        1 => moves.name(id),
        _ => format!("{} ×{times}", moves.name(id)),
    };
    tally(played).into_iter().map(press).collect()
}

/// What stands between two presses. With dials a press may hold a space of its own.
pub fn separator(moves: &Moves) -> &'static str {
    if moves.shape().has_dials() { ", " } else { " " }
}

/// The lines that tell a person what to press.
pub fn instructions(moves: &Moves, played: &[usize]) -> Vec<String> {
    let presses = presses(moves, played);
    let mut lines: Vec<String> =
        presses.chunks(NAMES_PER_LINE).map(|line| line.join(separator(moves))).collect();
    let name_hides_coins = matches!(
        moves.rule().kind(),
        RuleKind::List | RuleKind::Any { .. } | RuleKind::Pattern { .. } | RuleKind::Triangle
    );
    if name_hides_coins && !played.is_empty() {
        lines.push(String::new());
        for (id, _) in tally(played) {
            let cells = moves.all()[id].cells.iter().map(|&cell| moves.shape().cell_name(cell));
            lines.push(format!("{} turns {}", moves.name(id), Vec::from_iter(cells).join(" ")));
        }
    }
    lines
}
