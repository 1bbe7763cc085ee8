//! A printable sheet of puzzles, and a page of answers.

use super::common::difficulty;
use crate::runtime::sender;
use crate::widgets::{Field, FieldKind, Frame, button, progress, rule_pictures, svg, undo_redo};
use coincube_draw::picture::{self, Style};
use coincube_session::Session;
use coincube_session::model::Game;
use coincube_session::model::Look;
use coincube_session::model::worksheet::Sheet;
use coincube_session::screens::worksheet::{
    NamedMove, Worksheet, WorksheetAction, WorksheetStatus,
};
use coincube_solver::{Board, Goal};
use coincube_worker::jobs::NewPuzzle;
use std::rc::Rc;
use yew::prelude::*;

pub fn frame(session: &Session, worksheet: &Worksheet) -> Frame {
    let sheet = worksheet.sheet();
    let puzzles = worksheet.puzzles();
    let is_unfinished = worksheet.task.is_running();
    let print = button("Print", WorksheetAction::Print).primary();
    let panel = html! {
        <div class="stack">
            <div class="row">
                { print.enabled(is_unfinished || !puzzles.is_empty()) }
                { button("Other puzzles", WorksheetAction::OtherPuzzles) }
            </div>
            { progress("Making puzzles", worksheet.task.progress()) }
            <div class="row">
                <Field
                    label="Title"
                    kind={FieldKind::Text}
                    value={sheet.like.title().to_owned()}
                    on_change={sender(WorksheetAction::Title)}
                />
                <Field
                    label="Puzzles"
                    value={sheet.count.to_string()}
                    on_change={sender(WorksheetAction::Count)}
                />
            </div>
            { difficulty(sheet.options, &sender(WorksheetAction::Options)) }
        </div>
    };
    let bar = html! {
        <>
            <div class="score">{ button("Back", WorksheetAction::Back) }</div>
            { undo_redo(session) }
        </>
    };
    let shortfall = match worksheet.status() {
        WorksheetStatus::Ready(_) | WorksheetStatus::Making { .. } => None,
        status => Some(status.to_string()),
    };
    let stage = html! {
        <Paper sheet={sheet.clone()} puzzles={puzzles.to_vec()} {is_unfinished} {shortfall} />
    };
    Frame { name: "worksheet", is_won: false, bar, stage, panel }
}

#[derive(PartialEq, Properties)]
struct PaperProps {
    sheet: Rc<Sheet>,
    puzzles: Vec<NewPuzzle>,
    is_unfinished: bool,
    /// How the sheet falls short of what was asked for.
    shortfall: Option<String>,
}

#[function_component]
fn Paper(PaperProps { sheet, puzzles, is_unfinished, shortfall }: &PaperProps) -> Html {
    let like = &sheet.like;
    let title = like.title();
    let across = match sheet.longer_side() {
        ..=6 => 3,
        7..=12 => 2,
        _ => 1,
    };
    let style = format!("--across:{across}");
    let listed: Vec<Html> = sheet.listed_moves().into_iter().map(listed_move).collect();
    let numbered = || (1..).zip(puzzles);
    html! {
        <div class="paper" tabindex="0" role="region" aria-label="Worksheet" {style}>
            <section class="sheet">
                <h2>{ title }</h2>
                <p>{ sheet.task() }</p>
                <p>{ sheet.notation() }</p>
                if !listed.is_empty() {
                    <ul class="listed-moves">{ for listed }</ul>
                } else {
                    <div class="legend">{ rule_pictures(like.moves()) }</div>
                }
                // The browser's own Print cannot be made to wait.
                if *is_unfinished {
                    <p><b>{ "This sheet is not finished: more puzzles are being made." }</b></p>
                }
                <div class="figures">
                    if let Goal::Board(goal) = like.now().goal() {
                        <figure>
                            <figcaption><b>{ "Goal picture" }</b></figcaption>
                            { printed(like, goal, "") }
                        </figure>
                    }
                    { for numbered().map(|(number, new_puzzle)| figure(sheet, number, new_puzzle, false)) }
                </div>
            </section>
            <section class="sheet answers">
                <h2>{ if title.is_empty() { "Answers".into() } else { format!("Answers: {title}") } }</h2>
                <p>{ sheet.about_answers() }</p>
                if let Some(shortfall) = shortfall {
                    <p><b>{ shortfall }</b></p>
                }
                <div class="figures">
                    { for numbered().map(|(number, new_puzzle)| figure(sheet, number, new_puzzle, true)) }
                </div>
            </section>
        </div>
    }
}

fn listed_move(NamedMove { name, coins }: NamedMove) -> Html {
    html! { <li><b>{ name }</b>{ format!(" turns {coins}") }</li> }
}

fn figure(sheet: &Sheet, number: usize, new_puzzle: &NewPuzzle, has_answer: bool) -> Html {
    let like = &sheet.like;
    let game = like.with_positions(&new_puzzle.positions);
    let shown: &[usize] = if has_answer { &new_puzzle.solution } else { &[] };
    let drawn = if sheet.draws_answers() { shown } else { &[] };
    html! {
        <figure>
            <figcaption>
                <b>{ format!("{number}.") }</b>
                { format!(" Par {}", new_puzzle.solution.len()) }
            </figcaption>
            { printed(like, game.now().board(), &picture::overlay(like.moves(), drawn)) }
            <span class="unseen">{ game.now().board().to_string() }</span>
            if has_answer {
                <p class="answer">
                    { for sheet.answer(shown).into_iter().map(|it| html! { <><span>{ it }</span>{ " " }</> }) }
                </p>
            } else {
                <p class="blank">{ "Moves:" }</p>
            }
        </figure>
    }
}

fn printed(like: &Game, board: &Board, overlay: &str) -> Html {
    svg(
        "picture",
        picture::board(
            Look::of(like.moves()).table(board, like.moves().wraps()),
            overlay,
            "",
            Style::Print,
        )
        .svg,
    )
}
