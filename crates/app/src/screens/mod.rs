//! One module for each screen, named as in `session`. A screen draws the session and sends
//! actions, and keeps nothing of its own.

mod chessboard;
mod common;
pub mod cube;
pub mod home;
mod lab;
mod learn;
mod null_sets;
pub mod play;
mod shapes;
mod solver;
mod transfer;
mod why;
mod worksheet;

use coincube_session::{Screen, Session};
use yew::Html;

pub fn view(session: &Session) -> Html {
    let frame = match &session.screen {
        Screen::Play(it) => play::frame(session, it),
        Screen::Solver(it) => solver::frame(session, it),
        Screen::SolverStart(it) => solver::start::frame(it),
        Screen::Why(it) => why::frame(session, it),
        Screen::Worksheet(it) => worksheet::frame(session, it),
        Screen::NullSets(it) => null_sets::frame(session, it),
        Screen::Shapes(it) => shapes::frame(session, it),
        Screen::Cube(it) => cube::frame(session, it),
        Screen::Chessboard(it) => chessboard::frame(session, it),
        Screen::Lab(it) => lab::frame(session, it),
        Screen::Transfer(it) => transfer::frame(session, it),
        Screen::Learn(it) => learn::frame(session, it),
    };
    frame.view(session)
}
