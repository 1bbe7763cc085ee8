//! Boards to start from, each as a picture of its graph.

use crate::runtime::presses;
use crate::widgets::{Button, svg};
use coincube_session::model::Game;
use coincube_session::model::presets::{CUBES, Preset};
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::cube;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// The largest graph takes a few frames to lay out, so the pictures come this far apart.
const PICTURE_MILLISECONDS: u32 = 30;

pub fn view(game: &Game) -> Html {
    let entry = |(place, preset): (u32, Preset)| {
        let content = html! { <><Thumbnail {preset} {place} />{ preset.name }</> };
        Button::new("exhibit", content, presses(ExploreAction::OpenPreset(preset)))
            .down(preset.matches(game.moves()))
    };
    html! {
        <div class="gallery" role="group" aria-label="Gallery">{ for (1..).zip(CUBES).map(entry) }</div>
    }
}

#[derive(PartialEq, Properties)]
struct ThumbnailProps {
    preset: Preset,
    place: u32,
}

#[function_component]
fn Thumbnail(&ThumbnailProps { preset, place }: &ThumbnailProps) -> Html {
    let markup = use_state(String::new);
    let setter = markup.setter();
    use_effect_with((), move |()| {
        let draw = move || setter.set(cube::thumbnail(preset));
        let timer = Timeout::new(place * PICTURE_MILLISECONDS, draw);
        move || drop(timer)
    });
    svg("thumbnail", String::clone(&markup))
}
