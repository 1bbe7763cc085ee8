//! A colouring on cubes, with a brush and a list of corners for the keyboard. The lab and the tour
//! both paint with it.

use crate::graph::Graph;
use crate::runtime::{sender, sends};
use crate::widgets::{Button, button};
use coincube_draw::colour::Colour;
use coincube_draw::graph::{Camera, Drawing};
use coincube_session::Corner;
use coincube_session::figure::FigureAction;
use coincube_session::lab::{Colouring, Cubes, PaintedCube, Painting, Stroke};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PainterProps {
    pub painting: Painting,
    /// The key in hand. Without one, the cube is only to be looked at.
    pub brush: Option<u8>,
    #[prop_or_default]
    pub can_save: bool,
}

#[function_component]
pub fn Painter(props: &PainterProps) -> Html {
    let Painting { colouring, cubes, .. } = &props.painting;
    // The cubes turn together.
    let camera = use_state(Camera::default);
    let focused = use_state_eq(|| None::<Corner>);
    let drawings = use_memo(props.painting.clone(), Painting::drawings);
    let has_tools =
        *cubes == Cubes::KeyAxis || (*cubes == Cubes::One && colouring.terms().squares() > 2);

    let graph = |&(cube, ref drawing): &(PaintedCube, Drawing)| {
        let is_drawn =
            |&corner: &Corner| cube != PaintedCube::KeyAxis && corner < drawing.scene.corners();
        // Without tools there would be no way back from a zoom.
        let seen_by = if has_tools { *camera } else { camera.drawn_back() };
        html! {
            <Graph
                label={cube.label()}
                drawing={Drawing { pointed: focused.filter(is_drawn), camera: seen_by, ..drawing.clone() }}
                on_pick={sender(move |corner| cube.stroke(corner))}
                on_camera={camera.setter().to_callback()}
                {has_tools}
                on_save={props.can_save.then(|| sender(FigureAction::Open))}
            />
        }
    };
    html! {
        <>
            <div class="cubes" style={format!("--count:{}", drawings.len())}>
                { for drawings.iter().map(graph) }
            </div>
            if let Some(key) = props.brush {
                <div class="palette">
                    { brushes(colouring, key) }
                    if props.can_save && !has_tools {
                        { button("Save a figure", FigureAction::Open(camera.drawn_back())) }
                    }
                    { corner_list(colouring, &focused.setter().to_callback()) }
                </div>
            }
        </>
    }
}

fn brushes(colouring: &Colouring, key_in_hand: u8) -> Html {
    let brush = |key: u8| {
        Button::new("brush", swatch(Some(key)), sends(Stroke::Dip(key)))
            .labelled(format!("Paint with key {key}"))
            .down(key == key_in_hand)
    };
    html! {
        <div class="row tight" role="group" aria-label="Brush">
            <span class="aside">{ "Key" }</span>
            { for (0..colouring.terms().keys() as u8).map(brush) }
        </div>
    }
}

fn corner_list(colouring: &Colouring, on_focus: &Callback<Option<Corner>>) -> Html {
    let corner_button = |corner: Corner| {
        html! {
            <button
                type="button"
                class="corner"
                aria-label={colouring.describe(corner)}
                onclick={sends(Stroke::Corner(corner))}
                onfocus={on_focus.reform(move |_| Some(corner))}
                onblur={on_focus.reform(|_| None)}
            >
                { swatch(colouring.painted()[corner]) }
                { colouring.corner_name(corner) }
            </button>
        }
    };
    html! {
        <div class="corners" role="group" aria-label="Corners">
            { for (0..colouring.terms().corners()).map(corner_button) }
        </div>
    }
}

fn swatch(key: Option<u8>) -> Html {
    let style = format!("background:{}", Colour::of_key(key).css());
    let number = key.map(|key| key.to_string()).unwrap_or_default();
    html! { <span class="swatch" {style}>{ number }</span> }
}
