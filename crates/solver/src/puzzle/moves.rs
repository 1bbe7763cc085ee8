//! The moves that a rule gives on a shape.

use super::placing::{Placement, place, place_switches};
use super::{Board, Cell, Direction, Face, MoveId, Rule, RuleError, RuleKind, Switch, column_name};
use crate::Bits;
use alloc::{string::String, vec, vec::Vec};

/// What tells a move from the others on the same coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// No coin has another move.
    Only,
    /// A line, lettered by its direction.
    Line(Direction),
    /// One of several on its coin, lettered A, B, C and so on.
    Variant(usize),
    /// The switch at this place in the rule's list. It is named for no coin.
    Switch(usize),
}

impl Mark {
    /// The capitals that begin the move's name: none for [`Mark::Only`] or a switch.
    pub fn letters(self) -> String {
        match self {
            Self::Only | Self::Switch(_) => String::new(),
            Self::Line(direction) => direction.letter().into(),
            Self::Variant(index) => column_name(index).to_ascii_uppercase(),
        }
    }
}

/// A set of coins that turn over together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The cell that the move is named for.
    pub anchor: usize,
    /// The letter that it is named for.
    pub mark: Mark,
    /// The cells that it turns over: from end to end, for a line. A switch lists a dial once for
    /// each time that it turns it.
    pub cells: Vec<usize>,
}

/// Every move of a rule on a shape, numbered from 0 in reading order. The moves of a pattern
/// that have its middle off the board come after the rest.
///
/// Moves that turn the same coins count once, and answer to each of their names, unless they
/// are switches.
/// Moves that turn nothing are left out.
///
/// ```
/// use coincube_solver::{Board, Moves, Rule};
///
/// let moves = Moves::new(&Board::new(3, 3)?, &Rule::default(), false)?;
/// assert_eq!(moves.all().len(), 8);
/// let downhill = moves.named("Db2").unwrap();
/// assert_eq!(moves.all()[downhill].cells, [0, 4, 8]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Moves {
    shape: Board,
    rule: Rule,
    wrap: bool,
    all: Vec<Move>,
    /// How many moves, from the first, have their middle on the board.
    centred: usize,
    /// For each cell, the moves that answer to its name.
    anchored: Vec<Vec<(Mark, MoveId)>>,
    /// For each cell, the moves that turn it.
    through: Vec<Vec<MoveId>>,
}

impl Moves {
    /// Lays `rule` over the coins of `shape`. With `wrap`, opposite edges join.
    pub fn new(shape: &Board, rule: &Rule, wrap: bool) -> Result<Self, RuleError> {
        let mut moves = Self {
            shape: shape.all(Face::Heads),
            rule: rule.clone(),
            wrap,
            all: Vec::new(),
            centred: 0,
            anchored: vec![Vec::new(); shape.cells()],
            through: vec![Vec::new(); shape.cells()],
        };
        let placements = place(shape, rule, wrap)?;
        let mut cells = placements.cells.into_iter();
        moves.add_all(&placements.centred, &mut cells);
        moves.centred = moves.all.len();
        moves.add_all(&placements.outlying, &mut cells);
        moves.drop_needless_marks();
        for switch in place_switches(shape, moves.switches())? {
            for run in switch.cells.chunk_by(|one, next| one == next) {
                moves.through[run[0]].push(moves.all.len());
            }
            moves.all.push(switch);
            moves.centred += 1;
        }
        Ok(moves)
    }

    /// `cells` has the coins of each move that is still to come.
    fn add_all(&mut self, placements: &[Placement], cells: &mut impl Iterator<Item = Vec<Cell>>) {
        for placement in placements {
            if placement.id < self.all.len() {
                self.add_alias(placement);
            } else {
                self.add(placement, cells.next().expect("every move has its coins"));
            }
        }
    }

    fn add(&mut self, placement: &Placement, cells: Vec<Cell>) {
        let mark = self.next_mark(placement);
        self.anchored[placement.anchor].push((mark, placement.id));
        for &cell in &cells {
            self.through[cell].push(placement.id);
        }
        self.all.push(Move { anchor: placement.anchor, mark, cells });
    }

    /// Lets a move answer to the name of a placement that repeats it. Every line keeps its name.
    /// Any other repeat needs one only where its coin would have nothing to play.
    fn add_alias(&mut self, repeat: &Placement) {
        if repeat.direction.is_some() || self.anchored[repeat.anchor].is_empty() {
            let mark = self.next_mark(repeat);
            self.anchored[repeat.anchor].push((mark, repeat.id));
        }
    }

    fn next_mark(&self, placement: &Placement) -> Mark {
        match placement.direction {
            Some(direction) => Mark::Line(direction),
            None => Mark::Variant(self.anchored[placement.anchor].len()),
        }
    }

    /// Where no coin has a second move, `b2` is name enough for `Ab2`.
    fn drop_needless_marks(&mut self) {
        if self.anchored.iter().flatten().any(|&(mark, _)| mark != Mark::Variant(0)) {
            return;
        }
        for (mark, _) in self.anchored.iter_mut().flatten() {
            *mark = Mark::Only;
        }
        for each in &mut self.all {
            each.mark = Mark::Only;
        }
    }

    /// The shape, showing all heads.
    pub fn shape(&self) -> &Board {
        &self.shape
    }

