//! The corners one move away, as a list that the keyboard can walk.

use crate::runtime::{presses, sends};
use crate::widgets::{Pager, small_thumbnail};
use coincube_draw::graph::Corners;
use coincube_session::cube::{Chart, CubeAction};
use coincube_session::{MoveId, Session};
use coincube_solver::Puzzle;
use std::rc::Rc;
use yew::prelude::*;

pub fn view(session: &Rc<Session>) -> Html {
    let Some(chart) = session.cube.chart().cloned() else { return Html::default() };
    let now = session.game().now().clone();
    let count = now.moves().all().len();
    let item = move |id: MoveId| entry(&chart, &now, id);
    html! { <Pager {count} per_page={14} class="entries" {item} /> }
}

fn entry(chart: &Chart, now: &Puzzle, id: MoveId) -> Html {
    let corner = chart.corner_of(now.board()).and_then(|here| chart.neighbour(here, id));
    let place = corner.map_or_else(|| "not in the picture".into(), |corner| chart.describe(corner));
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
            { small_thumbnail(now.after(&[id]).board(), now.moves().wraps()) }
            <b>{ now.moves().name(id) }</b>
            <span>{ format!(" {place}") }</span>
        </button>
    }
}
