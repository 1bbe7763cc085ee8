//! Perfect shapes: boards on which every arrangement has exactly one solution.

mod walk;

use crate::puzzle::placing::{Fit, place};
use crate::puzzle::{Place, rule::Kind};
use crate::{Board, Face, Grid, Isometry, Rule, RuleError, Watcher};
use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::ControlFlow;
use walk::{BoxMove, Coins, SearchBox};

/// A search for the perfect shapes that fit in a box.
///
/// ```
/// use coincube_solver::{Grid, Rule, ShapeSearch};
///
/// let search = ShapeSearch::new(4, 4, Grid::Square, &Rule::default())?;
/// let found = search.with_coins(10, 100, &mut ());
/// assert!(found.is_complete);
/// assert_eq!(found.boards.len(), 1);
/// # Ok::<(), coincube_solver::ShapesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ShapeSearch {
    grid: Grid,
    /// One for each way that the grid can lie in the box.
    plots: Vec<SearchBox>,
}

/// The perfect shapes with some number of coins.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PerfectShapes {
    /// All heads, with no empty margin. No two are alike after a shift, rotation or reflection.
    pub boards: Vec<Board>,
    /// Whether they are all that there are. If not, the search was stopped or reached its limit.
    pub is_complete: bool,
}

/// Why there can be no such search.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum ShapesError {
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("A box to search must have room for 1 to 64 coins, and {rows}×{columns} does not.")]
    Size { rows: usize, columns: usize },
    #[error("A list of moves belongs to one board, so other shapes cannot be searched under it.")]
    ListedMoves,
}

impl ShapeSearch {
    /// The box is measured in cells, as a board is. Its edges do not wrap.
    pub fn new(rows: usize, columns: usize, grid: Grid, rule: &Rule) -> Result<Self, ShapesError> {
        if matches!(rule.0, Kind::List(_) | Kind::Switches(_)) {
            return Err(ShapesError::ListedMoves);
        }
        let room = rows.saturating_mul(columns).div_ceil(grid.columns_per_coin());
        if !(1..=Coins::BITS as usize).contains(&room) {
            return Err(ShapesError::Size { rows, columns });
        }
        let mut plots = Vec::new();
        for first in 0..grid.columns_per_coin() {
            let face = |row, column| grid.aligns((0, first), (row, column)).then_some(Face::Heads);
            if let Ok(full) = Board::from_fn(rows, columns, face).and_then(|it| it.on_grid(grid)) {
                plots.push(search_box(&full, rule)?);
            }
        }
        Ok(Self { grid, plots })
    }

    /// The most coins that fit in the box.
    pub fn room(&self) -> usize {
        self.plots.iter().map(|search_box| search_box.places.len()).max().unwrap_or(0)
    }

    /// The perfect shapes that have just this many coins, but no more than `most` of them.
    pub fn with_coins(
        &self,
        coins: usize,
        most: usize,
        watcher: &mut dyn Watcher,
    ) -> PerfectShapes {
        let isometries = Isometry::in_parts(self.grid.turns());
        let mut by_likeness: BTreeMap<Vec<Place>, Vec<Place>> = BTreeMap::new();
        let mut keep = |places: Vec<Place>| {
            let likeness = least_image(self.grid, &isometries, &places);
            if by_likeness.len() == most && !by_likeness.contains_key(&likeness) {
                return ControlFlow::Break(());
            }
            by_likeness.entry(likeness).or_insert(places);
            ControlFlow::Continue(())
        };
        let is_complete = self
            .plots
            .iter()
            .all(|search_box| search_box.walk(coins, &mut keep, watcher).is_continue());
        let boards = by_likeness.values().map(|places| board_of(self.grid, places)).collect();
        PerfectShapes { boards, is_complete }
    }
}

/// The places and moves of a full box. Those of any shape within it follow from them.
fn search_box(full: &Board, rule: &Rule) -> Result<SearchBox, RuleError> {
    let cells = full.coins().to_vec();
    let bit = |cell: &usize| -> Coins { 1 << cells.partition_point(|other| other < cell) };
    let placements = place(full, rule, false)?;
    let all = placements.centred.iter().chain(&placements.outlying);
    let mut moves: Vec<BoxMove> = all
        .map(|each| {
            let turned = placements.cells[each.id].iter().map(bit).sum();
            let needed = if placements.fit == Fit::Whole { turned } else { bit(&each.anchor) };
            BoxMove { needed, turned }
        })
        .collect();
    moves.sort_unstable();
    moves.dedup();
    let places = cells.iter().map(|&cell| full.place(cell)).collect();
    Ok(SearchBox::new(places, moves, placements.fit))
}

/// A canonical form, which two shapes share just when an isometry takes one to the other.
fn least_image(grid: Grid, isometries: &[Isometry], places: &[Place]) -> Vec<Place> {
    let image = |isometry: &Isometry| {
        let mut image = isometry.on_places(grid, places)?;
        image.sort_unstable();
        Some(image)
    };
    isometries.iter().filter_map(image).min().unwrap_or_default()
}

/// `places` rise, and reach both row 0 and column 0.
fn board_of(grid: Grid, places: &[Place]) -> Board {
    let rows = places.iter().map(|&(row, _)| row + 1).max().unwrap_or(0);
    let columns = places.iter().map(|&(_, column)| column + 1).max().unwrap_or(0);
    let face = |row, column| places.binary_search(&(row, column)).ok().map(|_| Face::Heads);
    let board = Board::from_fn(rows, columns, face).and_then(|board| board.on_grid(grid));
    board.expect("the places came from a board on this grid")
}
