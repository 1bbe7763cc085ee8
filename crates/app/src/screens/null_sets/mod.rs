//! The Null sets screen.

mod challenge;
mod facts;
mod finder;
mod kept;
mod setter;

use super::common::explore_bar;
use crate::board::{Decoration, Layer, board};
use crate::runtime::{presses, sender};
use crate::widgets::{
    Button, Frame, Icon, aside, button, checkbox, fold, icon_button, player, presets,
    size_and_rule, undo_redo,
};
use coincube_draw::picture::LetterPlace;
use coincube_session::Session;
use coincube_session::model::presets::NULL_SETS;
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::null_sets::{
    self, ChallengeAction, NullSets, NullSetsAction, symmetry_name,
};
use coincube_solver::Isometry;
use yew::prelude::*;

pub fn frame(session: &Session, screen: &NullSets) -> Frame {
    let is_challenge = screen.workbench().is_challenge();
    let question = screen.workbench().question();
    let bar = if is_challenge {
        html! { <><div class="score"><h2>{ screen.challenge_title() }</h2></div>{ undo_redo(session) }</> }
    } else {
        explore_bar(session)
    };
    let stage = html! {
        <>
            if is_challenge && !question.is_empty() {
                <p class="posed">{ question }</p>
            }
            { board(session, decoration(screen)) }
            { tools(screen) }
        </>
    };
    Frame { name: "null-sets faceless", is_won: false, bar, stage, panel: panel(session, screen) }
}

fn decoration(screen: &NullSets) -> Decoration {
    let mut decoration = Decoration::default();
    let flipped = screen.moves().effect(screen.applied());
    decoration.marks.add(&flipped.to_vec(), "lit", "left flipped");

    let (map, letter_place) = if screen.shows_map() {
        (Layer::Map, LetterPlace::Corner)
    } else {
        (Layer::Blank, LetterPlace::Middle)
    };
    let unplayed = screen.workbench().draft[screen.step().unwrap_or(0)..].to_vec();
    decoration.layers = match &screen.combination {
        _ if screen.is_editing => vec![map],
        Some(made) if screen.step().is_none() => {
            vec![Layer::Blank, map, Layer::Combination(made.clone())]
        }
        _ => vec![Layer::Capsules(unplayed.clone()), map, Layer::Letters(unplayed, letter_place)],
    };
    decoration
}

/// What can be done with the set on the board.
fn tools(screen: &NullSets) -> Html {
    let workbench = screen.workbench();
    let shows_map = screen.shows_map();
    html! {
        <div class="set-tools">
            <div class="row tight">
                if workbench.can_keep_draft(screen.moves()) {
                    { button("Keep it", NullSetsAction::Keep).primary() }
                }
                if !workbench.draft.is_empty() {
                    { button("Play it", NullSetsAction::PlayDraft) }
                    { button("Clear", NullSetsAction::Clear) }
                }
                { checkbox("Map of all moves", shows_map, sender(NullSetsAction::ShowMap)) }
            </div>
            <div class="row tight">{ symmetries(screen) }</div>
        </div>
    }
}

/// A button for each symmetry that takes the draft to a set of this board.
fn symmetries(screen: &NullSets) -> Html {
    let moves = screen.moves();
    let draft = &screen.workbench().draft;
    if draft.is_empty() {
        return aside("Open or build a set, to rotate or reflect it.");
    }
    let transform = |symmetry: Isometry| {
        symmetry.apply(moves, draft)?;
        let action = NullSetsAction::Transform(symmetry);
        let name = symmetry_name(symmetry);
        let icon = Icon::Symmetry(symmetry);
        Some(Html::from(if screen.hinted_symmetry() == Some(symmetry) {
            Button::new("button hinted", html! { <>{ icon.view() }{ name }</> }, presses(action))
        } else {
            icon_button(name, icon, action)
        }))
    };
    null_sets::symmetries(moves).into_iter().filter_map(transform).collect()
}

fn panel(session: &Session, screen: &NullSets) -> Html {
    let is_challenge = screen.workbench().is_challenge();
    html! {
        <>
            <div class="stack">{ player(session) }</div>
            { kept::view(screen) }
            if is_challenge {
                { challenge::view(session, screen) }
            } else if session.embedding.is_none() {
                { facts::view(screen) }
                <div class="row">{ button("Take the 4×4 challenge", ChallengeAction::Take) }</div>
            }
            <div class="more">
                if !is_challenge {
                    { fold(session, Fold::Finder, "Find them for me", || finder::view(screen)) }
                    { fold(session, Fold::Setter, "Set a challenge", || setter::view(screen)) }
                    { fold(session, Fold::Setup, "Board and rule", || setup(screen)) }
                }
            </div>
        </>
    }
}

fn setup(screen: &NullSets) -> Html {
    let is_editing = screen.is_editing;
    let on_edit = sender(NullSetsAction::EditShape);
    html! {
        <>
            { presets(screen.board.game(), &NULL_SETS) }
            { checkbox("Add or remove coins by clicking", is_editing, on_edit) }
            { size_and_rule(screen.board.game(), ExploreAction::Setup) }
        </>
    }
}
