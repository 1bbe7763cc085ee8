//! The Cube screen: the board beside the graph of all its arrangements.

mod build;
mod distances;
mod gallery;
mod legend;
mod neighbours;

use super::common::{explore_bar, play_copy_button};
use crate::board::{Decoration, Layer, board};
use crate::graph::Graph;
use crate::runtime::{sender, sends};
use crate::widgets::{
    Choice, Frame, aside, button, fold, goal_picker, player, progress, segmented, size_and_rule,
};
use coincube_draw::graph::Drawing;
use coincube_session::Session;
use coincube_session::model::Look;
use coincube_session::model::graph::{GraphLayout, GraphSummary, Layout, PathKind};
use coincube_session::model::notice::Clip;
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::common::figure::FigureAction;
use coincube_session::screens::cube::{Cube, CubeAction};
use coincube_session::shell::ShareAction;
use yew::prelude::*;

/// A longer route would hide the small board.
const MAX_ROUTE_ON_BOARD: usize = 30;

/// With no more corners than this, they are little boards from the start.
const MAX_CORNERS_WITHOUT_TIP: usize = 64;

pub fn frame(session: &Session, cube: &Cube) -> Frame {
    let (Some(summary), Some(drawn), Some(drawing)) =
        (cube.summary(), cube.graph(), cube.drawing(&session.context))
    else {
        return Frame::default();
    };
    let (bar, panel) = if session.embedding.is_some() {
        (Html::default(), side_board(session, cube, &drawing))
    } else {
        (explore_bar(session), panel(session, cube, summary, &drawing))
    };
    Frame {
        name: "cube",
        is_won: false,
        bar,
        panel,
        stage: graph(session, cube, summary, drawn, drawing),
    }
}

fn graph(
    session: &Session,
    cube: &Cube,
    summary: &GraphSummary,
    drawn: &GraphLayout,
    drawing: Drawing,
) -> Html {
    let heading = cube.heading(drawn);
    let label = format!(
        "The graph of this board. {}. {} Arrow keys move it, + and − zoom, M goes to the marker, \
         and the list of neighbours walks it.",
        heading.title, heading.key
    );
    let step = cube.build_step();
    let when_full = Html::from(session.status().to_string());
    html! {
        <Graph
            {label}
            {drawing}
            on_pick={sender(CubeAction::PickCorner)}
            on_camera={sender(CubeAction::Camera)}
            has_tools=true
            is_full={session.context.controls.is_full_screen}
            on_save={sender(FigureAction::Open)}
            is_turning={cube.is_turning}
            on_turn={sends(CubeAction::TurnSlowly)}
            {when_full}
        >
            { layouts(cube, summary) }
            { legend::view(cube, &heading, &drawn.scene) }
            if let Some(step) = step {
                <div key="build" class="stepper">{ build::view(&step, cube.game().moves()) }</div>
            } else if session.track().is_some() {
                <div key="path" class="stepper">{ player(session) }</div>
            }
        </Graph>
    }
}

fn layouts(cube: &Cube, summary: &GraphSummary) -> Html {
    let is_whole = summary.axes().is_some();
    let shows_help = !cube.game().hides_help;
    let shown = match cube.layout() {
        layout if is_whole || layout == Layout::Routes => layout,
        _ => Layout::Nested,
    };
    let layouts = [
        (if is_whole { "Nested" } else { "Neighbours" }, Layout::Nested, true),
        ("Rosette", Layout::Rosette, is_whole),
        ("Hypercube", Layout::Hypercube, is_whole),
        ("Layers", Layout::Layers, is_whole && shows_help),
    ];
    let offered = layouts.into_iter().filter(|&(.., is_offered)| is_offered);
    let choices =
        offered.map(|(label, it, _)| Choice::new(label, it == shown, CubeAction::Layout(it)));
    let is_building = cube.view().built.is_some();
    let build = CubeAction::Build((!is_building).then_some(0));
    let routes = CubeAction::ShowRoutes(shown != Layout::Routes);
    html! {
        <>
            <div class="layouts">{ segmented("Layout", choices.collect()) }</div>
            <div class="modes">
                if is_whole {
                    { button("Build it up", build).down(is_building) }
                }
                if shows_help {
                    { button("My shortest routes", routes).down(shown == Layout::Routes) }
                }
            </div>
        </>
    }
}

fn decoration(cube: &Cube, drawing: &Drawing) -> Decoration {
    let mut decoration = Decoration::default();
    if let Some(route) = cube.route().filter(|it| it.moves.len() <= MAX_ROUTE_ON_BOARD) {
        decoration.add_route(&route);
    }
    if let Some(step) = cube.build_step() {
        decoration.layers.push(Layer::Strokes(step.null_set().to_vec()));
    }
    if let Some(id) = drawing.lit_move {
        let cells = &cube.game().moves().all()[id].cells;
        decoration.marks.add(cells, "lit", "in the lit move");
    }
    decoration
}

fn side_board(session: &Session, cube: &Cube, drawing: &Drawing) -> Html {
    html! { <div class="side-board">{ board(session, decoration(cube, drawing)) }</div> }
}

fn panel(session: &Session, cube: &Cube, summary: &GraphSummary, drawing: &Drawing) -> Html {
    let hardest = button("Go to a hardest board", CubeAction::PlayHardest);
    let tasks = &cube.tasks;
    let searches = [tasks.solve.progress(), tasks.null_basis.progress(), tasks.routes.progress()];
    html! {
        <>
            { side_board(session, cube, drawing) }
            <div class="row main">
                if !cube.game().hides_help {
                    { button("Solve", CubeAction::ShowPath(PathKind::Solution)).primary() }
                }
                if summary.has_tour() && !cube.game().hides_help {
                    { button("Gray-code tour", CubeAction::ShowPath(PathKind::Tour)) }
                }
                if summary.may_have_loops() {
                    { button("Null-set loop", CubeAction::ShowPath(PathKind::Loop)) }
                }
            </div>
            <div class="row main" data-stops-turning="">
                if summary.is_countable() && !cube.game().hides_help {
                    { hardest.enabled(summary.distances().is_some()) }
                }
                if cube.question().is_some() {
                    { button("Why?", CubeAction::AskWhy) }
                }
                { play_copy_button() }
                { button("Copy link", ShareAction::Copy(Clip::Link)) }
                { button("Copy embed code", ShareAction::Copy(Clip::Embed)) }
            </div>
            <div class="stack">
                { progress("Searching", searches.into_iter().flatten().next()) }
                { aside(cube.graph_size(summary).to_string()) }
                if drawing.scene.corners() > MAX_CORNERS_WITHOUT_TIP {
                    { aside("Drag the picture. Zoom in, and its corners become little boards.") }
                }
                { progress("Measuring distances", tasks.distances.progress()) }
            </div>
            { gallery::view(cube.game()) }
            <div class="more">
                { fold(session, Fold::Distances, "Distances", || distances::view(cube)) }
                { fold(session, Fold::Neighbours, "Neighbours of this corner", || neighbours::view(cube)) }
                { fold(session, Fold::Setup, "Board and rule", || setup(cube)) }
            </div>
        </>
    }
}

fn setup(cube: &Cube) -> Html {
    html! {
        <>
            { size_and_rule(cube.game(), ExploreAction::Setup) }
            { goal_picker(cube.game(), Look::Coins, ExploreAction::Setup) }
        </>
    }
}
