//! The share sheet: a choice of what to share, a preview of it, and the ways to send it.

use crate::browser::{is_sandboxed, navigator_has};
use crate::runtime::sender;
use crate::widgets::{
    Choice, alert, button, news, offered, optional, segmented, small_thumbnail, title_field,
};
use coincube_session::model::Look;
use coincube_session::model::notice::{Clip, ClipKind};
use coincube_session::model::review::Outcome;
use coincube_session::screens::common::figure::FigureAction;
use coincube_session::screens::play::PlayAction;
use coincube_session::screens::solver::EditAction;
use coincube_session::shell::{LibraryAction, ShareAction, ShareSheet};
use coincube_session::{Screen, Session};
use yew::prelude::*;

/// A longer text is shown only up to here, and is still copied whole.
const MAX_PREVIEW_CHARACTERS: usize = 600;
const KINDS: [(&str, ClipKind); 3] =
    [("Link", ClipKind::Link), ("Embed", ClipKind::Embed), ("Text", ClipKind::Text)];

pub fn view(session: &Session) -> Html {
    let Some(sheet) = session.share_sheet() else { return Html::default() };
    let chosen = sheet.chosen;
    let of_kind =
        |kind: ClipKind| sheet.choices.iter().copied().filter(move |it| it.kind() == kind);
    let kind = |(label, kind): (&'static str, ClipKind)| {
        Some(Choice::new(label, kind == chosen.kind(), ShareAction::Choose(of_kind(kind).next()?)))
    };
    let kinds: Vec<Choice> = KINDS.into_iter().filter_map(kind).collect();
    let choice = |clip| {
        Choice::new(words(clip, &session.screen).0, clip == chosen, ShareAction::Choose(clip))
    };
    let choices: Vec<Choice> = of_kind(chosen.kind()).map(choice).collect();
    let can_send = chosen.kind() == ClipKind::Link && navigator_has("share");
    let copy = match chosen.kind() {
        _ if chosen == Clip::Result => "Copy result",
        ClipKind::Link => "Copy link",
        ClipKind::Embed => "Copy embed code",
        ClipKind::Text => "Copy text",
    };
    html! {
        <div class="share stack">
            if kinds.len() > 1 {
                { segmented("How to share", kinds) }
            }
            if choices.len() > 1 {
                <div class="which">{ segmented("What to share", choices) }</div>
            }
            { preview(&session.screen, &sheet) }
            <div class="row main">
                if can_send {
                    { button("Send…", ShareAction::Send(chosen)).primary() }
                }
                { button(copy, ShareAction::Copy(chosen)).primary_if(!can_send) }
            </div>
            { news(session) }
            { optional(session.context.notices.fault().map(alert)) }
            { other_ways(&session.screen, &sheet) }
        </div>
    }
}

/// Its name among the choices, and what it is for.
fn words(clip: Clip, screen: &Screen) -> (&'static str, &'static str) {
    const GRID: &str = "Each move’s letter is on its coin, and a dot is no move.";
    const ON_A_PAGE: &str = "It goes in the HTML of a page of your own.";
    match (clip, screen) {
        (Clip::Link, Screen::Play(_)) => {
            ("With my moves", "It opens the game as it stands, with all your moves.")
        }
        (Clip::Link, Screen::Solver(_)) => {
            ("With its answer", "It opens in the Solver, and shows the answer.")
        }
        (Clip::Link, Screen::NullSets(_)) => {
            ("With my sets", "It opens this board with all your sets.")
        }
        (Clip::Link, Screen::Chessboard(_)) => {
            ("A new round", "It opens a new round on this table.")
        }
        (Clip::Link, Screen::Learn(_)) => {
            ("This step", "It opens this step, without your work on it.")
        }
        (Clip::Link, _) => ("This page", "It opens this page."),
        (Clip::Result, _) => ("My result", "It gives no move away."),
        (Clip::PuzzleLink, _) => ("The puzzle", "It opens the puzzle at its start, as a game."),
        (Clip::ChallengeLink, _) => {
            ("As a challenge", "It opens as a game, with Solve and Hint hidden.")
        }
        (Clip::NullSetChallengeLink, _) => {
            ("The challenge", "It opens the challenge, with none of its answers.")
        }
        (Clip::SecondPrisonersLink, _) => {
            ("For the second prisoner", "Only the coins are in it, and not the key or the flip.")
        }
        (Clip::ProgressLink, _) => ("My progress", "Open it on your other device."),
        (Clip::Embed | Clip::EmbeddedChallenge, _) => ("The puzzle", ON_A_PAGE),
        (Clip::EmbeddedSolution, _) => ("Its solution", ON_A_PAGE),
        (Clip::Board, _) => ("The board", "The Solver and the command line read it."),
        (Clip::Solution, _) => ("The solution", "The moves can be played in any order."),
        (Clip::SolutionAsGrid, _) => ("As a grid", GRID),
        (Clip::Set, _) => ("The set", "These are the moves on the board."),
        (Clip::SetAsGrid, _) => ("As a grid", GRID),
        (Clip::SetsAsGrids, _) => ("The lettered sets", GRID),
        (Clip::Plan | Clip::Verdicts, _) => {
            ("The plan", "Each state is a key and its bits, with square 0 on the right.")
        }
    }
}

