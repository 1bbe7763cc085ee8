//! Children that keep their elements when their neighbours come and go.
//!
//! Yew splices `{ for … }` into its parent, and pairs unkeyed children with their old elements from
//! the last one back. So one more child would turn a focused or half-pressed button before it into
//! its neighbour.

use super::buttons::Button;
use yew::prelude::*;
use yew::virtual_dom::VList;

/// The buttons that apply. Each of the others leaves an empty place.
pub fn offered(buttons: Vec<(bool, Button)>) -> Html {
    buttons.into_iter().map(|(applies, button)| optional(applies.then_some(button))).collect()
}

/// One child, whether it is there or not.
pub fn optional(child: Option<impl Into<Html>>) -> Html {
    child.map(Into::into).unwrap_or_default()
}

/// An item of a list that may grow. Its number must differ from those of the others.
pub fn keyed(number: usize, item: Html) -> Html {
    VList::with_children(vec![item], Some(number.into())).into()
}
