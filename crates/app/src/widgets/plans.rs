//! How a plan is written: arrangements as rows of coins, and keys in their colours.

use coincube_draw::colour::Colour;
use yew::prelude::*;

/// `name` has an H or a T for each coin, or else is written in bits.
pub fn arrangement(name: &str) -> Html {
    if !name.starts_with(['H', 'T']) {
        return html! { <span class="arrangement bits">{ name }</span> };
    }
    let coin = |face: char| html! { <i class={(face == 'T').then_some("tail")}>{ face }</i> };
    html! { <span class="arrangement">{ for name.chars().map(coin) }</span> }
}

/// A style that sets `--paint` to the colour of a key, or of a region with that number.
pub fn paint(key: Option<u8>) -> String {
    format!("--paint:{}", Colour::of_key(key).css())
}

/// A disc in a key's colour, with its number.
pub fn swatch(key: Option<u8>) -> Html {
    let number = key.map(|key| key.to_string()).unwrap_or_default();
    chip("swatch", key, number)
}

/// A small square for each of `keys`.
pub fn pips(keys: &[u8]) -> Html {
    let pip = |&key: &u8| chip("pip", Some(key), key.to_string());
    html! { <span class="pips">{ for keys.iter().map(pip) }</span> }
}

/// A region's name on its colour.
pub fn region_chip(region: u8, name: String) -> Html {
    chip("region-chip", Some(region), name)
}

/// Text on the colour of a key.
fn chip(class: &'static str, key: Option<u8>, text: String) -> Html {
    html! { <span {class} style={paint(key)}>{ text }</span> }
}
