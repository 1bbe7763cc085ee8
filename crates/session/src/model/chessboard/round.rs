//! One round: the warden lays the coins and hides the key, one prisoner flips, the other names.

use super::plan::{Act, Plan};
use crate::model::painting::Colouring;
use crate::model::{Cell, Content, Key, Problem, Stage, presets};
use coincube_solver::{Bits, Board, Puzzle, Random};
use std::rc::Rc;

/// Whom the user plays. The computer plays the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Warden,
    First,
    Second,
    /// People pass one device around.
    Everyone,
}

/// What the second prisoner must not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secret {
    pub key: Key,
    pub act: Act,
}

/// A round that came by link knows only the coins, and has no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Lay,
    Hide,
    Flip {
        key: Key,
    },
    Name {
        secret: Option<Secret>,
    },
    /// Coins that the plan left unpainted give the computer nothing to name.
    Over {
        secret: Option<Secret>,
        named: Option<Key>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(crate) table: Puzzle,
    pub(crate) plan: Rc<Plan>,
    pub(crate) role: Role,
    pub(crate) turn: Turn,
    pub(crate) is_covered: bool,
}

impl Round {
    fn new(table: Puzzle, plan: Plan, role: Role, random: &mut Random) -> Self {
        let plan = Rc::new(plan);
        let mut round = Self { table, plan, role, turn: Turn::Lay, is_covered: false };
        round.shuffle(random);
        round.begin(role, random);
        round
    }

    /// A round under the XOR plan, or its like for the table's rule.
    pub(crate) fn linear(table: Puzzle, role: Role, random: &mut Random) -> Result<Self, Problem> {
        let plan = Plan::linear(&table)?;
        Ok(Self::new(table, plan, role, random))
    }

    pub(crate) fn painted(
        plan: Colouring,
        role: Role,
        random: &mut Random,
    ) -> Result<Self, Problem> {
        Ok(Self::new(plan.table(), Plan::painted(plan)?, role, random))
    }

    /// What a first visit shows.
    pub(crate) fn first(random: &mut Random) -> Self {
        let table = presets::puzzle(&["HHHHHHHH"; 8].join("/"), "single");
        Self::linear(table, Role::First, random).expect("64 squares have a plan")
    }

