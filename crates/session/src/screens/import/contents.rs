//! What a text holds.

use super::terms::{Terms, board_of, lay_out, swapped};
use crate::model::{Exploration, Problem};
use crate::store::{ExportContents, Records, export};
use coincube_formats::file::{self, File, MAX_SHELF_GAMES};
use coincube_formats::{Params, PuzzleSpec, SavedGame, TextLimit, link};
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
    Everything(Records, ExportContents),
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
    Game(Box<Exploration>),
    /// A game file from a shelf. It is checked only when it is chosen.
    Shelved(String),
}

/// What a list shows of a board.
pub struct ListedBoard {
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
        let own_file = match export::read(text) {
            Some(export) => Some(export.map(|records| {
                let contents = ExportContents::of(&records);
                Self::Everything(records, contents)
            })),
            None if text.len() > MAX_TEXT_BYTES => Some(Err(BoardError::TooLong.into())),
            None => file::read(text).map(|file| of_file(&file?)).or_else(|| linked_game(text)),
        };
        match own_file {
            Some(read) => Some(read.unwrap_or_else(|problem| Self::Refused(problem.into()))),
            None => Some(Collection::of(vec![Item::Read(in_notation(text)?)], Vec::new())),
        }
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
fn linked_game(text: &str) -> Option<Result<Preview, Problem>> {
    link::board_query_in(text).filter(|_| text.matches("board=").count() == 1).map(of_game)
}

fn of_file(file: &File) -> Result<Preview, Problem> {
    if !file.is_shelf {
        return of_game(file.lines.first().map_or("", |line| line.text));
    }
    let games: Vec<String> = file.lines.iter().map(|line| file::game_file(line.text)).collect();
    file::check_shelf(&games)?;
    let remarks = file.lines.iter().flat_map(|line| {
        cuts_in(line.text).into_iter().map(|cut| format!("Line {}: {cut}", line.number))
    });
    Ok(Collection::of(games.into_iter().map(Item::Shelved).collect(), remarks.collect()))
}

fn of_game(line: &str) -> Result<Preview, Problem> {
    let work = Exploration::from_saved(&SavedGame::parse(line)?, None)?;
    Ok(Collection::of(vec![Item::Game(Box::new(work))], cuts_in(line)))
}

/// A sentence for each text of a saved game that is too long.
fn cuts_in(line: &str) -> Vec<String> {
    let params = Params::parse(line).unwrap_or_default();
    TextLimit::exceeded_in(&params).map(TextLimit::describe_cut).collect()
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

    /// How many boards "keep all" would keep in the library.
    pub fn keepable(&self) -> usize {
        self.readable.min(MAX_SHELF_GAMES)
    }

    pub(super) fn name(&self, place: usize) -> String {
        let title = match &self.items[place] {
            Item::Read(read) => read.title.clone(),
            Item::Game(_) => None,
            Item::Shelved(text) => {
                file::read_game(text).ok().map(|game| game.title).filter(|it| !it.is_empty())
            }
        };
        title.unwrap_or_else(|| format!("Board {}", place + 1))
    }

    pub fn listed(&self, place: usize, is_swapped: bool) -> ListedBoard {
        let item = &self.items[place];
        let board = match item {
            Item::Read(read) => board_of(read).ok(),
            Item::Game(work) => Some(work.game.now().board().clone()),
            Item::Shelved(text) => file::read_game(text).ok().map(|game| game.puzzle.board),
        };
        ListedBoard {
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
        let file_of = |(place, item): (usize, &Item)| match item {
            Item::Shelved(text) => Some(text.clone()),
            Item::Game(work) => Some(file::write_game(&work.saved())),
            Item::Read(read) => {
                let mut spec = terms.apply(terms.complete(read, current).ok()?);
                let is_plain = spec.board.grid() == Grid::Square && !spec.board.has_dials();
                // Other rules fit any square board of coins.
                if !is_plain
                    || matches!(
                        spec.rule.kind(),
                        RuleKind::List
                            | RuleKind::Any { .. }
                            | RuleKind::Switches(_)
                            | RuleKind::Triangle
                    )
                {
                    spec = PuzzleSpec::of(&lay_out(spec, current).0);
                }
                Some(file::write_game(&SavedGame::unplayed(spec, &self.name(place))))
            }
        };
        let mut files: Vec<String> =
            self.items.iter().enumerate().filter_map(file_of).take(MAX_SHELF_GAMES).collect();
        // The library shows its newest first, and a pack should begin with its first board.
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
