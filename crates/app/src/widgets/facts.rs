//! The counts that describe a shape.

use super::figures::power_of_two;
use coincube_session::model::Game;
use coincube_session::model::words::grouped;
use coincube_solver::Facts;
use std::rc::Rc;
use yew::prelude::*;

pub fn fact(value: Html, name: &'static str) -> Html {
    html! { <li><b>{ value }</b>{ " " }{ name }</li> }
}

/// The share of all arrangements.
fn solvable(facts: Option<&Facts>) -> Html {
    let share = match facts.map(|facts| facts.coins - facts.rank) {
        None => Html::from("…"),
        Some(0) => Html::from("all"),
        Some(missing) => html! { <>{ "1 in " }{ power_of_two(missing) }</> },
    };
    fact(share, "arrangements solvable")
}

/// Coins and moves, which are known at once, and then `more`.
pub fn shape_facts(game: &Game, facts: Option<&Rc<Facts>>, more: Html) -> Html {
    let coins = game.now().board().coins().count();
    let moves = game.moves().all().len();
    let facts = facts.map(Rc::as_ref);
    let class = classes!("facts", facts.is_some_and(|it| it.is_perfect()).then_some("perfect"));
    html! {
        <ul {class}>
            { fact(grouped(coins).into(), if coins == 1 { "coin" } else { "coins" }) }
            { fact(grouped(moves).into(), if moves == 1 { "move" } else { "moves" }) }
            { more }
            { solvable(facts) }
        </ul>
    }
}
