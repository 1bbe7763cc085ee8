//! The reader's questions, and the user's answers to them.

use crate::Unread;
use coincube_solver::Grid;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub text: String,
    pub choices: Vec<Choice>,
    /// A setting that the text may have been meant for, such as `wrap` for a drawn ring.
    pub suggestion: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// What the choice says of the text, such as "O is tails".
    pub label: String,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Tails(String),
    Empty(EmptyCells),
    Labels(bool),
    Width(Width),
    /// The coins are dials with this many faces.
    Faces(usize),
    /// The user gives the rule, in place of the text's.
    OwnRule,
    /// The user gives the goal, in place of the text's.
    OwnGoal,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum EmptyCells {
    /// Coins that show the other face.
    Coins,
    /// No coin. This also settles a doubt about dots, spaces or an empty row.
    Holes,
}

/// How to cut a flat list into rows. `Square` and `OneRow` suit lists of any length, and hold the
/// width of the list that was asked about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Width {
    Cells(usize),
    Square(usize),
    OneRow(usize),
}

/// What the user has said of a text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The symbol for tails. Beside a single symbol, it also makes empty cells heads.
    pub tails: Option<String>,
    pub empty: Option<EmptyCells>,
    /// Whether a first row or column that counts up is labels, or a first row a size.
    pub labels: Option<bool>,
    pub width: Option<Width>,
    /// The number of faces of every board, in place of the text's. Above 2, `tails` is not used.
    pub faces: Option<usize>,
    /// The grid of every board, in place of the text's.
    pub grid: Option<Grid>,
    pub has_own_rule: bool,
    pub has_own_goal: bool,
}

impl Options {
    #[must_use]
    pub fn with(&self, answer: &Answer) -> Self {
        let mut options = self.clone();
        match *answer {
            Answer::Tails(ref symbol) => options.tails = Some(symbol.clone()),
            Answer::Empty(meaning) => options.empty = Some(meaning),
            Answer::Labels(are_labels) => options.labels = Some(are_labels),
            Answer::Width(width) => options.width = Some(width),
            Answer::Faces(faces) => options.faces = Some(faces),
            Answer::OwnRule => options.has_own_rule = true,
            Answer::OwnGoal => options.has_own_goal = true,
        }
        options
    }
}

pub(crate) fn ask(text: String, choices: impl IntoIterator<Item = (String, Answer)>) -> Unread {
    let choice = |(label, answer)| Choice { label, answer };
    Unread::Question(Box::new(Question {
        text,
        choices: choices.into_iter().map(choice).collect(),
        suggestion: None,
    }))
}
