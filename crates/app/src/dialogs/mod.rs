//! Dialogs that any screen can open.

mod calendar;
mod check;
mod figure;
mod gallery;
mod import;
mod levels;
mod library;
mod menu;
mod modal;
mod settings;
mod share;

use crate::screens::cube;
use crate::widgets::{solver_failure, thumbnail};
use coincube_session::model::Look;
use coincube_session::{Dialog, Screen, Session};
use coincube_solver::Goal;
use modal::Modal;
use yew::prelude::*;

pub fn view(session: &Session) -> Html {
    let is_cube = matches!(session.screen, Screen::Cube(_));
    let (title, content) = match &session.dialog {
        None => return Html::default(),
        Some(Dialog::Import(import)) => (
            import::title(import),
            html! { <>{ solver_failure(session) }{ import::view(import) }</> },
        ),
        Some(Dialog::Figure(options)) => ("Save a figure", figure::view(session, options)),
        Some(Dialog::Menu) if is_cube => ("Menu", cube::menu::view(session)),
        Some(Dialog::Gallery) if is_cube => ("Other boards", cube::gallery::view(session)),
        Some(Dialog::Menu) => ("Menu", menu::view(session)),
        Some(Dialog::Check(checking)) => ("Check answers", check::view(session, checking)),
        Some(Dialog::Share(_)) => ("Share", share::view(session)),
        Some(Dialog::Gallery) => ("Gallery of boards", gallery::view()),
        Some(Dialog::Levels) => ("Levels", levels::view(session)),
        Some(Dialog::Calendar(month)) => ("Daily puzzles", calendar::view(session, *month)),
        Some(Dialog::Goal) => ("The goal", goal_picture(session)),
        Some(Dialog::Library(open)) => ("Library", library::view(session, open)),
        Some(Dialog::Settings(fault)) => (
            "Settings and shortcuts",
            settings::view(session.context.settings, fault.as_ref().or(session.storage_fault())),
        ),
    };
    html! { <Modal key={title} {title}>{ content }</Modal> }
}

fn goal_picture(session: &Session) -> Html {
    let Screen::Play(play) = &session.screen else { return Html::default() };
    let Goal::Board(goal) = play.game().now().goal() else { return Html::default() };
    let picture = thumbnail(goal, play.game().moves().wraps(), Look::of(play.game().moves()));
    html! { <div class="large-goal" role="img" aria-label={goal.to_string()}>{ picture }</div> }
}
