//! Makes text safe for a terminal. Titles, notes and errors quote files that other people wrote.

use std::io::Write;

/// Whether a terminal may obey this character and not show it. Escape codes move the cursor, and
/// the controls of Unicode's bidirectional algorithm reorder the rest of the line.
pub fn is_control(character: char) -> bool {
    match character {
        '\n' | '\t' => false,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            true
        }
        // Unicode's own ends of a line and of a paragraph.
        '\u{2028}' | '\u{2029}' => true,
        _ => character.is_control(),
    }
}

/// Spells out each control, as in `\u202e`. That is JSON's spelling, so JSON keeps its meaning.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if is_control(character) {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Says something on standard error.
pub fn remark(words: &str) {
    let line = format!("coincube: {}\n", escape(words));
    // The answer is still wanted if nobody listens here.
    let _ = std::io::stderr().write_all(line.as_bytes());
}
