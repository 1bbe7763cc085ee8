//! The board's component: its labels, cells, layers and zoom.

use super::grid::Grid;
use super::input::{self, SharedGrid};
use super::layers::{Layer, LayerView};
use super::marks::Marks;
use super::zoom::{self, Zoom};
use crate::browser::SizeWatch;
use coincube_draw::picture::{CELL, Table, escaped};
use coincube_session::model::Cell;
use coincube_session::screens::common::board::{Hand, Input, Preview, Surface};
use coincube_solver::{Board, column_name};
use gloo::events::EventListener;
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::document;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

/// A board with a longer side gets zoom buttons.
const MAX_UNZOOMED_SIDE: f32 = 10.0;
/// Labels that the browser draws or skips together.
const LABELS_PER_RUN: usize = 50;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub surface: Surface,
    pub hand: Hand,
    pub marks: Marks,
    pub layers: Vec<Layer>,
    pub is_lamps: bool,
    /// In place of the columns' letters, unless it is empty.
    pub column_names: Vec<String>,
    pub followed: Vec<Cell>,
}

impl BoardProps {
    fn board(&self) -> &Board {
        self.surface.puzzle.board()
    }

    fn table(&self) -> Table<'_> {
        Table::of(self.surface.puzzle.moves())
    }

    /// The screen's marks, and over them the gesture's.
    fn all_marks(&self) -> Marks {
        let mut marks = self.marks.clone();
        if let Preview::Ready(id) = *self.hand.preview() {
            marks.add(&self.surface.puzzle.moves().all()[id].cells, "previewed", "");
        }
        marks.add(self.hand.picked(), "picked", "picked");
        marks
    }
}

pub struct BoardView {
    frame: NodeRef,
    /// Yew may leave `rendered` until after a frame, so the cells are written before it is reached.
    cells: HtmlElement,
    grid: SharedGrid,
    zoom: Zoom,
    /// Built once for a size, since a long edge has thousands.
    labels: Html,
    is_resized: bool,
    has_cells_to_follow: bool,
    size_watch: Option<SizeWatch>,
    fling_guard: Option<EventListener>,
    /// The frame in which more of a large board will be shown.
    next_batch: Option<AnimationFrame>,
}

pub enum Message {
    Zoom(Zoom),
    ShowNextBatch,
}

impl BoardView {
    fn show_cells(&self, props: &BoardProps) {
        describe(&self.cells, props);
        self.grid.borrow_mut().show(props.surface.clone(), props.all_marks());
    }

    fn ask_for_next_batch(&mut self, context: &Context<Self>) {
        let link = context.link().clone();
        let is_unfinished = self.grid.borrow().has_hidden_cells();
        self.next_batch = is_unfinished
            .then(|| request_animation_frame(move |_| link.send_message(Message::ShowNextBatch)));
    }
}

