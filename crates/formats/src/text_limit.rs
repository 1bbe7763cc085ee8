//! How long a user's texts may be.

use crate::{Labels, Params, plain_title};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextLimit {
    Title,
    /// What a setter's challenge asks.
    Question,
    /// The words over or under a figure.
    Caption,
    /// The user's name for a switch or a lamp.
    Label,
}

impl TextLimit {
    pub fn max_chars(self) -> usize {
        match self {
            Self::Label => 24,
            Self::Title => 80,
            Self::Question | Self::Caption => 400,
        }
    }

    /// How many characters of `text` count towards the limit.
    pub fn count(self, text: &str) -> usize {
        match self {
            Self::Title => text.trim_end().chars().filter(|c| !c.is_control()).count(),
            Self::Question | Self::Label => on_one_line(text).chars().count(),
            Self::Caption => text.trim_end().chars().count(),
        }
    }

    pub fn cuts(self, text: &str) -> bool {
        self.count(text) > self.max_chars()
    }

    /// What is kept of `text`. Tell the user if this [`cuts`](Self::cuts) it.
    pub fn apply(self, text: &str) -> String {
        match self {
            Self::Title => plain_title(text),
            Self::Question => on_one_line(text).chars().take(self.max_chars()).collect(),
            Self::Label => {
                on_one_line(&String::from_iter(on_one_line(text).chars().take(self.max_chars())))
            }
            Self::Caption => text.chars().take(self.max_chars()).collect(),
        }
    }

    /// The limits that cut the texts of a link, or of a line of a file.
    pub fn exceeded_in(params: &Params) -> impl Iterator<Item = Self> {
        let label = Labels::pairs_in(params).any(|(_, text)| Self::Label.cuts(text));
        let named = [Self::Title, Self::Question].into_iter();
        named.filter(|it| it.cuts(params.text(it.name()))).chain(label.then_some(Self::Label))
    }

    /// The sentence that tells the user of a cut.
    pub fn describe_cut(self) -> String {
        format!("The {} is cut to its first {} characters.", self.name(), self.max_chars())
    }

    /// The word for the text, which is also its parameter's name.
    fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Question => "question",
            Self::Caption => "caption",
            Self::Label => "label",
        }
    }
}

fn on_one_line(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").replace(char::is_control, "")
}
