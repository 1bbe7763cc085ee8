//! The notation for rules.

use super::switches::{parse_switches, write_switches};
use crate::puzzle::Place;
use crate::puzzle::names::{parse_place, place_name};
use crate::puzzle::rule::{Kind, Listed};
use crate::{Direction, MAX_CELLS, Rule, RuleError, excerpt};
use alloc::vec::Vec;
use core::{fmt, fmt::Write, str::FromStr};

const MAX_PATTERN_SIDE: usize = 15;
/// Leaves room for the rest of a game within the limit on a link or file.
const MAX_RULE_BYTES: usize = 256 << 10;

pub(super) const BETWEEN_MOVES: [char; 3] = [',', ';', '\n'];

/// The names in `a1.b1`, or in the same with the separators that people paste.
pub(super) fn cell_names(text: &str) -> impl Iterator<Item = &str> {
    text.split(['.', '+', ' ', '\t', '\r']).filter(|name| !name.is_empty())
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        if text.len() > MAX_RULE_BYTES {
            return Err(RuleError::TooLarge);
        }
        let lower = text.trim().to_ascii_lowercase();
        let (name, settings) = lower.split_once(':').unwrap_or((&lower, ""));
        match (name, settings) {
            ("triple", "") => Ok(Self::default()),
            ("single", "") => Ok(Self::SINGLE),
            ("plus", "") => Ok(Self::PLUS),
            ("neighbours" | "neighbors", "") => Ok(Self(Kind::Neighbours)),
            ("block", "") => Ok(Self(Kind::Block)),
            ("any", _) => match settings.parse() {
                Ok(coins @ 1..=MAX_CELLS) => Ok(Self(Kind::Any(coins))),
                _ => Err(RuleError::Count(excerpt(settings))),
            },
            ("row-column", "") => Ok(Self(Kind::RowColumn)),
            ("whole-line", "") => Ok(Self(Kind::WholeLine)),
            ("triangle", "") => Ok(Self(Kind::Triangle)),
            // The names keep their capitals.
            ("switches", _) => {
                parse_switches(&text.trim()[lower.len() - settings.len()..]).map(Self)
            }
            ("line", _) => parse_line(settings).map(Self),
            ("pattern", _) => parse_pattern(settings).map(Self),
            ("moves", _) => parse_list(settings).map(Self),
            _ => Err(RuleError::Unknown(excerpt(text))),
        }
    }
}

/// Reads `4` or `4:hv`.
fn parse_line(text: &str) -> Result<Kind, RuleError> {
    let (digits, letters) = text.split_once(':').unwrap_or((text, "hvdu"));
    let length = match digits.parse() {
        Ok(length @ 1..=MAX_CELLS) => length,
        _ => return Err(RuleError::Length(excerpt(digits))),
    };

    let letters = letters.to_ascii_uppercase();
    let is_direction = |letter: char| Direction::ALL.iter().any(|each| each.letter() == letter);
    if letters.is_empty() || !letters.chars().all(is_direction) {
        return Err(RuleError::Directions(excerpt(&letters)));
    }
    let mut directions = Direction::ALL.to_vec();
    directions.retain(|direction| letters.contains(direction.letter()));
    Ok(Kind::Line { length, directions })
}

/// Reads `xx/x_`, with any of `:turn` and `:clip` after it.
fn parse_pattern(text: &str) -> Result<Kind, RuleError> {
    let mut parts = text.split(':');
    let rows = parse_drawing(parts.next().unwrap_or(""))?;
    let mut turn = false;
    let mut clip = false;
    for option in parts {
        match option {
            "turn" => turn = true,
            "clip" => clip = true,
            _ => return Err(RuleError::PatternOption(excerpt(option))),
        }
    }
    Ok(Kind::Pattern { rows, turn, clip })
}

