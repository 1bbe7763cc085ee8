//! The few buttons beside the board: those of building, of a flight, or at rest.

use crate::runtime::sender;
use crate::widgets::{Icon, button, icon_button, offered, player, progress, slider};
use coincube_session::Session;
use coincube_session::model::graph::{GraphSummary, PathKind};
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::cube::{Cube, CubeAction};
use yew::prelude::*;

pub fn view(session: &Session, cube: &Cube, summary: &GraphSummary) -> Html {
    let tasks = &cube.tasks;
    let searches = [tasks.solve.progress(), tasks.null_basis.progress(), tasks.routes.progress()];
    let building = cube.view().built.zip(cube.next_in_build());
    html! {
        <div class="cube-controls">
            if let Some((added, next)) = building {
                { builder(session, cube, summary, added, next) }
            } else {
                { buttons(session, cube, summary) }
            }
            { progress("Searching", searches.into_iter().flatten().next()) }
            { progress("Measuring distances", tasks.distances.progress()) }
        </div>
    }
}

fn builder(
    session: &Session,
    cube: &Cube,
    summary: &GraphSummary,
    added: usize,
    next: CubeAction,
) -> Html {
    let label = match next {
        CubeAction::AddMove => "Add a move",
        CubeAction::ShowPath(_) => "Walk the loop",
        _ if cube.board.game().now().board().coins().count() > summary.coins() => {
            "Try a bigger board"
        }
        _ => "Done",
    };
    let primary = match (cube.is_walking_loop(), session.context.controls.player.is_playing) {
        (true, true) => button("Pause", PlayerAction::Pause),
        (true, false) => button("Walk on", PlayerAction::Play),
        (false, _) => button(label, next),
    };
    let stop =
        button(if cube.is_opening() { "Skip" } else { "Stop building" }, CubeAction::Build(None));
    let back = icon_button("Take a move away", Icon::Left, CubeAction::RemoveMove);
    let most = summary.most_built();
    html! {
        <div class="builder">
            { primary.primary() }
            { back.enabled(added > 1) }
            if cube.is_opening() {
                <span class="position">{ format!("{added} / {most}") }</span>
            } else {
                { slider("Moves added", added, most, sender(|moves| CubeAction::Build(Some(moves)))) }
            }
            { stop }
        </div>
    }
}

fn buttons(session: &Session, cube: &Cube, summary: &GraphSummary) -> Html {
    let has_player = session.track().is_some();
    let solve = button("Solve", CubeAction::ShowPath(PathKind::Solution));
    let is_solved = cube.game().now().is_solved();
    let first = if is_solved && summary.distances().is_some() {
        button("Go to a hardest board", CubeAction::PlayHardest).styled("button primary solve")
    } else if is_solved {
        button("Play it again", PlayerAction::Play).styled("button solve")
    } else {
        solve.styled(if has_player { "button solve" } else { "button primary solve" })
    };
    let has_first = !is_solved || has_player || summary.distances().is_some();
    let offers = [
        (has_first && !cube.game().hides_help, first),
        (cube.question().is_some(), button("Why?", CubeAction::AskWhy)),
        (
            has_player && cube.has_other_loops(),
            button("Next loop", CubeAction::ShowPath(PathKind::Loop)),
        ),
        (!has_player, button("Build it up", CubeAction::Build(Some(1)))),
        (
            !has_player && session.embedding.is_none(),
            button("Other boards", CubeAction::ShowGallery),
        ),
    ];
    html! { <><div class="row main">{ offered(offers.into()) }</div>{ player(session) }</> }
}
