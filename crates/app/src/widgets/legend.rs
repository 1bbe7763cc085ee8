//! What the faces are called, and what a move is.

use super::figures::svg;
use coincube_draw::picture::{self, Table};
use coincube_solver::{Moves, Rule};
use std::sync::Arc;
use yew::prelude::*;

pub fn legend(moves: &Arc<Moves>) -> Html {
    html! {
        <div class="legend">
            <span><img src="art/heads.svg" alt="The gold sun is" />{ "heads" }</span>
            <span><img src="art/tails.svg" alt="The dark moon is" />{ "tails" }</span>
            { rule_pictures(moves) }
        </div>
    }
}

/// Nothing for the triple flip on a flat board, which the words describe well enough.
pub fn rule_pictures(moves: &Arc<Moves>) -> Html {
    let is_usual = *moves.rule() == Rule::default() && !moves.wraps();
    if is_usual {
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
