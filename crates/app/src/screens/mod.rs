//! One module for each screen, named as in `session`. A screen draws the session and sends
//! actions, and keeps nothing of its own.

mod chessboard;
mod cube;
mod lab;
mod learn;
mod null_sets;
mod play;
mod shapes;
mod why;
mod worksheet;

use coincube_session::{Screen, Session};
use std::rc::Rc;
use yew::Html;

pub fn view(session: &Rc<Session>) -> Html {
    let frame = match session.screen {
        Screen::Play => play::frame(session),
        Screen::Why => why::frame(session),
        Screen::Worksheet => worksheet::frame(session),
        Screen::NullSets => null_sets::frame(session),
        Screen::Shapes => shapes::frame(session),
        Screen::Cube => cube::frame(session),
        Screen::Chessboard => chessboard::frame(session),
        Screen::Lab => lab::frame(session),
        Screen::Learn | Screen::Story => learn::frame(session),
    };
    frame.view(session)
}
