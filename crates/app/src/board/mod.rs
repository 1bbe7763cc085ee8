//! The one board, used by every screen.

mod grid;
mod input;
mod layers;
mod marks;
mod view;
mod zoom;

pub use layers::Layer;
pub use marks::Marks;

use coincube_session::Session;
use coincube_session::model::Route;
use coincube_solver::Mark;
use view::BoardView;
use yew::prelude::*;

/// What a screen adds to the session's board.
#[derive(Default)]
pub struct Decoration {
    pub marks: Marks,
    /// From the bottom up.
    pub layers: Vec<Layer>,
    /// A board with another number starts afresh: nothing turns, and no focus or zoom is kept.
    pub generation: usize,
}

impl Decoration {
    /// Draws the moves still to play, and lights the coins of the next.
    pub fn add_route(&mut self, route: &Route) {
        if let Some(&next) = route.left().first() {
            let next = &route.base.moves().all()[next];
            // A line is ringed as a whole.
            let class = if matches!(next.mark, Mark::Line(_)) { "next" } else { "lit" };
            self.marks.add(&next.cells, class, "in the next move");
            self.layers.push(Layer::Route(route.moves.clone(), route.at));
        }
    }
}

/// The board that the session has on show, if any.
pub fn board(session: &Session, decoration: Decoration) -> Html {
    let Some(surface) = session.context.controls.board.surface.clone() else {
        return Html::default();
    };
    let Decoration { marks, layers, generation } = decoration;
    let hand = session.context.controls.board.hand.clone();
    html! { <BoardView key={generation} {surface} {hand} {marks} {layers} /> }
}
