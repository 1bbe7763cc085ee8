//! The map of the levels.

use crate::runtime::presses;
use crate::widgets::{stars, thumbnail};
use coincube_session::model::levels::{CHAPTERS, Chapter, Level};
use coincube_session::model::scores::{MAX_STARS, Scored};
use coincube_session::screens::play::PlayAction;
use coincube_session::{Screen, Session};
use yew::prelude::*;

pub fn view(session: &Session) -> Html {
    let current = if let Screen::Play(play) = &session.screen { play.level() } else { None };
    // The dialog opens with the focus here, and so scrolls to it.
    let suggested = current.or_else(|| session.context.progress.scores.first_unsolved());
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
    let chapter = |chapter: &'static Chapter| {
        let earned = session.context.progress.scores.stars_in(chapter.levels());
        let most = chapter.levels().count() * MAX_STARS;
        html! {
            <section>
                <header>
                    <h3>{ chapter.name }</h3>
                    <p class="aside">{ chapter.summary }</p>
                    <span class="tally">{ format!("★ {earned} / {most}") }</span>
                </header>
                <ul class="tiles">{ for chapter.levels().map(tile) }</ul>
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
            { for CHAPTERS.iter().map(chapter) }
        </div>
    }
}
