//! What each switch turns, and what the switches and lamps are called.

use super::Adjustment;
use crate::model::gesture::has_switches;
use crate::model::{Cell, Game, Look, Problem};
use coincube_solver::{
    Board, MAX_CELLS, MAX_DIAL_MOVES, Moves, Rule, RuleError, RuleKind, column_name,
};

/// A table with more switches or lamps than this could not be tapped, so they are typed.
pub const MAX_TABLE_SIDE: usize = 40;

/// A switch is given by its place in the rule's list.
#[derive(Clone, Debug, PartialEq)]
pub enum WiringChange {
    Switches(Adjustment),
    /// The length of a single row.
    Lamps(Adjustment),
    /// The switch turns this cell once more, or after a full turn not at all.
    Turn(usize, Cell),
    LabelSwitch(usize, String),
    LabelLamp(Cell, String),
}

/// A switch as the editor holds it: its name, and the row and column of each turn.
type Wires = (String, Vec<(usize, usize)>);

/// How often one press of the switch at this place in the rule's list turns `cell`.
pub fn turns(moves: &Moves, switch: usize, cell: Cell) -> usize {
    let place = moves.shape().place(cell);
    let listed = moves.switches()[switch].places.iter().filter(|&&it| it == place).count();
    listed % moves.shape().faces()
}

/// Whether the rule is one of switches, and they are few enough to tap.
pub fn fits_table(moves: &Moves) -> bool {
    has_switches(moves)
        && moves.switches().len().max(moves.shape().coins().count()) <= MAX_TABLE_SIDE
}

/// Whether the lamps lie in one plain row, so that they can head the columns of a table.
pub fn is_plain_row(moves: &Moves) -> bool {
    let shape = moves.shape();
    shape.rows() == 1 && !moves.wraps() && shape.coins().count() == shape.cells()
}

impl WiringChange {
    pub(super) fn apply(&self, game: &Game) -> Result<Game, Problem> {
        let moves = game.moves();
        let shape = moves.shape();
        let RuleKind::Switches(switches) = moves.rule().kind() else { return Ok(game.clone()) };
        let mut wires = wires_of(moves.rule());
        let mut labels = game.labels().clone();
        match *self {
            Self::Switches(ref change) => {
                resize(&mut wires, change.apply(switches.len(), "switches", 1..=MAX_DIAL_MOVES)?);
            }
            Self::Lamps(ref change) => {
                let lamps = format!("{}s", Look::of(moves).noun());
                return game
                    .resized(shape.rows(), change.apply(shape.columns(), &lamps, 1..=MAX_CELLS)?);
            }
            Self::Turn(switch, cell) if switch < switches.len() && shape.coins().get(cell) => {
                let count = (turns(moves, switch, cell) + 1) % shape.faces();
                let places = &mut wires[switch].1;
                places.retain(|&place| place != shape.place(cell));
                places.extend([shape.place(cell)].repeat(count));
                places.sort_unstable();
            }
            Self::LabelSwitch(switch, ref text) if switch < switches.len() => {
                let name = &switches[switch].name;
                labels.set_switch(name, if text.trim() == name { "" } else { text });
                return Ok(game.clone().labelled(&labels));
            }
            Self::LabelLamp(cell, ref text) => {
                let name = shape.cell_name(cell);
                labels.set_lamp(&name, if text.trim() == name { "" } else { text });
                return Ok(game.clone().labelled(&labels));
            }
            // The page may be a step behind, and still show a switch that has gone.
            Self::Turn(..) | Self::LabelSwitch(..) => return Ok(game.clone()),
        }
        game.with_terms(&rule_of(&wires)?, moves.wraps(), game.now().goal().clone())
    }
}

/// This many switches, which turn nothing yet.
pub(crate) fn unwired(count: usize) -> Result<Rule, RuleError> {
    let mut wires = Vec::new();
    resize(&mut wires, count);
    rule_of(&wires)
}

/// Switches lose the cells that `shape` lacks. Any other rule stays as it is.
pub(super) fn fitted_to(rule: &Rule, shape: &Board) -> Result<Rule, RuleError> {
    let mut wires = wires_of(rule);
    for (_, places) in &mut wires {
        places.retain(|&(row, column)| shape.coin_at(row, column).is_some());
    }
    if wires.is_empty() { Ok(rule.clone()) } else { rule_of(&wires) }
}

/// New switches take the first names of A, B, C and so on that are free.
fn resize(wires: &mut Vec<Wires>, count: usize) {
    let taken: Vec<String> = wires.iter().map(|(name, _)| name.clone()).collect();
    let names = (0..).map(|at| column_name(at).to_ascii_uppercase());
    let mut free = names.filter(|name| !taken.contains(name));
    wires.resize_with(count, || (free.next().unwrap_or_default(), Vec::new()));
}

fn wires_of(rule: &Rule) -> Vec<Wires> {
    let RuleKind::Switches(switches) = rule.kind() else { return Vec::new() };
    switches.iter().map(|switch| (switch.name.clone(), switch.places.clone())).collect()
}

fn rule_of(wires: &[Wires]) -> Result<Rule, RuleError> {
    let cell = |&(row, column): &(usize, usize)| format!("{}{}", column_name(column), row + 1);
    let entry = |(name, places): &Wires| {
        format!("{name}={}", places.iter().map(cell).collect::<Vec<String>>().join("."))
    };
    format!("switches:{}", wires.iter().map(entry).collect::<Vec<String>>().join(",")).parse()
}
