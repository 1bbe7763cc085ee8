//! What colour means in the picture: a little board for each move, or a number for each shade.

use crate::runtime::sends;
use crate::widgets::svg;
use coincube_draw::colour::Colour;
use coincube_draw::graph::{MoveEdges, figure};
use coincube_session::model::graph::{GraphLayout, MAX_LEGEND_MOVES};
use coincube_session::screens::cube::{ColourKey, Cube, CubeAction};
use yew::prelude::*;

pub fn view(cube: &Cube, drawn: &GraphLayout) -> Html {
    let key = ColourKey::of(drawn);
    let moves = &drawn.scene.moves;
    let has_moves = key == ColourKey::Moves && moves.len() <= MAX_LEGEND_MOVES;
    let entry = |edges: &MoveEdges| {
        html! {
            <li
                onpointerenter={sends(CubeAction::PointAtMove(Some(edges.id)))}
                onpointerleave={sends(CubeAction::PointAtMove(None))}
            >
                { svg("thumbnail", figure::miniature(cube.game().moves(), edges)) }
                { &edges.name }
            </li>
        }
    };
    let swatch = |(colour, number): (Colour, String)| {
        let style = format!("background:{};color:{}", colour.css(), colour.contrasting().css());
        html! { <li class="shade" {style}>{ number }</li> }
    };
    html! {
        <div class="graph-key">
            <p>{ key.title() }</p>
            // The keyboard must be able to scroll a long one.
            <ul aria-label="Legend" tabindex="0">
                { for moves.iter().filter(|_| has_moves).map(entry) }
                { for key.swatches().into_iter().map(swatch) }
            </ul>
        </div>
    }
}
