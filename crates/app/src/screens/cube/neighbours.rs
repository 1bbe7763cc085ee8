//! The corners one move away, as a list that the keyboard can walk.

use crate::runtime::{presses, sends};
use crate::widgets::{Pager, small_thumbnail};
use coincube_draw::graph::Corners;
use coincube_session::model::Look;
use coincube_session::model::graph::GraphLayout;
use coincube_session::model::{MoveId, words};
use coincube_session::screens::cube::{Cube, CubeAction};
use coincube_solver::Puzzle;
use yew::prelude::*;

pub fn view(cube: &Cube) -> Html {
    let Some(layout) = cube.graph().cloned() else { return Html::default() };
    let now = cube.game().now().clone();
    let count = now.moves().all().len();
    let item = move |id: MoveId| entry(&layout, &now, id);
    html! { <Pager {count} per_page={14} class="entries" {item} /> }
}

fn entry(layout: &GraphLayout, now: &Puzzle, id: MoveId) -> Html {
    let corner = layout.corner_of(now.board()).and_then(|here| layout.neighbour(here, id));
    let place =
        corner.map_or_else(|| "not in the picture".into(), |corner| layout.describe(corner));
    html! {
        <button
            type="button"
            class="entry"
            onclick={presses(CubeAction::Move(id))}
            onfocus={sends(CubeAction::PointAtNeighbour(Some(id)))}
            onpointerenter={sends(CubeAction::PointAtNeighbour(Some(id)))}
            onblur={sends(CubeAction::PointAtNeighbour(None))}
            onpointerleave={sends(CubeAction::PointAtNeighbour(None))}
        >
            { small_thumbnail(now.after(&[id]).board(), now.moves().wraps(), Look::Coins) }
            <b>{ words::move_with_coins(now.moves(), id) }</b>
            <span>{ format!(" {place}") }</span>
        </button>
    }
}
