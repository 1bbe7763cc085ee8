//! Bytes to text.

use super::ReadError;
use crate::{BoardError, MAX_TEXT_BYTES};
use alloc::string::String;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, or else Latin-1.
///
/// ```
/// assert_eq!(coincube_solver::decode_text(b"\xFF\xFEH\0T\0").unwrap(), "HT");
/// ```
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(BoardError::TooLong.into());
    }
    let zeros_from =
        |start: usize| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xFF, 0xFE, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ if zeros_from(1) > zeros_from(0).max(bytes.len() / 4) => {
            utf16(bytes, u16::from_le_bytes)?
        }
        _ if zeros_from(0) > bytes.len() / 4 => utf16(bytes, u16::from_be_bytes)?,
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), String::from),
    };
    if text.contains('\0') {
        Err(ReadError::NotText)
    } else {
        Ok(text.trim_start_matches('\u{FEFF}').into())
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let (pairs, []) = bytes.as_chunks::<2>() else { return Err(ReadError::NotText) };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .map_err(|_| ReadError::NotText)
}

/// One kind of line end, space, bar and quote, and nothing invisible.
pub(super) fn tidy(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{FE00}'..='\u{FE0F}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}' => {
            None
        }
        '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '│' | '┃' | '║' => Some('|'),
        '“' | '”' => Some('"'),
        '\n' | '\t' => Some(c),
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        _ => Some(if c.is_whitespace() { ' ' } else { c }),
    };
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").chars().filter_map(plain).collect()
}