fn parse_drawing(text: &str) -> Result<Vec<Vec<bool>>, RuleError> {
    let mut rows: Vec<Vec<bool>> = Vec::new();
    for (row, symbols) in (1..).zip(text.split('/')) {
        let turns = |symbol: char| match symbol {
            'x' => Ok(true),
            '_' | '.' => Ok(false),
            _ => Err(RuleError::PatternSymbol { row, symbol }),
        };
        rows.push(symbols.chars().map(turns).collect::<Result<_, _>>()?);
    }
    let width = rows[0].len();
    let is_small = rows.len() <= MAX_PATTERN_SIDE && width <= MAX_PATTERN_SIDE;
    let is_rectangle = rows.iter().all(|row| row.len() == width);
    let turns_a_coin = rows.iter().any(|row| row.contains(&true));
    if is_small && is_rectangle && turns_a_coin { Ok(rows) } else { Err(RuleError::PatternShape) }
}

/// Reads `a1.b1,b2=a1.c3`, or the same with the separators that people paste.
fn parse_list(text: &str) -> Result<Kind, RuleError> {
    let mut list = Vec::new();
    for (number, entry) in (1..).zip(text.split(BETWEEN_MOVES)) {
        let place = |name: &str| {
            parse_place(name.trim())
                .ok_or_else(|| RuleError::ListedCell { number, text: excerpt(name) })
        };
        let (anchor, names) = match entry.split_once('=') {
            Some((anchor, names)) => (Some(place(anchor)?), names),
            None => (None, entry),
        };
        let names = cell_names(names);
        let cells: Vec<Place> = names.map(place).collect::<Result<_, _>>()?;
        if let Some(&first) = cells.first() {
            list.push(Listed { anchor: anchor.unwrap_or(first), cells });
        }
    }
    Ok(Kind::List(list))
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Single => out.write_str("single"),
            Kind::Plus => out.write_str("plus"),
            Kind::Neighbours => out.write_str("neighbours"),
            Kind::Block => out.write_str("block"),
            Kind::Any(coins) => write!(out, "any:{coins}"),
            Kind::RowColumn => out.write_str("row-column"),
            Kind::WholeLine => out.write_str("whole-line"),
            Kind::Triangle => out.write_str("triangle"),
            Kind::Line { length, directions } => write_line(out, *length, directions),
            Kind::Pattern { rows, turn, clip } => {
                out.write_str("pattern:")?;
                write_drawing(out, rows)?;
                if *turn {
                    out.write_str(":turn")?;
                }
                if *clip {
                    out.write_str(":clip")?;
                }
                Ok(())
            }
            Kind::List(list) => write_list(out, list),
            Kind::Switches(switches) => write_switches(out, switches),
        }
    }
}

fn write_line(
    out: &mut fmt::Formatter<'_>,
    length: usize,
    directions: &[Direction],
) -> fmt::Result {
    let runs_every_way = directions == Direction::ALL;
    if length == 3 && runs_every_way {
        return out.write_str("triple");
    }
    write!(out, "line:{length}")?;
    if !runs_every_way {
        out.write_char(':')?;
        for direction in directions {
            out.write_char(direction.letter())?;
        }
    }
    Ok(())
}

fn write_drawing(out: &mut fmt::Formatter<'_>, rows: &[Vec<bool>]) -> fmt::Result {
    for (index, row) in rows.iter().enumerate() {
        if index > 0 {
            out.write_char('/')?;
        }
        for &turns in row {
            out.write_char(if turns { 'x' } else { '_' })?;
        }
    }
    Ok(())
}

fn write_list(out: &mut fmt::Formatter<'_>, list: &[Listed]) -> fmt::Result {
    out.write_str("moves:")?;
    for (index, Listed { anchor, cells }) in list.iter().enumerate() {
        if index > 0 {
            out.write_char(',')?;
        }
        if cells.first() != Some(anchor) {
            write!(out, "{}=", place_name(*anchor))?;
        }
        let names: Vec<_> = cells.iter().copied().map(place_name).collect();
        out.write_str(&names.join("."))?;
    }
    Ok(())
}
