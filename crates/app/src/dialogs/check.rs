//! Readers' answers as they were pasted, and what each comes to.

use crate::runtime::sender;
use crate::widgets::{Pager, SetThumbnail, alert, aside, button, news, small_thumbnail, text_of};
use coincube_session::Session;
use coincube_session::model::Look;
use coincube_session::model::notice::Clip;
use coincube_session::screens::null_sets::NullSetsAction;
use coincube_session::shell::{CheckAction, Checking, ShareAction};
use std::rc::Rc;
use yew::prelude::*;

const HOW: &str = "Give a list of moves on each line, or grids of letters with a blank line between \
                   them. A name and a colon may come first.";

pub fn view(session: &Session, checking: &Rc<Checking>) -> Html {
    let moves = checking.assignment.puzzle.moves();
    let first_moves = moves.names(&Vec::from_iter((0..moves.all().len()).take(3)));
    let placeholder = format!("Ann: {}", first_moves.join(" "));
    let count = checking.answers.as_ref().map_or(0, |answers| answers.len());
    let item = {
        let checking = checking.clone();
        move |place: usize| answer(&checking, place).unwrap_or_default()
    };
    html! {
        <div class="checking">
            <div class="field">
                <textarea
                    aria-label="Answers"
                    rows="9"
                    spellcheck="false"
                    autofocus=true
                    {placeholder}
                    value={session.context.controls.answers.clone()}
                    oninput={sender(|event: InputEvent| CheckAction::Type(text_of(&event)))}
                />
            </div>
            <div class="stack">
                if count == 0 {
                    { aside(HOW) }
                }
                { for checking.answers.as_ref().err().map(alert) }
                { for session.context.notices.fault().map(alert) }
                <div aria-live="polite"><Pager {count} per_page={10} class="verdicts" {item} /></div>
                if count > 0 {
                    <div class="row">{ button("Copy the results", ShareAction::Copy(Clip::Verdicts)) }</div>
                }
                { news(session) }
            </div>
        </div>
    }
}

fn answer(checking: &Checking, place: usize) -> Option<Html> {
    let answer = checking.answers.as_ref().ok()?.get(place)?;
    let moves = checking.assignment.puzzle.moves();
    let verdict = answer.verdict.as_ref().ok();
    let (class, sign) = match verdict {
        Some(verdict) if verdict.adds_nothing() => ("follows", "="),
        Some(verdict) if verdict.is_correct() => ("right", "✓"),
        Some(_) => ("wrong", "✗"),
        None => ("unchecked", "?"),
    };
    let is_challenge = checking.assignment.given.is_some();
    // A wrong answer shows the coins that it leaves, and any other its moves.
    let picture = verdict.map(|verdict| match verdict.left.is_empty() {
        true => html! { <SetThumbnail moves={moves.clone()} set={moves.net(&verdict.presses)} /> },
        false => {
            small_thumbnail(&checking.board_after(&verdict.presses), moves.wraps(), Look::of(moves))
        }
    });
    let open = verdict.filter(|_| is_challenge).map(|verdict| {
        button("Put it on the board", NullSetsAction::Open(verdict.presses.clone())).styled("link")
    });
    Some(html! {
        <>
            <b {class} aria-hidden="true">{ sign }</b>
            <p><b>{ answer.heading() }</b>{ ": " }{ checking.sentence(answer) }{ " " }{ for open }</p>
            { for picture }
        </>
    })
}
