//! The notation for named switches: `A=a1.b1,B=b1.c1.c1`.

use super::rule::{BETWEEN_MOVES, cell_names};
use crate::puzzle::names::{parse_place, place_name};
use crate::puzzle::rule::Kind;
use crate::{MAX_DIAL_MOVES, RuleError, Switch, excerpt};
use alloc::vec::Vec;
use core::fmt;

const MAX_NAME_CHARS: usize = 24;

pub(super) fn parse_switches(text: &str) -> Result<Kind, RuleError> {
    let entries = text.split(BETWEEN_MOVES).map(str::trim).filter(|entry| !entry.is_empty());
    let mut switches: Vec<Switch> = Vec::new();
    let mut sorted_names: Vec<&str> = Vec::new();
    for (number, entry) in (1..).zip(entries) {
        if number > MAX_DIAL_MOVES {
            return Err(RuleError::TooManySwitches);
        }
        let parts = entry.split_once('=').map(|(name, cells)| (name.trim(), cells));
        let Some((name, cells)) = parts.filter(|(name, _)| is_name(name)) else {
            return Err(RuleError::SwitchName { number, text: excerpt(entry) });
        };
        match sorted_names.binary_search(&name) {
            Ok(_) => return Err(RuleError::RepeatedName(name.into())),
            Err(place) => sorted_names.insert(place, name),
        }
        let place = |cell: &str| {
            let not_a_cell = || RuleError::SwitchCell { name: name.into(), text: excerpt(cell) };
            parse_place(cell).ok_or_else(not_a_cell)
        };
        let places = cell_names(cells).map(place).collect::<Result<_, _>>()?;
        switches.push(Switch { name: name.into(), places });
    }
    Ok(Kind::Switches(switches))
}

fn is_name(text: &str) -> bool {
    (1..=MAX_NAME_CHARS).contains(&text.chars().count()) && text.chars().all(char::is_alphanumeric)
}

pub(super) fn write_switches(out: &mut fmt::Formatter<'_>, switches: &[Switch]) -> fmt::Result {
    out.write_str("switches:")?;
    for (index, Switch { name, places }) in switches.iter().enumerate() {
        let separator = if index > 0 { "," } else { "" };
        let cells: Vec<_> = places.iter().copied().map(place_name).collect();
        write!(out, "{separator}{name}={}", cells.join("."))?;
    }
    Ok(())
}
