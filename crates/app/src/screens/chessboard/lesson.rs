//! The controls of "Show me how" and of practice.

use crate::widgets::{button, ledger, player};
use coincube_session::chessboard::lesson::{self, Question, Stage};
use coincube_session::chessboard::{LessonAction, Round, Turn, Working};
use coincube_session::{MoveId, Session};
use yew::prelude::*;

pub fn openers(round: &Round) -> Html {
    let is_over = matches!(round.turn(), Turn::Over { .. });
    html! {
        if lesson::is_available(round) {
            { button("Show me how", LessonAction::Show).primary_if(!is_over) }
            { button("Practise", LessonAction::Practise) }
        }
    }
}

pub fn view(session: &Session) -> Option<Html> {
    let working = lesson::working(session)?;
    let stage = lesson::stage(session)?;
    Some(html! {
        <>
            { ledger(&lesson::ledger(session)?, None) }
            { controls(session, stage) }
            if working.speaks_of_moves() {
                { move_values(working, stage) }
            }
        </>
    })
}

fn move_values(working: &Working, stage: Stage) -> Html {
    let moves = working.table.moves();
    let left = working.moves_left(stage.bits_done(working));
    let item = |id: MoveId| {
        let value = working.value_of(id);
        let digit = |bit: usize| if value >> bit & 1 == 1 { '1' } else { '0' };
        let digits: String = (0..working.bits()).rev().map(digit).collect();
        let text = format!("{} {digits} = {value}", moves.name(id));
        if left.contains(&id) {
            html! { <li>{ text }</li> }
        } else {
            html! { <li><s>{ text }</s></li> }
        }
    };
    html! {
        <ul class="move-values" aria-label="The value of each move" tabindex="0">
            { for (0..moves.all().len()).map(item) }
        </ul>
    }
}

fn controls(session: &Session, stage: Stage) -> Html {
    match stage {
        Stage::Showing(_) => player(session),
        Stage::Asking { question, .. } => {
            let [no, yes] = match question {
                Question::Parity => ["Even", "Odd"],
                Question::Change => ["Leave it", "Change it"],
            };
            html! {
                <div class="row">
                    { button(no, LessonAction::Answer(false)) }
                    { button(yes, LessonAction::Answer(true)) }
                    { button("Stop practising", LessonAction::Close) }
                </div>
            }
        }
        Stage::Practised => {
            html! { <div class="row">{ button("Finish practice", LessonAction::Close) }</div> }
        }
    }
}
