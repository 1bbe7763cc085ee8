//! The Cube screen: the board beside the graph of all its arrangements.

mod coins;
mod controls;
pub mod gallery;
mod legend;
pub mod menu;

use super::common::explore_views;
use crate::graph::Graph;
use crate::runtime::{sender, sends};
use crate::widgets::{Choice, Frame, Icon, icon_button, menu_button, segmented};
use coincube_draw::graph::Drawing;
use coincube_session::model::graph::{GraphLayout, GraphSummary, Layout};
use coincube_session::screens::cube::{Caption, Cube, CubeAction};
use coincube_session::{Action, Session};
use yew::prelude::*;

pub fn frame(session: &Session, cube: &Cube) -> Frame {
    let (Some(summary), Some(drawn), Some(drawing)) =
        (cube.summary(), cube.graph(), cube.drawing(&session.context))
    else {
        return Frame::default();
    };
    let caption = cube.caption(drawn);
    let beside = html! {
        <div class="beside-graph">
            { coins::view(session, cube, &drawing) }
            { controls::view(session, cube, summary) }
            <p class="caption"><b>{ caption.extent.to_string() }</b>{ " " }{ caption.how_to_read() }</p>
        </div>
    };
    // The board goes along when the picture fills the screen.
    let (panel, in_graph) = match session.context.controls.is_full_screen {
        true => (Html::default(), beside),
        false => (beside, Html::default()),
    };
    let around = html! { <>{ views(cube, summary) }{ in_graph }</> };
    let stage = graph(session, cube, drawn, drawing, caption, around);
    Frame { name: "cube", is_won: false, bar: bar(session, cube), panel, stage }
}

fn bar(session: &Session, cube: &Cube) -> Html {
    if session.embedding.is_some() {
        return Html::default();
    }
    html! {
        <>
            { explore_views(session) }
            if !cube.is_opening() {
                { icon_button("Undo", Icon::Undo, Action::Undo).enabled(session.can_undo()) }
                { menu_button(CubeAction::ShowMenu) }
            }
        </>
    }
}

fn graph(
    session: &Session,
    cube: &Cube,
    drawn: &GraphLayout,
    drawing: Drawing,
    caption: Caption,
    around: Html,
) -> Html {
    let label = format!(
        "The graph of this board. {caption} Arrow keys move it, + and − zoom, and M goes to the marker."
    );
    let when_full = Html::from(session.status().to_string());
    html! {
        <Graph
            {label}
            {drawing}
            on_pick={sender(CubeAction::PickCorner)}
            on_point={sender(CubeAction::PointAtCorner)}
            on_camera={sender(CubeAction::Camera)}
            has_tools=true
            is_brief={!cube.has_camera_tools}
            is_full={session.context.controls.is_full_screen}
            is_turning={cube.is_turning}
            on_turn={sends(CubeAction::TurnSlowly)}
            {when_full}
        >
            { around }
            { legend::view(cube, drawn) }
        </Graph>
    }
}

/// Each view is named for the question that it answers.
fn views(cube: &Cube, summary: &GraphSummary) -> Html {
    // A challenge has only the first, since the others give its answer away.
    if cube.view().built.is_some() || cube.game().hides_help {
        return Html::default();
    }
    let is_whole = summary.axes().is_some();
    let shown = cube.layout();
    let is_structure = shown.can_be_built() || (shown == Layout::Layers && !is_whole);
    let structure = Layout::first_for(summary.coins());
    let shown = if is_structure { structure } else { shown };
    let views = [
        ("How it is built", structure, true),
        ("How far from the goal", Layout::Layers, is_whole),
        ("My shortest routes", Layout::Routes, true),
    ];
    let offered = views.into_iter().filter(|&(.., is_offered)| is_offered);
    let choices =
        offered.map(|(label, it, _)| Choice::new(label, it == shown, CubeAction::Layout(it)));
    html! { <div class="layouts">{ segmented("View", choices.collect()) }</div> }
}
