//! The boards in a text, and the one that would be opened, with its rule and goal.

use super::refusal;
use crate::runtime::{presses, sender};
use crate::widgets::{
    Choice, Pager, RulePicker, Select, alert, aside, button, checkbox, optional, rule_name,
    small_thumbnail, thumbnail,
};
use coincube_session::model::words::{self, grouped};
use coincube_session::model::{Look, Origin};
use coincube_session::screens::import::{
    Collection, Import, ImportAction, ListedBoard, Offer, Preview, Target,
};
use coincube_solver::{Goal, counted};
use yew::prelude::*;

const BOARDS_PER_PAGE: usize = 5;

pub fn view(import: &Import, collection: &Collection) -> Html {
    let is_list = collection.count() > 1 || collection.is_shelf;
    let offer = import.offer.as_deref();
    let use_one = offer
        .is_some_and(Result::is_ok)
        .then(|| button("Use this board", ImportAction::Accept).primary_if(!collection.is_shelf));
    let keep_all = (is_list && collection.keepable() > 0).then(|| {
        button(keep_label(collection), ImportAction::KeepAll).primary_if(collection.is_shelf)
    });
    html! {
        <>
            if is_list {
                { list(import, collection) }
            }
            <div key="offer" class="stack">
                { match offer {
                    Some(Ok(offer)) => offered(offer, import, collection),
                    Some(Err(why)) => refusal(why),
                    None => Html::default(),
                } }
            </div>
            if use_one.is_some() || keep_all.is_some() {
                <div class="stack actions">
                    { optional(import.complaint.as_ref().map(alert)) }
                    <div class="row">{ optional(use_one) }{ optional(keep_all) }</div>
                </div>
            }
        </>
    }
}

fn keep_label(collection: &Collection) -> String {
    let puzzles = counted(collection.keepable(), "puzzle");
    let first = if collection.keepable() < collection.readable { "the first " } else { "" };
    format!("Keep {first}{puzzles} in the library")
}

fn list(import: &Import, collection: &Collection) -> Html {
    let count = collection.count();
    let chosen = import.chosen;
    let preview = import.preview.clone();
    let is_swapped = import.is_swapped() && !collection.is_shelf;
    let item = move |place: usize| match &*preview {
        Preview::Boards(boards) => tile(boards.listed(place, is_swapped), place, place == chosen),
        _ => Html::default(),
    };
    let unread = count - collection.readable;
    let heading = format!("{} {}", grouped(count), if count == 1 { "board" } else { "boards" });
    html! {
        <section class="collection" aria-label="Boards">
            <div class="row tight">
                <h3>{ heading }</h3>
                if let Some(next) = collection.next_unreadable(chosen) {
                    <button type="button" class="unread" onclick={presses(ImportAction::Choose(next))}>
                        { format!("{} not read", grouped(unread)) }
                    </button>
                }
            </div>
            <Pager {count} per_page={BOARDS_PER_PAGE} current={chosen} class="tiles" {item} />
        </section>
    }
}

fn tile(
    ListedBoard { name, board, is_in_question }: ListedBoard,
    place: usize,
    is_chosen: bool,
) -> Html {
    let (sign, label) = match (&board, is_in_question) {
        (Some(board), _) => (words::size(board), name.clone()),
        (None, true) => ("?".into(), format!("{name}, which needs an answer")),
        (None, false) => ("!".into(), format!("{name}, which cannot be read")),
    };
    let picture = board
        .as_ref()
        .map(|board| small_thumbnail(board, false, Look::Coins))
        .filter(|picture| *picture != Html::default());
    html! {
        <button
            type="button"
            class={classes!("tile", board.is_none().then_some("bad"))}
            title={name.clone()}
            aria-label={label}
            aria-current={is_chosen.then_some("true")}
            onclick={presses(ImportAction::Choose(place))}
        >
            { picture.unwrap_or_else(|| html! { <span class="thumbnail sign">{ sign }</span> }) }
            <span class="name">{ name }</span>
        </button>
    }
}

fn offered(offer: &Offer, import: &Import, collection: &Collection) -> Html {
    let board = offer.board();
    let contents = match look(offer) {
        Look::Lamps => {
            format!("{}, {} on", counted(board.coins().count(), "lamp"), board.tails().count())
        }
        Look::Coins => format!(
            "{}, {}",
            counted(board.coins().count(), "coin"),
            counted(board.tails().count(), "tail")
        ),
        Look::Dials(faces) => {
            format!("{} with {faces} positions", counted(board.coins().count(), "dial"))
        }
    };
    let is_game = matches!(offer.target, Target::Game(..));
    let moves = offer.puzzle().moves();
    html! {
        <>
            <div class="preview">
                { thumbnail(board, moves.wraps(), look(offer)) }
                <div class="facts">
                    if !offer.title.is_empty() {
                        <strong>{ &offer.title }</strong>
                    }
                    <p>{ format!("{}, {contents}.", words::size(board)) }</p>
                    <p>{ terms_in_brief(offer) }</p>
                    if !board.has_dials() {
                        { checkbox("Swap faces", import.is_swapped(), sender(ImportAction::SwapFaces)) }
                    }
                </div>
                if let Goal::Board(picture) = offer.puzzle().goal() {
                    <figure>{ thumbnail(picture, moves.wraps(), look(offer)) }<figcaption>{ "Goal" }</figcaption></figure>
                }
            </div>
            <div class="terms">
                <div class="stack">
                    <RulePicker moves={moves.clone()} on_change={sender(ImportAction::Rule)} />
                </div>
                if is_game {
                    { goal_picker(offer) }
                }
            </div>
            { aside(offer.about_rule(collection)) }
        </>
    }
}

/// On a phone, the lists that change these may be out of view.
fn terms_in_brief(offer: &Offer) -> String {
    let moves = offer.puzzle().moves();
    let rule = rule_name(moves.rule());
    let edges = if moves.wraps() { ", wrapped" } else { "" };
    match offer.target {
        Target::Game(..) => {
            format!("{rule}{edges}: {}.", words::goal(offer.puzzle().goal(), look(offer)))
        }
        Target::Chessboard(_) => format!("{rule}{edges}, on the chessboard."),
    }
}

/// A saved game opens on Play, and any other board in the Solver.
fn look(offer: &Offer) -> Look {
    let moves = offer.puzzle().moves();
    match offer.target {
        Target::Game(_, Origin::Link) => Look::of(moves),
        Target::Game(..) => Look::in_solver(moves),
        Target::Chessboard(_) => Look::Coins,
    }
}

fn goal_picker(offer: &Offer) -> Html {
    let goal = offer.puzzle().goal();
    let choice = |each: Goal| {
        Choice::new(
            words::goal_choice(&each, look(offer)),
            each == *goal,
            ImportAction::Goal(Some(each)),
        )
    };
    let mut choices = [Goal::Heads, Goal::Tails, Goal::Either].map(choice).to_vec();
    if offer.has_goal_picture {
        let is_chosen = matches!(goal, Goal::Board(_));
        choices.push(Choice::new("The picture", is_chosen, ImportAction::Goal(None)));
    }
    html! { <Select label="Goal" {choices} /> }
}
