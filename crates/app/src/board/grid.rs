//! The board's cells in the DOM. They are patched by hand, so that a move costs the same on
//! 10,000 coins as on 16: the state is committed first, and CSS animates the difference.
//!
//! Styling 10,000 cells at once would stall the page. So the cells of a new board are all written,
//! but hidden, and are then shown a batch to a frame.

use super::marks::{Mark, Marks};
use crate::scrolling;
use coincube_draw::graph::Vec2;
use coincube_draw::picture::{Table, dial_colour};
use coincube_session::model::Cell;
use coincube_session::screens::common::board::{Input, Surface};
use coincube_solver::{Board, Face, Mark as MoveMark, Moves};
use gloo::utils::document;
use std::iter::successors;
use std::mem::replace;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// More coins than this just change, with no turn.
const MAX_ANIMATED: usize = 256;
/// From the first coin of a move starting to turn, to the last.
const RIPPLE_MILLISECONDS: usize = 120;
/// Cells shown in each frame. A new board starts with two batches, so 32×32 shows at once.
const BATCH: usize = 512;

pub struct Grid {
    element: HtmlElement,
    surface: Surface,
    marks: Marks,
    /// The one cell that Tab stops at.
    cursor: Cell,
    /// How many cells, in reading order, are no longer hidden.
    shown: usize,
    /// For each cell with a dial, how many steps it has turned, so that it can go on past 0.
    steps: Vec<isize>,
}

impl Grid {
    pub fn new(element: HtmlElement, surface: Surface, marks: Marks) -> Self {
        let mut grid =
            Self { element, surface, marks, cursor: 0, shown: 2 * BATCH, steps: Vec::new() };
        grid.rebuild();
        grid
    }

    pub fn surface(&self) -> &Surface {
        &self.surface
    }

    fn board(&self) -> &Board {
        self.surface.puzzle.board()
    }