    pub fn table(&self) -> &Puzzle {
        &self.table
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// Whether a screen hides the table while the device changes hands.
    pub fn is_covered(&self) -> bool {
        self.is_covered
    }

    /// The round as it should be found by someone who may not be the player whose turn it is.
    #[must_use]
    pub(crate) fn covered(&self) -> Self {
        let has_secret = matches!(self.turn, Turn::Flip { .. } | Turn::Name { .. });
        Self { is_covered: self.role == Role::Everyone && has_secret, ..self.clone() }
    }

    /// Whether the user has seen the flip, and so can pass the coins on to a second prisoner.
    pub fn has_user_flipped(&self) -> bool {
        self.role != Role::Second && matches!(self.turn, Turn::Name { .. } | Turn::Over { .. })
    }

    /// The key, once it may be shown.
    pub fn shown_key(&self) -> Option<Key> {
        match self.turn {
            Turn::Flip { key } | Turn::Over { secret: Some(Secret { key, .. }), .. } => Some(key),
            _ => None,
        }
    }

    /// The coins as the warden laid them, as far as the round knows.
    pub(crate) fn table_before_flip(&self) -> Puzzle {
        match self.turn {
            Turn::Name { secret: Some(secret) } | Turn::Over { secret: Some(secret), .. } => {
                secret.act.on(&self.table)
            }
            _ => self.table.clone(),
        }
    }

    /// Whether the key lies under a square. Otherwise it is in a numbered box.
    pub fn is_key_a_square(&self) -> bool {
        let board = self.table.board();
        self.plan.keys() == board.cells() && board.coins().count() == board.cells()
    }

    /// Whether the table is a full one of this size. A painted plan's row counts by its squares.
    pub fn has_size(&self, rows: usize, columns: usize) -> bool {
        let board = self.table.board();
        let is_shape = board.rows() == rows || matches!(*self.plan, Plan::Painted(_));
        is_shape && board.cells() == rows * columns && board.coins().count() == board.cells()
    }

    /// What each coin adds to a reading, where that is not just its square's number.
    pub fn values(&self) -> Option<&[usize]> {
        let Plan::Linear(plan) = &*self.plan else { return None };
        let is_plain = plan.values().iter().copied().eq(0..self.table.board().cells());
        (!(is_plain && self.is_key_a_square())).then(|| plan.values())
    }

    pub(crate) fn key_name(&self, key: Key) -> String {
        if self.is_key_a_square() { self.square_name(key) } else { format!("box {key}") }
    }

    pub(crate) fn act_name(&self, act: Act) -> String {
        let Act::Flip(id) = act else { return "a pass".into() };
        match self.table.moves().all()[id].cells[..] {
            [cell] => self.square_name(cell),
            _ => self.table.moves().name(id),
        }
    }

    fn square_name(&self, cell: Cell) -> String {
        format!("square {cell} ({})", self.table.board().cell_name(cell))
    }

    /// Starts from the coins as they were laid. Unless the user is the warden, it hides a key.
    pub(crate) fn begin(&mut self, role: Role, random: &mut Random) {
        self.table = self.table_before_flip();
        self.role = role;
        self.turn = Turn::Lay;
        self.is_covered = false;
        if matches!(role, Role::First | Role::Second) {
            self.finish_laying();
            self.choose(random.below(self.plan.keys()));
        }
    }

    /// Lays fresh coins, for a round that is yet to begin.
    pub(crate) fn shuffle(&mut self, random: &mut Random) {
        let cells = self.table.board().cells();
        let tails = Bits::from_ones(cells, (0..cells).filter(|_| random.below(2) == 1));
        self.table = self.table.with_tails(&tails);
        self.turn = Turn::Lay;
    }

    /// `board` has the table's shape.
    pub(crate) fn lay(&mut self, board: &Board) {
        self.table = self.table.with_tails(board.tails());
    }

    /// Takes the coins as they lie for what some first prisoner left.
    pub(crate) fn hand_to_second(&mut self) {
        self.role = Role::Second;
        self.turn = Turn::Name { secret: None };
    }

    pub(crate) fn turn_coin(&mut self, cell: Cell) {
        let mut board = self.table.board().clone();
        board.flip(&[cell]);
        self.lay(&board);
    }

    pub(crate) fn finish_laying(&mut self) {
        if self.turn == Turn::Lay {
            self.turn = Turn::Hide;
        }
    }

    /// Hides the key or names it, whichever is due.
    pub(crate) fn choose(&mut self, key: Key) {
        if key >= self.plan.keys() {
            return;
        }
        self.turn = match self.turn {
            Turn::Hide => Turn::Flip { key },
            Turn::Name { secret } => Turn::Over { secret, named: Some(key) },
            Turn::Lay | Turn::Flip { .. } | Turn::Over { .. } => return,
        };
        self.let_computer_play();
    }

    pub(crate) fn act(&mut self, act: Act) {
        let Turn::Flip { key } = self.turn else { return };
        self.table = act.on(&self.table);
        self.turn = Turn::Name { secret: Some(Secret { key, act }) };
        self.let_computer_play();
    }

    fn let_computer_play(&mut self) {
        match (self.role, self.turn) {
            (Role::Everyone, _) => *self = self.covered(),
            (Role::Warden | Role::Second, Turn::Flip { key }) => {
                self.act(self.plan.act_for(self.table.board(), key));
            }
            (Role::Warden | Role::First, Turn::Name { secret }) => {
                self.turn = Turn::Over { secret, named: self.plan.read(self.table.board()) };
            }
            _ => {}
        }
    }
}

impl Content for Round {
    type View = ();

    fn stage(&self) -> Stage {
        if matches!(self.turn, Turn::Over { .. }) { Stage::Finished } else { Stage::UnderWay }
    }

    /// The turns only go forwards, so a later turn on the same coins and key carries on.
    fn extends(&self, earlier: &Self) -> bool {
        let is_later = match (earlier.turn, self.turn) {
            (Turn::Lay, _)
            | (Turn::Hide, Turn::Flip { .. } | Turn::Name { .. } | Turn::Over { .. }) => true,
            (Turn::Flip { key }, Turn::Name { secret } | Turn::Over { secret, .. }) => {
                secret.is_some_and(|secret| secret.key == key)
            }
            (Turn::Name { secret: before }, Turn::Over { secret, .. }) => before == secret,
            (before, now) => before == now,
        };
        is_later
            && (self.role, &self.plan) == (earlier.role, &earlier.plan)
            && self.table_before_flip() == earlier.table_before_flip()
    }
}
