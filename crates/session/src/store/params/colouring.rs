//! A painted plan, as links and storage hold it.

use crate::model::Problem;
use crate::model::painting::Colouring;
use crate::store::record::Stored;
use coincube_formats::Params;

const UNPAINTED: char = '_';

pub fn is_in(params: &Params) -> bool {
    params.has_any(&["squares", "keys", "pass", "plan", "bits"])
}

pub fn write(colouring: &Colouring, params: Params) -> Params {
    let terms = colouring.terms();
    let mark = |key: &Option<u8>| key.map_or(UNPAINTED, |key| char::from(b'0' + key));
    let plan: String = colouring.painted().iter().map(mark).collect();
    params
        .with("squares", terms.squares())
        .with("keys", terms.keys())
        .with_flag("pass", terms.may_pass())
        .with("plan", plan)
        .with_flag("bits", colouring.is_in_bits)
}

pub fn read(params: &Params) -> Result<Colouring, Problem> {
    let squares = params.number("squares", 1..=Colouring::MAX_SQUARES)?.unwrap_or(3);
    let keys = params.number("keys", 1..=Colouring::MAX_KEYS)?.unwrap_or(squares);
    let blank = Colouring::blank(squares, keys, params.flag("pass")?).in_bits(params.flag("bits")?);
    let Some(plan) = params.get("plan") else { return Ok(blank) };

    let corners = blank.terms().corners();
    let key_of =
        |mark: char| mark.to_digit(10).filter(|&key| key < keys as u32).map(|key| key as u8);
    let is_valid = |mark: char| mark == UNPAINTED || key_of(mark).is_some();
    if plan.len() != corners || !plan.chars().all(is_valid) {
        let last = keys - 1;
        let why = format!("The plan must have {corners} marks, each a key from 0 to {last} or _.");
        return Err(why.into());
    }
    Ok(blank.with_paint(plan.chars().map(key_of)))
}

impl Stored for Colouring {
    fn write(&self) -> Params {
        write(self, Params::default())
    }

    fn read(params: &Params, _: Option<&Self>) -> Result<Self, Problem> {
        read(params)
    }
}
