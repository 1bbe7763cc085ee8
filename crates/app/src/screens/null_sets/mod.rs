//! The Null sets screen.

mod challenge;
mod facts;
mod finder;
mod kept;
mod setter;

use crate::board::{Decoration, Layer, board};
use crate::runtime::{presses, sender};
use crate::widgets::{
    Arrival, Button, Frame, Icon, aside, button, checkbox, fold, icon_button, player, presets,
    size_and_rule, undo_redo, view_links,
};
use coincube_draw::picture::LetterPlace;
use coincube_session::edit::Edit;
use coincube_session::figure::FigureAction;
use coincube_session::notice::Clip;
use coincube_session::null_sets::{self, ChallengeAction, NullSetsAction, symmetry_name};
use coincube_session::presets::NULL_SETS;
use coincube_session::share::ShareAction;
use coincube_session::{Fold, Screen, Session};
use coincube_solver::Isometry;
use std::rc::Rc;
use yew::prelude::*;

pub fn frame(session: &Rc<Session>) -> Frame {
    let is_challenge = session.workbench().is_challenge();
    let question = session.workbench().question();
    let bar = html! {
        <>
            if is_challenge {
                <div class="score"><h2>{ null_sets::challenge::title(session) }</h2></div>
            } else {
                { views(Screen::NullSets) }
            }
            { undo_redo(session) }
        </>
    };
    let workbench = session.workbench();
    let combined = session.null_sets.combination.as_ref().map(|_| workbench.kept.len());
    let opened = workbench.kept.iter().position(|set| *set == workbench.draft).or(combined);
    let stage = html! {
        <>
            if is_challenge && !question.is_empty() {
                <p class="posed">{ question }</p>
            }
            { board(session, decoration(session)) }
            { tools(session) }
            // On a phone, the set is opened from far down the page.
            { for opened.map(|key| html! { <Arrival {key} /> }) }
        </>
    };
    Frame { name: "null-sets faceless", is_won: false, bar, stage, panel: panel(session) }
}

/// The way between Null sets and Shapes.
pub fn views(current: Screen) -> Html {
    let views = [("Workbench", Screen::NullSets), ("Perfect shapes", Screen::Shapes)];
    view_links("Null sets", &views, current)
}

fn decoration(session: &Session) -> Decoration {
    let screen = &session.null_sets;
    let mut decoration = Decoration::default();
    let flipped = session.game().moves().effect(null_sets::applied(session));
    decoration.marks.add(&flipped.to_vec(), "lit", "left flipped");

    let (map, letter_place) = if null_sets::shows_map(session) {
        (Layer::Map, LetterPlace::Corner)
    } else {
        (Layer::Blank, LetterPlace::Middle)
    };
    let unplayed = session.workbench().draft[screen.step().unwrap_or(0)..].to_vec();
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
fn tools(session: &Session) -> Html {
    let workbench = session.workbench();
    let shows_map = null_sets::shows_map(session);
    html! {
        <div class="set-tools">
            <div class="row tight">
                if workbench.can_keep_draft(session.game().moves()) {
                    { button("Keep it", NullSetsAction::Keep).primary() }
                }
                if !workbench.draft.is_empty() {
                    { button("Play it", NullSetsAction::PlayDraft) }
                    { button("Clear", NullSetsAction::Clear) }
                }
                { checkbox("Map of all moves", shows_map, sender(NullSetsAction::ShowMap)) }
            </div>
            <div class="row tight">{ symmetries(session) }</div>
        </div>
    }
}

/// A button for each symmetry that takes the draft to a set of this board.
fn symmetries(session: &Session) -> Html {
    let moves = session.game().moves();
    let draft = &session.workbench().draft;
    if draft.is_empty() {
        return aside("Open or build a set, to rotate or reflect it.");
    }
    let transform = |symmetry: Isometry| {
        symmetry.apply(moves, draft)?;
        let action = NullSetsAction::Transform(symmetry);
        let name = symmetry_name(symmetry);
        let icon = Icon::Symmetry(symmetry);
        Some(Html::from(if null_sets::challenge::hinted_symmetry(session) == Some(symmetry) {
            Button::new("button hinted", html! { <>{ icon.view() }{ name }</> }, presses(action))
        } else {
            icon_button(name, icon, action)
        }))
    };
    null_sets::symmetries(moves).into_iter().filter_map(transform).collect()
}

fn panel(session: &Rc<Session>) -> Html {
    let is_challenge = session.workbench().is_challenge();
    html! {
        <>
            <div class="stack">{ player(session) }</div>
            { kept::view(session) }
            if is_challenge {
                { challenge::view(session) }
            } else if session.embedding.is_none() {
                { facts::view(session) }
                <div class="row">{ button("Take the 4×4 challenge", ChallengeAction::Take) }</div>
            }
            <div class="more">
                if !is_challenge {
                    { fold(session, Fold::Finder, "Find them for me", finder::view) }
                    { fold(session, Fold::Setter, "Set a challenge", setter::view) }
                }
                { fold(session, Fold::Setup, "Board and rule", setup) }
                { fold(session, Fold::Share, "Share and save", share) }
            </div>
        </>
    }
}

fn setup(session: &Rc<Session>) -> Html {
    let is_editing = session.null_sets.is_editing;
    let on_edit = sender(NullSetsAction::EditShape);
    html! {
        <>
            { presets(session.game(), &NULL_SETS) }
            if !session.workbench().is_challenge() {
                { checkbox("Add or remove coins by clicking", is_editing, on_edit) }
            }
            { size_and_rule(session.game(), Edit::Setup) }
        </>
    }
}

fn share(session: &Rc<Session>) -> Html {
    let is_challenge = session.workbench().is_challenge();
    let embed = if is_challenge { Clip::EmbeddedChallenge } else { Clip::Embed };
    html! {
        <div class="choices">
            { button("Copy link", ShareAction::Copy(Clip::Link)) }
            if is_challenge {
                { button("Copy challenge link", ShareAction::Copy(Clip::NullSetChallengeLink)) }
            }
            if !session.is_open(Fold::Setter) {
                { button("Copy embed code", ShareAction::Copy(embed)) }
            }
            if !session.workbench().draft.is_empty() {
                { button("Copy the set", ShareAction::Copy(Clip::Set)) }
            }
            { button("Make a figure", FigureAction::OpenOnCoins) }
        </div>
    }
}