    fn table(&self) -> Table<'_> {
        Table::of(self.surface.puzzle.moves())
    }

    pub fn show(&mut self, surface: Surface, marks: Marks) {
        let old = replace(&mut self.surface, surface);
        let old_marks = replace(&mut self.marks, marks);
        let shows_holes = |surface: &Surface| surface.input == Input::Cells;
        let has_same_cells = old.puzzle.board().same_shape(self.board())
            && Table::of(old.puzzle.moves()).pitch() == self.table().pitch()
            && shows_holes(&old) == shows_holes(&self.surface);
        if !has_same_cells {
            // An edit that keeps the size leaves in view whatever part is being edited.
            if old.puzzle.board().cells() != self.board().cells() {
                self.shown = 2 * BATCH;
            }
            return self.rebuild();
        }
        let turned = old.puzzle.board().differences(self.board());
        self.turn_dials(old.puzzle.board(), &turned);
        let is_remarked = |&cell: &Cell| old_marks.get(cell) != self.marks.get(cell);
        let remarked = old_marks.cells().chain(self.marks.cells()).filter(is_remarked);
        for cell in remarked.chain(turned.iter().copied()) {
            self.paint(cell);
        }
        self.animate(&turned);
    }

    /// Each dial goes the shorter way round, and forwards where that is no longer.
    fn turn_dials(&mut self, old: &Board, turned: &[Cell]) {
        for &cell in turned.iter().filter(|_| old.has_dials()) {
            let (ahead, faces) = (old.turns_to(self.board(), cell) as isize, old.faces() as isize);
            self.steps[cell] += if 2 * ahead > faces { ahead - faces } else { ahead };
        }
    }

    pub fn has_hidden_cells(&self) -> bool {
        self.shown < self.board().cells()
    }

    pub fn show_next_batch(&mut self) {
        self.show_cells(self.shown + BATCH);
    }

    /// Shows at least the first `count` cells.
    fn show_cells(&mut self, count: usize) {
        let columns = self.board().columns();
        for cell in self.shown..count.min(self.board().cells()) {
            let hidden = if self.hides_single_cells() {
                self.slot_of(cell)
            } else if cell % columns == 0 {
                self.row(cell / columns)
            } else {
                None
            };
            if let Some(element) = hidden {
                element.set_hidden(false);
            }
        }
        self.shown = self.shown.max(count);
    }

    /// Whole rows are hidden, unless one is more than a batch.
    fn hides_single_cells(&self) -> bool {
        self.board().columns() > BATCH
    }

    /// The attribute for a row or a cell that begins at `first`, if it `can_hide`.
    fn hidden(&self, can_hide: bool, first: Cell) -> &'static str {
        if can_hide && first >= self.shown { " hidden" } else { "" }
    }

    fn animate(&self, turned: &[Cell]) {
        let axis = axis(self.surface.puzzle.moves(), turned);
        for (order, &cell) in turned.iter().enumerate() {
            let Some(element) = self.element_of(cell) else { continue };
            let mut style = self.style(cell);
            if turned.len() <= MAX_ANIMATED {
                let delay = order * RIPPLE_MILLISECONDS / turned.len();
                style += &format!("--axis:{},{},0;--delay:{delay}ms", axis.x as i32, axis.y as i32);
            }
            let _ = element.set_attribute("style", &style);
        }
    }

    /// What puts a cell in its place, and turns its dial. Squares fall into their places.
    fn style(&self, cell: Cell) -> String {
        let mut style = String::new();
        if !self.table().has_squares() {
            let centre = self.table().centre(cell).round();
            style += &format!("--x:{};--y:{};", centre.x as i32, centre.y as i32);
        }
        if let Some(position) = dial_at(self.board(), cell) {
            style += &format!("--steps:{};--face:{};", self.steps[cell], dial_colour(position));
        }
        style
    }

    fn rebuild(&mut self) {
        let had_focus = self.element.contains(document().active_element().as_deref());
        let steps = |cell: Cell| dial_at(self.board(), cell).unwrap_or(0) as isize;
        self.steps = (0..self.board().cells()).map(steps).collect();
        let markup: String = (0..self.board().rows()).map(|row| self.row_markup(row)).collect();
        self.element.set_inner_html(&markup);
        for cell in self.marks.cells() {
            self.paint(cell);
        }
        let first_coin = self.board().coins().ones().next().unwrap_or(0);
        let cursor = if self.surface.can_pick(self.cursor) { self.cursor } else { first_coin };
        self.move_cursor(cursor);
        if had_focus {
            self.focus(cursor);
        }
    }

    fn row_markup(&self, row: usize) -> String {
        let columns = self.board().columns();
        let cells = row * columns..(row + 1) * columns;
        let has_cells = cells.clone().any(|cell| self.surface.can_pick(cell));
        let hidden = self.hidden(!self.hides_single_cells(), cells.start);
        let mut markup = if has_cells {
            format!(r#"<div role="row" aria-rowindex="{}"{hidden}>"#, row + 1)
        } else {
            format!("<div{hidden}>")
        };
        // Holes are no cells to a screen reader, so the cells around them say their columns.
        let has_holes = cells.clone().any(|cell| !self.surface.can_pick(cell));
        for (column, cell) in (1..).zip(cells) {
            let hidden = self.hidden(self.hides_single_cells(), cell);
            if self.surface.can_pick(cell) {
                let Attributes { class, name, digit } =
                    Attributes::of(self.board(), cell, &Mark::default());
                markup += r#"<div role="gridcell" tabindex="-1" "#;
                if has_holes {
                    markup += &format!(r#"aria-colindex="{column}" "#);
                }
                let style = self.style(cell);
                if !style.is_empty() {
                    markup += &format!(r#"style="{style}" "#);
                }
                markup += &format!(r#"class="{class}" aria-label="{name}"{hidden}>{digit}</div>"#);
            } else {
                markup += &format!("<div{hidden}></div>");
            }
        }
        markup + "</div>"
    }

    fn paint(&self, cell: Cell) {
        let Some(element) = self.element_of(cell) else { return };
        let unmarked = Mark::default();
        let mark = self.marks.get(cell).unwrap_or(&unmarked);
        let Attributes { class, name, digit } = Attributes::of(self.board(), cell, mark);
        if !digit.is_empty() {
            element.set_inner_html(&digit);
        }
        let _ = element.set_attribute("class", &class);
        let _ = element.set_attribute("aria-label", &name);
        let _ = element.set_attribute("data-tag", &mark.tag);
    }

    /// `None` for a cell that cannot be picked.
    fn element_of(&self, cell: Cell) -> Option<HtmlElement> {
        if !self.surface.can_pick(cell) {
            return None;
        }
        self.slot_of(cell)
    }

    /// The element in a cell's place, even that of a hole.
    fn slot_of(&self, cell: Cell) -> Option<HtmlElement> {
        let (row, column) = self.board().place(cell);
        Some(self.row(row)?.child_nodes().item(column as u32)?.unchecked_into())
    }

    fn row(&self, row: usize) -> Option<HtmlElement> {
        Some(self.element.child_nodes().item(row as u32)?.unchecked_into())
    }

    pub fn move_cursor(&mut self, cell: Cell) {
        if let Some(left) = self.element_of(self.cursor) {
            left.set_tab_index(-1);
        }
        if let Some(reached) = self.element_of(cell) {
            reached.set_tab_index(0);
        }
        self.cursor = cell;
    }

    pub fn focus(&mut self, cell: Cell) {
        self.show_cells(cell + 1);
        if let Some(element) = self.element_of(cell) {
            scrolling::focus(&element);
        }
    }

    pub fn pan_to(&mut self, cell: Cell, frame: &Element) {
        self.show_cells(cell + 1);
        if let Some(element) = self.element_of(cell) {
            scrolling::reveal_within(frame, &element);
        }
    }

    /// The cell that an event came from.
    pub fn cell_of(&self, element: &Element) -> Option<Cell> {
        if element.get_attribute("role").as_deref() != Some("gridcell") {
            return None;
        }
        let place = |element: &Element| {
            successors(element.previous_element_sibling(), Element::previous_element_sibling)
                .count()
        };
        Some(place(&element.parent_element()?) * self.board().columns() + place(element))
    }

    /// The cell under a point of the window.
    pub fn cell_at(&self, x: i32, y: i32) -> Option<Cell> {
        let area = self.element.get_bounding_client_rect();
        let across = (f64::from(x) - area.left()) / area.width();
        let down = (f64::from(y) - area.top()) / area.height();
        let point = Vec2::new(across as f32, down as f32) * self.table().size();
        self.table().cell_at(point).filter(|&cell| self.surface.can_pick(cell))
    }
}

/// Coins turn about the line of their move.
fn axis(moves: &Moves, turned: &[Cell]) -> Vec2 {
    match moves.turning(turned).map(|id| (&moves.all()[id], moves.all()[id].mark)) {
        Some((line, MoveMark::Line(direction))) => Table::of(moves).heading(line, direction),
        _ => Vec2::Y,
    }
}

struct Attributes {
    class: String,
    /// The accessible name.
    name: String,
    /// Markup, which is empty unless it is a dial.
    digit: String,
}

fn dial_at(board: &Board, cell: Cell) -> Option<usize> {
    board.position(cell).filter(|_| board.has_dials())
}

impl Attributes {
    fn of(board: &Board, cell: Cell, mark: &Mark) -> Self {
        let face = board.face(cell).map_or("empty", Face::name);
        let digit = dial_at(board, cell).map(|position| position.to_string()).unwrap_or_default();
        let (class, face) = if digit.is_empty() { (face, face) } else { ("dial", digit.as_str()) };
        Self {
            class: format!("{class} {}", mark.class),
            name: format!("{} {face}{}", board.cell_name(cell), mark.note),
            digit: if digit.is_empty() { digit } else { format!("<b>{digit}</b>") },
        }
    }
}