impl Component for BoardView {
    type Message = Message;
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let cells: HtmlElement =
            document().create_element("div").expect("div is an element").unchecked_into();
        describe(&cells, props);
        let grid = Grid::new(cells.clone(), props.surface.clone(), props.all_marks());
        Self {
            frame: NodeRef::default(),
            cells,
            grid: Rc::new(RefCell::new(grid)),
            zoom: Zoom::Touchable,
            labels: labels(context.props()),
            is_resized: false,
            has_cells_to_follow: false,
            size_watch: None,
            fling_guard: None,
            next_batch: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &BoardProps) -> bool {
        let table = context.props().table();
        let is_resized = table.size() != old.table().size() || table.pitch() != old.table().pitch();
        if is_resized || context.props().column_names != old.column_names {
            self.labels = labels(context.props());
        }
        if is_resized {
            self.zoom = Zoom::Touchable;
            self.is_resized = true;
        }
        self.has_cells_to_follow |= context.props().followed != old.followed;
        // Cells of another size wait for the style that lays them out.
        if !self.is_resized {
            self.show_cells(context.props());
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Zoom(zoom) => {
                self.zoom = zoom;
                true
            }
            Message::ShowNextBatch => {
                self.grid.borrow_mut().show_next_batch();
                self.ask_for_next_batch(context);
                false
            }
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let table = props.table();
        let rows = props.board().rows();
        let moves = props.surface.puzzle.moves();
        let layer =
            |layer: &Layer| html! { <LayerView moves={moves.clone()} layer={layer.clone()} /> };
        let (class, previewed) = match props.hand.preview() {
            Preview::Nothing => ("layer faint", Vec::new()),
            Preview::Through(set) => ("layer faint", set.clone()),
            Preview::Fitting(set) => ("layer possible", set.clone()),
            &Preview::Ready(id) => ("layer", vec![id]),
        };
        let form = match table.pitch() {
            None => "touching round",
            _ if table.has_squares() => "",
            _ => "touching",
        };
        let is_live = props.surface.input != Input::None;
        let content = html! {
                    <>
        { Html::VRef(self.cells.clone().into()) }
                        if table.pitch().is_none() {
                            <div class="layers">
                                <LayerView moves={moves.clone()} layer={Layer::CoinNames} class="layer names" />
                            </div>
                        }
                        <div class="layers">{ for props.layers.iter().map(layer) }</div>
                        <div class="layers">
                            <LayerView moves={moves.clone()} layer={Layer::Capsules(previewed)} {class} />
                        </div>
                    </>
                };
        let digits = rows.to_string().len();
        let zoom = self.zoom.style();
        let size = table.size_in_cells();
        let pitch = table.pitch().unwrap_or_default() / CELL as f32;
        let style = format!(
            "--columns:{};--rows:{};--across:{};--down:{};--row-digits:{digits};--faces:{};{zoom}",
            size.x,
            size.y,
            pitch.x,
            pitch.y,
            props.board().faces()
        );
        let kinds = [
            (props.marks.has_tags() || props.board().has_dials()).then_some("tagged"),
            props.is_lamps.then_some("lamps"),
            (!props.column_names.is_empty()).then_some("named"),
        ];
        html! {
            <div class="board-area">
                <div class="board-frame" ref={&self.frame}>
                    <div class={classes!("board", form, kinds.to_vec())} {style}>
                        { self.labels.clone() }
                        { input::listening(&self.grid, is_live, content) }
                    </div>
                </div>
                if size.max_element() > MAX_UNZOOMED_SIDE {
                    { zoom::controls(&self.cells, size.x, &context.link().callback(Message::Zoom)) }
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(frame) = self.frame.cast() else { return };
        if std::mem::take(&mut self.is_resized) {
            self.show_cells(context.props());
            zoom::allow_panning(&frame);
        }
        if std::mem::take(&mut self.has_cells_to_follow) && zoom::pans(&frame) {
            for &cell in &context.props().followed {
                self.grid.borrow_mut().pan_to(cell, &frame);
            }
        }
        self.ask_for_next_batch(context);
        if is_first {
            self.fling_guard = Some(input::prevent_flings(&self.grid, &self.cells));
            self.size_watch = SizeWatch::new(&self.cells, move || zoom::allow_panning(&frame));
        }
    }
}

fn describe(cells: &HtmlElement, props: &BoardProps) {
    let (rows, columns) = (props.board().rows(), props.board().columns());
    let name = match props.table().pitch() {
        None => format!("Board, a ring of {columns}"),
        _ if props.table().has_squares() => format!("Board, {rows} by {columns}"),
        _ => format!("Board, {rows} staggered rows"),
    };
    let attributes = [
        ("role", "grid".into()),
        ("aria-label", name),
        ("aria-rowcount", rows.to_string()),
        ("aria-colcount", columns.to_string()),
    ];
    for (attribute, value) in attributes {
        // To write the same value again would count as a change of the picture.
        if cells.get_attribute(attribute).as_ref() != Some(&value) {
            let _ = cells.set_attribute(attribute, &value);
        }
    }
}

fn labels(props: &BoardProps) -> Html {
    let board = props.board();
    let edge = |class: &str, count: usize, name: &dyn Fn(usize) -> String| {
        let run = |first: usize| {
            let places = first..count.min(first + LABELS_PER_RUN);
            let length = places.len();
            let spans: String = places.map(|at| format!("<span>{}</span>", name(at))).collect();
            format!(r#"<div style="--count:{length}">{spans}</div>"#)
        };
        let runs: String = (0..count).step_by(LABELS_PER_RUN).map(run).collect();
        format!(r#"<div class="{class}" aria-hidden="true">{runs}</div>"#)
    };
    let columns = edge("column-labels", board.columns(), &|column| {
        props.column_names.get(column).map_or_else(|| column_name(column), |name| escaped(name))
    });
    let rows = edge("row-labels", board.rows(), &|row| (row + 1).to_string());
    Html::from_html_unchecked((columns + &rows).into())
}
