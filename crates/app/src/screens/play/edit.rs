//! Edit mode.

use crate::widgets::{Choice, button, goal_picker, segmented, shape_facts, size_and_rule};
use coincube_session::edit::Edit;
use coincube_session::formats::link;
use coincube_session::import::ImportAction;
use coincube_session::play::{PlayAction, Tool};
use coincube_session::{Screen, Session};
use yew::prelude::*;

const TOOLS: [(&str, Tool); 2] = [("Turn coins", Tool::Turn), ("Add or remove coins", Tool::Shape)];

pub fn panel(session: &Session, in_hand: Tool) -> Html {
    let tools =
        TOOLS.map(|(label, tool)| Choice::new(label, tool == in_hand, PlayAction::Edit(tool)));
    html! {
        <>
            <div class="row main">
                { button("Done editing", PlayAction::FinishEditing).primary() }
            </div>
            <div class="stack">
                { segmented("Tool", tools.to_vec()) }
                if in_hand == Tool::Shape {
                    { shape_facts(session, Html::default()) }
                    <a href={link::to_screen(Screen::Shapes)}>{ "Can you find a perfect shape?" }</a>
                }
                { size_and_rule(session.game(), Edit::Setup) }
                { goal_picker(session.game(), Edit::Setup) }
                <div class="row">
                    { button("Type the board", ImportAction::TypeBoard) }
                    { button("Gallery", Edit::ShowGallery) }
                    { button("All heads", Edit::AllHeads) }
                </div>
            </div>
        </>
    }
}
