//! The board beside the graph. A move on it has the colour of its edges.

use crate::board::{Decoration, board};
use coincube_draw::graph::{Drawing, EdgeStyle};
use coincube_session::Session;
use coincube_session::screens::cube::Cube;
use yew::prelude::*;

pub fn view(session: &Session, cube: &Cube, drawing: &Drawing) -> Html {
    let preview = cube.preview();
    let mut decoration = Decoration::default();
    let outlined = cube
        .outlined_move(&session.context)
        .filter(|_| preview.is_none() && drawing.begun_moves.is_empty());
    if let Some(id) = outlined {
        let is_next = cube.route().is_some_and(|route| route.left().first() == Some(&id));
        let note = if is_next { "in the next move" } else { "in the lit move" };
        decoration.add_moves(cube.game().moves(), &[id], 0, note);
    }
    let only_begun =
        drawing.begun_moves.first().copied().filter(|_| drawing.begun_moves.len() == 1);
    let edges = drawing.scene.moves.iter().find(|edges| Some(edges.id) == outlined.or(only_begun));
    let coloured = edges.filter(|_| drawing.edge_style == EdgeStyle::Coloured);
    let style = coloured.map(|edges| format!("--move:{}", edges.colour.css()));
    html! {
        <div class={classes!("side-board", preview.as_ref().map(|_| "previewing"))} {style}>
            { board(session, decoration) }
            if let Some(preview) = preview {
                <p class="preview-note">{ format!("That corner: {}", preview.description) }</p>
            }
        </div>
    }
}
