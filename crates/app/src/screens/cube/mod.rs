//! The Cube screen: the board beside the graph of all its arrangements.

mod build;
mod distances;
mod gallery;
mod legend;
mod neighbours;

use crate::board::{Decoration, Layer, board};
use crate::graph::Graph;
use crate::runtime::{sender, sends};
use crate::widgets::{
    Choice, Frame, aside, button, fold, goal_picker, player, progress, segmented, size_and_rule,
    undo_redo,
};
use coincube_draw::graph::Drawing;
use coincube_session::cube::{self, Atlas, Chart, CubeAction, Layout, PathKind, paths};
use coincube_session::edit::Edit;
use coincube_session::figure::FigureAction;
use coincube_session::notice::Clip;
use coincube_session::player::track;
use coincube_session::share::ShareAction;
use coincube_session::{Fold, Session};
use gloo::utils::window;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// A longer route would hide the small board.
const MAX_ROUTE_ON_BOARD: usize = 30;

/// With no more corners than this, they are little boards from the start.
const MAX_CORNERS_WITHOUT_TIP: usize = 64;

pub fn frame(session: &Rc<Session>) -> Frame {
    let (Some(atlas), Some(chart), Some(drawing)) =
        (session.cube.atlas(), session.cube.chart(), cube::drawing(session))
    else {
        return Frame::default();
    };
    let (bar, panel) = if session.embedding.is_some() {
        (Html::default(), side_board(session, &drawing))
    } else {
        let bar = html! { <>{ gallery::view(session.game()) }{ undo_redo(session) }</> };
        (bar, panel(session, atlas, &drawing))
    };
    Frame { name: "cube", is_won: false, bar, panel, stage: graph(session, atlas, chart, drawing) }
}

fn graph(session: &Session, atlas: &Atlas, chart: &Chart, drawing: Drawing) -> Html {
    let heading = cube::heading(session, chart);
    let label = format!(
        "The graph of this board. {}. {} Arrow keys move it, + and − zoom, M goes to the marker, \
         and the list of neighbours walks it.",
        heading.title, heading.key
    );
    let step = cube::build::step(session);
    let when_full = Html::from(session.status());
    html! {
        <Graph
            {label}
            {drawing}
            on_pick={sender(CubeAction::PickCorner)}
            on_camera={sender(CubeAction::Camera)}
            has_tools=true
            on_save={sender(FigureAction::Open)}
            is_turning={session.cube.is_turning}
            on_turn={sends(CubeAction::TurnSlowly)}
            {when_full}
        >
            { layouts(session, atlas) }
            { legend::view(session, &heading, &chart.scene) }
            if let Some(step) = step {
                <Stepper key="build">{ build::view(&step, atlas.moves()) }</Stepper>
            } else if track(session).is_some() {
                <Stepper key="path">{ player(session) }</Stepper>
            }
        </Graph>
    }
}

#[derive(PartialEq, Properties)]
struct StepperProps {
    children: Html,
}

/// Controls beneath the picture. On a phone, the button that opens them is far down the page.
#[function_component]
fn Stepper(props: &StepperProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let graph = node.cast::<Element>().and_then(|stepper| stepper.parent_element());
        let top = graph.map_or(0.0, |graph| graph.get_bounding_client_rect().top());
        window().scroll_by_with_x_and_y(0.0, top.min(0.0));
    });
    html! { <div ref={node} class="stepper">{ props.children.clone() }</div> }
}

fn layouts(session: &Session, atlas: &Atlas) -> Html {
    let is_whole = atlas.axes().is_some();
    let shows_help = !session.game().hides_help;
    let shown = match session.cube.layout() {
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
    let is_building = session.cube.view.built.is_some();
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

fn decoration(session: &Session, drawing: &Drawing) -> Decoration {
    let mut decoration = Decoration::default();
    if let Some(route) = paths::route(session).filter(|it| it.moves.len() <= MAX_ROUTE_ON_BOARD) {
        decoration.add_route(&route);
    }
    if let Some(step) = cube::build::step(session) {
        decoration.layers.push(Layer::Strokes(step.null_set));
    }
    if let Some(id) = drawing.lit_move {
        let cells = &session.game().moves().all()[id].cells;
        decoration.marks.add(cells, "lit", "in the lit move");
    }
    decoration
}

fn side_board(session: &Session, drawing: &Drawing) -> Html {
    html! { <div class="side-board">{ board(session, decoration(session, drawing)) }</div> }
}

fn panel(session: &Rc<Session>, atlas: &Atlas, drawing: &Drawing) -> Html {
    let hardest = button("Play a hardest board", CubeAction::PlayHardest);
    let tasks = &session.tasks;
    let searches = [tasks.solve.progress(), tasks.null_basis.progress(), tasks.routes.progress()];
    html! {
        <>
            { side_board(session, drawing) }
            <div class="row main">
                if !session.game().hides_help {
                    { button("Solve", CubeAction::ShowPath(PathKind::Solution)).primary() }
                }
                if atlas.has_tour() {
                    { button("Gray-code tour", CubeAction::ShowPath(PathKind::Tour)) }
                }
                if atlas.may_have_loops() {
                    { button("Null-set loop", CubeAction::ShowPath(PathKind::Loop)) }
                }
            </div>
            <div class="row main">
                if atlas.is_countable() && !session.game().hides_help {
                    { hardest.enabled(atlas.distances().is_some()) }
                }
                { super::why::ask_button(session) }
                { button("Copy link", ShareAction::Copy(Clip::Link)) }
                { button("Copy embed code", ShareAction::Copy(Clip::Embed)) }
            </div>
            <div class="stack">
                { progress("Searching", searches.into_iter().flatten().next()) }
                { aside(atlas.summary()) }
                if drawing.scene.corners() > MAX_CORNERS_WITHOUT_TIP {
                    { aside("Drag the picture. Zoom in, and its corners become little boards.") }
                }
                { progress("Measuring distances", tasks.distances.progress()) }
            </div>
            <div class="more">
                { fold(session, Fold::Distances, "Distances", distances::view) }
                { fold(session, Fold::Neighbours, "Neighbours of this corner", neighbours::view) }
                { fold(session, Fold::Setup, "Board and rule", setup) }
            </div>
        </>
    }
}

fn setup(session: &Rc<Session>) -> Html {
    html! {
        <>
            { size_and_rule(session.game(), Edit::Setup) }
            { goal_picker(session.game(), Edit::Setup) }
        </>
    }
}
