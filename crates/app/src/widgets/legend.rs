//! What the faces are called, and what a move is.

use super::face::face;
use super::figures::svg;
use coincube_draw::picture::{self, Table};
use coincube_session::model::Look;
use coincube_session::model::gesture::has_switches;
use coincube_solver::{Moves, Rule, RuleKind};
use std::sync::Arc;
use yew::prelude::*;

/// `more` is added at its end.
pub fn legend(moves: &Arc<Moves>, look: Look, more: Html) -> Html {
    let faces = match look {
        Look::Coins => html! {
            <>
                <span><img src="art/heads.svg" alt="The gold sun is" />{ "heads" }</span>
                <span><img src="art/tails.svg" alt="The dark moon is" />{ "tails" }</span>
            </>
        },
        Look::Lamps => {
            html! { <><span>{ face(look, 1) }{ "on" }</span><span>{ face(look, 0) }{ "off" }</span></> }
        }
        Look::Dials(faces) => {
            let between = match faces {
                3 => " → ",
                4 => " → 2 → ",
                _ => " … ",
            };
            html! { <span>{ format!("turns: 0 → 1{between}{} → 0", faces - 1) }</span> }
        }
    };
    html! { <div class="legend">{ faces }{ rule_pictures(moves) }{ more }</div> }
}

/// Nothing for the triple flip on a flat board, which the words describe well enough, or for
/// switches and `any:K`, of whose moves none is typical.
pub fn rule_pictures(moves: &Arc<Moves>) -> Html {
    let is_usual = *moves.rule() == Rule::default() && !moves.wraps();
    let is_any_coins = matches!(moves.rule().kind(), RuleKind::Any { .. });
    if is_usual || is_any_coins || has_switches(moves) {
        Html::default()
    } else {
        html! { <RulePictures moves={moves.clone()} /> }
    }
}

#[derive(PartialEq, Properties)]
struct RulePicturesProps {
    moves: Arc<Moves>,
}

#[function_component]
fn RulePictures(RulePicturesProps { moves }: &RulePicturesProps) -> Html {
    html! {
        <>
            if let Some(sample) = picture::sample_move(moves) {
                <span>{ svg("rule-picture", sample) }{ "a move" }</span>
            }
            if moves.wraps() && Table::of(moves).pitch().is_some() {
                <span>{ svg("rule-picture", picture::wrapped_edges()) }{ "edges join" }</span>
            }
        </>
    }
}
