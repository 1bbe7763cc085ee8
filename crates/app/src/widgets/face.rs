//! One coin, lamp or dial, away from the board.

use coincube_draw::picture::dial_colour;
use coincube_session::model::Look;
use yew::prelude::*;

/// It is only a picture, so whatever holds it must say what it shows.
pub fn face(look: Look, position: usize) -> Html {
    let side = if position == 0 { "heads" } else { "tails" };
    match look {
        Look::Dials(faces) => {
            let style =
                format!("--faces:{faces};--steps:{position};--face:{}", dial_colour(position));
            html! { <span class="face dial" {style} aria-hidden="true">{ position }</span> }
        }
        Look::Lamps => html! { <span class={classes!("face", "lamp", side)} aria-hidden="true" /> },
        Look::Coins => html! { <span class={classes!("face", side)} aria-hidden="true" /> },
    }
}
