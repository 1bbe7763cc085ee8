//! Boards to start from.

use crate::runtime::presses;
use crate::widgets::{rule_name, thumbnail};
use coincube_session::model::Look;
use coincube_session::model::presets::{GALLERY, Preset};
use coincube_session::screens::play::PlayAction;
use yew::prelude::*;

pub fn view() -> Html {
    let section = |(heading, presets): (&str, &[Preset])| {
        html! {
            <section>
                <header><h3>{ heading }</h3></header>
                <ul class="tiles">{ for presets.iter().copied().map(tile) }</ul>
            </section>
        }
    };
    html! { <div class="level-map">{ for GALLERY.map(section) }</div> }
}

fn tile(preset: Preset) -> Html {
    let puzzle = preset.puzzle();
    html! {
        <li>
            <button type="button" class="tile" onclick={presses(PlayAction::OpenPreset(preset))}>
                { thumbnail(puzzle.board(), puzzle.moves().wraps(), Look::of(puzzle.moves())) }
                <span class="name">{ preset.name }</span>
                <small>{ rule_name(puzzle.moves().rule()) }</small>
            </button>
        </li>
    }
}
