//! What several screens draw alike: the ways between the views of a tab, and the difficulty.

use crate::widgets::{Button, Choice, Field, button, checkbox, segmented, undo_redo, view_links};
use coincube_session::Session;
use coincube_session::model::{OptionChange, PuzzleOptions, ScreenName};
use coincube_session::screens::common::explore::ExploreAction;
use coincube_solver::Difficulty;
use yew::prelude::*;

const EXPLORE_VIEWS: [(&str, ScreenName); 3] = [
    ("Cube", ScreenName::Cube),
    ("Null sets", ScreenName::NullSets),
    ("Shapes", ScreenName::Shapes),
];
const CHESSBOARD_VIEWS: [(&str, ScreenName); 3] = [
    ("Discover", ScreenName::Story),
    ("Game", ScreenName::Chessboard),
    ("Strategy lab", ScreenName::Lab),
];
const LEVELS: [(&str, Difficulty); 3] =
    [("Easy", Difficulty::Easy), ("Medium", Difficulty::Medium), ("Hard", Difficulty::Hard)];

/// The three views of Explore's board, with its Undo and Redo.
pub fn explore_bar(session: &Session) -> Html {
    html! { <>{ explore_views(session) }{ undo_redo(session) }</> }
}

pub fn explore_views(session: &Session) -> Html {
    view_links("Explore", &EXPLORE_VIEWS, session.screen.name())
}

pub fn play_copy_button() -> Button {
    button("Play a copy", ExploreAction::PlayCopy)
}

/// The links between the story, the game and the lab.
pub fn chessboard_views(session: &Session) -> Html {
    view_links("Chessboard", &CHESSBOARD_VIEWS, session.screen.name())
}

pub fn levels(options: PuzzleOptions, on_change: &Callback<Difficulty>) -> Html {
    let levels = LEVELS.map(|(label, level)| Choice {
        label: label.into(),
        is_chosen: options.level() == Some(level),
        choose: on_change.reform(move |()| level),
    });
    segmented("Difficulty", levels.to_vec())
}

/// The levels, and the setter's finer choices.
pub fn difficulty(options: PuzzleOptions, on_change: &Callback<OptionChange>) -> Html {
    let exact_par = options.exact_par().map(|par| par.to_string()).unwrap_or_default();
    let on_par = on_change.reform(OptionChange::ExactPar);
    let on_unique = on_change.reform(OptionChange::Unique);
    html! {
        <>
            <div class="row">
                { levels(options, &on_change.reform(OptionChange::Level)) }
                <Field label="Exact par" value={exact_par} on_change={on_par} />
            </div>
            { checkbox("Only one shortest solution", options.unique, on_unique) }
        </>
    }
}