    /// The rule that gave these moves.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The rule's switches, with any that turn nothing. Other rules have none.
    pub fn switches(&self) -> &[Switch] {
        if let RuleKind::Switches(switches) = self.rule.kind() { switches } else { &[] }
    }

    /// Whether opposite edges join.
    pub fn wraps(&self) -> bool {
        self.wrap
    }

    /// Whether the board is one row whose ends join, and is long enough to go round.
    pub fn is_ring(&self) -> bool {
        self.wrap && self.shape.rows() == 1 && self.shape.columns() > 2
    }

    /// The moves, by number.
    pub fn all(&self) -> &[Move] {
        &self.all
    }

    /// How many moves, from the first, have their middle on the board.
    pub(crate) fn centred(&self) -> usize {
        self.centred
    }

    /// The moves named for `cell`, with their marks.
    pub fn anchored(&self, cell: usize) -> &[(Mark, usize)] {
        self.anchored.get(cell).map_or(&[], Vec::as_slice)
    }

    /// The moves that turn `cell`.
    pub fn through(&self, cell: usize) -> &[usize] {
        self.through.get(cell).map_or(&[], Vec::as_slice)
    }

    /// The name of move `index`, such as `Hb1` or `b2`.
    pub fn name(&self, index: usize) -> String {
        let Move { mark, anchor, .. } = self.all[index];
        match mark {
            Mark::Switch(place) => self.switches()[place].name.clone(),
            _ => mark.letters() + &self.shape.cell_name(anchor),
        }
    }

    /// The number of the move called `name`. Where moves are lettered from A, `b2` means `Ab2`.
    pub fn named(&self, name: &str) -> Option<usize> {
        if let Some(place) = self.switches().iter().position(|switch| switch.name == name) {
            return self.all.iter().position(|each| each.mark == Mark::Switch(place));
        }
        let capitals = name.find(|c: char| !c.is_ascii_uppercase())?;
        let (letters, cell_name) = name.split_at(capitals);
        let anchor = self.shape.coin_named(cell_name)?;
        let is_meant = |mark: Mark| {
            mark.letters() == letters || (letters.is_empty() && mark == Mark::Variant(0))
        };
        let (_, id) = self.anchored(anchor).iter().find(|&&(mark, _)| is_meant(mark))?;
        Some(*id)
    }

    /// The number of the first move that turns just `cells`, given in any order.
    pub fn turning(&self, cells: &[usize]) -> Option<usize> {
        self.all_turning(cells).next()
    }

    /// The moves that turn just `cells`. Only switches can be several.
    pub(crate) fn all_turning(&self, cells: &[Cell]) -> impl Iterator<Item = MoveId> {
        let candidates = cells.first().map_or(&[][..], |&cell| self.through(cell));
        let mut wanted = cells.to_vec();
        wanted.sort_unstable();
        candidates.iter().copied().filter(move |&id| {
            let Move { cells: turned, mark, .. } = &self.all[id];
            match mark {
                // Its cells rise, and may repeat.
                Mark::Switch(_) => *turned == wanted,
                _ => {
                    turned.len() == wanted.len()
                        && turned.iter().all(|cell| wanted.binary_search(cell).is_ok())
                }
            }
        })
    }

    /// The names of the moves in `played`.
    pub fn names(&self, played: &[usize]) -> Vec<String> {
        played.iter().map(|&index| self.name(index)).collect()
    }

    /// The moves that occur an odd number of times in `played`. On dials, use [`Self::net`].
    pub fn set(&self, played: &[usize]) -> Bits {
        Bits::from_ones(self.all.len(), played.iter().copied())
    }

    /// What is left of `played`, in rising order, without the presses that cancel: as many of one
    /// move as a coin has faces.
    pub fn net(&self, played: &[usize]) -> Vec<usize> {
        self.between(&[], played)
    }

    /// The fewest presses of the same moves that lead from the position after `from` to the
    /// position after `to`, in rising order.
    ///
    /// ```
    /// use coincube_solver::{Board, Moves, Rule};
    ///
    /// let moves = Moves::new(&Board::new(1, 3)?.with_faces(4)?, &Rule::SINGLE, false)?;
    /// assert_eq!(moves.between(&[0, 1], &[1, 2]), [0, 0, 0, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn between(&self, from: &[usize], to: &[usize]) -> Vec<usize> {
        if !self.shape.has_dials() {
            return self.set(from).xor(&self.set(to)).to_vec();
        }
        let faces = self.shape.faces();
        let mut presses = [from.repeat(faces - 1).as_slice(), to].concat();
        presses.sort_unstable();
        let runs = presses.chunk_by(|one, next| one == next);
        runs.flat_map(|run| &run[..run.len() % faces]).copied().collect()
    }

    /// The cells that end up turned over after `played`, with two faces.
    pub fn effect(&self, played: &[usize]) -> Bits {
        let cells = played.iter().flat_map(|&index| &self.all[index].cells);
        Bits::from_ones(self.shape.cells(), cells.copied())
    }

    /// What `board` shows after `played`.
    pub fn play(&self, board: &Board, played: &[usize]) -> Board {
        let mut board = board.clone();
        for &index in played {
            board.flip(&self.all[index].cells);
        }
        board
    }
}

impl PartialEq for Moves {
    // The other fields follow from these.
    fn eq(&self, other: &Self) -> bool {
        self.wrap == other.wrap && self.shape == other.shape && self.rule == other.rule
    }
}

impl Eq for Moves {}
