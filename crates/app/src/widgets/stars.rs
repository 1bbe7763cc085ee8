//! A score's stars.

use coincube_session::model::scores::MAX_STARS;
use yew::prelude::*;

pub fn stars(earned: usize) -> Html {
    const STAR: &str =
        "m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z";
    let star = |place: usize| {
        let class = (place < earned).then_some("earned");
        html! { <svg viewBox="0 0 24 24" {class}><path d={STAR} /></svg> }
    };
    html! {
        <span class="stars" role="img" aria-label={format!("{earned} of {MAX_STARS} stars")}>
            { for (0..MAX_STARS).map(star) }
        </span>
    }
}
