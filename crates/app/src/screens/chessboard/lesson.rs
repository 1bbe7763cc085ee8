//! The controls of "Show me how" and of practice.

use crate::widgets::{button, ledger, player};
use coincube_session::Session;
use coincube_session::model::MoveId;
use coincube_session::model::chessboard::{Round, Turn, Working};
use coincube_session::screens::chessboard::{
    Lesson, LessonAction, LessonQuestion, LessonStage, is_lesson_available,
};
use yew::prelude::*;

pub fn openers(round: &Round) -> Html {
    let is_over = matches!(round.turn(), Turn::Over { .. });
    html! {
        if is_lesson_available(round) {
            { button("Show me how", LessonAction::Show).primary_if(!is_over) }
            { button("Practise", LessonAction::Practise) }
        }
    }
}

pub fn view(session: &Session, lesson: &Lesson) -> Html {
    let (working, stage) = (&lesson.working, lesson.stage);
    html! {
        <>
            { ledger(&lesson.ledger(), None) }
            { controls(session, stage) }
            if working.speaks_of_moves() {
                { move_values(working, stage) }
            }
        </>
    }
}

fn move_values(working: &Working, stage: LessonStage) -> Html {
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

fn controls(session: &Session, stage: LessonStage) -> Html {
    match stage {
        LessonStage::Showing(_) => player(session),
        LessonStage::Asking { question, .. } => {
            let [no, yes] = match question {
                LessonQuestion::Parity => ["Even", "Odd"],
                LessonQuestion::Change => ["Leave it", "Change it"],
            };
            html! {
                <div class="row">
                    { button(no, LessonAction::Answer(false)) }
                    { button(yes, LessonAction::Answer(true)) }
                    { button("Stop practising", LessonAction::Close) }
                </div>
            }
        }
        LessonStage::Practised => {
            html! { <div class="row">{ button("Finish practice", LessonAction::Close) }</div> }
        }
    }
}
