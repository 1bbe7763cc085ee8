//! The symbols that people write for heads, tails and holes.

use coincube_solver::{Face, MAX_FACES};
use std::borrow::Cow;

pub const HOLE: &str = "_";
/// Tails, then heads. Only these pairs are read without a question.
const PAIRS: [(&str, &str); 9] = [
    ("t", "h"),
    ("1", "0"),
    ("true", "false"),
    ("t", "false"),
    ("on", "off"),
    ("yes", "no"),
    ("#", "."),
    ("■", "."),
    ("■", "□"),
];
/// These are surely faces, but people use them for either one.
const EITHER_FACE: [&str; 2] = ["o", "-1"];
/// Later symbols are left out of a tally, so that adding to it is quick.
pub const MAX_TALLIED: usize = 32;

/// What a cell says, whatever its case or spelling. An empty cell says nothing.
pub fn symbol(cell: &str) -> Cow<'_, str> {
    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
    match cell.as_bytes() {
        // Nearly every cell is one byte, and needs no copy.
        [capital @ b'A'..=b'Z'] => return LETTERS[usize::from(capital - b'A')..][..1].into(),
        [] | [_] => return cell.into(),
        _ => {}
    }
    let lower = cell.to_ascii_lowercase();
    // Programs print 1.00, 1,0 and 1.0e+00, and write 1u8.
    let is_digit_in_full = || regex!(r"^\d(\.0*|,0+|[ui](8|32))?(e\+00)?$").is_match(&lower);
    match lower.as_str() {
        "heads" | "head" => "h".into(),
        "tails" | "tail" => "t".into(),
        "null" | "none" | "nil" | "nan" | "na" => HOLE.into(),
        _ if cell.as_bytes()[0].is_ascii_digit() && is_digit_in_full() => cell[..1].into(),
        _ => lower.into(),
    }
}

/// The symbol that stands for this one in `PAIRS`.
fn model(symbol: &str) -> &str {
    match symbol {
        "f" => "false",
        "y" => "yes",
        "n" => "no",
        "x" | "*" | "@" | "×" => "#",
        "-" | "·" => ".",
        "⬛" | "◼" | "◾" | "▪" | "█" | "▓" | "●" | "⚫" | "⬤" => "■",
        "⬜" | "◻" | "◽" | "▫" | "░" | "○" | "⚪" | "◯" => "□",
        _ => symbol,
    }
}

pub fn usual_face(symbol: &str) -> Option<Face> {
    let model = model(symbol);
    let face_in = |&(tails, heads): &(&str, &str)| {
        (model == tails).then_some(Face::Tails).or((model == heads).then_some(Face::Heads))
    };
    PAIRS.iter().find_map(face_in)
}

/// The usual symbol for heads beside this one for tails.
pub fn partner(tails: &str) -> Option<&'static str> {
    PAIRS.iter().find(|pair| pair.0 == model(tails)).map(|pair| pair.1)
}

/// Whether two symbols are a usual pair, either way round.
pub fn are_partners(one: &str, other: &str) -> bool {
    PAIRS.contains(&(model(one), model(other))) || PAIRS.contains(&(model(other), model(one)))
}

/// Whether a cell is commonly a face, or has no coin.
pub fn is_known(cell: &str) -> bool {
    let symbol = symbol(cell);
    is_blank(&symbol) || EITHER_FACE.contains(&&*symbol) || usual_face(&symbol).is_some()
}

/// Whether a cell is known, or is a digit that a dial with this many faces can show.
pub fn is_face(cell: &str, faces: usize) -> bool {
    is_known(cell) || digit(cell).is_some_and(|digit| digit < faces)
}

/// The digit in a cell, which may be written in full, as `2.0` is.
pub fn digit(cell: &str) -> Option<usize> {
    let symbol = symbol(cell);
    symbol.parse().ok().filter(|_| symbol.len() == 1)
}

pub fn is_blank(symbol: &str) -> bool {
    symbol.is_empty() || symbol == HOLE
}

pub fn is_dot(symbol: &str) -> bool {
    symbol == "." || symbol == "·"
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a field is several characters that are not one symbol, as `true` is.
pub fn is_run(field: &str) -> bool {
    field.chars().nth(1).is_some() && !is_face(field, MAX_FACES)
}

/// Whether a field is usual faces run together, such as `THHT`.
pub fn is_known_run(field: &str) -> bool {
    is_run(field) && characters(field).all(is_known)
}

pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// The symbols among some cells, in the order in which they first appear. A hole is no symbol.
#[derive(Default)]
pub struct Tally<'a>(pub Vec<Usage<'a>>);

pub struct Usage<'a> {
    pub symbol: Cow<'a, str>,
    /// As it is first written.
    pub spelling: &'a str,
    pub count: usize,
}

impl<'a> Tally<'a> {
    pub fn of(cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut tally = Self::default();
        for spelling in cells {
            let symbol = symbol(spelling);
            if let Some(usage) = tally.0.iter_mut().find(|usage| usage.symbol == symbol) {
                usage.count += 1;
            } else if !is_blank(&symbol) && tally.len() < MAX_TALLIED {
                tally.0.push(Usage { symbol, spelling, count: 1 });
            }
        }
        tally
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|usage| &*usage.symbol)
    }

    /// Whether over half of the cells hold a symbol that passes `test`.
    pub fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        let passed = self.0.iter().filter(|usage| test(&usage.symbol));
        2 * passed.map(|usage| usage.count).sum::<usize>() > self.0.iter().map(|it| it.count).sum()
    }

    /// The largest digit, if the symbols are digits and dots only.
    pub fn largest_digit(&self) -> Option<usize> {
        let digits: Option<Vec<usize>> =
            self.symbols().filter(|it| !is_dot(it)).map(digit).collect();
        digits?.into_iter().max()
    }

    pub fn is_in_digits(&self) -> bool {
        self.largest_digit().is_some()
    }

    /// Whether these could be the cells of a board, with a slip or a dot among them.
    pub fn is_like_a_board(&self) -> bool {
        self.len() <= 3 || self.is_mostly(is_known)
    }
}
