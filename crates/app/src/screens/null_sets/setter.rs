//! "Set a challenge".

use crate::runtime::sender;
use crate::widgets::{
    Choice, Field, FieldKind, SetThumbnail, aside, button, progress, segmented, title_field,
};
use coincube_session::model::notice::Clip;
use coincube_session::model::{Exploration, Given, TextLimit};
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::null_sets::{NullSets, SetterAction};
use coincube_session::shell::ShareAction;
use coincube_solver::counted;
use yew::prelude::*;

const GIVEN: [(&str, Given); 2] =
    [("Choose them for me", Given::Chosen), ("Those ticked above", Given::Ticked)];
const MAX_PREVIEWED_SETS: usize = 12;

pub fn view(screen: &NullSets) -> Html {
    let given = screen.given();
    let choices = GIVEN.map(|(label, it)| Choice::new(label, it == given, SetterAction::Give(it)));
    html! {
        <>
            { title_field("Title", screen.board.game().title(), sender(ExploreAction::Title)) }
            <Field
                label="Question"
                kind={FieldKind::Lines}
                limit={TextLimit::Question}
                value={screen.workbench().question().to_owned()}
                on_change={sender(SetterAction::Question)}
            />
            <div class="field">
                <span>{ "Sets to give" }</span>
                { segmented("Sets to give", choices.to_vec()) }
            </div>
            if given == Given::Chosen {
                <Field
                    label="Sets to find"
                    value={screen.to_find().to_string()}
                    on_change={sender(SetterAction::ToFind)}
                />
            }
            { progress("Finding null sets", screen.basis.progress()) }
            { screen.made_challenge().map_or_else(aside, |(made, left)| outcome(&made, left)) }
        </>
    }
}

fn outcome(made: &Exploration, left: usize) -> Html {
    let given = &made.workbench.kept;
    let picture = |set: &Vec<usize>| {
        html! { <SetThumbnail moves={made.game.moves().clone()} set={set.clone()} /> }
    };
    html! {
        <>
            { aside(format!("Readers get {}, and must find {left}.", counted(given.len(), "set"))) }
            <div class="row given-sets">{ for given.iter().take(MAX_PREVIEWED_SETS).map(picture) }</div>
            <div class="row main">
                { button("Copy challenge link", ShareAction::Copy(Clip::NullSetChallengeLink)).primary() }
                { button("Copy embed code", ShareAction::Copy(Clip::EmbeddedChallenge)) }
                { button("Try it", SetterAction::Try) }
            </div>
        </>
    }
}
