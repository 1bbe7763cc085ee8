//! What several screens need in order to share a game.

use super::Context;
use crate::model::{Game, HelpSeen, ScreenName};
use coincube_draw::picture::escaped;
use coincube_formats::Link;

/// Enough for a board and its controls, one above the other, in a column of text.
const FRAME_PIXELS: usize = 560;
/// Null sets also need room for the sets that are kept.
const NULL_SETS_FRAME_PIXELS: usize = 760;

/// The game as a link or a file gives it, which owns up to any help that was seen.
pub(crate) fn for_others(game: &Game, context: &Context) -> Game {
    let mut game = game.clone();
    game.came_with_help = context.progress.help_for(&game) != HelpSeen::Nothing;
    game
}

/// The link that plays the game's puzzle from its start.
pub(crate) fn link_to_start(game: &Game, hides_help: bool) -> Link {
    let unplayed = game.names_on(game.start().clone()).with_help_hidden(hides_help);
    ScreenName::Play.link(&unplayed.saved().write())
}

/// The `iframe` for an address, which must have a query.
pub(crate) fn embed_code(address: &str, title: &str, screen: ScreenName) -> String {
    let has_sets = matches!(screen, ScreenName::NullSets | ScreenName::Challenge);
    let height = if has_sets { NULL_SETS_FRAME_PIXELS } else { FRAME_PIXELS };
    let title = if title.is_empty() { "Coincube" } else { title };
    let [source, title] =
        [&format!("{address}&embed=1"), title].map(|text| escaped(text).replace('"', "&quot;"));
    format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="{height}" style="border:0" loading="lazy" allowfullscreen></iframe>"#
    )
}
