//! A puzzle, and the moves that have been played on it.

use super::{Cell, Content, HelpSeen, Labels, MoveId, Problem, Stage, presets};
use coincube_formats::{MoveNames, PuzzleSpec, SavedGame, plain_title};
use coincube_solver::{Direction, Mark, Moves, Puzzle, RuleKind, Solution, column_name};
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Puzzle,
    played: Vec<MoveId>,
    now: Puzzle,
    title: String,
    labels: Rc<Labels>,
    /// Solve and Hint are hidden.
    pub hides_help: bool,
    /// The link or file that it came from said that the solver had helped.
    pub came_with_help: bool,
    /// A solution from the start that the generator proved shortest.
    proof: Option<Rc<[MoveId]>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameView {
    /// Play shows it again when the game is opened.
    pub(crate) solution: Option<ShownSolution>,
    pub(crate) help_at_win: Option<HelpAtWin>,
}

/// The help that had been seen when the game was last won, in this many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HelpAtWin {
    pub moves: usize,
    pub help: HelpSeen,
}

/// What Solve had on show.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownSolution {
    /// How many moves had been played when Solve was pressed.
    pub from: usize,
    pub moves: Vec<MoveId>,
    /// The best that was known from there.
    pub best: Solution,
}

impl Game {
    pub fn new(start: Puzzle) -> Self {
        Self {
            now: start.clone(),
            start,
            played: Vec::new(),
            title: String::new(),
            labels: Rc::default(),
            hides_help: false,
            came_with_help: false,
            proof: None,
        }
    }

    /// Leaves out any null sets. `like` may have the same moves, which are then shared.
    pub(crate) fn from_saved(saved: &SavedGame, like: Option<&Puzzle>) -> Result<Self, Problem> {
        let start = saved.puzzle.lay_out(like)?;
        let played = saved.moves.find_in(start.moves())?;
        let game = Self::new(start).after(&played).titled(&saved.title).labelled(&saved.labels);
        Ok(Self { hides_help: saved.hides_help, came_with_help: saved.was_helped, ..game })
    }

    pub fn saved(&self) -> SavedGame {
        SavedGame {
            moves: MoveNames::of(self.moves(), &self.played),
            labels: Labels::clone(&self.labels),
            hides_help: self.hides_help,
            was_helped: self.came_with_help,
            ..SavedGame::unplayed(PuzzleSpec::of(&self.start), &self.title)
        }
    }

    pub fn start(&self) -> &Puzzle {
        &self.start
    }

    pub fn now(&self) -> &Puzzle {
        &self.now
    }

    /// The puzzle with every coin showing heads, so that work on it outlasts a move.
    pub fn shape(&self) -> Puzzle {
        self.start.with_board(self.moves().shape().clone())
    }

    pub fn moves(&self) -> &Arc<Moves> {
        self.start.moves()
    }

    pub fn played(&self) -> &[MoveId] {
        &self.played
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// The title, unless it is the gallery's name, which would be false of any other puzzle.
    pub fn lasting_title(&self) -> &str {
        if presets::is_from_gallery(self) { "" } else { &self.title }
    }

    pub fn labels(&self) -> &Labels {
        &self.labels
    }

    /// What a person calls a move: a switch's label, a row or a column, or else its name.
    pub fn move_label(&self, id: MoveId) -> String {
        let moves = self.moves();
        let each = &moves.all()[id];
        let (row, column) = moves.shape().place(each.anchor);
        match (moves.rule().kind(), each.mark) {
            (RuleKind::WholeLine, Mark::Line(Direction::Horizontal)) => format!("Row {}", row + 1),
            (RuleKind::WholeLine, _) => format!("Column {}", column_name(column)),
            _ => self.switch_label(&moves.name(id)),
        }
    }

    pub fn switch_label(&self, name: &str) -> String {
        self.labels.of_switch(name).unwrap_or(name).into()
    }

    pub fn has_lamp_labels(&self) -> bool {
        self.labels.has_lamps()
    }

    pub fn lamp_label(&self, cell: Cell) -> String {
        let name = self.moves().shape().cell_name(cell);
        self.labels.of_lamp(&name).map_or(name, String::from)
    }

    pub(crate) fn proof(&self) -> Option<&[MoveId]> {
        self.proof.as_deref()
    }

    /// Whether the two have the same start and moves, whatever else has been noted on them.
    pub(crate) fn is_at(&self, other: &Self) -> bool {
        self.played == other.played && self.start == other.start
    }

    /// Whether the player's moves have brought the coins to the goal.
    pub fn is_won(&self) -> bool {
        self.now.is_solved() && !self.played.is_empty()
    }

    #[must_use]
    pub fn titled(&self, title: &str) -> Self {
        Self { title: plain_title(title), ..self.clone() }
    }

    /// It takes only the labels of switches and lamps that it has.
    #[must_use]
    pub(crate) fn labelled(self, labels: &Labels) -> Self {
        let labels = labels.fitted_to(self.start.board(), self.moves().rule());
        Self { labels: Rc::new(labels), ..self }
    }

    /// A game that begins as `start`, with this one's names and nothing else of it.
    #[must_use]
    pub(crate) fn names_on(&self, start: Puzzle) -> Self {
        Self::new(start).titled(&self.title).labelled(&self.labels)
    }

    #[must_use]
    pub(crate) fn with_help_hidden(self, hides_help: bool) -> Self {
        Self { hides_help, ..self }
    }

    #[must_use]
    pub fn after(&self, moves: &[MoveId]) -> Self {
        Self { now: self.now.after(moves), played: [&self.played, moves].concat(), ..self.clone() }
    }

    /// `shortest` is taken on trust to be so, if it is a solution at all.
    #[must_use]
    pub(crate) fn proved_by(self, shortest: &[MoveId]) -> Self {
        let solves = !shortest.is_empty() && self.start.after(shortest).is_solved();
        let proof = solves.then(|| shortest.into());
        Self { proof, ..self }
    }

    /// The game as it was after its first `count` moves.
    #[must_use]
    pub fn rewound(&self, count: usize) -> Self {
        let (kept, taken_back) = self.played.split_at(count);
        let now = match self.start.board().has_dials() {
            true => self.now.after(&self.moves().between(taken_back, &[])),
            false => self.now.after(taken_back),
        };
        Self { now, played: kept.to_vec(), ..self.clone() }
    }

    /// The moves played since `base`, if this game carries on from it.
    pub fn played_since(&self, base: &Self) -> Option<&[MoveId]> {
        self.played.strip_prefix(base.played.as_slice()).filter(|_| self.start == base.start)
    }

    /// An edit makes a new game, but it keeps the names, and does not bring hidden help back.
    pub(crate) fn edited_to(&self, start: Puzzle) -> Self {
        if start == self.start {
            return self.rewound(0);
        }
        let edited = Self::new(start).labelled(&self.labels);
        Self { title: self.lasting_title().into(), hides_help: self.hides_help, ..edited }
    }
}

impl Content for Game {
    type View = GameView;

    fn stage(&self) -> Stage {
        match self.played.len() {
            0 => Stage::NotBegun,
            _ if self.now.is_solved() => Stage::Finished,
            _ => Stage::UnderWay,
        }
    }

    fn extends(&self, earlier: &Self) -> bool {
        let keeps_title = earlier.title.is_empty() || earlier.title == self.title;
        let keeps_labels = *earlier.labels == Labels::default() || earlier.labels == self.labels;
        self.played_since(earlier).is_some() && keeps_title && keeps_labels
    }

    fn before_last_move(&self) -> Option<Self> {
        Some(self.rewound(self.played.len().checked_sub(1)?))
    }
}
