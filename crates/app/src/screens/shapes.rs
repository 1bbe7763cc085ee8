//! The Shapes screen: the shape editor, and the search for perfect shapes.

use super::null_sets::views;
use crate::board::{Decoration, Layer, board};
use crate::runtime::{presses, sender};
use crate::widgets::{
    Button, Field, Frame, Pager, aside, button, fold, progress, shape_facts, size_and_rule, svg,
    undo_redo,
};
use coincube_draw::picture::{self, Style, Table};
use coincube_session::edit::Edit;
use coincube_session::figure::FigureAction;
use coincube_session::notice::Clip;
use coincube_session::null_sets::can_be_mapped;
use coincube_session::shapes::{self, ShapesAction};
use coincube_session::share::ShareAction;
use coincube_session::words::grouped;
use coincube_session::{Fold, Screen, Session};
use coincube_solver::{Grid, counted};
use coincube_worker::jobs::Batch;
use std::rc::Rc;
use yew::prelude::*;

/// More strokes than this would hide the coins.
const MAX_STROKED_MOVES: usize = 60;

pub fn frame(session: &Rc<Session>) -> Frame {
    let moves = session.game().moves();
    let mut decoration = Decoration::default();
    if moves.all().len() <= MAX_STROKED_MOVES && can_be_mapped(moves) {
        decoration.layers.push(Layer::BareStrokes((0..moves.all().len()).collect()));
    }
    let bar = html! { <>{ views(Screen::Shapes) }{ undo_redo(session) }</> };
    let stage = html! {
        <>
            { board(session, decoration) }
            <section aria-label="Facts">{ shape_facts(session, Html::default()) }</section>
        </>
    };
    let is_won = shapes::is_perfect(session);
    Frame { name: "shapes faceless", is_won, bar, stage, panel: panel(session) }
}

fn panel(session: &Rc<Session>) -> Html {
    html! {
        <>
            <section class="task stack" aria-label="Find a perfect shape">
                <h2>{ "Find a perfect shape" }</h2>
                <p>{ shapes::task(session) }</p>
            </section>
            if session.embedding.is_none() {
                <div class="row main">
                    { button("Play this shape", ShapesAction::Play) }
                    { button("Make a figure", FigureAction::OpenOnCoins) }
                    { button("Copy link", ShareAction::Copy(Clip::Link)) }
                </div>
            }
            <div class="more">
                { fold(session, Fold::Setup, "Board and rule", |it| size_and_rule(it.game(), Edit::Setup)) }
                { fold(session, Fold::Finder, "Search for them all", search) }
            </div>
        </>
    }
}

fn search(session: &Rc<Session>) -> Html {
    let (rows, columns) = shapes::box_size(session);
    let is_packed = session.game().now().board().grid() == Grid::Hex;
    let coins = session.shapes.coins.map(|coins| coins.to_string()).unwrap_or_default();
    let listed = shapes::listed(session);
    let size = |batch: &Batch| {
        let name = format!("{}: {}", counted(batch.coins, "coin"), grouped(batch.boards.len()));
        let is_listed = listed.is_some_and(|listed| listed.coins == batch.coins);
        Button::new("button", name.into(), presses(ShapesAction::List(batch.coins))).down(is_listed)
    };
    let item = {
        let session = session.clone();
        move |place: usize| tile(&session, place).unwrap_or_default()
    };
    html! {
        <>
            <div class="row box-size">
                <Field label="Box rows" value={rows.to_string()} on_change={sender(ShapesAction::Rows)} />
                <Field
                    label={if is_packed { "Box half-columns" } else { "Box columns" }}
                    value={columns.to_string()}
                    on_change={sender(ShapesAction::Columns)}
                />
                <Field label="Coins (optional)" value={coins} on_change={sender(ShapesAction::Coins)} />
                { button("Search", ShapesAction::Search).primary() }
            </div>
            if session.game().moves().wraps() {
                { aside("The edges of the box do not wrap.") }
            }
            { progress("Searching", session.tasks.shapes.progress()) }
            <p aria-live="polite">{ shapes::coverage(session).unwrap_or_default() }</p>
            <div class="row tight sizes">{ for shapes::batches(session).map(size) }</div>
            if let Some(batch) = listed {
                <div class="stack">
                    <Pager key={batch.coins} count={batch.boards.len()} per_page={12} class="tiles" {item} />
                </div>
            }
        </>
    }
}

fn tile(session: &Session, place: usize) -> Option<Html> {
    let shape = shapes::found(session, place)?;
    let drawn = picture::board(Table::new(&shape, false), "", "", Style::Thumbnail);
    Some(html! {
        <button
            type="button"
            class="tile shape"
            aria-label={format!("Shape {}, {shape}", place + 1)}
            aria-current={shape.same_shape(session.game().now().board()).then_some("true")}
            onclick={presses(ShapesAction::Open(place))}
        >
            { svg("thumbnail", drawn.svg) }
        </button>
    })
}
