//! What Play draws on its board: the goal, hints, the solution and a better move.

use crate::board::{Decoration, Layer};
use coincube_session::model::gesture::{has_switches, line_length};
use coincube_session::model::review::WastedMove;
use coincube_session::model::{Cell, Game, Look};
use coincube_session::screens::play::Play;
use coincube_solver::{Face, Goal, tally};
use yew::prelude::*;

/// An improving answer longer than this is drawn only once it has settled.
const MAX_LIVE_ROUTE: usize = 400;
/// On a larger board, the marks would slow every move.
const MAX_SHADED_CELLS: usize = 400;

/// A goal picture is too small to compare with the board, so its tails are shaded on the board too.
fn shaded_cells(game: &Game) -> Vec<Cell> {
    match game.now().goal() {
        Goal::Board(goal) if !goal.has_dials() && goal.cells() <= MAX_SHADED_CELLS => {
            goal.tails().to_vec()
        }
        _ => Vec::new(),
    }
}

pub fn key_to_shading(game: &Game) -> Html {
    let face = Look::of(game.moves()).face(Face::Tails);
    html! {
        if !shaded_cells(game).is_empty() {
            <span><i class="shaded" />{ format!("goal: {face}") }</span>
        }
    }
}

pub fn decoration(play: &Play) -> Decoration {
    let mut decoration = help_on_board(play);
    decoration.marks.shade(&shaded_cells(play.game()), "in the goal picture");
    decoration
}

fn help_on_board(play: &Play) -> Decoration {
    let game = play.game();
    let mut decoration = Decoration::of(game, Look::of(game.moves()));
    if let Some(wasted) = play.looking_at() {
        return with_better_move(decoration, wasted);
    }
    decoration.marks.ring_witness(play.ringed_coins(), "witness");
    if let Some(hint) = play.hint() {
        let ringed = hint.technique.ringed_coins(game.moves());
        decoration.marks.add(&ringed, "lit", "look here");
        decoration.follow(&ringed);
        if hint.shows_moves && has_switches(game.moves()) {
            decoration.next_switch = hint.route.left().first().copied();
        } else if hint.shows_moves {
            // The stroke of a large move does not reach all of its coins.
            let is_one_pattern =
                hint.route.left().len() == 1 && line_length(game.moves()).is_none();
            let class = if is_one_pattern { "lit" } else { "" };
            for (id, _) in tally(hint.route.left()) {
                decoration.marks.add(&game.moves().all()[id].cells, class, "in a hinted move");
            }
            if let Some(&first) = hint.route.left().first() {
                decoration.follow(&game.moves().all()[first].cells);
            }
            decoration.layers.push(Layer::Strokes(hint.route.left().to_vec()));
        }
    }
    // Two sets of strokes at once could not be told apart.
    if play.marks_moves
        && !has_switches(game.moves())
        && decoration.layers.is_empty()
        && play.route().is_none()
    {
        decoration.layers.push(Layer::Strokes(game.moves().net(game.played())));
    }
    if let Some(route) = play.route()
        && (route.moves.len() <= MAX_LIVE_ROUTE || !play.tasks.solve.is_running())
    {
        decoration.add_route(&route);
    }
    if play.demonstrates() {
        decoration.layers.push(Layer::Demonstration);
    }
    decoration
}

/// The move that was played is a thin stroke, and the better one is ringed.
fn with_better_move(mut decoration: Decoration, wasted: &WastedMove) -> Decoration {
    let moves = wasted.position.moves();
    if has_switches(moves) {
        decoration.next_switch = wasted.better;
        return decoration;
    }
    decoration.marks.add(&moves.all()[wasted.id].cells, "", "in your move");
    decoration.follow(&moves.all()[wasted.id].cells);
    if let Some(better) = wasted.better {
        decoration.marks.add(&moves.all()[better].cells, "", "in the better move");
    }
    decoration.layers.push(Layer::Route([wasted.id].into_iter().chain(wasted.better).collect(), 1));
    decoration
}
