//! The graph's component: its canvas, the card beside a corner, and whatever its owner puts round it.

use super::handle::{Controls, Handle, Hover};
use super::paper::use_paper_copy;
use super::pointer;
use super::tools::Tools;
use crate::browser::{self, SizeWatch};
use crate::full_screen::use_full_screen;
use crate::runtime::sends;
use crate::widgets::{Button, Icon, icon_button, optional, small_thumbnail};
use coincube_draw::graph::{Camera, Corner, Drag, Drawing};
use coincube_session::Action;
use coincube_session::model::Look;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GraphProps {
    pub label: AttrValue,
    pub drawing: Drawing,
    pub on_pick: Callback<Corner>,
    /// Called when a turn or a zoom ends.
    #[prop_or_default]
    pub on_camera: Callback<Camera>,
    #[prop_or_default]
    pub has_tools: bool,
    /// Of its tools, only those that zoom are shown.
    #[prop_or_default]
    pub is_brief: bool,
    /// Shows the corner under the pointer, in place of the card.
    #[prop_or_default]
    pub on_point: Option<Callback<Option<Corner>>>,
    /// It fills the screen.
    #[prop_or_default]
    pub is_full: bool,
    #[prop_or_default]
    pub is_turning: bool,
    /// Asks for it to turn slowly.
    #[prop_or_default]
    pub on_turn: Option<Callback<()>>,
    /// Legends and controls, which go full screen with the picture.
    #[prop_or_default]
    pub children: Html,
    /// What stands in for the rest of the page then.
    #[prop_or_default]
    pub when_full: Html,
}

#[function_component]
pub fn Graph(props: &GraphProps) -> Html {
    let drawing = &props.drawing;
    let frame = use_node_ref();
    let canvas = use_node_ref();
    let hover = use_state_eq(|| None::<Hover>);
    let chosen_drag = use_state(|| Drag::Turn);
    let is_full = props.is_full;
    use_full_screen(frame.clone(), is_full, sends(Action::FullScreen(false)));

    let drags = [*chosen_drag, Drag::Turn];
    let controls = Controls {
        drag: drags.into_iter().find(|drag| drag.suits(drawing.scene.space)).unwrap_or(Drag::Pan),
        can_zoom: props.has_tools,
        on_camera: props.on_camera.clone(),
        on_pick: props.on_pick.clone(),
        on_hover: match &props.on_point {
            Some(on_point) => on_point.reform(|hover: Option<Hover>| hover.map(|it| it.corner)),
            None => hover.setter().to_callback(),
        },
    };
    let handle = use_memo((), |()| Handle::new(canvas.clone(), drawing.clone(), controls.clone()));
    use_effect_with(canvas.clone(), {
        let handle = Handle::clone(&handle);
        move |canvas| {
            let watching = canvas.cast().map(|canvas| watch(&canvas, handle));
            move || drop(watching)
        }
    });
    let paper_copy = use_paper_copy(Handle::clone(&handle));
    let can_turn = drawing.scene.space > 2 && browser::wants_motion();
    let is_turning = props.is_turning && can_turn;
    handle.show(drawing.clone(), is_turning, controls);

    let tools = Tools {
        handle: &handle,
        drawing,
        on_drag: chosen_drag.setter().to_callback(),
        is_turning,
        on_turn: props.on_turn.clone().filter(|_| can_turn),
    };
    let is_guest = browser::is_framed() && !is_full;
    html! {
        <div ref={frame} class={classes!("graph", is_full.then_some("full"), is_guest.then_some("guest"))}>
            { props.children.clone() }
            <div class="canvases">
                <canvas ref={canvas} role="img" tabindex="0" aria-label={&props.label} />
                <div ref={paper_copy} class="paper-copy" />
                { optional(card(drawing, *hover)) }
            </div>
            if props.has_tools {
                { if props.is_brief { tools.zoom_only() } else { tools.view() } }
            }
            if props.has_tools && (!props.is_brief || is_full || is_guest) {
                { enlarge(is_full) }
            }
            if is_guest && props.has_tools {
                { how_to_choose() }
            }
            if is_full {
                <p class="when-full" aria-live="polite">{ props.when_full.clone() }</p>
            }
        </div>
    }
}

fn watch(canvas: &Element, handle: Handle) -> impl Sized + use<> {
    let pointers = pointer::listen(canvas, &handle);
    // A browser may take a canvas's pixels away, when the GPU resets or memory runs short.
    let restored = EventListener::new(canvas, "contextrestored", {
        let handle = handle.clone();
        move |_| handle.redraw()
    });
    // The session learns where the camera is only when it rests, and a link must have it.
    let before_click = EventListenerOptions::run_in_capture_phase();
    let clicks = EventListener::new_with_options(&document(), "click", before_click, {
        let handle = handle.clone();
        move |event| {
            let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            if target.is_some_and(|it| matches!(it.closest("[data-stops-turning]"), Ok(Some(_)))) {
                handle.stop_turning();
            }
        }
    });
    (pointers, restored, clicks, SizeWatch::new(canvas, move || handle.redraw()))
}

/// On another site's page, a graph leaves scrolling alone until it has the focus.
fn how_to_choose() -> Html {
    let (before, after) = if browser::matches_media("(hover: none)") {
        ("Tap the picture to drag and pinch it.", "Swipe outside the picture to scroll.")
    } else {
        ("Click the picture to zoom with the wheel.", "Click outside it to scroll past again.")
    };
    html! { <p class="how-to-choose"><span>{ before }</span><span>{ after }</span></p> }
}

fn enlarge(is_full: bool) -> Button {
    let (label, icon) =
        if is_full { ("Leave full screen", Icon::Close) } else { ("Full screen", Icon::Fit) };
    icon_button(label, icon, Action::FullScreen(!is_full)).styled("button square enlarge")
}

fn card(drawing: &Drawing, hover: Option<Hover>) -> Option<Html> {
    let corner =
        hover.map(|hover| hover.corner).or(drawing.pointed.filter(|_| drawing.marker.is_none()))?;
    // The pointer may still be over a corner of a larger scene.
    if corner >= drawing.scene.corners() {
        return None;
    }
    let side = hover.is_some_and(|hover| hover.is_on_left).then_some("right");
    Some(html! {
        <div class={classes!("card", side)}>
            if let Some(board) = drawing.corners.board(corner) {
                { small_thumbnail(&board, drawing.corners.wraps(), Look::Coins) }
            }
            <span>{ drawing.corners.describe(corner) }</span>
        </div>
    })
}
