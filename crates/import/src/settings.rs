//! The names by which a text gives a board its settings, or calls it a start or a goal.

use crate::symbols::{is_digits, partner, symbol, usual_face};
use crate::text::unquoted;
use crate::{Cause, Unread};
use coincube_solver::Face;
use std::sync::Arc;

pub const RULE: &str = "rule";
pub const GOAL: &str = "goal";
pub const WRAP: &str = "wrap";
pub const GRID: &str = "grid";
pub const FACES: &str = "number of faces";
pub const SIZE: &str = "size";
pub const WIDTH: &str = "width";
pub const HEIGHT: &str = "height";
/// `n`, which is often the side of a square, but may count anything.
pub const SIDE: &str = "n";
/// Other numbers beside a flat list, any of which may be its width.
pub const NUMBERS: &str = "numbers";

pub struct Setting {
    pub name: &'static str,
    pub line: usize,
    /// As it is written. A goal that is drawn is in the notation, or else could not be read.
    pub value: Result<Arc<str>, Unread>,
}

/// At most one for each name. Many boards may share a setting.
#[derive(Default)]
pub struct Settings(pub Vec<Arc<Setting>>);

/// What its name says of a board.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Part {
    #[default]
    Unnamed,
    Board,
    Start,
    Goal,
    /// It is a goal only just after a start: "Final" may also name a level.
    End,
    /// It is named as moves, so it is a board only if there is no other.
    Moves,
}

/// The letters of a name, so that `Goal state:`, `goal_state` and `goalState` are the same.
fn plain(name: &str) -> String {
    name.chars().filter(|c| c.is_alphabetic()).take(40).flat_map(char::to_lowercase).collect()
}

impl Part {
    pub fn of(name: &str) -> Self {
        let noun = regex!("(board|grid|state|pattern|position|configuration|matrix|cells|rows)$");
        let name = plain(name);
        match &*noun.replace(&name, "") {
            "goal" | "target" | "desired" => Self::Goal,
            "final" | "end" if noun.is_match(&name) => Self::Goal,
            "final" | "end" | "finish" | "after" => Self::End,
            "start" | "initial" | "before" => Self::Start,
            "moves" | "solution" | "presses" | "answer" => Self::Moves,
            "" if !name.is_empty() => Self::Board,
            _ => Self::Unnamed,
        }
    }
}

impl Setting {
    pub fn new(name: &'static str, line: usize, value: &str) -> Self {
        Self { name, line, value: Ok(value.into()) }
    }

    /// `None` if `key` names no setting.
    pub fn named(key: &str, value: &str, line: usize) -> Option<Self> {
        // A spreadsheet may write 3 as 3.0.
        let value = value.strip_suffix(".0").filter(|it| is_digits(it)).unwrap_or(value);
        let name = match plain(key).trim_start_matches("board") {
            _ if matches!(value, "" | "null" | "None") => return None,
            "rule" | "rules" => RULE,
            "wrap" | "wraps" | "wrapped" | "wraparound" | "torus" | "toroidal" => WRAP,
            "size" | "gridsize" | "dimensions" => SIZE,
            "width" | "gridwidth" => WIDTH,
            "height" | "gridheight" => HEIGHT,
            "columns" | "cols" if is_digits(value) => WIDTH,
            "rows" if is_digits(value) && value.len() <= 2 => HEIGHT,
            // A list or a phrase names the faces, and does not count them.
            "faces" | "numberoffaces" | "numfaces" if !value.contains([' ', ',', '/']) => FACES,
            "grid" if ["square", "hex"].contains(&&*plain(value)) => GRID,
            "n" if is_digits(value) && key.trim().len() == 1 => SIDE,
            _ if Part::of(key) == Part::Goal => GOAL,
            _ => return None,
        };
        Some(Self::new(name, line, value))
    }

