//! The size, rule and difficulty of the next game.

use crate::runtime::sender;
use crate::widgets::{Choice, Field, checkbox, goal_picker, segmented, size_and_rule};
use coincube_session::Session;
use coincube_session::play::{DealAction, Wish, WishChange, deal};
use coincube_solver::Difficulty;
use std::rc::Rc;
use yew::prelude::*;

const LEVELS: [(&str, Difficulty); 3] =
    [("Easy", Difficulty::Easy), ("Medium", Difficulty::Medium), ("Hard", Difficulty::Hard)];

pub fn view(session: &Rc<Session>) -> Html {
    let model = &deal::model(session);
    html! {
        <>
            { size_and_rule(model, DealAction::Setup) }
            { goal_picker(model, DealAction::Setup) }
            { difficulty(session.play.dealer.wish, &sender(DealAction::Wish)) }
        </>
    }
}

pub fn difficulty(wish: Wish, on_change: &Callback<WishChange>) -> Html {
    let levels = LEVELS.map(|(label, level)| Choice {
        label: label.into(),
        is_chosen: wish.level() == Some(level),
        choose: on_change.reform(move |()| WishChange::Level(level)),
    });
    let exact_par = wish.exact_par().map(|par| par.to_string()).unwrap_or_default();
    let on_par = on_change.reform(WishChange::ExactPar);
    let on_unique = on_change.reform(WishChange::Unique);
    html! {
        <>
            <div class="row">
                { segmented("Difficulty", levels.to_vec()) }
                <Field label="Exact par" value={exact_par} on_change={on_par} />
            </div>
            { checkbox("Only one shortest solution", wish.unique, on_unique) }
        </>
    }
}
