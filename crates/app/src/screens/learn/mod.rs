//! The guided tour, on Learn and as the Chessboard's story.

mod diagram;
mod pictures;
mod presenter;
mod regions;

use super::chessboard::views;
use crate::widgets::{Choice, Frame, Icon, button, icon_button, segmented, undo_redo};
use coincube_session::formats::link;
use coincube_session::learn::{self, CHAPTERS, Help, LearnAction, Stop};
use coincube_session::{Screen, Session};
use yew::prelude::*;

pub fn frame(session: &Session) -> Frame {
    let is_presenting = session.learn.is_presenting;
    let bar = html! {
        <>
            if session.screen == Screen::Story {
                { views(Screen::Story) }
            } else {
                <nav class="chapters score" aria-label="Chapters">
                    { for (0..CHAPTERS.len()).map(|chapter| chapter_link(session, chapter)) }
                </nav>
                if !is_presenting {
                    { presenter::start_button() }
                }
            }
            { icon_button("Start this step again", Icon::Restart, LearnAction::StartAgain) }
        </>
    };
    Frame {
        name: if is_presenting { "learn presenting" } else { "learn" },
        is_won: learn::is_revealed(session) && learn::attempt(session).has_task(),
        bar,
        stage: diagram::view(session),
        panel: html! {
            <>
                { question(session) }
                if is_presenting {
                    <div class="row main">{ presenter::controls(session) }</div>
                } else {
                    { ways_on(session) }
                }
            </>
        },
    }
}

fn chapter_link(session: &Session, chapter: usize) -> Html {
    let is_done = session.learn.finished.contains(&chapter);
    let note = if is_done { ", done" } else { "" };
    let label = format!("Chapter {}: {}{note}", chapter + 1, CHAPTERS[chapter].title);
    html! {
        <a
            href={link::to_stop(Screen::Learn, Stop::start_of(chapter))}
            class={is_done.then_some("done")}
            title={label.clone()}
            aria-label={label}
            aria-current={(chapter == learn::attempt(session).stop.chapter).then_some("step")}
        >
            { chapter + 1 }
        </a>
    }
}

fn question(session: &Session) -> Html {
    let attempt = learn::attempt(session);
    let step = attempt.step();
    let guess = |(place, &label): (usize, &&'static str)| {
        let is_ticked = place == step.right && learn::is_revealed(session);
        let label = if is_ticked { format!("{label} ✓") } else { label.into() };
        Choice::new(label, attempt.guess == Some(place), LearnAction::Guess(place))
    };
    html! {
        <div class="stack lead">
            <div class="step-title">
                <h2>{ attempt.stop.chapter().title }</h2>
                { step_links(session) }
            </div>
            <p>{ step.question }</p>
            if !step.guesses.is_empty() {
                { segmented("Your guess", step.guesses.iter().enumerate().map(guess).collect()) }
            }
        </div>
    }
}

/// A dot for each step of the chapter, or of the whole story.
fn step_links(session: &Session) -> Html {
    let here = learn::attempt(session).stop;
    let stops = learn::stops(match session.screen {
        Screen::Story => learn::chapters_on(Screen::Story),
        _ => here.chapter..here.chapter + 1,
    });
    let number = stops.iter().take_while(|&&stop| stop != here).count() + 1;
    let dot = |(number, &stop): (usize, &Stop)| {
        let label = format!("Step {number}");
        let href = link::to_stop(session.screen, stop);
        html! { <a {href} title={label.clone()} aria-label={label} aria-current={(stop == here).then_some("step")} /> }
    };
    html! {
        if stops.len() > 1 {
            <nav class="dots" aria-label="Steps">{ for (1..).zip(&stops).map(dot) }</nav>
            <span class="aside">{ format!("{number} of {}", stops.len()) }</span>
        }
    }
}

fn ways_on(session: &Session) -> Html {
    let attempt = learn::attempt(session);
    let is_revealed = learn::is_revealed(session);
    let onward = attempt.step().onward;
    let next = attempt.stop.next(session.screen).map(|next| link::to_stop(session.screen, next));
    let side_trip = onward.filter(|_| is_revealed && next.is_some());
    let (label, href) = match (next, onward) {
        (None, Some(onward)) => (onward.label, onward.link.into()),
        (next, _) if !is_revealed => ("Skip", next.unwrap_or_default()),
        (next, _) if attempt.stop.ends_chapter() => ("Next chapter", next.unwrap_or_default()),
        (next, _) => ("Next", next.unwrap_or_default()),
    };
    let back = attempt.stop.previous(session.screen).map(|it| link::to_stop(session.screen, it));
    let help = match attempt.help {
        _ if is_revealed || attempt.awaits_guess() => Html::default(),
        Help::None | Help::GuessWaived => button("Hint", LearnAction::Hint).into(),
        Help::Hinted | Help::Shown => button("Show me", LearnAction::ShowAnswer).into(),
    };
    html! {
        <>
            <div class="row main">
                if let Some(href) = back {
                    <a class="button square" {href} title="Back" aria-label="Back">{ Icon::Left.view() }</a>
                }
                { help }
                <a class={classes!("button", is_revealed.then_some("primary"))} {href}>{ label }</a>
                { undo_redo(session) }
            </div>
            if let Some(onward) = side_trip {
                <a class="onward" href={onward.link}>{ onward.label }</a>
            }
        </>
    }
}
