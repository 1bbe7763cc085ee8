//! From bytes to plain text.

use crate::{Cause, Unread};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use coincube_solver::{BoardError, MAX_TEXT_BYTES};

/// The text of a file, in UTF-8, in UTF-16 with its byte-order mark, or in an older encoding.
pub fn decode(bytes: &[u8]) -> Result<String, Unread> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(Cause::Board(BoardError::TooLong).into());
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') { Err(Cause::NotText.into()) } else { Ok(text.into_owned()) }
}

/// The text with one kind of line end, and no byte-order mark.
pub fn with_plain_line_ends(text: &str) -> String {
    // CR CR LF comes from a Windows program that has translated its line ends twice.
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\u{FEFF}', "");
    text.replace(['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

/// The text with one kind of space, bar and quote, and nothing invisible.
pub fn with_plain_characters(text: &str) -> String {
    // Forums and web pages put these right against the first and last rows.
    const TAGS: [&str; 6] = ["[code]", "[/code]", "<pre>", "</pre>", "<code>", "</code>"];
    let plain = |character: char| match character {
        // Variation selectors, zero-width marks, and the end-of-file mark of DOS.
        '\u{FE00}'..='\u{FE0F}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}' => None,
        '│' | '┃' | '║' => Some('|'),
        '“' | '”' => Some('"'),
        // The full-width forms of ASCII.
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32),
        '\n' | '\t' => Some(character),
        _ => Some(if character.is_whitespace() { ' ' } else { character }),
    };
    let text: String = text.chars().filter_map(plain).collect();
    TAGS.iter().fold(text, |text, tag| text.replace(tag, ""))
}

/// Where `part`, which is a slice of `whole`, begins in it.
pub fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// Whether `next` starts just where `part` ends. Both are slices of one text.
pub fn are_joined(part: &str, next: &str) -> bool {
    part.as_bytes().as_ptr_range().end == next.as_ptr()
}

pub fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'', '`']).trim()
}
