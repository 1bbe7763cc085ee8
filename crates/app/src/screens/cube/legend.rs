//! What the picture is, and a little board for each colour of edge.

use crate::runtime::{presses, sends};
use crate::widgets::svg;
use coincube_draw::graph::{MoveEdges, Scene, figure};
use coincube_session::model::MoveId;
use coincube_session::model::graph::MAX_LEGEND_MOVES;
use coincube_session::screens::cube::{Cube, CubeAction, Heading};
use coincube_solver::Moves;
use std::sync::Arc;
use yew::prelude::*;

pub fn view(cube: &Cube, heading: &Heading, scene: &Scene) -> Html {
    let moves = cube.game().moves();
    let group = |(title, members): (String, Vec<&MoveEdges>)| {
        let entry = |edges: &MoveEdges| entry(moves, edges, cube.view().lit);
        html! {
            <div role="group" aria-label={title.clone()}>
                <span aria-hidden="true">{ title }</span>
                { for members.into_iter().map(entry) }
            </div>
        }
    };
    html! {
        <div class="graph-key">
            <div class="heading"><h2>{ heading.title.to_string() }</h2>{ " " }<p>{ heading.key.to_string() }</p></div>
            if (1..=MAX_LEGEND_MOVES).contains(&scene.moves.len()) {
                <div class="move-key">{ for scene.legend().into_iter().map(group) }</div>
            }
        </div>
    }
}

fn entry(moves: &Arc<Moves>, edges: &MoveEdges, lit: Option<MoveId>) -> Html {
    let id = edges.id;
    let cells = moves.all()[id].cells.iter().map(|&cell| moves.shape().cell_name(cell));
    let name = format!("Light {}, which turns {}", edges.name, cells.collect::<Vec<_>>().join(" "));
    html! {
        <button
            type="button"
            aria-label={name}
            aria-pressed={(lit == Some(id)).to_string()}
            onclick={presses(CubeAction::Light(id))}
            onfocus={sends(CubeAction::PointAtMove(Some(id)))}
            onpointerenter={sends(CubeAction::PointAtMove(Some(id)))}
            onblur={sends(CubeAction::PointAtMove(None))}
            onpointerleave={sends(CubeAction::PointAtMove(None))}
        >
            { svg("thumbnail", figure::miniature(moves, edges)) }
            { &edges.name }
        </button>
    }
}
