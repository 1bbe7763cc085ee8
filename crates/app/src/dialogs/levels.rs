//! The map of the levels.

use crate::runtime::{self, presses};
use crate::widgets::{Later, stars, thumbnail};
use coincube_session::model::levels::{CHAPTERS, Chapter, Level};
use coincube_session::model::scores::{MAX_STARS, Scored};
use coincube_session::screens::play::PlayAction;
use coincube_session::{Screen, Session};
use yew::prelude::*;

fn current(session: &Session) -> Option<&'static Level> {
    if let Screen::Play(play) = &session.screen { play.level() } else { None }
}

/// The dialog opens with the focus here, and so scrolls to it.
fn suggested(session: &Session) -> Option<&'static Level> {
    current(session).or_else(|| session.context.progress.scores.first_unsolved())
}

/// The chapter in view is built first, and the others follow it, the nearest first.
pub fn view(session: &Session) -> Html {
    let in_view = suggested(session).map(|level| level.chapter.name);
    let first = CHAPTERS.iter().position(|chapter| Some(chapter.name) == in_view).unwrap_or(0);
    let section = |(place, chapter): (usize, &'static Chapter)| {
        let count = chapter.levels().count();
        let placeholder =
            html! { <div class="tiles-to-come" style={format!("--count:{count}")} /> };
        let draw = move |()| tiles(&runtime::session(), chapter);
        html! {
            <section>
                { header(session, chapter) }
                <Later frames={place.abs_diff(first)} {placeholder} {draw} />
            </section>
        }
    };
    html! {
        <div class="level-map">
            <ul class="star-key">
                <li>{ stars(1) }{ "solved" }</li>
                <li>{ stars(2) }{ "within two of par" }</li>
                <li>{ stars(3) }{ "on par, with no help" }</li>
            </ul>
            { for CHAPTERS.iter().enumerate().map(section) }
        </div>
    }
}

fn header(session: &Session, chapter: &'static Chapter) -> Html {
    let earned = session.context.progress.scores.stars_in(chapter.levels());
    let most = chapter.levels().count() * MAX_STARS;
    html! {
        <header>
            <h3>{ chapter.name }</h3>
            <p class="aside">{ chapter.summary }</p>
            <span class="tally">{ format!("★ {earned} / {most}") }</span>
        </header>
    }
}

fn tiles(session: &Session, chapter: &'static Chapter) -> Html {
    let (current, suggested) = (current(session), suggested(session));
    let tile = |level: &'static Level| {
        let earned = session.context.progress.scores.stars(Scored::Level(level));
        let is_begun = session.store.is_under_way(Scored::Level(level));
        let state = if is_begun { ", in progress" } else { "" };
        let label = format!(
            "Level {}, {}, {earned} of {MAX_STARS} stars{state}",
            level.number,
            level.name()
        );
        html! {
            <li>
                <button
                    type="button"
                    class="tile"
                    autofocus={suggested == Some(level)}
                    aria-current={(current == Some(level)).then_some("true")}
                    aria-label={label}
                    onclick={presses(PlayAction::OpenLevel(level.number))}
                >
                    <span class="number">{ level.number }</span>
                    { thumbnail(level.emblem(), level.wraps, level.look) }
                    <span class="name">{ level.name() }</span>
                    if is_begun && earned == 0 {
                        <span class="begun">{ "In progress" }</span>
                    } else {
                        { stars(earned) }
                    }
                </button>
            </li>
        }
    };
    html! { <ul class="tiles">{ for chapter.levels().map(tile) }</ul> }
}