    /// As [`named`](Self::named), for code. A value that a program works out names nothing, but
    /// any rule may differ from ours.
    pub fn in_code(key: &str, value: &str, line: usize) -> Option<Self> {
        let is_literal =
            regex!(r#"(?i)^(["'\[(\d-]|(true|false|yes|no|on|off|heads|tails|either)$)"#);
        let setting = Self::named(key, unquoted(value), line)?;
        (is_literal.is_match(value) || (setting.name == RULE && !value.contains('(')))
            .then_some(setting)
    }

    /// Reads a line such as `rule: plus`, `const WIDTH = 5;` or, from a spreadsheet, `wrap,yes`.
    pub fn in_line(text: &str, line: usize) -> Option<Self> {
        let text = text.replace("**", "");
        let text = text.trim_matches([' ', '\t', ',', ';', '#', '/', '|']).trim_start_matches("- ");
        let assigned = regex!(r"^(?:\w+ )*(\w+)(?:: [&\w]+)? *= *([^=].*)$|^define (\w+) +(.*)$");
        if let Some((_, [key, value])) = assigned.captures(text).map(|groups| groups.extract()) {
            return Self::in_code(key, value, line);
        }
        let keyed = regex!(
            r#"(?x) ^ "? ([A-Za-z\ _-]+) "? (?: :\ *(.+) | [,;|\t]\ *(\S+) ) $
                  | \( (rule|goal|wrap|size) :\ ([^()]+) \) $
                  | ^ (?i:the\ (goal|rule)\ is\ ) (.+)"#
        );
        let (_, [key, value]) = keyed.captures(text)?.extract();
        Self::named(key, unquoted(value), line)
    }
}

impl Settings {
    pub fn get(&self, name: &str) -> Option<&Setting> {
        self.0.iter().map(Arc::as_ref).find(|setting| setting.name == name)
    }

    /// Adds a setting that stands beside the others, so that two values for a name are an error.
    pub fn add(&mut self, mut setting: Setting) {
        if self.get(setting.name).is_some_and(|old| old.value != setting.value) {
            setting.value = Err(Cause::TwoValues(setting.name).at(setting.line));
        }
        self.0.retain(|old| old.name != setting.name);
        self.0.push(Arc::new(setting));
    }

    /// Takes from `outer`, which stands further from the board, whatever is not given yet.
    pub fn inherit(&mut self, outer: &Self) {
        for setting in &outer.0 {
            self.0.extend(self.get(setting.name).is_none().then(|| setting.clone()));
        }
    }

    /// How many bytes the values have in all.
    pub fn length(&self) -> usize {
        self.0.iter().flat_map(|setting| &setting.value).map(|value| value.len()).sum()
    }
}

/// The numbers of a size such as `5`, `3 4`, `3x4` or `[3, 4]`.
pub fn numbers_in(text: &str) -> Option<Vec<usize>> {
    let text = text.trim_matches(|c: char| " \t,;:\"[]()".contains(c));
    let size = regex!(r#"^(0|[1-9]\d*)(?:(?:[ \t,;"]+| *[xX×] *)(0|[1-9]\d*))?$"#);
    size.captures(text)?.iter().skip(1).flatten().map(|it| it.as_str().parse().ok()).collect()
}

/// The symbol for tails, where a legend such as `1 = heads` or `O is tails` gives an unusual one.
pub fn tails_in_legend(text: &str) -> Option<String> {
    let legend = regex!(r"(?i)(?:^|[\s(])(\S)(?: ?= ?| is | means )(heads|tails|on|off)\b");
    let lines = text.lines().filter(|line| line.contains(['=', 's']));
    lines.flat_map(|line| legend.captures_iter(line)).find_map(|phrase| {
        let [written, meaning] = phrase.extract().1.map(symbol);
        match usual_face(&meaning).filter(|&face| usual_face(&written) != Some(face))? {
            Face::Tails => Some(written.into()),
            Face::Heads => partner(&written).map(String::from),
        }
    })
}
