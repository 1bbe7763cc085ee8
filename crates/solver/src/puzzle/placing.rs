//! Lays a rule over a shape. Nothing past this file asks which rule is in use.
//!
//! The order of the placements decides the moves' numbers and letters, which saved games rely on.

use super::names::place_name;
use super::rule::{Kind, Listed};
use super::{
    Board, Cell, Direction, Grid, MAX_DIAL_MOVES, Mark, Move, MoveId, Offset, Place, Rule,
    RuleError, Switch,
};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// With `MAX_TURNED_COINS`, this bounds the memory that any rule can take.  A move counts once,
/// however many placements repeat it.
const MAX_MOVES: usize = 100_000;
const MAX_TURNED_COINS: usize = 4_000_000;

/// The coins of a move, as offsets from its middle cell.
type Pattern = Vec<Offset>;

const SINGLE: [Offset; 1] = [(0, 0)];
const DIAGONALS: [Offset; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
/// Three touching coins of a hexagonal grid, from the first of them: on its base, and on its tip.
const TRIANGLES: [[Offset; 3]; 2] = [[(0, 0), (1, -1), (1, 1)], [(0, 0), (0, 2), (1, 1)]];

/// One way to lay the rule on the board. It may repeat another.
pub(crate) struct Placement {
    /// The coin that it is named for.
    pub anchor: Cell,
    /// The way that it runs, if it is a line.
    pub direction: Option<Direction>,
    /// Moves are numbered as they are first placed.
    pub id: MoveId,
}

/// Every placement of a rule that turns a coin.
pub(crate) struct Placements {
    /// The coins of each move, as its first placement lists them.
    pub cells: Vec<Vec<Cell>>,
    /// Those with their middle on the board.
    pub centred: Vec<Placement>,
    /// Those of a pattern drawn so far off centre that its middle can lie beyond an edge. They are
    /// numbered and lettered last, so that the others have the same names with or without them.
    pub outlying: Vec<Placement>,
    pub fit: Fit,
}

/// Where a move may be laid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fit {
    /// Wherever each of its cells lies on a different coin.
    Whole,
    /// With its middle on any coin, losing the cells that miss.
    Clipped,
}

pub(crate) fn place(shape: &Board, rule: &Rule, wrap: bool) -> Result<Placements, RuleError> {
    if shape.grid() != Grid::Square
        && let Some(what) = needs_squares(rule, wrap)
    {
        return Err(RuleError::SquareOnly(what));
    }
    let fit = match rule.0 {
        Kind::Triangle
        | Kind::Line { .. }
        | Kind::Any(_)
        | Kind::List(_)
        | Kind::Pattern { clip: false, .. } => Fit::Whole,
        _ => Fit::Clipped,
    };
    let neighbours = shape.grid().neighbours();
    let mut placer = Placer::new(shape, wrap);
    let mut outlying = Vec::new();
    match &rule.0 {
        Kind::Single => placer.patterns(&[SINGLE.to_vec()], fit)?,
        Kind::Plus => placer.patterns(&[[&SINGLE, neighbours].concat()], fit)?,
        Kind::Neighbours => placer.patterns(&[neighbours.to_vec()], fit)?,
        Kind::Block => placer.patterns(&[[&SINGLE, neighbours, &DIAGONALS].concat()], fit)?,
        Kind::Any(turned) => placer.choices(*turned)?,
        Kind::RowColumn => placer.rows_and_columns()?,
        Kind::WholeLine => placer.whole_lines()?,
        Kind::Triangle if shape.grid() != Grid::Hex => return Err(RuleError::HexOnly),
        Kind::Triangle => placer.patterns(&TRIANGLES.map(Vec::from), fit)?,
        // They are named for no coin, and two may be alike: see `place_switches`.
        Kind::Switches(_) => {}
        Kind::Line { length, directions } => placer.lines(*length, directions)?,
        Kind::Pattern { rows, turn, .. } => {
            let drawn = offsets(rows);
            let patterns = if *turn { rotations(&drawn) } else { vec![drawn] };
            placer.patterns(&patterns, fit)?;
            if fit == Fit::Whole && !wrap {
                let centred = placer.placed.len();
                placer.outlying_patterns(&patterns)?;
                outlying = placer.placed.split_off(centred);
            }
        }
        Kind::List(list) => placer.list(list)?,
    }
    Ok(Placements { cells: placer.cells, centred: placer.placed, outlying, fit })
}

