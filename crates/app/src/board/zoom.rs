//! Zooming and panning a large board. The style sheet works out the size that fits.

use crate::runtime::{dispatch, session};
use crate::widgets::{Button, Icon};
use coincube_session::Report;
use coincube_session::model::gesture::Pointer;
use gloo::utils::window;
use web_sys::HtmlElement;
use yew::prelude::*;

const MIN_CELL_PIXELS: i32 = 4;
const MAX_CELL_PIXELS: i32 = 120;
const PANS: &str = "data-pans";

#[derive(Clone, Copy)]
pub enum Zoom {
    /// Fits, unless the coins would be too small to touch.
    Touchable,
    Whole,
    CellPixels(i32),
}

impl Zoom {
    pub fn style(self) -> String {
        match self {
            Self::Touchable => String::new(),
            Self::Whole => "--least:1px".into(),
            Self::CellPixels(pixels) => format!("--cell:{pixels}px"),
        }
    }
}

pub fn controls(grid: &HtmlElement, coins_across: f32, on_zoom: &Callback<Zoom>) -> Html {
    let scale_by = |percent: i32| {
        let grid = grid.clone();
        on_zoom.reform(move |_: MouseEvent| {
            let width = grid.offset_width();
            let cell = (width as f32 / coins_across) as i32;
            Zoom::CellPixels((cell * percent / 100).clamp(MIN_CELL_PIXELS, MAX_CELL_PIXELS))
        })
    };
    html! {
        <div class="zoom">
            { Button::icon("Zoom out", Icon::Minus, scale_by(70)) }
            { Button::icon("Show the whole board", Icon::Fit, on_zoom.reform(|_| Zoom::Whole)) }
            { Button::icon("Zoom in", Icon::Plus, scale_by(143)) }
        </div>
    }
}

pub fn pans(frame: &HtmlElement) -> bool {
    frame.has_attribute(PANS)
}

/// Where the board overflows, a finger pans it and taps make moves. Elsewhere it drags moves.
pub fn allow_panning(frame: &HtmlElement) {
    let overflows = frame.scroll_width() > frame.client_width() + 1
        || frame.scroll_height() > frame.client_height() + 1;
    let _ = frame.toggle_attribute_with_force(PANS, overflows);

    let is_touch =
        matches!(window().match_media("(pointer: coarse)"), Ok(Some(it)) if it.matches());
    let pointer = match (is_touch, overflows) {
        (false, _) => Pointer::Mouse,
        (true, false) => Pointer::Finger,
        (true, true) => Pointer::FingerThatPans,
    };
    if pointer != session().context.pointer {
        dispatch(Report::Pointer(pointer));
    }
}
