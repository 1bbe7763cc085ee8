//! What a text holds.

use super::terms::{Draft, Terms, board_of, swapped};
use crate::formats::files::{self, File, MAX_SHELF_GAMES};
use crate::formats::{Params, link, workspace};
use crate::storage::Records;
use crate::{Problem, Workspace};
use coincube_solver::{Board, BoardError, Grid, MAX_TEXT_BYTES, Puzzle, RuleKind};
use coincube_worker::jobs::{BoardRead, BoardsRead, Unread};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Preview {
    #[default]
    Empty,
    Reading,
    Boards(Collection),
    /// One of our links, by its fragment.
    Link(String),
    Everything(Records),
    Refused(Unread),
}

/// One board or more.
#[derive(Clone, Debug, PartialEq)]
pub struct Collection {
    pub(super) items: Vec<Item>,
    remarks: Vec<String>,
    /// How many of the boards can be read.
    pub readable: usize,
    pub is_shelf: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Read(BoardRead),
    Game(Box<Workspace>),
    /// A game file from a shelf. It is checked only when it is chosen.
    Shelved(String),
}

/// What a list shows of a board.
pub struct Summary {
    pub name: String,
    pub board: Option<Board>,
    /// Whether it has no board only because the reader has a question.
    pub is_in_question: bool,
}

impl Preview {
    /// What the reader skipped or assumed.
    pub fn remarks(&self) -> &[String] {
        match self {
            Self::Boards(collection) => &collection.remarks,
            _ => &[],
        }
    }

    /// `None` if the text needs the reader.
    pub(super) fn of_own_form(text: &str) -> Option<Self> {
        if text.is_empty() {
            return Some(Self::Empty);
        }
        if let Some(fragment) = link::fragment_in(text) {
            return Some(Self::Link(fragment.into()));
        }
        Some(match files::read(text).or_else(|| linked_game(text)) {
            Some(Ok(File::Everything(records))) => Self::Everything(records),
            Some(Ok(File::Game(game))) => Collection::of(vec![Item::Game(game)], Vec::new()),
            Some(Ok(File::Shelf(games))) => {
                Collection::of(games.into_iter().map(Item::Shelved).collect(), Vec::new())
            }
            Some(Err(problem)) => Self::Refused(problem.into()),
            None if text.len() > MAX_TEXT_BYTES => {
                Self::Refused(Problem::from(BoardError::TooLong).into())
            }
            None => Collection::of(vec![Item::Read(in_notation(text)?)], Vec::new()),
        })
    }

    pub(super) fn of_reading(BoardsRead { boards, remarks }: BoardsRead) -> Self {
        Collection::of(boards.into_iter().map(Item::Read).collect(), remarks)
    }
}

/// A board exactly as the page writes one. Typing it needs no worker.
fn in_notation(text: &str) -> Option<BoardRead> {
    let board: Board = text.parse().ok()?;
    let is_exact = [board.to_string(), format!("{board:#}")].iter().any(|it| it == text.trim_end());
    is_exact.then(|| BoardRead::bare(Ok(board.to_string())))
}

/// One game's link amid other words. Unlike the reader, this keeps its moves and its null sets.
fn linked_game(text: &str) -> Option<Result<File, Problem>> {
    let (_, route) = text.split_once("#/")?;
    let (_, query) = route.split_whitespace().next()?.split_once('?')?;
    let read = || Ok(File::Game(Box::new(workspace::read(&Params::parse(query)?)?)));
    (query.contains("board=") && text.matches("board=").count() == 1).then(read)
}

impl Collection {
    fn of(items: Vec<Item>, remarks: Vec<String>) -> Preview {
        if items.is_empty() {
            return Preview::Refused(Problem::from("This shelf has no puzzles on it.").into());
        }
        let readable = items.iter().filter(|item| item.error().is_none()).count();
        let is_shelf = matches!(items[0], Item::Shelved(_));
        Preview::Boards(Self { items, remarks, readable, is_shelf })
    }

    pub fn count(&self) -> usize {
        self.items.len()
    }

    /// How many boards "keep all" would put on the shelf.
    pub fn keepable(&self) -> usize {
        self.readable.min(MAX_SHELF_GAMES)
    }

    pub(super) fn name(&self, place: usize) -> String {
        let title = match &self.items[place] {
            Item::Read(read) => read.title.clone(),
            Item::Game(_) => None,
            Item::Shelved(file) => {
                files::params_of(file).and_then(|it| it.get("title").map(String::from))
            }
        };
        title.unwrap_or_else(|| format!("Board {}", place + 1))
    }

    pub fn summary(&self, place: usize, is_swapped: bool) -> Summary {
        let item = &self.items[place];
        let board = match item {
            Item::Read(read) => board_of(read).ok(),
            Item::Game(workspace) => Some(workspace.game.now().board().clone()),
            Item::Shelved(file) => files::params_of(file).and_then(|it| it.board().ok()?),
        };
        Summary {
            name: self.name(place),
            board: board.map(|board| if is_swapped { swapped(&board) } else { board }),
            is_in_question: item.error().is_some_and(|unread| !unread.choices.is_empty()),
        }
    }

    /// The place of the next board after `place` that cannot be read, going round at the end.
    pub fn next_unreadable(&self, place: usize) -> Option<usize> {
        let mut places = (1..=self.count()).map(|step| (place + step) % self.count());
        places.find(|&place| self.items[place].error().is_some())
    }

    /// A game file for each board that can be kept. A shelf's own stay exactly as they are.
    pub(super) fn game_files(&self, terms: &Terms, current: &Puzzle) -> Vec<String> {
        let file = |(place, item): (usize, &Item)| match item {
            Item::Shelved(file) => Some(file.clone()),
            Item::Game(workspace) => Some(files::write_game(workspace)),
            Item::Read(read) => {
                let mut draft = Draft::of_reading(read, current, terms).ok()?.under(terms);
                let is_square = draft.board.grid() == Grid::Square;
                // Other rules fit any square board.
                if !is_square || matches!(draft.rule.kind(), RuleKind::List | RuleKind::Any { .. })
                {
                    draft = Draft::of_puzzle(&draft.lay_out(current).0);
                }
                let Draft { board, rule, wrap, goal } = &draft;
                Some(files::write_new_game(board, rule, *wrap, goal, &self.name(place)))
            }
        };
        let mut files: Vec<String> =
            self.items.iter().enumerate().filter_map(file).take(MAX_SHELF_GAMES).collect();
        // The shelf shows its newest first, and a pack should begin with its first board.
        if !self.is_shelf {
            files.reverse();
        }
        files
    }
}

impl Item {
    fn error(&self) -> Option<&Unread> {
        match self {
            Self::Read(read) => read.board.as_ref().err(),
            Self::Game(_) | Self::Shelved(_) => None,
        }
    }
}
