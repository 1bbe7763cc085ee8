//! Choosing and editing a rule. The solver makes rules from notation, and words its refusals.

use super::pattern::PatternSheet;
use coincube_solver::{Board, Direction, Grid, Moves, Rule, RuleError, RuleKind};

/// The entries of the list of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleChoice {
    Triple,
    Single,
    Plus,
    Neighbours,
    Block,
    RowColumn,
    WholeLine,
    Triangle,
    Line,
    Any,
    Pattern,
    List,
    Switches,
}

impl RuleChoice {
    pub fn of(rule: &Rule) -> Option<Self> {
        Some(match rule.kind() {
            RuleKind::Line { .. } if *rule == Rule::default() => Self::Triple,
            RuleKind::Line { .. } => Self::Line,
            RuleKind::Single => Self::Single,
            RuleKind::Plus => Self::Plus,
            RuleKind::Neighbours => Self::Neighbours,
            RuleKind::Block => Self::Block,
            RuleKind::Any { .. } => Self::Any,
            RuleKind::RowColumn => Self::RowColumn,
            RuleKind::Pattern { .. } => Self::Pattern,
            RuleKind::List => Self::List,
            RuleKind::WholeLine => Self::WholeLine,
            RuleKind::Triangle => Self::Triangle,
            RuleKind::Switches(_) => Self::Switches,
            _ => return None,
        })
    }

    /// The notation that choosing it starts from. The user has not written this, so it must fit.
    fn first_rule(self, shape: &Board) -> String {
        match self {
            Self::Triple => "triple".into(),
            Self::Single => "single".into(),
            Self::Plus => "plus".into(),
            Self::Neighbours => "neighbours".into(),
            Self::Block => "block".into(),
            Self::Any => first_choice(shape),
            Self::RowColumn => "row-column".into(),
            Self::Line => "line:2".into(),
            Self::Pattern => "pattern:xx/x_:turn".into(),
            Self::WholeLine => "whole-line".into(),
            Self::Triangle => "triangle".into(),
            Self::List => format!("moves:{}", first_list(shape).join(",")),
            Self::Switches => {
                let named =
                    ('A'..).zip(first_list(shape)).map(|(name, cells)| format!("{name}={cells}"));
                format!("switches:{}", named.collect::<Vec<String>>().join(","))
            }
        }
    }
}

/// Any three coins, or fewer where there would be too many ways to choose them.
fn first_choice(shape: &Board) -> String {
    let fits = |notation: &String| {
        notation.parse().is_ok_and(|rule| Moves::new(shape, &rule, false).is_ok())
    };
    let mut choices = (2..=shape.coins().count().min(3)).rev().map(|coins| format!("any:{coins}"));
    choices.find(fits).unwrap_or_else(|| "any:1".into())
}

/// Two moves on the first coins of the board.
fn first_list(shape: &Board) -> Vec<String> {
    let coins: Vec<String> =
        shape.coins().ones().take(3).map(|cell| shape.cell_name(cell)).collect();
    coins.windows(coins.len().min(2)).map(|pair| pair.join(".")).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub enum RuleChange {
    Choose(RuleChoice),
    Wrap(bool),
    Grid(Grid),
    /// How many coins a move turns, as it was typed.
    Length(String),
    Direction(Direction, bool),
    /// Toggles a cell of the [`PatternSheet`].
    PatternCell {
        row: usize,
        column: usize,
    },
    PatternTurns(bool),
    PatternClips(bool),
    /// Moves or switches, as they were typed.
    List(String),
}

impl RuleChange {
    /// A change that is meant for another kind of rule leaves the rule as it is.
    pub(crate) fn rule_from(&self, moves: &Moves) -> Result<Rule, RuleError> {
        let rule = moves.rule();
        let notation = match (self, rule.kind()) {
            (Self::Choose(choice), _) => Some(choice.first_rule(moves.shape())),
            (Self::List(text), RuleKind::Switches(_)) => Some(format!("switches:{text}")),
            (Self::List(text), _) => Some(format!("moves:{text}")),
            (Self::Length(text), RuleKind::Line { directions, .. }) => Some(line(text, directions)),
            (Self::Length(text), RuleKind::Any { .. }) => Some(format!("any:{text}")),
            (&Self::Direction(changed, is_on), RuleKind::Line { length, directions }) => {
                let mut directions = directions.to_vec();
                let is_on_grid = |direction| moves.shape().grid().step(direction).is_some();
                directions.retain(|&direction| direction != changed && is_on_grid(direction));
                directions.extend(is_on.then_some(changed));
                Some(line(&length.to_string(), &directions))
            }
            _ => PatternSheet::of(rule).and_then(|sheet| self.pattern_from(sheet)),
        };
        notation.map_or_else(|| Ok(rule.clone()), |notation| notation.parse())
    }

    pub(crate) fn wrap_from(&self, wrap: bool) -> bool {
        if let Self::Wrap(wanted) = *self { wanted } else { wrap }
    }

    fn pattern_from(&self, mut sheet: PatternSheet) -> Option<String> {
        match *self {
            Self::PatternCell { row, column } => {
                *sheet.cells.get_mut(row)?.get_mut(column)? ^= true
            }
            Self::PatternTurns(turn) => sheet.turn = turn,
            Self::PatternClips(clip) => sheet.clip = clip,
            _ => return None,
        }
        Some(sheet.notation())
    }
}

fn line(length: &str, directions: &[Direction]) -> String {
    let letters: String = directions.iter().map(|direction| direction.letter()).collect();
    format!("line:{length}:{letters}")
}

/// A list of moves or switches as text to edit, with a move to a line.
pub fn listed_moves(list: &Rule) -> String {
    list.to_string()
        .split_once(':')
        .map_or("", |(_, entries)| entries)
        .replace(',', "\n")
        .replace('.', " ")
}
