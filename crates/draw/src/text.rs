//! The width of a text, and its lines. SVG does not wrap, and the reader's font is not known.

use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

/// A generous guess at the width of `text` in a bold system font.
pub fn width(text: &str, size: f32) -> f32 {
    size * text.graphemes(true).map(ems).sum::<f32>()
}

/// The width of what a reader sees as one character, which may be several.
fn ems(grapheme: &str) -> f32 {
    let is_emoji = |c: char| matches!(c, '\u{2600}'..='\u{2BFF}' | '\u{FE0F}' | '\u{1F000}'..);
    match grapheme.as_bytes() {
        [b' ' | b'.' | b',' | b':' | b'i' | b'l' | b't' | b'f' | b'r'] => 0.45,
        [b'm' | b'w' | b'M' | b'W'] => 1.05,
        [b'a'..=b'z' | b'0'..=b'9'] => 0.7,
        [b'A'..=b'Z'] => 0.82,
        _ if grapheme.contains(is_emoji) => 1.3,
        // In the scripts of India, a syllable's letters stand side by side.
        _ => grapheme.chars().filter(|c| c.is_alphabetic()).count().max(1) as f32,
    }
}

/// `text` in lines no wider than `room`. It breaks where Unicode allows, and within a word only if
/// that is too long for a line. Blank lines are left out.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let fits = |text: &str| width(text.trim_end(), size) <= room;
    let mut lines = Vec::new();
    for paragraph in text.lines().map(|line| line.trim().replace('\t', " ")) {
        let mut line = String::new();
        let mut start = 0;
        for (end, _) in linebreaks(&paragraph) {
            let word = &paragraph[start..end];
            start = end;
            let pieces = if fits(word) { vec![word] } else { word.graphemes(true).collect() };
            for piece in pieces {
                if !fits(&format!("{line}{piece}")) {
                    lines.push(std::mem::take(&mut line));
                }
                line += piece;
            }
        }
        lines.push(line);
    }
    lines.iter().map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect()
}
