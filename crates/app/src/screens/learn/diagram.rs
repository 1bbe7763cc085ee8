//! The live diagrams of the tour, made of the real board and cubes.

use super::{performance, recap, regions};
use crate::board::{Decoration, Layer, Marks, board};
use crate::graph::Graph;
use crate::painter::Painter;
use crate::runtime::sender;
use crate::widgets::{LedgerActions, ledger, paint};
use coincube_session::Session;
use coincube_session::model::Game;
use coincube_session::model::chessboard::regions::{letter, pattern_name, regions_in};
use coincube_session::model::painting::{Painting, Stroke};
use coincube_session::model::tour::{self, Diagram, Trial, Until};
use coincube_session::screens::learn::{Learn, LearnAction};
use yew::prelude::*;

pub fn view(session: &Session, learn: &Learn) -> Html {
    let attempt = learn.attempt();
    let diagram = match &attempt.diagram {
        Diagram::Recap => recap::view(),
        Diagram::Performance(it) => performance::table(session, it),
        Diagram::Coins(game, until) => coins(session, learn, game, *until),
        Diagram::Paint(colouring, _) => {
            let brush = learn.brush.key(colouring);
            html! { <Painter painting={Painting::plain(colouring.clone())} {brush} camera={session.context.controls.camera} /> }
        }
        Diagram::Regions(painted) => regions::view(painted, learn.region()),
        Diagram::Trial(trial) => round(session, learn, trial),
    };
    // Each step, and each fresh start, has a new diagram.
    let key = format!("{} {} {}", attempt.at.chapter, attempt.at.step, learn.resets);
    html! { <><key={key}>{ diagram }</></> }
}

fn coins(session: &Session, learn: &Learn, game: &Game, until: Until) -> Html {
    let mut decoration = Decoration::default();
    let played = Layer::Set(game.moves().set(game.played()).to_vec());
    match until {
        Until::Null => decoration.layers.push(played),
        Until::Solved if game.now().is_solved() => decoration.layers.push(played),
        Until::Swept(corner) => decoration.marks.add(corner, "region", "shaded"),
        // The rings would be a clue to the question.
        Until::Witnessed if !learn.attempt().awaits_guess() => {
            decoration.marks.add(&tour::witness(game), "lit", "ringed");
        }
        Until::Solved | Until::Home | Until::Witnessed | Until::Counted(_) => {}
    }
    html! {
        <>
            if let Some(graph) = learn.graph() {
                <Graph
                    label="The cube of all arrangements"
                    drawing={graph.drawing(game.now().board())}
                    on_pick={sender(LearnAction::PickCorner)}
                />
            }
            { board(session, decoration) }
        </>
    }
}

fn round(session: &Session, learn: &Learn, trial: &Trial) -> Html {
    let lit = learn.region();
    let marks = trial_marks(trial, lit);
    let decoration =
        Decoration { marks, layers: vec![Layer::Key(trial.key)], ..Decoration::default() };
    let actions = LedgerActions { light: sender(Stroke::Choose), note: sender(LearnAction::Note) };
    let one_row = (trial.now().board().rows() == 1).then_some("one-row");
    html! {
        <div class={classes!("trial", "chequered", one_row)} style={paint(Some(lit))}>
            { board(session, decoration) }
            { ledger(&trial.ledger(lit), Some(&actions)) }
        </div>
    }
}

fn trial_marks(trial: &Trial, lit: u8) -> Marks {
    let table = trial.now();
    let patterns = trial.regions().patterns();
    let mut marks = Marks::default();
    if trial.is_numbered {
        marks = Marks::numbered(table.board(), "square", &|square| patterns[square].into());
    } else {
        for (square, &pattern) in patterns.iter().enumerate() {
            marks.add(&[square], "", &format!("in {}", pattern_name(pattern)));
            // On a whole chessboard the letters would hide the coins.
            if table.board().rows() == 1 {
                marks.tag(square, regions_in(pattern).map(letter).collect());
            }
        }
    }
    let region = trial.regions().squares_in(lit);
    marks.add(&region, "region", "");
    marks.add(&[trial.key], "", "the key is here");
    marks.narrow(table.board(), &trial.possible(), &region);
    marks
}
