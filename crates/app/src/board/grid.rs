//! The board's cells in the DOM. They are patched by hand, so that a move costs the same on
//! 10,000 coins as on 16: the state is committed first, and CSS animates the difference.

use super::marks::{Mark, Marks};
use coincube_solver::{Board, Face, Mark as MoveMark, Puzzle};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

const MAX_ANIMATED: usize = 256;

pub struct Grid {
    element: HtmlElement,
    /// What is on show: the coins, and whether holes can be picked.
    shown: Option<(Board, bool)>,
    marks: Marks,
    /// The one cell that Tab stops at.
    cursor: usize,
}

impl Grid {
    pub fn new(element: HtmlElement) -> Self {
        Self { element, shown: None, marks: Marks::default(), cursor: 0 }
    }

    pub fn show(&mut self, puzzle: &Puzzle, marks: Marks, has_holes: bool) {
        let board = puzzle.board();
        let old = self.shown.replace((board.clone(), has_holes));
        let old_marks = std::mem::replace(&mut self.marks, marks);
        let Some((old, _)) =
            old.filter(|(old, had_holes)| old.same_shape(board) && *had_holes == has_holes)
        else {
            return self.rebuild(board);
        };
        let turned = old.tails().xor(board.tails()).to_vec();
        let remarked = old_marks
            .cells()
            .chain(self.marks.cells())
            .filter(|&cell| old_marks.get(cell) != self.marks.get(cell));
        remarked.chain(turned.iter().copied()).for_each(|cell| _ = self.paint(board, cell));
        // Coins turn about the line of their move.
        let line = Some(&turned)
            .filter(|turned| turned.len() <= MAX_ANIMATED)
            .and_then(|turned| puzzle.moves().turning(turned));
        let (down, right) = match line.map(|index| puzzle.moves().all()[index].mark) {
            Some(MoveMark::Line(direction)) => direction.step(),
            _ => (1, 0),
        };
        for (order, cell) in turned.iter().filter_map(|&cell| self.cell(cell)).enumerate() {
            let _ = if turned.len() <= MAX_ANIMATED {
                cell.set_attribute(
                    "style",
                    &format!("--axis:{right},{down},0;--delay:{}ms", order * 120 / turned.len()),
                )
            } else {
                cell.remove_attribute("style")
            };
        }
    }

    fn rebuild(&mut self, board: &Board) {
        let had_focus = self.element.contains(document().active_element().as_deref());
        let mut markup = String::new();
        for row in 0..board.rows() {
            let cells = row * board.columns()..(row + 1) * board.columns();
            markup += if cells.clone().any(|cell| self.can_pick(cell)) {
                r#"<div role="row">"#
            } else {
                "<div>"
            };
            for cell in cells {
                let [class, name, _] = describe(board, cell, &Mark::default());
                markup += &if self.can_pick(cell) {
                    format!(
                        r#"<div role="gridcell" tabindex="-1" class="{class}" aria-label="{name}"></div>"#
                    )
                } else {
                    "<div></div>".into()
                };
            }
            markup += "</div>";
        }
        self.element.set_inner_html(&markup);
        self.marks.cells().for_each(|cell| _ = self.paint(board, cell));
        let cursor =
            [self.cursor].into_iter().chain(board.coins().ones()).find(|&cell| self.can_pick(cell));
        self.move_cursor(cursor.unwrap_or(0), had_focus);
    }

    fn paint(&self, board: &Board, cell: usize) -> Option<()> {
        let element = self.cell(cell).filter(|_| self.can_pick(cell))?;
        let values = describe(board, cell, self.marks.get(cell).unwrap_or(&Mark::default()));
        ["class", "aria-label", "data-tag"]
            .iter()
            .zip(values)
            .try_for_each(|(name, value)| element.set_attribute(name, &value).ok())
    }

    fn cell(&self, cell: usize) -> Option<HtmlElement> {
        let (row, column) = self.shown.as_ref()?.0.place(cell);
        Some(
            self.element
                .child_nodes()
                .item(row as u32)?
                .child_nodes()
                .item(column as u32)?
                .unchecked_into(),
        )
    }

    pub fn can_pick(&self, cell: usize) -> bool {
        self.shown.as_ref().is_some_and(|(board, has_holes)| {
            board.coins().get(cell) || (*has_holes && cell < board.cells())
        })
    }

    pub fn move_cursor(&mut self, cell: usize, takes_focus: bool) {
        for (at, index) in [(self.cursor, -1), (cell, 0)] {
            self.cell(at)
                .filter(|_| self.can_pick(at))
                .inspect(|element| element.set_tab_index(index));
        }
        self.cursor = cell;
        let _ = self.cell(cell).filter(|_| takes_focus).map(|element| element.focus());
    }

    /// The cell that an event came from.
    pub fn cell_of(&self, element: &Element) -> Option<usize> {
        let place = |element: &Element| {
            std::iter::successors(
                element.previous_element_sibling(),
                Element::previous_element_sibling,
            )
            .count()
        };
        let row = element
            .parent_element()
            .filter(|_| element.get_attribute("role").as_deref() == Some("gridcell"))?;
        Some(place(&row) * self.shown.as_ref()?.0.columns() + place(element))
    }

    /// The cell under a point of the window.
    pub fn cell_at(&self, x: i32, y: i32) -> Option<usize> {
        let (board, area) = (&self.shown.as_ref()?.0, self.element.get_bounding_client_rect());
        let index = |share: f64, count: usize| {
            (0.0..1.0).contains(&share).then_some((share * count as f64) as usize)
        };
        let row = index((f64::from(y) - area.top()) / area.height(), board.rows())?;
        Some(
            row * board.columns()
                + index((f64::from(x) - area.left()) / area.width(), board.columns())?,
        )
        .filter(|&cell| self.can_pick(cell))
    }
}

/// A cell's class, accessible name and tag.
fn describe(board: &Board, cell: usize, mark: &Mark) -> [String; 3] {
    let face = board.face(cell).map_or("empty", Face::name);
    [
        format!("{face} {}", mark.class),
        format!("{} {face}{}", board.cell_name(cell), mark.note),
        mark.tag.clone(),
    ]
}