/// A move for each switch that turns something. A full turn of a coin counts for nothing.
pub(crate) fn place_switches(shape: &Board, switches: &[Switch]) -> Result<Vec<Move>, RuleError> {
    let mut moves = Vec::new();
    for (index, Switch { name, places }) in switches.iter().enumerate() {
        let coin = |&(row, column): &Place| {
            let cell = || place_name((row, column));
            let missing = || RuleError::SwitchOffBoard { name: name.clone(), cell: cell() };
            shape.coin_at(row, column).ok_or_else(missing)
        };
        let mut listed = places.iter().map(coin).collect::<Result<Vec<Cell>, _>>()?;
        listed.sort_unstable();
        let runs = listed.chunk_by(|one, next| one == next);
        let cells: Vec<Cell> =
            runs.flat_map(|run| &run[..run.len() % shape.faces()]).copied().collect();
        if let Some(&anchor) = cells.first() {
            moves.push(Move { anchor, mark: Mark::Switch(index), cells });
        }
    }
    Ok(moves)
}

/// What it is about these terms that has no meaning on other grids, as the start of a sentence.
fn needs_squares(rule: &Rule, wrap: bool) -> Option<&'static str> {
    match &rule.0 {
        _ if wrap => Some("Edges can be wrapped"),
        Kind::Block => Some("The rule block works"),
        Kind::RowColumn => Some("The rule row-column works"),
        Kind::WholeLine => Some("The rule whole-line works"),
        Kind::Pattern { .. } => Some("A drawn pattern works"),
        // A line in every direction takes whichever directions the grid has.
        Kind::Line { directions, .. }
            if directions.contains(&Direction::Vertical) && *directions != Direction::ALL =>
        {
            Some("Lines run vertically (V)")
        }
        _ => None,
    }
}

/// Whether there are more than `MAX_MOVES` ways to choose `chosen` things of `count`.
fn are_too_many(count: usize, chosen: usize) -> bool {
    let ways = |ways: usize, taken: usize| {
        Some(ways * (count - taken) / (taken + 1)).filter(|&ways| ways <= MAX_MOVES)
    };
    (0..chosen.min(count - chosen)).try_fold(1, ways).is_none()
}

/// The middle of `length` things in a row: the earlier one, for an even length.
fn middle(length: usize) -> isize {
    (length as isize - 1) / 2
}

fn offsets(drawing: &[Vec<bool>]) -> Pattern {
    let mut pattern = Vec::new();
    for (row, cells) in (0..).zip(drawing) {
        for (column, &turns) in (0..).zip(cells) {
            if turns {
                pattern.push((row - middle(drawing.len()), column - middle(cells.len())));
            }
        }
    }
    pattern
}

/// The pattern and its three quarter turns clockwise about its middle cell.
fn rotations(pattern: &Pattern) -> Vec<Pattern> {
    let turned = |turns| pattern.iter().map(|&offset| Grid::Square.turned(offset, turns)).collect();
    (0..Grid::Square.turns()).map(turned).collect()
}

struct Placer<'a> {
    shape: &'a Board,
    wrap: bool,
    placed: Vec<Placement>,
    cells: Vec<Vec<Cell>>,
    ids_by_sorted_cells: BTreeMap<Vec<Cell>, MoveId>,
    turned_coins: usize,
}

impl<'a> Placer<'a> {
    fn new(shape: &'a Board, wrap: bool) -> Self {
        Self {
            shape,
            wrap,
            placed: Vec::new(),
            cells: Vec::new(),
            ids_by_sorted_cells: BTreeMap::new(),
            turned_coins: 0,
        }
    }

