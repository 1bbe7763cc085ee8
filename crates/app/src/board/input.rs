//! From the browser's events on the board to gestures.

use super::grid::Grid;
use crate::browser::latin_key;
use crate::runtime;
use coincube_session::model::{Cell, MoveId};
use coincube_session::screens::common::board::{Gesture, Stride, Target};
use gloo::events::{EventListener, EventListenerOptions};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

pub type SharedGrid = Rc<RefCell<Grid>>;

/// The element that receives the board's events, around `content`.
pub fn listening(grid: &SharedGrid, is_live: bool, content: Html) -> Html {
    html! {
        <div
            class={classes!("coins", is_live.then_some("live"))}
            onpointerdown={reading(grid, press)}
            onpointermove={reading(grid, hover)}
            onpointerup={reading(grid, release)}
            onpointerleave={runtime::sends(Gesture::Leave)}
            onpointercancel={runtime::sends(Gesture::Leave)}
            onclick={reading(grid, click)}
            onkeydown={reading(grid, key)}
        >
            { content }
        </div>
    }
}

/// Chromium takes a quick drag for a fling, though nothing scrolls, and spends the next tap on
/// ending it. Yew's own touch listeners are passive, and so cannot prevent that.
pub fn prevent_flings(grid: &SharedGrid, cells: &Element) -> EventListener {
    let grid = grid.clone();
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(cells, "touchmove", options, move |event| {
        let first = || grid.borrow().cell_of(&event.target_dyn_into()?);
        // A pan or a pinch ends the pointer's events, so then it is over no cell.
        let over = runtime::session().context.controls.board.hand.over();
        if over.is_some() && over != first() && event.cancelable() {
            event.prevent_default();
        }
    })
}

fn reading<E: 'static>(
    grid: &SharedGrid,
    read: fn(&mut Grid, &E) -> Option<Gesture>,
) -> Callback<E> {
    let grid = grid.clone();
    Callback::from(move |event: E| {
        let gesture = read(&mut grid.borrow_mut(), &event);
        if let Some(gesture) = gesture {
            runtime::dispatch(gesture);
        }
    })
}

fn cell_under(grid: &Grid, event: &PointerEvent) -> Option<Cell> {
    grid.cell_at(event.client_x(), event.client_y())
}

fn press(grid: &mut Grid, event: &PointerEvent) -> Option<Gesture> {
    (event.is_primary() && event.button() == 0).then(|| Gesture::Press(cell_under(grid, event)))
}

fn hover(grid: &mut Grid, event: &PointerEvent) -> Option<Gesture> {
    let cell = cell_under(grid, event);
    let is_news = cell != runtime::session().context.controls.board.hand.over();
    (event.is_primary() && is_news).then_some(Gesture::Hover(cell))
}

fn release(grid: &mut Grid, event: &PointerEvent) -> Option<Gesture> {
    event.is_primary().then(|| Gesture::Release(cell_under(grid, event)))
}

fn click(grid: &mut Grid, event: &MouseEvent) -> Option<Gesture> {
    let element: Element = event.target_dyn_into()?;
    let target = if let Some(id) = move_of(&element) {
        Target::Move(id)
    } else if let Some(cell) = grid.cell_of(&element) {
        grid.move_cursor(cell);
        Target::Cell(cell)
    } else {
        Target::Nothing
    };
    let is_from_pointer = event.detail() > 0;
    Some(if is_from_pointer { Gesture::Click(target) } else { Gesture::Pick(target) })
}

/// The move whose letter `element` is part of.
fn move_of(element: &Element) -> Option<MoveId> {
    element.closest("[data-move]").ok()??.get_attribute("data-move")?.parse().ok()
}

fn key(grid: &mut Grid, event: &KeyboardEvent) -> Option<Gesture> {
    let key = latin_key(event);
    let stride = stride(&key);
    // These would scroll the page. With Alt, an arrow is the browser's Back or Forward.
    if key == " " || (stride.is_some() && !event.alt_key()) {
        event.prevent_default();
    }
    let cell = grid.cell_of(&event.target_dyn_into()?)?;
    let has_control = event.ctrl_key() || event.meta_key();
    let reached = match (key.as_str(), stride) {
        _ if event.alt_key() => return None,
        ("Home", _) if has_control => grid.surface().cells().next(),
        ("End", _) if has_control => grid.surface().cells().next_back(),
        _ if has_control => return None,
        (_, Some(stride)) => Some(grid.surface().cell_after(cell, stride)?),
        (_, None) => None,
    };
    if let Some(reached) = reached {
        grid.move_cursor(reached);
        grid.focus(reached);
        return Some(Gesture::Focus(reached));
    }
    match key.as_str() {
        "Enter" | " " => Some(Gesture::Pick(Target::Cell(cell))),
        "Escape" => Some(Gesture::Cancel),
        _ => Some(Gesture::Letter(cell, key.parse().ok()?)),
    }
}

fn stride(key: &str) -> Option<Stride> {
    let (down, right) = match key {
        "ArrowUp" | "PageUp" => (-1, 0),
        "ArrowDown" | "PageDown" => (1, 0),
        "ArrowLeft" | "Home" => (0, -1),
        "ArrowRight" | "End" => (0, 1),
        _ => return None,
    };
    Some(Stride { down, right, is_far: !key.starts_with("Arrow") })
}
