//! The guided tour, on Learn and as the Chessboard's story.

mod diagram;
mod performance;
mod presenter;
mod recap;
mod regions;

use super::common::chessboard_views;
use crate::widgets::{Choice, Frame, Icon, button, icon_button, optional, segmented, undo_redo};
use coincube_session::Session;
use coincube_session::model::ScreenName;
use coincube_session::model::tour::{self, CHAPTERS, StepHelp, TourStep};
use coincube_session::screens::learn::{Learn, LearnAction, PresenterAction};
use yew::prelude::*;

pub fn frame(session: &Session, learn: &Learn) -> Frame {
    let is_presenting = learn.is_presenting();
    let chapters: Vec<usize> = learn.presenter.clone().unwrap_or_default().chapters().collect();
    let at = learn.attempt().at;
    let bar = html! {
        <>
            if is_story(learn) {
                { chessboard_views(session) }
                { presenter::start_button("Present", PresenterAction::Start) }
            } else {
                <nav class="chapters score" aria-label="Chapters">
                    { for chapters.into_iter().map(|chapter| chapter_link(session, learn, chapter)) }
                </nav>
                if !is_presenting {
                    { presenter::start_button("Present", PresenterAction::Start) }
                    { presenter::start_button("Give the lesson", PresenterAction::StartLesson) }
                }
            }
            { icon_button("Start this step again", Icon::Restart, LearnAction::StartAgain) }
        </>
    };
    Frame {
        name: if is_presenting { "learn presenting" } else { "learn" },
        is_won: learn.is_revealed() && learn.attempt().has_task(),
        bar,
        stage: diagram::view(session, learn),
        panel: html! {
            <>
                { question(learn) }
                if is_presenting {
                    <div class="row main">{ presenter::controls(learn) }</div>
                } else if let Some((it, next)) = learn.performance().zip(at.next(at.screen())) {
                    { performance::controls(it, next.href()) }
                } else {
                    { ways_on(session, learn) }
                }
            </>
        },
    }
}

fn is_story(learn: &Learn) -> bool {
    !learn.is_presenting() && learn.attempt().at.screen() == ScreenName::Story
}

/// A link within a presentation does not end it.
fn href(learn: &Learn, step: TourStep) -> String {
    learn.presenter.as_ref().map_or_else(|| step.href(), |presenter| presenter.href(step))
}

fn chapter_link(session: &Session, learn: &Learn, chapter: usize) -> Html {
    let is_done = session.context.progress.chapters.contains(&chapter);
    let note = if is_done { ", done" } else { "" };
    let is_elsewhere =
        !learn.is_presenting() && TourStep::start_of(chapter).screen() == ScreenName::Story;
    let place = if is_elsewhere { ", on the Chessboard" } else { "" };
    let label = format!("Chapter {}: {}{place}{note}", chapter + 1, CHAPTERS[chapter].title);
    html! {
        <a
            href={href(learn, TourStep::start_of(chapter))}
            class={classes!(is_done.then_some("done"), is_elsewhere.then_some("elsewhere"))}
            title={label.clone()}
            aria-label={label}
            aria-current={(chapter == learn.attempt().at.chapter).then_some("step")}
        >
            { chapter + 1 }
        </a>
    }
}

fn question(learn: &Learn) -> Html {
    let attempt = learn.attempt();
    let step = attempt.step();
    let guess = |(place, &label): (usize, &&'static str)| {
        let is_ticked = place == step.right && learn.is_revealed();
        let label = if is_ticked { format!("{label} ✓") } else { label.into() };
        Choice::new(label, attempt.guess == Some(place), LearnAction::Guess(place))
    };
    html! {
        <div class={classes!("stack", "lead", learn.is_revealed().then_some("revealed"))}>
            <div class="step-title">
                <h2>{ attempt.at.title() }</h2>
                { step_links(learn) }
            </div>
            if !learn.performance().is_some_and(|it| it.came_by_link()) {
                <p class="question">{ step.question }</p>
            }
            { optional(learn.performance().map(performance::cast)) }
            if !step.guesses.is_empty() {
                { segmented("Your guess", step.guesses.iter().enumerate().map(guess).collect()) }
            }
        </div>
    }
}

/// A dot for each step of the chapter, or of the whole story.
fn step_links(learn: &Learn) -> Html {
    let here = learn.attempt().at;
    let steps = tour::steps_of(match is_story(learn) {
        true => tour::chapters_on(ScreenName::Story),
        false => here.chapter..here.chapter + 1,
    });
    let number = steps.iter().take_while(|&&step| step != here).count() + 1;
    let dot = |(number, &step): (usize, &TourStep)| {
        let label = format!("Step {number}");
        let href = href(learn, step);
        html! { <a {href} title={label.clone()} aria-label={label} aria-current={(step == here).then_some("step")} /> }
    };
    html! {
        if steps.len() > 1 {
            <nav class="dots" aria-label="Steps">{ for (1..).zip(&steps).map(dot) }</nav>
            <span class="aside">{ format!("{number} of {}", steps.len()) }</span>
        }
    }
}

fn ways_on(session: &Session, learn: &Learn) -> Html {
    let attempt = learn.attempt();
    let is_revealed = learn.is_revealed();
    let onward = attempt.step().onward;
    let next = attempt.at.next(attempt.at.screen()).map(TourStep::href);
    let side_trip = match &next {
        Some(_) => onward.map(|onward| (onward.label, onward.link.to_owned())),
        None => attempt.at.next(ScreenName::Learn).map(|end| ("The end of the tour", end.href())),
    };
    let leads_to_story = !is_story(learn)
        && attempt.at.next(ScreenName::Learn).is_some_and(|it| it.screen() == ScreenName::Story);
    let (label, href) = match (next, onward) {
        (None, Some(onward)) => (onward.label, onward.link.into()),
        (next, _) if !is_revealed => ("Skip", next.unwrap_or_default()),
        (next, _) if leads_to_story => ("On to the chessboard", next.unwrap_or_default()),
        (next, _) if attempt.at.ends_chapter() => ("Next chapter", next.unwrap_or_default()),
        (next, _) => ("Next", next.unwrap_or_default()),
    };
    let back = attempt.at.previous(attempt.at.screen()).map(TourStep::href);
    let help = match attempt.help {
        _ if is_revealed || attempt.awaits_guess() => Html::default(),
        StepHelp::None | StepHelp::GuessWaived => button("Hint", LearnAction::Hint).into(),
        StepHelp::Hinted | StepHelp::Shown => button("Show me", LearnAction::ShowAnswer).into(),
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
            if let Some((label, href)) = side_trip.filter(|_| is_revealed) {
                <a class="onward" {href}>{ label }</a>
            }
        </>
    }
}