    fn lines(&mut self, length: usize, directions: &[Direction]) -> Result<(), RuleError> {
        // A line that goes right round is the same move from each of its coins, so it is walked once.
        let mut loops: Vec<[Option<MoveId>; 4]> = vec![[None; 4]; self.shape.cells()];
        for anchor in self.shape.coins().ones() {
            for &direction in directions {
                if let Some(id) = loops[anchor][direction as usize] {
                    self.placed.push(Placement { anchor, direction: Some(direction), id });
                } else if let Some(cells) = self.line(anchor, direction, length) {
                    let is_loop = self.wrap
                        && self.coin(cells[length - 1], direction.step()) == Some(cells[0]);
                    let id = self.add(anchor, Some(direction), cells)?;
                    if is_loop {
                        for &cell in &self.cells[id] {
                            loops[cell][direction as usize] = Some(id);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// The line with its middle on `anchor`, if it is `length` different coins.
    fn line(&self, anchor: Cell, direction: Direction, length: usize) -> Option<Vec<Cell>> {
        let (down, right) = self.shape.grid().step(direction)?;
        let coin = |steps: isize| self.coin(anchor, (down * steps, right * steps));
        let first_step = -middle(length);
        let last_step = first_step + length as isize - 1;
        let first = coin(first_step)?;
        // Trying the far end now spares a walk along every long line that overhangs.
        coin(last_step)?;

        let mut cells = vec![first];
        for steps in first_step + 1..=last_step {
            let cell = coin(steps)?;
            let has_met_itself = cell == first;
            if has_met_itself {
                return None;
            }
            cells.push(cell);
        }
        Some(cells)
    }

    fn patterns(&mut self, patterns: &[Pattern], fit: Fit) -> Result<(), RuleError> {
        for middle in 0..self.shape.cells() {
            let is_on_coin = self.shape.coins().get(middle);
            for pattern in patterns {
                let mut cells: Vec<Cell> =
                    pattern.iter().filter_map(|&offset| self.coin(middle, offset)).collect();
                // On a small wrapped board, two offsets can land on one coin.
                cells.sort_unstable();
                cells.dedup();
                let fits = match fit {
                    Fit::Whole => cells.len() == pattern.len(),
                    Fit::Clipped => is_on_coin && !cells.is_empty(),
                };
                if fits {
                    // A ring can fit around a hole, and a hole cannot be pressed.
                    let anchor = if is_on_coin { middle } else { cells[0] };
                    self.add(anchor, None, cells)?;
                }
            }
        }
        Ok(())
    }

    /// Whole patterns whose middle lies off the board. Each is named for its first coin.
    fn outlying_patterns(&mut self, patterns: &[Pattern]) -> Result<(), RuleError> {
        for anchor in self.shape.coins().ones() {
            for pattern in patterns {
                let &(first_down, first_right) = pattern.iter().min().expect("a pattern has an x");
                let from_anchor =
                    |&(down, right): &Offset| (down - first_down, right - first_right);
                if self.place_at(anchor, from_anchor(&(0, 0))).is_some() {
                    continue;
                }
                let coins = pattern.iter().map(|offset| self.coin(anchor, from_anchor(offset)));
                if let Some(mut cells) = coins.collect::<Option<Vec<Cell>>>() {
                    cells.sort_unstable();
                    self.add(anchor, None, cells)?;
                }
            }
        }
        Ok(())
    }

    /// Every choice of `turned` coins, in dictionary order. Each is named for its first coin.
    fn choices(&mut self, turned: usize) -> Result<(), RuleError> {
        let coins = self.shape.coins().to_vec();
        let Some(spare) = coins.len().checked_sub(turned) else { return Ok(()) };
        if are_too_many(coins.len(), turned) {
            return Err(RuleError::TooManyChoices { turned, coins: coins.len() });
        }
        let mut chosen: Vec<usize> = (0..turned).collect();
        loop {
            let cells: Vec<Cell> = chosen.iter().map(|&place| coins[place]).collect();
            self.add(cells[0], None, cells)?;
            let Some(last) = (0..turned).rfind(|&at| chosen[at] < spare + at) else {
                return Ok(());
            };
            let next = chosen[last] + 1;
            chosen.splice(last.., next..next + turned - last);
        }
    }

    fn rows_and_columns(&mut self) -> Result<(), RuleError> {
        let shape = self.shape;
        let mut rows = vec![Vec::new(); shape.rows()];
        let mut columns = vec![Vec::new(); shape.columns()];
        for cell in shape.coins().ones() {
            let (row, column) = shape.place(cell);
            rows[row].push(cell);
            columns[column].push(cell);
        }
        // Coins that are alone in their columns all turn just their row, so it is listed once.
        // The same goes for a column.
        let mut known: BTreeMap<(Option<usize>, Option<usize>), MoveId> = BTreeMap::new();
        for anchor in shape.coins().ones() {
            let (row, column) = shape.place(anchor);
            let has_row = rows[row].len() > 1;
            let lines =
                (has_row.then_some(row), (!has_row || columns[column].len() > 1).then_some(column));

            match known.get(&lines) {
                Some(&id) => self.placed.push(Placement { anchor, direction: None, id }),
                None => {
                    let down = columns[column].iter().filter(|&&cell| cell != anchor);
                    let cells = rows[row].iter().chain(down).copied().collect();
                    known.insert(lines, self.add(anchor, None, cells)?);
                }
            }
        }
        Ok(())
    }

    /// The rows, and then the columns. Each is named for its first coin, and answers to the others.
    fn whole_lines(&mut self) -> Result<(), RuleError> {
        let shape = self.shape;
        let row = |row| (0..shape.columns()).filter_map(move |column| shape.coin_at(row, column));
        let column = |column| (0..shape.rows()).filter_map(move |row| shape.coin_at(row, column));
        let rows = (0..shape.rows()).map(|at| (Direction::Horizontal, Vec::from_iter(row(at))));
        let columns =
            (0..shape.columns()).map(|at| (Direction::Vertical, Vec::from_iter(column(at))));
        for (direction, cells) in rows.chain(columns) {
            let direction = Some(direction);
            let Some((&first, others)) = cells.split_first() else { continue };
            let id = self.add(first, direction, cells.clone())?;
            self.placed.extend(others.iter().map(|&anchor| Placement { anchor, direction, id }));
        }
        Ok(())
    }

    fn list(&mut self, list: &[Listed]) -> Result<(), RuleError> {
        let shape = self.shape;
        for (number, listed) in (1..).zip(list) {
            let coin = |&(row, column): &Place| {
                let missing = || RuleError::NoCoin { number, cell: place_name((row, column)) };
                shape.coin_at(row, column).ok_or_else(missing)
            };
            let mut cells = listed.cells.iter().map(coin).collect::<Result<Vec<Cell>, _>>()?;
            cells.sort_unstable();
            cells.dedup();
            let anchor = coin(&listed.anchor)?;
            self.add(anchor, None, cells)?;
        }
        Ok(())
    }

    /// The coin that lies at an offset from `from`, if one does.
    fn coin(&self, from: Cell, offset: Offset) -> Option<Cell> {
        let (row, column) = self.place_at(from, offset)?;
        self.shape.coin_at(row, column)
    }

    /// The place at an offset from `from`, unless it is off the board. It may be a hole.
    fn place_at(&self, from: Cell, (down, right): Offset) -> Option<Place> {
        let (row, column) = self.shape.place(from);
        let row = self.shift(row, down, self.shape.rows())?;
        let column = self.shift(column, right, self.shape.columns())?;
        Some((row, column))
    }

    /// Moves along an axis of `size` cells.
    fn shift(&self, start: usize, by: isize, size: usize) -> Option<usize> {
        if self.wrap {
            Some((start as isize + by).rem_euclid(size as isize) as usize)
        } else {
            start.checked_add_signed(by).filter(|&reached| reached < size)
        }
    }

    /// Places a move that turns at least one coin, and returns its number.
    fn add(
        &mut self,
        anchor: Cell,
        direction: Option<Direction>,
        cells: Vec<Cell>,
    ) -> Result<MoveId, RuleError> {
        let mut sorted = cells.clone();
        sorted.sort_unstable();
        let next_id = self.cells.len();
        let id = *self.ids_by_sorted_cells.entry(sorted).or_insert(next_id);
        if id == next_id {
            self.turned_coins += cells.len();
            if self.turned_coins > MAX_TURNED_COINS || id == MAX_MOVES {
                return Err(RuleError::TooLarge);
            }
            if id == MAX_DIAL_MOVES && self.shape.has_dials() {
                return Err(RuleError::TooManyDialMoves);
            }
            self.cells.push(cells);
        }
        self.placed.push(Placement { anchor, direction, id });
        Ok(id)
    }
}
