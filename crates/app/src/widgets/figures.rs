//! Pictures, charts and large numbers.

use coincube_draw::picture::{self, Style};
use coincube_session::model::words::{MAX_WRITTEN_EXPONENT, grouped};
use coincube_session::model::{Look, MoveId};
use coincube_solver::{Board, Moves};
use std::sync::Arc;
use yew::prelude::*;

/// The coins of a larger board would be specks in a list or on a card.
const MAX_LISTED_CELLS: usize = 400;

/// `markup` must come from `picture`, which escapes users' text.
pub fn svg(class: &'static str, markup: String) -> Html {
    html! { <span {class} aria-hidden="true">{ Html::from_html_unchecked(markup.into()) }</span> }
}

/// `wraps` makes one row a ring.
pub fn thumbnail(board: &Board, wraps: bool, look: Look) -> Html {
    html! { <BoardThumbnail board={board.clone()} {wraps} {look} /> }
}

/// A thumbnail, if the board is small enough for one to be of use.
pub fn small_thumbnail(board: &Board, wraps: bool, look: Look) -> Html {
    if board.cells() <= MAX_LISTED_CELLS { thumbnail(board, wraps, look) } else { Html::default() }
}

#[derive(PartialEq, Properties)]
struct BoardThumbnailProps {
    board: Board,
    wraps: bool,
    look: Look,
}

/// Thumbnails are components, so that each is drawn again only when it changes.
#[function_component]
fn BoardThumbnail(props: &BoardThumbnailProps) -> Html {
    svg(
        "thumbnail",
        picture::board(props.look.table(&props.board, props.wraps), "", "", Style::Thumbnail).svg,
    )
}

#[derive(PartialEq, Properties)]
pub struct SetThumbnailProps {
    pub moves: Arc<Moves>,
    pub set: Vec<MoveId>,
}

#[function_component]
pub fn SetThumbnail(props: &SetThumbnailProps) -> Html {
    svg("thumbnail of-set", picture::thumbnail(&props.moves, &props.set))
}

/// A bar for each number of moves that has a count. `colour` gives a bar's CSS colour.
pub fn histogram(
    caption: &'static str,
    counts: &[usize],
    marked: Option<usize>,
    colour: &dyn Fn(usize) -> String,
) -> Html {
    let most = counts.iter().copied().fold(1, usize::max);
    let bar = |(moves, &count): (usize, &usize)| {
        bar_row(moves.to_string(), count, most, &colour(moves), marked == Some(moves))
    };
    let bars = counts.iter().enumerate().filter(|&(_, &count)| count > 0).map(bar);
    html! {
        <table class="histogram">
            <caption>{ caption }</caption>
            <tbody>{ for bars }</tbody>
        </table>
    }
}

/// A row of a histogram, whose longest bar stands for `most`.
pub fn bar_row(name: String, count: usize, most: usize, colour: &str, is_marked: bool) -> Html {
    let style = format!("width:{}%;background:{colour}", count as u64 * 100 / most as u64);
    html! {
        <tr aria-current={is_marked.then_some("true")}>
            <th scope="row">{ name }</th>
            <td><div>if count > 0 { <span {style} /> }</div></td>
            <td>{ grouped(count) }</td>
        </tr>
    }
}

pub fn power_of_two(exponent: usize) -> Html {
    if exponent <= MAX_WRITTEN_EXPONENT {
        return Html::from(grouped(1 << exponent));
    }
    html! { <>{ "2" }<span class="unseen">{ "^" }</span><sup>{ exponent }</sup></> }
}
