//! The share sheet: a choice of what to share, a preview of it, and the ways to send it.

use crate::browser::navigator_has;
use crate::runtime::sender;
use crate::widgets::{Choice, alert, button, news, segmented, small_thumbnail, title_field};
use coincube_session::model::Look;
use coincube_session::model::notice::Clip;
use coincube_session::model::review::Outcome;
use coincube_session::screens::play::{Play, PlayAction};
use coincube_session::shell::{LibraryAction, ShareAction, ShareSheet};
use coincube_session::{Screen, Session};
use yew::prelude::*;

/// A longer text is shown only up to here, and is still copied whole.
const MAX_PREVIEW_CHARACTERS: usize = 600;

pub fn view(session: &Session) -> Html {
    let (Some(sheet), Screen::Play(play)) = (session.share_sheet(), &session.screen) else {
        return Html::default();
    };
    let chosen = sheet.chosen;
    let choice = |&clip: &Clip| Choice::new(name(clip), clip == chosen, ShareAction::Choose(clip));
    let can_send = chosen != Clip::Embed && navigator_has("share");
    let copy = match chosen {
        Clip::Result => "Copy result",
        Clip::Embed => "Copy embed code",
        _ => "Copy link",
    };
    html! {
        <div class="share stack">
            { segmented("What to share", sheet.choices.iter().map(choice).collect()) }
            { preview(play, &sheet) }
            <div class="row main">
                if can_send {
                    { button("Send…", ShareAction::Send(chosen)).primary() }
                }
                { button(copy, ShareAction::Copy(chosen)).primary_if(!can_send) }
            </div>
            { news(session) }
            { for session.context.notices.fault().map(alert) }
            { other_ways(play) }
        </div>
    }
}

fn name(clip: Clip) -> &'static str {
    match clip {
        Clip::Result => "My result",
        Clip::PuzzleLink => "The puzzle",
        Clip::Embed => "Embed",
        _ => "With my moves",
    }
}

fn preview(play: &Play, ShareSheet { chosen, text, .. }: &ShareSheet) -> Html {
    let game = play.game();
    let puzzle = if *chosen == Clip::Link { game.now() } else { game.start() };
    let shown = match text.char_indices().nth(MAX_PREVIEW_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.clone(),
    };
    let has_squares = play.review.as_ref().is_some_and(|review| review.outcomes().is_some());
    let about = match chosen {
        Clip::Result if has_squares => {
            let key = Outcome::ALL.map(|it| format!("{} {}", it.square(), it.name()));
            format!("A square for each move:\n{}.", key.join(", "))
        }
        Clip::Result => "It gives no move away.".into(),
        Clip::PuzzleLink => "It opens the puzzle at its start.".into(),
        Clip::Embed => "It puts the puzzle on a page of your own.".into(),
        _ => "It opens the game as it stands, with all your moves.".into(),
    };
    html! {
        <figure class="outgoing" aria-label="Preview">
            { small_thumbnail(puzzle.board(), game.moves().wraps(), Look::of(game.moves())) }
            <p class="text" tabindex="0">{ with_squares(&shown) }</p>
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

fn other_ways(play: &Play) -> Html {
    let copy =
        |name: &'static str, clip: Clip| button(name, ShareAction::Copy(clip)).styled("link");
    html! {
        <>
            if play.document.scored().is_none() {
                { title_field("Title", play.game().title(), sender(PlayAction::Title)) }
            }
            <div class="links">
                { copy("Copy board", Clip::Board) }
                if play.solution().is_some() {
                    { copy("Copy solution", Clip::Solution) }
                }
                { button("Save game file", ShareAction::SaveGame).styled("link") }
                { button("Keep in the library", LibraryAction::Keep).styled("link") }
            </div>
        </>
    }
}
