//! The trick, performed: the table, who is in the room, and the warden's buttons.

use crate::board::{Decoration, Layer, board};
use crate::widgets::{Icon, button};
use coincube_session::Session;
use coincube_session::model::tour::{Performance, Scene};
use coincube_session::screens::learn::{LearnAction, PerformanceAction};
use coincube_session::shell::ShareAction;
use yew::prelude::*;

pub fn table(session: &Session, performance: &Performance) -> Html {
    let mut decoration = Decoration::default();
    decoration.marks.add(performance.flip().as_slice(), "lit", "flipped");
    decoration.marks.add(performance.key().as_slice(), "", "the key is here");
    decoration.marks.add(performance.pointed().as_slice(), "", "pointed at");
    decoration.layers.push(performance.key().map_or(Layer::Blank, Layer::Key));
    decoration.layers.extend(performance.pointed().map(Layer::Pointer));
    html! { <div class="trial chequered performance">{ board(session, decoration) }</div> }
}

/// The prisoners wait behind a door, and walk in when they are called.
pub fn cast(performance: &Performance) -> Html {
    let (first, second) = match performance.scene {
        Scene::Laying | Scene::Hiding | Scene::Hidden(_) => ("next", "last"),
        Scene::Flipped(_) => ("inside", "next"),
        Scene::Arrived => ("gone", "next"),
        Scene::Found(_) | Scene::Pointed => ("gone", "inside"),
    };
    let person = |class: Classes, name: &'static str| html! { <span {class}>{ Icon::Person.view() }{ name }</span> };
    html! {
        <div class="cast" aria-hidden="true">
            { person("warden".into(), if performance.came_by_link() { "Warden" } else { "You" }) }
            <i />
            { person(classes!("first", first), "First") }
            { person(classes!("second", second), "Second") }
        </div>
    }
}

/// `onward` is the address of the story's next step.
pub fn controls(performance: &Performance, onward: String) -> Html {
    let go_on = |label: &'static str| {
        button(label, LearnAction::Perform(PerformanceAction::GoOn)).primary()
    };
    let shuffle =
        |label: &'static str| button(label, LearnAction::Perform(PerformanceAction::Shuffle));
    let (first, second) = match performance.scene {
        Scene::Laying => (Some(go_on("Hide the key")), Some(shuffle("Shuffle"))),
        Scene::Hiding => (None, None),
        Scene::Hidden(_) => (Some(go_on("Call the first prisoner")), None),
        Scene::Flipped(_) | Scene::Arrived => (Some(go_on("Call the second prisoner")), None),
        Scene::Found(_) => (Some(shuffle("Do it again")), None),
        Scene::Pointed => (Some(shuffle("Be the warden")), None),
    };
    let is_over = performance.pointed().is_some();
    html! {
        <>
            <div class="row main">
                { for first.into_iter().chain(second) }
                if is_over {
                    <a class="button primary" href={onward.clone()}>{ "How?" }</a>
                }
            </div>
            <div class="links">
                if performance.flip().is_some() {
                    { button("Not convinced? Use another device", ShareAction::OpenSheet).styled("link") }
                } else if !is_over {
                    <a href={onward}>{ "Skip to the explanation" }</a>
                }
            </div>
        </>
    }
}
