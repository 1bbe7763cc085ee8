//! A prisoner's working, with a column for each region.

use super::buttons::Button;
use super::plans::region_chip;
use coincube_session::model::chessboard::ledger::{Entry, Ledger};
use coincube_session::model::chessboard::regions::letter;
use yew::prelude::*;

/// How a bit is written when it is 0 and when it is 1.
type Words = [&'static str; 2];

const DIGITS: Words = ["0", "1"];

/// What the user can do to a region's column.
pub struct LedgerActions {
    pub light: Callback<u8>,
    /// Changes the note of whether to flip inside it.
    pub note: Callback<u8>,
}

pub fn ledger(ledger: &Ledger, actions: Option<&LedgerActions>) -> Html {
    let mut entries = ledger.entries.clone();
    let (parity, side) = if ledger.is_binary {
        entries.reverse();
        (DIGITS, DIGITS)
    } else {
        (["even", "odd"], ["out", "in"])
    };
    let row = |title: &'static str, cell: &dyn Fn(&Entry) -> Html, total: Option<usize>| {
        let cell = |entry: &Entry| html! { <td class={entry.is_lit.then_some("lit")}>{ cell(entry) }</td> };
        html! {
            <tr>
                <th scope="row">{ title }</th>
                { for entries.iter().map(cell) }
                if ledger.is_binary {
                    <td class="total">{ total.map(|total| format!("= {total}")).unwrap_or_default() }</td>
                }
            </tr>
        }
    };
    let bits = |title: &'static str, bit: fn(&Entry) -> Option<bool>, words: Words| {
        row(title, &|entry| word(bit(entry), words).into(), ledger.total(bit))
    };
    let name = |entry: &Entry| region_name(ledger, entry);
    let heading = |entry: &Entry| {
        let chip = region_chip(entry.region, name(entry));
        let Some(actions) = actions else { return chip };
        let region = entry.region;
        let button = Button::new("", chip, actions.light.reform(move |_| region));
        button.labelled(format!("Show region {}", name(entry))).down(entry.is_lit).into()
    };
    let note = |entry: &Entry| {
        let word = word(entry.changes, side);
        let Some(actions) = actions else { return word.into() };
        let region = entry.region;
        let button = Button::new("note", word.into(), actions.note.reform(move |_| region));
        button.labelled(format!("Flip, region {}: {word}", name(entry))).into()
    };
    let tails = |entry: &Entry| entry.tails.map(Html::from).unwrap_or_default();
    html! {
        <table class="ledger" aria-label="The working">
            { row("Region", &heading, None) }
            { row(if ledger.is_before_flip { "Tails before" } else { "Tails in it" }, &tails, None) }
            { bits(if ledger.is_before_flip { "Coins said" } else { "Coins say" }, Entry::is_odd, parity) }
            if entries.iter().any(|entry| entry.needed.is_some()) {
                { bits("Key needs", |entry| entry.needed, parity) }
                { row("Flip", &note, ledger.total(|entry| entry.changes)) }
            }
        </table>
    }
}

fn word(bit: Option<bool>, words: Words) -> &'static str {
    bit.map_or("?", |bit| words[usize::from(bit)])
}

fn region_name(ledger: &Ledger, entry: &Entry) -> String {
    if ledger.is_binary {
        (1_usize << entry.region).to_string()
    } else {
        letter(entry.region).into()
    }
}
