//! Other boards: a few to start from, each as a picture of its graph, and one of the user's own.

use crate::runtime::presses;
use crate::widgets::{Button, alert, fold, goal_picker, news, size_and_rule, small_thumbnail, svg};
use coincube_session::model::{Game, Look};
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::cube::{CubeAction, EXHIBITS, Exhibit};
use coincube_session::{Screen, Session};
use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// The largest graph takes a few frames to lay out, so the pictures come this far apart.
const PICTURE_MILLISECONDS: u32 = 30;

pub fn view(session: &Session) -> Html {
    let Screen::Cube(cube) = &session.screen else { return Html::default() };
    let entry = |(place, exhibit): (u32, Exhibit)| {
        let content = html! {
            <><Thumbnail {exhibit} {place} /><b>{ exhibit.preset.name }</b><span>{ exhibit.to_notice }</span></>
        };
        Button::new("exhibit", content, presses(CubeAction::OpenExhibit(exhibit)))
    };
    html! {
        <>
            <div class="gallery">{ for (1..).zip(EXHIBITS).map(entry) }</div>
            <div class="more">
                { fold(session, Fold::Setup, "Board and rule", || setup(session, cube.game())) }
            </div>
        </>
    }
}

fn setup(session: &Session, game: &Game) -> Html {
    html! {
        <>
            { small_thumbnail(game.now().board(), game.moves().wraps(), Look::Coins) }
            { for session.context.notices.fault().map(alert) }
            { size_and_rule(game, ExploreAction::Setup) }
            { goal_picker(game, Look::Coins, ExploreAction::Setup) }
            { news(session) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ThumbnailProps {
    exhibit: Exhibit,
    place: u32,
}

#[function_component]
fn Thumbnail(&ThumbnailProps { exhibit, place }: &ThumbnailProps) -> Html {
    let markup = use_state(String::new);
    let setter = markup.setter();
    use_effect_with((), move |()| {
        let draw = move || setter.set(exhibit.thumbnail());
        let timer = Timeout::new(place * PICTURE_MILLISECONDS, draw);
        move || drop(timer)
    });
    svg("thumbnail", String::clone(&markup))
}
