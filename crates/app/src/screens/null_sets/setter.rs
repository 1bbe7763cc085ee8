//! "Set a challenge".

use crate::runtime::sender;
use crate::widgets::{
    Choice, Field, FieldKind, SetThumbnail, aside, button, progress, segmented, title_field,
};
use coincube_session::notice::Clip;
use coincube_session::null_sets::SetterAction;
use coincube_session::null_sets::setter::{self, Given};
use coincube_session::share::ShareAction;
use coincube_session::{Session, Workspace};
use coincube_solver::counted;
use std::rc::Rc;
use yew::prelude::*;

const GIVEN: [(&str, Given); 2] =
    [("Choose them for me", Given::Chosen), ("Those ticked on the shelf above", Given::Ticked)];
const MAX_PREVIEWED_SETS: usize = 12;

pub fn view(session: &Rc<Session>) -> Html {
    let given = setter::given(session);
    let choices = GIVEN.map(|(label, it)| Choice::new(label, it == given, SetterAction::Give(it)));
    html! {
        <>
            { title_field("Title", session.game().lasting_title()) }
            <Field
                label="Question"
                kind={FieldKind::Lines}
                value={session.workbench().question().to_owned()}
                on_change={sender(SetterAction::Question)}
            />
            <div class="field">
                <span>{ "Sets to give" }</span>
                { segmented("Sets to give", choices.to_vec()) }
            </div>
            if given == Given::Chosen {
                <Field
                    label="Sets to find"
                    value={setter::to_find(session).to_string()}
                    on_change={sender(SetterAction::ToFind)}
                />
            }
            { progress("Finding null sets", session.tasks.null_basis.progress()) }
            { setter::made(session).map_or_else(aside, |(made, left)| outcome(&made, left)) }
        </>
    }
}

fn outcome(made: &Workspace, left: usize) -> Html {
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
