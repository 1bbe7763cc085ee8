//! A grid of buttons with one tab stop, which the arrow keys move.

use crate::scrolling;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Patch {
    pub class: Classes,
    pub style: String,
    pub name: String,
    pub content: Html,
}

/// Two opposite corners of a rectangle of patches.
type Block = [usize; 2];

#[derive(PartialEq, Properties)]
pub struct MosaicProps {
    pub label: &'static str,
    pub columns: usize,
    pub patches: Vec<Patch>,
    /// One for each column and then one for each row, or none.
    pub heads: Vec<Html>,
    /// A patch that is pressed is a block of one.
    pub on_pick: Callback<Block>,
    #[prop_or_default]
    pub can_drag: bool,
    /// The patch under the pointer, or with the focus.
    #[prop_or_default]
    pub on_point: Callback<Option<usize>>,
}

#[function_component]
pub fn Mosaic(props: &MosaicProps) -> Html {
    let columns = props.columns;
    let count = props.patches.len();
    let grid = use_node_ref();
    let cursor = use_state_eq(|| 0);
    let dragged = use_state_eq(|| None::<Block>);
    // The page may be a step behind the pointer, so this is not left to the state.
    let pressed = use_mut_ref(|| None::<usize>);

    let onpointerdown = {
        let pressed = pressed.clone();
        let can_drag = props.can_drag;
        move |event: PointerEvent| {
            *pressed.borrow_mut() = patch_under(&event).filter(|_| can_drag && event.button() == 0);
        }
    };
    let onpointermove = {
        let pressed = pressed.clone();
        let dragged = dragged.setter();
        let on_point = props.on_point.clone();
        move |event: PointerEvent| {
            let patch = patch_under(&event);
            dragged.set(pressed.borrow().zip(patch).map(Block::from));
            on_point.emit(patch);
        }
    };
    let onpointerup = {
        let pressed = pressed.clone();
        let dragged = dragged.setter();
        let on_pick = props.on_pick.clone();
        move |event: PointerEvent| {
            dragged.set(None);
            // A press that stays on its patch ends in a click.
            if let Some((from, to)) = pressed.take().zip(patch_under(&event))
                && from != to
            {
                on_pick.emit([from, to]);
            }
        }
    };
    let onpointerleave = {
        let dragged = dragged.setter();
        let on_point = props.on_point.clone();
        move |_| {
            pressed.take();
            dragged.set(None);
            on_point.emit(None);
        }
    };
    let onkeydown = {
        let grid = grid.clone();
        move |event: KeyboardEvent| _ = move_focus(&grid, &event, columns)
    };
    let onfocusin = {
        let cursor = cursor.setter();
        let on_point = props.on_point.clone();
        move |event: FocusEvent| {
            if let Some(patch) = patch_of(&event.target_unchecked_into()) {
                cursor.set(patch);
                on_point.emit(Some(patch));
            }
        }
    };

    let patch = |(place, patch): (usize, &Patch)| {
        let is_dragged = dragged.is_some_and(|block| is_within(place, block, columns));
        html! {
            <button
                type="button"
                class={classes!("patch", patch.class.clone(), is_dragged.then_some("dragged"))}
                style={patch.style.clone()}
                aria-label={patch.name.clone()}
                data-patch={place.to_string()}
                tabindex={if place == (*cursor).min(count - 1) { "0" } else { "-1" }}
                onclick={props.on_pick.reform(move |_| [place, place])}
            >
                { patch.content.clone() }
            </button>
        }
    };
    let (column_heads, row_heads) = props.heads.split_at(columns.min(props.heads.len()));
    html! {
        <div class="mosaic" style={format!("--columns:{columns};--rows:{}", count / columns)}>
            <div class="column-heads">{ for column_heads.iter().cloned() }</div>
            <div class="row-heads">{ for row_heads.iter().cloned() }</div>
            <div
                ref={&grid}
                class={classes!("cells", props.can_drag.then_some("draggable"))}
                role="group"
                aria-label={props.label}
                {onpointerdown}
                {onpointermove}
                {onpointerup}
                {onpointerleave}
                {onkeydown}
                {onfocusin}
            >
                { for props.patches.iter().enumerate().map(patch) }
            </div>
        </div>
    }
}

fn is_within(patch: usize, [from, to]: Block, columns: usize) -> bool {
    let is_between =
        |at: usize, one: usize, other: usize| one.min(other) <= at && at <= one.max(other);
    is_between(patch / columns, from / columns, to / columns)
        && is_between(patch % columns, from % columns, to % columns)
}

/// A finger's events all go to the patch that it first touched, so their target will not do.
fn patch_under(event: &PointerEvent) -> Option<usize> {
    patch_of(&document().element_from_point(event.client_x() as f32, event.client_y() as f32)?)
}

fn patch_of(element: &Element) -> Option<usize> {
    element.closest("[data-patch]").ok()??.get_attribute("data-patch")?.parse().ok()
}

fn move_focus(grid: &NodeRef, event: &KeyboardEvent, columns: usize) -> Option<()> {
    let stride = match event.key().as_str() {
        _ if event.alt_key() => return None,
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        "ArrowUp" => -(columns as isize),
        "ArrowDown" => columns as isize,
        _ => return None,
    };
    event.prevent_default();
    let next = patch_of(&event.target_unchecked_into())?.checked_add_signed(stride)?;
    scrolling::focus(grid.get()?.child_nodes().item(next as u32)?.unchecked_ref());
    Some(())
}
