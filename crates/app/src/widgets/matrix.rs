//! A matrix that scrolls, with its names and right-hand sides always in view.

use super::figures::svg;
use crate::browser::SizeWatch;
use coincube_draw::picture::MatrixPicture;
use std::ops::Range;
use std::rc::Rc;
use web_sys::{DomRect, Element};
use yew::prelude::*;

/// A row, a column, both or neither.
pub type Lines = (Option<usize>, Option<usize>);

/// A line is still in view with this share of it hidden, which is no part of a figure.
const SLACK: f64 = 0.25;

#[derive(PartialEq, Properties)]
pub struct MatrixProps {
    pub label: String,
    pub picture: Rc<MatrixPicture>,
    /// These are scrolled into view whenever they change.
    pub followed: Lines,
    pub on_choose: Callback<Lines>,
}

#[function_component]
pub fn Matrix(MatrixProps { label, picture, followed, on_choose }: &MatrixProps) -> Html {
    let frame = use_node_ref();
    let size = (picture.rows.len(), picture.columns.len());
    let in_view = use_state_eq(|| 0..size.1);
    let measure = use_callback(size, {
        let (frame, in_view) = (frame.clone(), in_view.setter());
        move |(), &size| {
            if let Some(view) = MatrixView::measure(&frame, size) {
                in_view.set(view.columns.in_view());
            }
        }
    });
    use_effect_with((frame.clone(), measure.clone()), |(frame, measure)| {
        let measure = measure.clone();
        let watch = frame.cast().and_then(|it| SizeWatch::new(&it, move || measure.emit(())));
        move || drop(watch)
    });
    let [names, entries, sums] = picture.widths(&in_view);
    // Wider right-hand sides may cover the column that is followed.
    use_effect_with((*followed, sums), {
        let (frame, measure) = (frame.clone(), measure.clone());
        move |&(followed, _)| {
            if let Some(view) = MatrixView::measure(&frame, size) {
                view.show(followed);
            }
            measure.emit(());
        }
    });
    let onclick = {
        let (frame, on_choose) = (frame.clone(), on_choose.clone());
        move |event: MouseEvent| {
            if let Some(MatrixView { rows, columns, .. }) = MatrixView::measure(&frame, size) {
                on_choose.emit((rows.at(event.client_y()), columns.at(event.client_x())));
            }
        }
    };
    let [heads, rows] = picture.heights();
    let style =
        format!("--names:{names};--entries:{entries};--sums:{sums};--heads:{heads};--rows:{rows}");
    let onscroll = measure.reform(drop);
    html! {
        <div ref={frame} class="matrix" role="img" aria-label={label.clone()} tabindex="0" {onscroll}>
            <div {style} {onclick}>
                <i />{ svg("column-names", picture.column_names_svg()) }<i />
                { svg("row-names", picture.row_names_svg()) }
                { svg("ones", picture.entries_svg()) }
                { svg("sums", picture.sums_svg(&in_view)) }
            </div>
        </div>
    }
}

/// Where the matrix is in the window just now.
struct MatrixView {
    frame: Element,
    rows: Axis,
    columns: Axis,
}

/// The rows or the columns, in pixels of the window.
struct Axis {
    count: usize,
    /// Where the first begins.
    start: f64,
    pitch: f64,
    /// The part that no name or right-hand side covers.
    uncovered: Range<f64>,
}

impl MatrixView {
    fn measure(frame: &NodeRef, (rows, columns): (usize, usize)) -> Option<Self> {
        let frame: Element = frame.cast()?;
        let bounds = |part: &str| -> Option<DomRect> {
            Some(frame.query_selector(part).ok()??.get_bounding_client_rect())
        };
        let ones = bounds(".ones")?;
        let bottom = frame.get_bounding_client_rect().top() + f64::from(frame.client_height());
        let rows = Axis {
            count: rows,
            start: ones.top(),
            pitch: ones.height() / rows as f64,
            uncovered: bounds(".column-names")?.bottom()..bottom,
        };
        let columns = Axis {
            count: columns,
            start: ones.left(),
            pitch: ones.width() / columns as f64,
            uncovered: bounds(".row-names")?.right()..bounds(".sums")?.left(),
        };
        Some(Self { frame, rows, columns })
    }

    fn show(&self, (row, column): Lines) {
        self.frame.scroll_by_with_x_and_y(self.columns.scroll_to(column), self.rows.scroll_to(row));
    }
}

impl Axis {
    /// How many lines come before a point.
    fn lines_before(&self, pixel: f64) -> f64 {
        (pixel - self.start) / self.pitch
    }

    fn in_view(&self) -> Range<usize> {
        let first = (self.lines_before(self.uncovered.start) - SLACK).ceil() as usize;
        let end = (self.lines_before(self.uncovered.end) + SLACK) as usize;
        first..end.min(self.count)
    }

    /// `None` on a name or a right-hand side.
    fn at(&self, pixel: i32) -> Option<usize> {
        let pixel = Some(f64::from(pixel)).filter(|pixel| self.uncovered.contains(pixel))?;
        Some(self.lines_before(pixel) as usize).filter(|&line| line < self.count)
    }

    /// The scroll that brings a line to the middle, unless it is in view.
    fn scroll_to(&self, line: Option<usize>) -> f64 {
        line.filter(|line| !self.in_view().contains(line)).map_or(0.0, |line| {
            let middle = self.uncovered.start.midpoint(self.uncovered.end);
            self.start + (line as f64 + 0.5) * self.pitch - middle
        })
    }
}