fn preview(screen: &Screen, ShareSheet { chosen, text, game, .. }: &ShareSheet) -> Html {
    let picture = game.as_ref().filter(|_| chosen.kind() != ClipKind::Text).map(|game| {
        let puzzle = if *chosen == Clip::Link { game.now() } else { game.start() };
        small_thumbnail(puzzle.board(), game.moves().wraps(), Look::of(game.moves()))
    });
    let shown = match text.char_indices().nth(MAX_PREVIEW_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.clone(),
    };
    let about =
        if Outcome::ALL.iter().any(|it| *chosen == Clip::Result && text.contains(it.square())) {
            let key = Outcome::ALL.map(|it| format!("{} {}", it.square(), it.name()));
            format!("A square for each move:\n{}.", key.join(", "))
        } else {
            words(*chosen, screen).1.into()
        };
    html! {
        <figure class="outgoing" aria-label="Preview">
            { for picture }
            <p class={classes!("text", (chosen.kind() == ClipKind::Text).then_some("lined-up"))} tabindex="0">{ with_squares(&shown) }</p>
            <figcaption class="aside">{ with_squares(&about) }</figcaption>
        </figure>
    }
}

/// The squares are drawn, since a device may have no font with them.
fn with_squares(text: &str) -> Html {
    let outcome_of = |letter: char| Outcome::ALL.into_iter().find(|it| it.square() == letter);
    let piece = |piece: &str| match piece.chars().last().and_then(outcome_of) {
        Some(outcome) => html! {
            <>{ piece.trim_end_matches(outcome.square()) }<i class={outcome.name()}>{ outcome.square() }</i></>
        },
        None => piece.into(),
    };
    text.split_inclusive(|letter| outcome_of(letter).is_some()).map(piece).collect()
}

fn other_ways(screen: &Screen, sheet: &ShareSheet) -> Html {
    let on_title = match screen {
        Screen::Play(play) if play.document.scored().is_none() => Some(sender(PlayAction::Title)),
        Screen::Solver(_) => Some(sender(EditAction::Title)),
        _ => None,
    };
    let title = on_title
        .zip(sheet.game.as_ref())
        .map(|(on_title, game)| title_field("Title", game.title(), on_title));
    let has_game = sheet.game.is_some();
    // A sandboxed frame may drop a download without a word.
    let ways = [
        (sheet.has_figure && !is_sandboxed(), button("Make a figure", FigureAction::Open)),
        (sheet.can_print, button("Print", ShareAction::Print)),
        (has_game, button("Save game file", ShareAction::SaveGame)),
        (has_game, button("Keep in the library", LibraryAction::Keep)),
    ];
    html! {
        <div class="other-ways stack">
            <div class="choices">{ offered(ways.into()) }</div>
            { optional(title) }
        </div>
    }
}
