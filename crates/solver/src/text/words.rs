//! Pieces of messages.

use alloc::{format, string::String};

/// A number with its noun, which takes an s unless the number is one.
///
/// ```
/// use coincube_solver::counted;
///
/// assert_eq!([counted(1, "move"), counted(2, "move")], ["1 move", "2 moves"]);
/// ```
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of a user's text, short enough for a message and free of control characters.
///
/// ```
/// assert_eq!(coincube_solver::excerpt(&"ab".repeat(99)).chars().count(), 25);
/// ```
pub fn excerpt(text: &str) -> String {
    let visible = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let mut start: String = text.chars().take(24).map(visible).collect();
    if text.chars().nth(24).is_some() {
        start.push('…');
    }
    start
}
