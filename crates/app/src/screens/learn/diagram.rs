//! The live diagrams of the tour, made of the real board and cubes.

use crate::board::{Decoration, Layer, Marks, board};
use crate::graph::Graph;
use crate::painter::Painter;
use crate::runtime::sender;
use coincube_session::lab::Painting;
use coincube_session::learn::LearnAction;
use coincube_session::learn::{self, Attempt, CHAPTERS, Diagram, Until};
use coincube_session::{Game, Session};
use yew::prelude::*;

pub fn view(session: &Session, attempt: &Attempt) -> Html {
    // Each chapter, and each reset, starts with a new diagram.
    let generation = session.learn.resets * CHAPTERS.len() + attempt.chapter;
    match &attempt.diagram {
        Diagram::Paint(colouring) => {
            let brush = session.brush.key(colouring);
            html! { <Painter key={generation} painting={Painting::plain(colouring.clone())} {brush} /> }
        }
        Diagram::Coins(game, until) => html! {
            <>
                if let Some(chart) = session.learn.chart() {
                    <Graph
                        key={generation}
                        label="The cube of three coins"
                        drawing={chart.drawing(game.now().board())}
                        on_pick={sender(LearnAction::PickCorner)}
                    />
                }
                { board(session, Decoration { generation, ..decoration(game, *until) }) }
            </>
        },
    }
}

fn decoration(game: &Game, until: Until) -> Decoration {
    let mut decoration = Decoration::default();
    match until {
        Until::Solved | Until::Home => {}
        Until::Witnessed => decoration.marks.add(&learn::witness(game), "lit", "ringed"),
        Until::Null => decoration.layers.push(Layer::Set(game.moves().set(game.played()).to_vec())),
        Until::Reads(_) => {
            decoration.marks = Marks::numbered(game.now().board(), "square", &|cell| cell);
        }
    }
    decoration
}
