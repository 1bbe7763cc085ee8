//! All that the Cube screen does not show.

use crate::runtime::presses;
use crate::screens::common::play_copy_button;
use crate::widgets::{
    Button, Choice, Pager, Select, aside, button, fold, histogram, offered, small_thumbnail,
};
use coincube_draw::colour::Colour;
use coincube_draw::graph::Corners;
use coincube_session::model::graph::{GraphSummary, Layout, MAX_LEGEND_MOVES, PathKind};
use coincube_session::model::{Look, MoveId, words};
use coincube_session::screens::common::Fold;
use coincube_session::screens::cube::{Cube, CubeAction, GraphSize, WorstCase};
use coincube_session::{Action, Screen, Session};
use yew::prelude::*;

const LAYOUTS: [(&str, Layout); 3] =
    [("Nested", Layout::Nested), ("Rosette", Layout::Rosette), ("Hypercube", Layout::Hypercube)];

pub fn view(session: &Session) -> Html {
    let Screen::Cube(cube) = &session.screen else { return Html::default() };
    let Some(summary) = cube.summary() else { return Html::default() };
    let view = cube.view();
    let has_help = !cube.game().hides_help;
    let path = |label: &'static str, kind| button(label, CubeAction::ShowPath(kind));
    // It is there while the distances are measured, so that the menu holds still when they arrive.
    let has_distances = summary.distances().is_some();
    let hardest = button("Go to a hardest board", CubeAction::PlayHardest).enabled(has_distances);
    let walks = [
        (true, button("Watch the opening", CubeAction::ShowOpening)),
        (summary.may_have_loops(), path("Null-set loop", PathKind::Loop)),
        (summary.has_tour() && has_help, path("Gray-code tour", PathKind::Tour)),
        (has_distances || cube.tasks.distances.is_running(), hardest),
        (true, play_copy_button()),
        (session.can_redo(), button("Redo", Action::Redo)),
    ];
    let groups = button("Show every group", CubeAction::ShowAllGroups(!view.shows_all_groups));
    let has_groups =
        summary.can_show_all_groups() && view.built.is_none() && cube.layout() != Layout::Routes;
    let tools = button("Camera buttons", CubeAction::ShowCameraTools(!cube.has_camera_tools));
    let layouts = LAYOUTS.map(|(label, layout)| {
        let choice = button(label, CubeAction::Layout(layout)).down(layout == cube.layout());
        (summary.axes().is_some(), choice)
    });
    let picture = [
        (has_groups, groups.down(view.shows_all_groups)),
        (true, tools.down(cube.has_camera_tools)),
        (true, button("Full screen", Action::FullScreen(true))),
    ];
    html! {
        <div class="cube-menu stack">
            { section("Things to do", walks.into()) }
            { section("The picture", layouts.into_iter().chain(picture).collect()) }
            { lit_move(cube) }
            <div class="more">
                { fold(session, Fold::Details, "Details", || details(cube, summary)) }
                { fold(session, Fold::Neighbours, "Neighbours of this corner", || neighbours(cube)) }
            </div>
        </div>
    }
}

fn section(title: &'static str, buttons: Vec<(bool, Button)>) -> Html {
    html! { <><h3>{ title }</h3><div class="choices">{ offered(buttons) }</div></> }
}

fn lit_move(cube: &Cube) -> Html {
    let drawn = cube.graph().map_or(&[][..], |graph| &graph.scene.moves);
    if drawn.len() > MAX_LEGEND_MOVES {
        return Html::default();
    }
    let choice = |id: Option<MoveId>| {
        let label = id.map_or("None".into(), |id| words::move_with_coins(cube.game().moves(), id));
        Choice::new(label, id == cube.view().lit, CubeAction::Light(id))
    };
    let choices = [None].into_iter().chain(drawn.iter().map(|edges| Some(edges.id))).map(choice);
    html! { <Select label="Light one move" choices={choices.collect::<Vec<Choice>>()} /> }
}

fn details(cube: &Cube, summary: &GraphSummary) -> Html {
    let here = summary.distance(cube.game().now().board());
    let distances = match summary.distances().zip(WorstCase::of(summary)) {
        Some((distances, worst)) => {
            let shade = |moves: usize| Colour::of_distance(moves, worst.moves).css();
            html! {
                <>
                    { histogram("Arrangements by their fewest moves", &distances.counts, here, &shade) }
                    { aside(worst.to_string()) }
                </>
            }
        }
        None if cube.game().hides_help => {
            aside("This puzzle came as a challenge, so its distances are hidden.")
        }
        None if summary.is_countable() => aside("The distances have not been measured yet."),
        None => aside("Distances are counted for up to 25 coins."),
    };
    html! { <><p>{ GraphSize::of(summary).to_string() }</p>{ distances }</> }
}

/// The corners one move away, for those who cannot point at the picture.
fn neighbours(cube: &Cube) -> Html {
    let Some(graph) = cube.graph().cloned() else { return Html::default() };
    let now = cube.game().now().clone();
    let count = now.moves().all().len();
    let item = move |id: MoveId| {
        let corner = graph.corner_of(now.board()).and_then(|here| graph.neighbour(here, id));
        let place = corner.map_or_else(|| "not in the picture".into(), |it| graph.describe(it));
        html! {
            <button type="button" class="entry" onclick={presses(CubeAction::Move(id))}>
                { small_thumbnail(now.after(&[id]).board(), now.moves().wraps(), Look::Coins) }
                <b>{ words::move_with_coins(now.moves(), id) }</b>
                <span>{ format!(" {place}") }</span>
            </button>
        }
    };
    html! { <Pager {count} per_page={14} class="entries" {item} /> }
}
