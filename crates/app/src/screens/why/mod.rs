//! "Why?": why an answer works, how to find it, and why none is shorter.

mod matrix;
mod shortest;

use crate::board::{Decoration, Layer, Marks, board};
use crate::widgets::{
    Choice, Frame, Icon, aside, button, icon_button, legend, optional, progress, segmented,
};
use coincube_session::Session;
use coincube_session::model::gesture::has_switches;
use coincube_session::model::question::Topic;
use coincube_session::model::{Look, ScreenName};
use coincube_session::screens::why::{Equation, Shown, Subject, Term, Why, WhyAction, principle};
use yew::prelude::*;

pub fn frame(session: &Session, why: &Why) -> Frame {
    let shown = why.shown();
    let board = board(session, decoration(why, &shown));
    let equation = shown.equation.as_ref().map(|it| equation(it, why)).unwrap_or_default();
    let topic = why.question.topic;
    let has_solution = why.solution().is_some();
    let has_dials = why.game.now().board().has_dials();
    let exhibit = match (topic, why.finding()) {
        (Topic::Finding, Some(finding)) => {
            Some(matrix::view(session, why, finding, equation.clone()))
        }
        (Topic::Shortest, _) if has_solution && !has_dials => Some(shortest::view(why)),
        _ => None,
    };
    let (stage, details) = match exhibit {
        Some((stage, details)) => {
            (stage, html! { <><div class="side-board">{ board }</div>{ details }</> })
        }
        None => {
            let stage =
                html! { <>{ board }{ legend(why.game.moves(), why.look(), Html::default()) }</> };
            let details = html! {
                <>
                    { equation }
                    { aside(principle(topic, why.look())) }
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
    let panel = html! {
        <>
            <div class="stack">{ progress("Searching", search) }</div>
            { details }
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
        Some((ScreenName::Solver, _)) => "Back to the Solver",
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
    let has_dials = matches!(why.look(), Look::Dials(_));
    let is_odd =
        |cell: usize| !has_dials && shown.turns.get(cell).is_some_and(|turns| turns % 2 == 1);
    if !shown.turns.is_empty() {
        let shape = why.game.moves().shape();
        marks = Marks::numbered(shape, "turns:", &|cell| shown.turns[cell]);
        let odd: Vec<_> = shape.coins().ones().filter(|&cell| is_odd(cell)).collect();
        marks.add(&odd, "odd", "");
    }
    marks.ring_witness(&shown.ringed, "ringed");
    for &cell in shown.ringed.iter().filter(|&&cell| is_odd(cell)) {
        marks.add(&[cell], "odd lit", "");
    }
    let strokes = if marks.has_tags() { Layer::BareStrokes } else { Layer::Strokes };
    let layers = vec![strokes(shown.thin.clone()), Layer::Capsules(shown.bold.clone())];
    // A switch has no shape on the board, so only the equation names it.
    let layers = if has_switches(why.game.moves()) { Vec::new() } else { layers };
    Decoration { marks, layers, ..Decoration::of(&why.game, why.look()) }
}

fn equation(equation: &Equation, why: &Why) -> Html {
    let is_sum = !matches!(equation.subject, Subject::MovesOf(_));
    let between = if is_sum { " + " } else { ", " };
    let term = |(place, term): (usize, &Term)| {
        html! {
            <>
                { if place > 0 { between } else { "" } }
                <span class={classes!("term", (term.presses > Some(0)).then_some("played"))}>
                    { term.label(&why.game) }
                    if let Some(presses) = term.presses {
                        <small>{ " " }{ presses }</small>
                    }
                </span>
            </>
        }
    };
    html! {
        <section class="equation" aria-label="Equation">
            <h2>{ equation.title(&why.game, why.look()) }</h2>
            <p>
                { for equation.terms.iter().enumerate().map(term) }
                if is_sum {
                    { if equation.terms.is_empty() { "0 = " } else { " = " } }
                    <b>{ equation.total }</b>
                } else if equation.terms.is_empty() {
                    { "There are none." }
                }
            </p>
            { optional(equation.note(&why.game, why.look()).map(aside)) }
        </section>
    }
}
