//! Long lists.

use super::buttons::Button;
use super::icons::Icon;
use coincube_session::model::words::grouped;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PagerProps {
    pub count: usize,
    pub per_page: usize,
    pub class: &'static str,
    /// The list turns to this item's page whenever it changes.
    #[prop_or_default]
    pub current: usize,
    /// Draws the item at a place.
    pub item: Callback<usize, Html>,
}

/// A list that draws one page of its items at a time.
#[function_component]
pub fn Pager(props: &PagerProps) -> Html {
    let wanted = use_mut_ref(|| 0_usize);
    let redraw = use_force_update();
    if use_mut_ref(|| 0_usize).replace(props.current) != props.current {
        wanted.replace(props.current / props.per_page);
    }
    let last_page = props.count.saturating_sub(1) / props.per_page;
    let page = last_page.min(*wanted.borrow());
    let first = page * props.per_page;
    let end = props.count.min(first + props.per_page);

    // Each press turns from the page that the last one chose, drawn or not.
    let turn = |pages: isize| {
        let wanted = wanted.clone();
        let redraw = redraw.clone();
        Callback::from(move |_| {
            wanted.replace_with(|page| last_page.min(*page).saturating_add_signed(pages));
            redraw.force_update();
        })
    };
    let previous = Button::icon("Previous page", Icon::Left, turn(-1)).enabled(page > 0);
    let next = Button::icon("Next page", Icon::Right, turn(1)).enabled(page < last_page);
    let position = format!("{}–{} of {}", grouped(first + 1), grouped(end), grouped(props.count));
    html! {
        <>
            <ul class={props.class}>
                { for (first..end).map(|place| html! { <li key={place - first}>{ props.item.emit(place) }</li> }) }
            </ul>
            if last_page > 0 {
                <div class="pager">
                    { previous }
                    <span class="position">{ position }</span>
                    { next }
                </div>
            }
        </>
    }
}
