//! The answer as a list to tick off, and the nearest board where there is none.

use crate::runtime::{presses, sends};
use crate::widgets::{Pager, aside, button, face, transport};
use coincube_draw::picture::Table;
use coincube_session::Session;
use coincube_session::model::gesture::has_switches;
use coincube_session::model::{Game, Look, words};
use coincube_session::screens::solver::{NearestBoard, Presses, Solver, SolverAction};
use yew::prelude::*;

const PER_PAGE: usize = 30;
/// The coins of a larger board would be specks beside the words.
const MAX_PICTURED_CELLS: usize = 400;

pub fn view(session: &Session, solver: &Solver) -> Html {
    let list = solver.checklist();
    let (count, game) = (list.len(), solver.game().clone());
    let current = list.iter().position(|presses| presses.ticked < presses.count);
    let next = current.map(|place| list[place].id);
    let item = move |place: usize| item(&game, list[place], next == Some(list[place].id));
    let has_why = solver.has_reasons() && session.embedding.is_none();
    let why: Html = has_why.then(|| button("Why?", SolverAction::AskWhy)).into_iter().collect();
    html! {
        <section class="own-answer" aria-label="Answer">
            if let Some(nearest) = solver.nearest() {
                { nearest_board(solver, &nearest) }
            }
            if let Some(track) = session.track() {
                <div class="player" role="group" aria-label="Player">{ transport(session, &track, why) }</div>
                if solver.nearest().is_some() {
                    { aside("These moves lead only to that board.") }
                }
                <Pager {count} per_page={PER_PAGE} class="checklist" current={current.unwrap_or(count - 1)} {item} />
                { aside("Any order works. Tap each here to tick it off.") }
            } else {
                { why }
            }
        </section>
    }
}

fn item(game: &Game, Presses { id, count, ticked }: Presses, is_next: bool) -> Html {
    let state = match ticked {
        0 => "false",
        _ if ticked < count => "mixed",
        _ => "true",
    };
    // A double click ticks off two presses, where there are two.
    let action = SolverAction::Tick(id);
    let onclick =
        if count - ticked > 1 || state == "mixed" { sends(action) } else { presses(action) };
    let coins = words::coins_of(game.moves(), id).filter(|_| !has_switches(game.moves()));
    let progress = (count > 1).then(|| format!("{ticked} of {count} done"));
    let description: Vec<String> = [coins.clone(), progress].into_iter().flatten().collect();
    html! {
        <button
            type="button"
            role="checkbox"
            aria-checked={state}
            aria-current={is_next.then_some("step")}
            aria-description={description.join(", ")}
            {onclick}
        >
            <span class="ticks" aria-hidden="true">
                { for (0..count).map(|press| html! { <i class={(press < ticked).then_some("ticked")} /> }) }
            </span>
            <span>
                { words::presses(&game.move_label(id), count) }
                if let Some(coins) = coins {
                    <small class="coins-of-move" aria-hidden="true">{ coins }</small>
                }
            </span>
        </button>
    }
}

fn nearest_board(solver: &Solver, nearest: &NearestBoard) -> Html {
    html! {
        <div class="nearest">
            if nearest.board.cells() <= MAX_PICTURED_CELLS {
                { picture(nearest, solver.game().moves().wraps(), solver.look()) }
            }
            <p>{ nearest.in_words(solver.look()) }</p>
        </div>
    }
}

/// The board in the look of the large one, with a frame round each coin that stays wrong.
fn picture(nearest: &NearestBoard, wraps: bool, look: Look) -> Html {
    let board = &nearest.board;
    let table = Table::new(board, wraps);
    let size = table.size_in_cells();
    let coin = |cell: usize| {
        let centre = table.centre(cell).round();
        let style = format!("--x:{};--y:{}", centre.x as i32, centre.y as i32);
        let class = nearest.wrong.contains(&cell).then_some("wrong");
        html! { <span {class} {style}>{ face(look, board.position(cell).unwrap_or(0)) }</span> }
    };
    let wrong: Vec<String> = nearest.wrong.iter().map(|&cell| board.cell_name(cell)).collect();
    let label = format!("The nearest board, with {} wrong", words::listed(&wrong));
    html! {
        <div class="miniature" role="img" aria-label={label} style={format!("--columns:{};--rows:{}", size.x, size.y)}>
            { for board.coins().ones().map(coin) }
        </div>
    }
}
