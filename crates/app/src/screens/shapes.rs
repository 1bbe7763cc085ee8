//! The Shapes screen: the shape editor, and the search for perfect shapes.

use super::common::explore_bar;
use crate::board::{Decoration, Layer, board};
use crate::runtime::{presses, sender};
use crate::widgets::{
    Button, Field, Frame, Pager, aside, button, fold, keyed, progress, shape_facts, size_and_rule,
    svg,
};
use coincube_draw::picture::{self, Style, Table};
use coincube_session::Session;
use coincube_session::model::words::grouped;
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::common::figure::can_be_mapped;
use coincube_session::screens::shapes::{Shapes, ShapesAction};
use coincube_solver::{Grid, counted};
use coincube_worker::jobs::{Batch, FindShapes};
use yew::prelude::*;

/// More strokes than this would hide the coins.
const MAX_STROKED_MOVES: usize = 60;

pub fn frame(session: &Session, shapes: &Shapes) -> Frame {
    let moves = shapes.board.game().moves();
    let mut decoration = Decoration::default();
    if moves.all().len() <= MAX_STROKED_MOVES && can_be_mapped(moves) {
        decoration.layers.push(Layer::BareStrokes((0..moves.all().len()).collect()));
    }
    let bar = explore_bar(session);
    let stage = html! {
        <>
            { board(session, decoration) }
            <section aria-label="Facts">
                { shape_facts(shapes.board.game(), shapes.facts.output(), Html::default()) }
            </section>
        </>
    };
    let is_won = shapes.is_perfect();
    Frame { name: "shapes faceless", is_won, bar, stage, panel: panel(session, shapes) }
}

fn panel(session: &Session, shapes: &Shapes) -> Html {
    let setup = || size_and_rule(shapes.board.game(), ExploreAction::Setup);
    html! {
        <>
            <section class="task stack" aria-label="Find a perfect shape">
                <h2>{ "Find a perfect shape" }</h2>
                <p>{ shapes.assignment() }</p>
            </section>
            if session.embedding.is_none() {
                <div class="row main">
                    { button("Play a copy of this shape", ShapesAction::Play) }
                </div>
            }
            <div class="more">
                { fold(session, Fold::Setup, "Board and rule", setup) }
                { fold(session, Fold::Finder, "Search for them all", || search(shapes)) }
            </div>
        </>
    }
}

fn search(shapes: &Shapes) -> Html {
    let FindShapes { rows, columns, coins, .. } = shapes.form();
    let is_packed = shapes.board.game().now().board().grid() == Grid::Hex;
    let coins = coins.map(|coins| coins.to_string()).unwrap_or_default();
    let listed = shapes.listed();
    let size = |batch: &Batch| {
        let name = format!("{}: {}", counted(batch.coins, "coin"), grouped(batch.boards.len()));
        let is_listed = listed.is_some_and(|listed| listed.coins == batch.coins);
        let list = Button::new("button", name.into(), presses(ShapesAction::List(batch.coins)));
        keyed(batch.coins, list.down(is_listed).into())
    };
    let item = {
        let shapes = shapes.clone();
        move |place: usize| tile(&shapes, place).unwrap_or_default()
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
            if shapes.board.game().moves().wraps() {
                { aside("The edges of the box do not wrap.") }
            }
            { progress("Searching", shapes.search.progress()) }
            <p aria-live="polite">{ shapes.coverage().unwrap_or_default() }</p>
            <div class="row tight sizes">{ for shapes.batches().map(size) }</div>
            if let Some(batch) = listed {
                <div class="stack">
                    <Pager key={batch.coins} count={batch.boards.len()} per_page={12} class="tiles" {item} />
                </div>
            }
        </>
    }
}

fn tile(shapes: &Shapes, place: usize) -> Option<Html> {
    let shape = shapes.found(place)?;
    let drawn = picture::board(Table::new(&shape, false), "", "", Style::Thumbnail);
    Some(html! {
        <button
            type="button"
            class="tile shape"
            aria-label={format!("Shape {}, {shape}", place + 1)}
            aria-current={shape.same_shape(shapes.board.game().now().board()).then_some("true")}
            onclick={presses(ShapesAction::Open(place))}
        >
            { svg("thumbnail", drawn.svg) }
        </button>
    })
}
