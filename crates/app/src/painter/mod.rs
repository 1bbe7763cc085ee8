//! A colouring on cubes, with a brush and a list of corners for the keyboard. The lab and the tour
//! both paint with it.

mod map;

use crate::graph::Graph;
use crate::runtime::{sender, sends};
use crate::widgets::{Button, arrangement, pips, swatch};
use coincube_draw::graph::{Camera, Drawing};
use coincube_session::Action;
use coincube_session::model::Corner;
use coincube_session::model::painting::{Colouring, Cubes, PaintedCube, Painting, Stroke};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PainterProps {
    pub painting: Painting,
    /// The key in hand. Without one, the cube is only to be looked at.
    pub brush: Option<u8>,
    /// The cubes turn together.
    pub camera: Camera,
    /// The lab's cube has them.
    #[prop_or_default]
    pub has_tools: bool,
    #[prop_or_default]
    pub is_full: bool,
}

#[function_component]
pub fn Painter(props: &PainterProps) -> Html {
    let Painting { colouring, cubes, ringed } = &props.painting;
    let camera = props.camera;
    let focused = use_state_eq(|| None::<Corner>);
    let drawings = use_memo(props.painting.clone(), Painting::drawings);
    let has_tools = props.has_tools && *cubes == Cubes::One && colouring.terms().squares() > 2;
    let pointed = focused.filter(|&corner| corner < colouring.terms().corners());
    let on_point = focused.setter().to_callback();

    let graph = |&(cube, ref drawing): &(PaintedCube, Drawing)| {
        // Without tools there would be no way back from a zoom.
        let seen_by = if has_tools { camera } else { camera.drawn_back() };
        html! {
            <Graph
                label={cube.label()}
                drawing={Drawing { pointed, camera: seen_by, ..drawing.clone() }}
                on_pick={sender(move |corner| cube.stroke(corner))}
                on_camera={sender(Action::Camera)}
                {has_tools}
                is_full={props.is_full && has_tools}
            >
                if let PaintedCube::OfKey(key) = cube {
                    <p class="layouts">{ "Key " }{ swatch(Some(key)) }</p>
                }
            </Graph>
        }
    };
    html! {
        <>
            // A ring is only on the canvas, where `result_watch` would not see it come.
            <div class="cubes" data-ringed={format!("{ringed:?}")}>
                if *cubes == Cubes::Map {
                    { map::view(&props.painting, pointed, &on_point) }
                }
                { for drawings.iter().map(graph) }
            </div>
            if let Some(key) = props.brush {
                <div class="palette">
                    { brushes(colouring, key) }
                    <span class="aside">{ legend(*cubes) }</span>
                    if *cubes != Cubes::Map {
                        { corner_list(colouring, &on_point) }
                    }
                </div>
            }
        </>
    }
}

fn brushes(colouring: &Colouring, key_in_hand: u8) -> Html {
    let brush = |key: u8| {
        Button::new("brush", swatch(Some(key)), sends(Stroke::Choose(key)))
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
                { arrangement(&colouring.corner_name(corner)) }
            </button>
        }
    };
    html! {
        <div class="corners" role="group" aria-label="Corners">
            { for (0..colouring.terms().corners()).map(corner_button) }
        </div>
    }
}

fn legend(cubes: Cubes) -> Html {
    match cubes {
        Cubes::One | Cubes::Map => html! { <>{ pips(&[0]) }{ " lacks key 0" }</> },
        Cubes::EachKey | Cubes::Stacked => "A ring reaches the key. × is ruled out.".into(),
    }
}
