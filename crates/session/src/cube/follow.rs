//! Keeps the view true to the game, whatever has changed the game.

use super::Cube;
use super::view::{Layout, PathKind, View};
use crate::Game;
use coincube_draw::graph::Camera;

pub(super) fn follow(cube: &mut Cube, game: &Game) {
    if let Some(before) = cube.seen.replace(game.clone()).filter(|before| !before.is_at(game)) {
        follow_change(cube, &before, game);
    }
    keep_possible(cube, game);
}

fn follow_change(cube: &mut Cube, before: &Game, game: &Game) {
    if before.moves() != game.moves() {
        // These two may only have been what suited the last board.
        let layout =
            cube.view.layout.filter(|it| !matches!(it, Layout::Nested | Layout::Hypercube));
        let view = View { layout, routes_from: game.played().len(), ..View::default() };
        *cube = Cube { view, atlas: cube.atlas.clone(), seen: cube.seen.take(), ..Cube::default() };
        return;
    }
    let begins_alike = |moves: usize| {
        before.start() == game.start() && before.played().get(..moves) == game.played().get(..moves)
    };
    let is_on_routes = begins_alike(cube.view.routes_from)
        && cube.chart().is_some_and(|chart| chart.corner_of(game.now().board()).is_some());
    let view = &mut cube.view;
    view.path = view.path.filter(|path| begins_alike(path.from));
    view.camera = view.camera.following_marker();
    if view.layout == Some(Layout::Routes) && !is_on_routes {
        view.routes_from = game.played().len();
        view.camera = Camera::default();
    }
}

/// A link can ask for anything.
fn keep_possible(cube: &mut Cube, game: &Game) {
    let played = game.played().len();
    let moves = game.moves().all().len();
    let is_whole = cube.atlas().is_some_and(|atlas| atlas.axes().is_some());
    let view = &mut cube.view;
    if game.hides_help {
        if matches!(view.layout, Some(Layout::Layers | Layout::Routes)) {
            *view = View::default();
        }
        view.path = view.path.filter(|path| path.kind != PathKind::Solution);
    }
    let can_be_built = is_whole && view.layout.is_none_or(Layout::can_be_built);
    view.built = view.built.filter(|_| can_be_built).map(|built| built.min(moves));
    view.lit = view.lit.filter(|&id| id < moves);
    view.path = view.path.filter(|path| path.from <= played);
    let has_routes = view.layout == Some(Layout::Routes);
    view.routes_from = if has_routes { view.routes_from.min(played) } else { 0 };
}
