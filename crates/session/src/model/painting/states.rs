//! A plan as a list of states, such as `0.001 1.010 2.100`: a key, a dot, and a bit for each square.

use super::Colouring;
use crate::model::Problem;
use coincube_solver::{counted, excerpt};

impl Colouring {
    /// A line for each key that has a corner.
    pub fn states(&self) -> String {
        let in_bits = self.clone().in_bits(true);
        let line = |key: u8| {
            let corners = self.corners_with(key).into_iter();
            corners
                .map(|corner| in_bits.state_name(corner, Some(key)))
                .collect::<Vec<String>>()
                .join(" ")
        };
        let lines = (0..self.terms().keys() as u8).map(line).filter(|line| !line.is_empty());
        lines.collect::<Vec<String>>().join("\n")
    }

    /// The plan that has just these states. Their length gives the squares, and there are as many
    /// keys as before, or more if the states use more.
    pub(crate) fn with_states(&self, text: &str) -> Result<Self, Problem> {
        let is_gap = |letter: char| letter.is_whitespace() || ",;|`".contains(letter);
        let words = text.split(is_gap).map(|word| word.trim_end_matches('.'));
        let mut plan: Option<Self> = None;
        for word in words.filter(|word| !word.is_empty()) {
            let (key, corner, squares) = read_state(word)?;
            let so_far = plan.unwrap_or_else(|| self.blank_with(squares));
            let terms = so_far.terms();
            if squares != terms.squares() {
                let [own, first] = [squares, terms.squares()].map(|bits| counted(bits, "bit"));
                return Err(format!("“{word}” has {own}, and the first state has {first}.").into());
            }
            plan = Some(match so_far.painted()[corner] {
                Some(other) if other == key => so_far,
                Some(other) => {
                    return Err(
                        format!("“{word}” has the same coins as a state of key {other}.").into()
                    );
                }
                None => {
                    let keys = terms.keys().max(usize::from(key) + 1);
                    so_far.with_terms(keys, terms.may_pass()).toggled(corner, key)
                }
            });
        }
        Ok(plan.unwrap_or_else(|| self.blank_with(self.terms().squares())))
    }

    fn blank_with(&self, squares: usize) -> Self {
        let terms = self.terms();
        if squares == terms.squares() {
            Self::blank(squares, terms.keys(), terms.may_pass())
        } else {
            self.blank_for(squares)
        }
    }
}

/// The key, the corner, and how many squares it has.
fn read_state(word: &str) -> Result<(u8, usize, usize), String> {
    let state = || {
        let (key, bits) = word.split_once('.')?;
        let key = key.parse().ok().filter(|&key| usize::from(key) < Colouring::MAX_KEYS)?;
        let is_bits = bits.len() <= Colouring::MAX_SQUARES && !bits.starts_with('+');
        Some((key, usize::from_str_radix(bits, 2).ok().filter(|_| is_bits)?, bits.len()))
    };
    state().ok_or_else(|| {
        format!(
            "“{}” is not a state. Write a key from 0 to 8, a dot and up to 8 bits, as in 2.011.",
            excerpt(word)
        )
    })
}
