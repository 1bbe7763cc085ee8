//! The size, rule and difficulty of the next game.

use crate::runtime::sender;
use crate::screens::common::levels;
use crate::widgets::{goal_picker, size_and_rule};
use coincube_session::Session;
use coincube_session::model::Look;
use coincube_session::screens::play::{NewGameAction, Play};
use yew::prelude::*;

pub fn view(session: &Session, play: &Play) -> Html {
    let model = &play.model();
    html! {
        <>
            { size_and_rule(model, NewGameAction::Setup) }
            { goal_picker(model, Look::of(model.moves()), NewGameAction::Setup) }
            { levels(session.context.puzzle_options.for_play(), &sender(NewGameAction::Difficulty)) }
        </>
    }
}
