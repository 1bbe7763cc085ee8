//! The user's own names for switches and lamps: `switch.A=Red+lever&lamp.a1=Door`.

use crate::{Params, TextLimit};
use coincube_solver::{Board, Rule, RuleKind};
use std::collections::BTreeMap;

const SWITCH: &str = "switch.";
const LAMP: &str = "lamp.";

/// Each label is under the name of its parameter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels(BTreeMap<String, String>);

impl Labels {
    pub fn read(params: &Params) -> Self {
        let mut labels = Self::default();
        for (name, text) in Self::pairs_in(params) {
            labels.set(name.into(), text);
        }
        labels
    }

    pub(crate) fn pairs_in(params: &Params) -> impl Iterator<Item = (&str, &str)> {
        params.pairs().filter(|(name, _)| name.starts_with(SWITCH) || name.starts_with(LAMP))
    }

    pub fn write(&self, params: Params) -> Params {
        self.0.iter().fold(params, |params, (name, label)| params.with(name, label))
    }

    pub fn of_switch(&self, name: &str) -> Option<&str> {
        self.0.get(&format!("{SWITCH}{name}")).map(String::as_str)
    }

    /// `cell` is a name such as `b1`.
    pub fn of_lamp(&self, cell: &str) -> Option<&str> {
        self.0.get(&format!("{LAMP}{cell}")).map(String::as_str)
    }

    pub fn has_lamps(&self) -> bool {
        self.0.keys().any(|name| name.starts_with(LAMP))
    }

    /// An empty text takes the label away.
    pub fn set_switch(&mut self, name: &str, text: &str) {
        self.set(format!("{SWITCH}{name}"), text);
    }

    /// An empty text takes the label away.
    pub fn set_lamp(&mut self, cell: &str, text: &str) {
        self.set(format!("{LAMP}{cell}"), text);
    }

    fn set(&mut self, parameter: String, text: &str) {
        match TextLimit::Label.apply(text) {
            label if label.is_empty() => self.0.remove(&parameter),
            label => self.0.insert(parameter, label),
        };
    }

    /// Only the labels of the switches and lamps that this puzzle has.
    #[must_use]
    pub fn fitted_to(&self, board: &Board, rule: &Rule) -> Self {
        let (RuleKind::Switches(switches), false) = (rule.kind(), self.0.is_empty()) else {
            return Self::default();
        };
        let of_switches = switches.iter().map(|switch| format!("{SWITCH}{}", switch.name));
        let of_lamps = board.coins().ones().map(|cell| format!("{LAMP}{}", board.cell_name(cell)));
        let entry = |name: String| self.0.get(&name).cloned().map(|label| (name, label));
        let mut fitted = Self::default();
        fitted.0.extend(of_switches.chain(of_lamps).filter_map(entry));
        fitted
    }
}
