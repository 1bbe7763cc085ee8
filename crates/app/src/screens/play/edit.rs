//! Edit mode.

use crate::widgets::{Choice, button, goal_picker, segmented, shape_facts, size_and_rule};
use coincube_session::model::ScreenName;
use coincube_session::model::gesture::Tool;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::play::{EditAction, Play};
use yew::prelude::*;

const TOOLS: [(&str, Tool); 2] = [("Turn coins", Tool::Turn), ("Add or remove coins", Tool::Shape)];

pub fn panel(play: &Play, in_hand: Tool) -> Html {
    let tools =
        TOOLS.map(|(label, tool)| Choice::new(label, tool == in_hand, EditAction::Take(tool)));
    html! {
        <>
            <div class="row main">
                { button("Done editing", EditAction::Finish).primary() }
            </div>
            <div class="stack">
                { segmented("Tool", tools.to_vec()) }
                if in_hand == Tool::Shape {
                    { shape_facts(play.game(), play.tasks.facts.output(), Html::default()) }
                    <a href={ScreenName::Shapes.href()}>{ "Find a perfect shape in Explore" }</a>
                }
                { size_and_rule(play.game(), EditAction::Setup) }
                { goal_picker(play.game(), EditAction::Setup) }
                <div class="row">
                    { button("Type the board", ImportAction::TypeBoard) }
                    { button("Gallery", EditAction::ShowGallery) }
                    { button("All heads", EditAction::AllHeads) }
                </div>
            </div>
        </>
    }
}
