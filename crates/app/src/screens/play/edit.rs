//! Edit mode.

use crate::board::Input;
use crate::dialogs::{Dialog, Source};
use crate::store::Store;
use crate::widgets::{Setup, button, primary, row, segmented};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Turn,
    Shape,
}

impl Tool {
    pub fn instruction(self) -> &'static str {
        match self {
            Self::Turn => "Click a coin to turn it over.",
            Self::Shape => "Click a cell to add or remove its coin.",
        }
    }

    pub fn input(self, store: &Store) -> Input {
        match self {
            Self::Turn => Input::Coins(
                store.with(|session, cell| session.edit(|game| game.with_coin_turned(cell))),
            ),
            Self::Shape => {
                Input::Cells(store.with(|session, cell| {
                    session.edit(|game| game.with_coin_added_or_removed(cell))
                }))
            }
        }
    }
}

pub fn panel(store: &Store, tool: Tool, on_tool: Callback<Option<Tool>>) -> Html {
    let game = store.game();
    let typed = store
        .show
        .reform(move |()| Dialog::Import(Source::text(format!("{:#}", game.now().board()))));
    let choose = on_tool.reform(|at: usize| Some([Tool::Turn, Tool::Shape][at]));
    html! {
        <>
            <div class="row main">{ primary("Done editing", on_tool.reform(|()| None)) }</div>
            <div class="stack">
                { segmented("Tool", &["Turn coins", "Add or remove coins"], Some(tool as usize), choose) }
                <Setup game={store.game()} on_change={store.start()} />
                { row([button("Type the board", typed), button("All heads", store.act(|session| session.edit(|game| Ok(game.with_tails(&[])))))]) }
            </div>
        </>
    }
}
