//! A gesture in progress: a drag, a run of taps, or keys.

use super::surface::{Input, Surface};
use crate::model::gesture::{
    Meaning, by_letter, has_switches, is_any_choice, is_move_letter, line_length, resolve,
};
use crate::model::notice::Notice;
use crate::model::{Cell, MoveId};
use coincube_solver::Moves;
use std::mem::take;

/// More moves than this through one coin would hide the board.
const MAX_PREVIEWED: usize = 16;

/// What a pointer or key does on the board. `None` is a place where nothing can be picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Option<Cell>),
    Hover(Option<Cell>),
    Release(Option<Cell>),
    Leave,
    /// A pointer's click. The browser sends one at the end of a drag too.
    Click(Target),
    /// Enter, Space, or a click by assistive technology.
    Pick(Target),
    /// The keyboard's focus has come to this cell.
    Focus(Cell),
    Letter(Cell, char),
    Cancel,
}

impl Gesture {
    /// Whether it begins or makes a move, and is more than looking.
    pub(super) fn takes_over(self) -> bool {
        matches!(self, Self::Press(Some(_)) | Self::Click(_) | Self::Pick(_) | Self::Letter(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(Cell),
    /// A move's letter, drawn over the board.
    Move(MoveId),
    Nothing,
}

/// What a gesture comes to.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Outcome {
    Move(MoveId),
    Cell(Cell),
    Say(Notice),
}

/// The moves to outline while a gesture is under way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Preview {
    #[default]
    Nothing,
    /// Moves through the coin under the pointer.
    Through(Vec<MoveId>),
    /// Moves that fit the coins picked so far.
    Fitting(Vec<MoveId>),
    /// Letting go, or clicking here, plays this.
    Ready(MoveId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    picked: Vec<Cell>,
    pressed: Option<Cell>,
    over: Option<Cell>,
    /// The click that ends a drag is not a tap.
    has_dragged: bool,
    preview: Preview,
}

impl Hand {
    pub fn picked(&self) -> &[Cell] {
        &self.picked
    }

    /// The cell under the pointer.
    pub fn over(&self) -> Option<Cell> {
        self.over
    }

    pub fn preview(&self) -> &Preview {
        &self.preview
    }

    /// Drops whatever is picked or pressed.
    pub(super) fn let_go(&mut self) {
        *self = Self { over: self.over, has_dragged: self.has_dragged, ..Self::default() };
    }

    pub(super) fn follow(&mut self, gesture: Gesture, surface: &Surface) -> Option<Outcome> {
        // The page may be a step behind, and still show another board.
        let on_board = |cell: Option<Cell>| cell.filter(|&cell| surface.can_pick(cell));
        let moves = surface.puzzle.moves();
        let makes_moves = surface.input == Input::Moves;
        match gesture {
            Gesture::Press(cell) => {
                self.pressed = on_board(cell);
                self.over = self.pressed;
                self.has_dragged = false;
            }
            Gesture::Hover(cell) => self.over = on_board(cell),
            Gesture::Release(cell) => {
                if let Some((from, to)) = self.pressed.take().zip(on_board(cell))
                    && from != to
                    && makes_moves
                {
                    self.has_dragged = true;
                    return Some(self.hold(vec![from, to], moves));
                }
            }
            Gesture::Leave => {
                self.pressed = None;
                self.over = None;
            }
            Gesture::Focus(cell) => {
                self.over = on_board(Some(cell)).filter(|_| !self.picked.is_empty());
            }
            Gesture::Click(_) if take(&mut self.has_dragged) => return None,
            Gesture::Click(target) | Gesture::Pick(target) => return self.pick(target, surface),
            Gesture::Letter(cell, letter) if makes_moves && surface.can_pick(cell) => {
                return self.play_letter(cell, letter.to_ascii_uppercase(), moves);
            }
            Gesture::Letter(..) => return None,
            Gesture::Cancel => {
                self.let_go();
                return None;
            }
        }
        self.preview = if makes_moves && !has_switches(moves) {
            self.look_ahead(moves)
        } else {
            Preview::Nothing
        };
        None
    }

    fn pick(&mut self, target: Target, surface: &Surface) -> Option<Outcome> {
        let moves = surface.puzzle.moves();
        match (target, surface.input) {
            (Target::Cell(cell), _) if !surface.can_pick(cell) => None,
            (Target::Cell(cell), Input::Coins | Input::Cells) => Some(Outcome::Cell(cell)),
            (Target::Cell(cell), Input::Moves) if self.picked.contains(&cell) => {
                // A move of one coin waits while a longer one might be meant. This says that none is.
                let alone = moves.turning(&[cell]).filter(|_| self.picked == [cell]);
                self.let_go();
                alone.map(Outcome::Move)
            }
            (Target::Cell(cell), Input::Moves) => {
                Some(self.hold([self.picked.as_slice(), &[cell]].concat(), moves))
            }
            (Target::Move(id), Input::Moves) if id < moves.all().len() => {
                self.let_go();
                Some(Outcome::Move(id))
            }
            _ => None,
        }
    }

    fn play_letter(&mut self, cell: Cell, letter: char, moves: &Moves) -> Option<Outcome> {
        let outcome = match by_letter(moves, cell, letter) {
            Some(id) => Outcome::Move(id),
            None if is_move_letter(moves, letter) => {
                Outcome::Say(Notice::NoSuchLetter { letter, cell: moves.shape().cell_name(cell) })
            }
            None => return None,
        };
        self.let_go();
        Some(outcome)
    }

    /// Plays the move that `cells` mean, or holds on to them while more could follow.
    fn hold(&mut self, cells: Vec<Cell>, moves: &Moves) -> Outcome {
        self.let_go();
        if has_switches(moves) {
            return Outcome::Say(Notice::UseTheSwitches);
        }
        let names = cells.iter().map(|&cell| moves.shape().cell_name(cell)).collect();
        let line_length = line_length(moves);
        match resolve(moves, &cells) {
            Meaning::Play(id) => Outcome::Move(id),
            Meaning::Nothing => Outcome::Say(Notice::NoSuchMove { cells: names, line_length }),
            Meaning::Pending(fitting) => {
                self.picked = cells;
                if fitting.len() <= MAX_PREVIEWED && !is_any_choice(moves) {
                    self.preview = Preview::Fitting(fitting);
                }
                Outcome::Say(Notice::Picked { cells: names, is_line: line_length.is_some() })
            }
        }
    }

    fn look_ahead(&self, moves: &Moves) -> Preview {
        let held = match self.pressed {
            Some(from) if self.pressed != self.over => vec![from],
            _ => self.picked.clone(),
        };
        let mut reached = held.clone();
        reached.extend(self.over.filter(|over| !held.contains(over)));
        let is_under_way = !self.picked.is_empty() || self.pressed.is_some();
        match (resolve(moves, &reached), resolve(moves, &held)) {
            (Meaning::Play(id), _) => Preview::Ready(id),
            // Over a coin that fits nothing, the moves of the coins held stay on show.
            (Meaning::Pending(fitting), _) | (_, Meaning::Pending(fitting))
                if (1..=MAX_PREVIEWED).contains(&fitting.len()) && !is_any_choice(moves) =>
            {
                if is_under_way {
                    Preview::Fitting(fitting)
                } else {
                    Preview::Through(fitting)
                }
            }
            _ => Preview::Nothing,
        }
    }
}
