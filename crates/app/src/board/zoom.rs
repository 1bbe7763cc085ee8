//! Zooming and panning a large board. The style sheet works out the size that fits.

use crate::widgets::{Icon, icon_button};
use web_sys::HtmlElement;
use yew::prelude::*;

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

pub fn controls(grid: &NodeRef, columns: usize, on_zoom: Callback<Zoom>) -> Html {
    let by = |percent: i32| {
        let grid = grid.clone();
        let pixels = move || {
            grid.cast::<HtmlElement>().map_or(32, |grid| grid.offset_width() / columns as i32)
        };
        Some(on_zoom.reform(move |()| Zoom::CellPixels((pixels() * percent / 100).clamp(4, 120))))
    };
    html! {
        <div class="zoom">
            { icon_button("Zoom out", Icon::Minus, by(70)) }
            { icon_button("Show the whole board", Icon::Fit, Some(on_zoom.reform(|()| Zoom::Whole))) }
            { icon_button("Zoom in", Icon::Plus, by(143)) }
        </div>
    }
}

/// Where the board overflows, a finger pans it and moves are made by taps. Elsewhere it drags moves.
pub fn allow_panning(frame: &HtmlElement) {
    let overflows = frame.scroll_width() > frame.client_width() + 1
        || frame.scroll_height() > frame.client_height() + 1;
    let _ = frame.toggle_attribute_with_force("data-pans", overflows);
}
