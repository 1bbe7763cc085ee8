//! The words of the tour. Links and stored progress name chapters by number, so a chapter keeps
//! its number and its subject. No title, question or task gives away the answer beside it.

mod chessboard;
mod triple_flip;

use super::diagram::Sketch;

#[derive(Debug)]
pub struct Chapter {
    pub title: &'static str,
    pub steps: &'static [Step],
}

#[derive(Debug)]
pub struct Step {
    /// In place of the chapter's, unless it is empty.
    pub title: &'static str,
    pub question: &'static str,
    /// Empty where there is only something to do.
    pub guesses: &'static [&'static str],
    /// The place of the right guess.
    pub right: usize,
    pub task: &'static str,
    /// It takes the task's place, so it must say what to do too.
    pub hint: &'static str,
    pub sketch: Sketch,
    pub reveal: &'static str,
    pub onward: Option<Onward>,
}

/// The real screen that goes further.
#[derive(Clone, Copy, Debug)]
pub struct Onward {
    pub label: &'static str,
    pub link: &'static str,
}

/// What a step has unless it says otherwise.
const PLAIN: Step = Step {
    title: "",
    question: "",
    guesses: &[],
    right: 0,
    task: "",
    hint: "",
    sketch: Sketch::Recap,
    reveal: "",
    onward: None,
};

const END: &[Step] = &[Step {
    question: "Two puzzles, and one idea beneath both: a coin only minds whether it is turned an \
               odd or an even number of times. One last question: how many regions would a \
               board of 256 squares need?",
    guesses: &["8", "16", "24"],
    right: 0,
    reveal: "Eight, since each region doubles the patterns. That is the whole tour. \
             Counting by odd and even is called arithmetic mod 2, and \
             computers use these very regions, as Hamming codes, to find a flipped bit.",
    onward: Some(Onward { label: "Go and play", link: "#/play" }),
    ..PLAIN
}];

pub const CHAPTERS: [Chapter; 11] = [
    Chapter { title: "A first flip", steps: triple_flip::FIRST_FLIP },
    Chapter { title: "Solving by hand", steps: triple_flip::BY_HAND },
    Chapter { title: "One tail on a 3×3", steps: triple_flip::ONE_TAIL },
    Chapter { title: "Ten coins, ten moves", steps: triple_flip::TEN_COINS },
    Chapter { title: "Null sets", steps: triple_flip::NULL_SETS },
    Chapter { title: "The 4×4", steps: triple_flip::FOUR_BY_FOUR },
    Chapter { title: "Boards as corners of a cube", steps: triple_flip::CUBES },
    Chapter { title: "Two squares", steps: chessboard::TWO_SQUARES },
    Chapter { title: "Three squares", steps: chessboard::THREE_SQUARES },
    Chapter { title: "Four squares, then 64", steps: chessboard::FOUR_SQUARES },
    Chapter { title: "The end", steps: END },
];
