//! "Why?": why an answer works, how to find it, and why none is shorter.

mod matrix;
mod shortest;

use crate::board::{Decoration, Layer, Marks, board};
use crate::widgets::{
    Choice, Frame, Icon, aside, button, icon_button, legend, progress, segmented,
};
use coincube_session::Session;
use coincube_session::model::ScreenName;
use coincube_session::model::notice::Clip;
use coincube_session::model::question::Topic;
use coincube_session::screens::why::{Equation, Shown, Term, Why, WhyAction, principle};
use coincube_session::shell::ShareAction;
use coincube_solver::Moves;
use yew::prelude::*;

pub fn frame(session: &Session, why: &Why) -> Frame {
    let shown = why.shown();
    let board = board(session, decoration(why, &shown));
    let equation =
        shown.equation.as_ref().map(|it| equation(it, why.game.moves())).unwrap_or_default();
    let topic = why.question.topic;
    let has_solution = why.solution().is_some();
    let exhibit = match (topic, why.finding()) {
        (Topic::Finding, Some(finding)) => {
            Some(matrix::view(session, why, finding, equation.clone()))
        }
        (Topic::Shortest, _) if has_solution => Some(shortest::view(why)),
        _ => None,
    };
    let (stage, details) = match exhibit {
        Some((stage, details)) => {
            (stage, html! { <><div class="side-board">{ board }</div>{ details }</> })
        }
        None => {
            let stage = html! { <>{ board }{ legend(why.game.moves()) }</> };
            let details = html! {
                <>
                    { equation }
                    { aside(principle(topic)) }
                    if topic == Topic::Finding {
                        { button("See it on a 4×4", WhyAction::ShowSample) }
                    }
                </>
            };
            (stage, details)
        }
    };
    let is_waiting = topic == Topic::Shortest || !has_solution;
    let search = why.task.progress().filter(|_| is_waiting);
    let copy = button("Copy link", ShareAction::Copy(Clip::Link));
    let panel = html! {
        <>
            <div class="stack">{ progress("Searching", search) }</div>
            { details }
            <div class="row">{ copy }</div>
        </>
    };
    Frame { name: "why", is_won: false, bar: bar(why), stage, panel }
}

fn bar(why: &Why) -> Html {
    let is_solvable = why.witness().is_empty();
    let topics = [
        (if is_solvable { "Why it works" } else { "Why there is none" }, Topic::Works),
        ("How to find it", Topic::Finding),
        ("Why none is shorter", Topic::Shortest),
    ];
    let chosen = why.question.topic;
    let offered = topics.into_iter().filter(|&(_, topic)| is_solvable || topic != Topic::Shortest);
    let choices = offered.map(|(label, it)| Choice::new(label, it == chosen, WhyAction::Topic(it)));
    let back = match why.asked_on {
        Some((ScreenName::Cube, _)) => "Back to the cube",
        _ => "Back to the game",
    };
    html! {
        <>
            { icon_button(back, Icon::Left, WhyAction::Close) }
            { segmented("Topic", choices.collect()) }
        </>
    }
}

fn decoration(why: &Why, shown: &Shown) -> Decoration {
    let mut marks = Marks::default();
    if !shown.turns.is_empty() {
        let shape = why.game.moves().shape();
        marks = Marks::numbered(shape, "turns:", &|cell| shown.turns[cell]);
        let odd: Vec<_> = shape.coins().ones().filter(|&cell| shown.turns[cell] % 2 == 1).collect();
        marks.add(&odd, "odd", "");
    }
    for &cell in &shown.ringed {
        let is_odd = shown.turns.get(cell).is_some_and(|turns| turns % 2 == 1);
        marks.add(&[cell], if is_odd { "odd lit" } else { "lit" }, "ringed");
    }
    let strokes = if shown.turns.is_empty() { Layer::Strokes } else { Layer::BareStrokes };
    let layers = vec![strokes(shown.thin.clone()), Layer::Capsules(shown.bold.clone())];
    Decoration { marks, layers, generation: 0 }
}

fn equation(equation: &Equation, moves: &Moves) -> Html {
    let term = |(place, term): (usize, &Term)| {
        html! {
            <>
                { if place > 0 { " + " } else { "" } }
                <span class={classes!("term", (term.is_played == Some(true)).then_some("played"))}>
                    { term.label(moves) }
                    if let Some(is_played) = term.is_played {
                        <small>{ " " }{ u8::from(is_played) }</small>
                    }
                </span>
            </>
        }
    };
    html! {
        <section class="equation" aria-label="Equation">
            <h2>{ equation.title(moves) }</h2>
            <p>
                { for equation.terms.iter().enumerate().map(term) }
                { if equation.terms.is_empty() { "0 = " } else { " = " } }
                <b>{ u8::from(equation.is_odd) }</b>
            </p>
            { equation.note(moves).map(aside).unwrap_or_default() }
        </section>
    }
}
