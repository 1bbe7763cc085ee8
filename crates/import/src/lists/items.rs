//! The values in some code, one level at a time, so that no tree is ever held in memory. It knows
//! what most languages share, and no language in particular.

use crate::text::offset_in;
use regex_lite::Match;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::collections::BTreeMap;

const MAX_DEPTH: usize = 8;
/// This is more than a board has cells, or a text has boards. A list is cut off at this length.
pub const TOO_MANY_VALUES: usize = 120_000;

/// Comments, strings, LaTeX's brackets, signs and words. A `#` may also be a face.
const TOKEN: &str = r#"(?x)
    /\*(?s:.*?)(\*/|\z) | //.* | \#[\#\ >]{0,8}[\w(\[{].* | (?m:^\ *(%|--\ ).*)
  | """(?s:.*?)("""|\z) | "([^"\\\n]|\\.)*" | '([^'\\\n]|\\.)*'
  | \\(begin|end)\{\w+\*?\} | [()\[\]{},;=:\n]
  | (\\["'] | [^\s()\[\]{},;=:"/\\] | /\b)+ | \\\w*"#;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    Quoted,
    Comment,
    /// Brackets with all that they hold.
    List,
    Latex,
    Unclosed,
    TooDeep,
}

#[derive(Clone, Copy)]
pub struct Item<'a> {
    /// The key or the variable that it is given to, as it is written. It may be empty.
    pub name: &'a str,
    pub text: &'a str,
    pub kind: Kind,
    /// Whether it is the brackets after a function's name.
    pub is_call: bool,
    pub follows_semicolon: bool,
}

impl<'a> Item<'a> {
    /// The values in a list. It is read as JSON where it is JSON.
    pub fn items(&self) -> Vec<Self> {
        let item = |name: &'a str, value: &'a RawValue| {
            let (text, kind) = (value.get(), kind_of(value.get()));
            Self { name, text, kind, is_call: false, follows_semicolon: false }
        };
        if let Ok(values) = serde_json::from_str::<Vec<&RawValue>>(self.text) {
            values.into_iter().take(TOO_MANY_VALUES).map(|value| item("", value)).collect()
        } else if let Ok(fields) = serde_json::from_str::<BTreeMap<&str, &RawValue>>(self.text) {
            let mut items: Vec<Self> = fields.into_iter().map(|(key, it)| item(key, it)).collect();
            items.sort_by_key(|item| offset_in(self.text, item.text));
            items
        } else {
            items_in(self.text.get(1..self.text.len() - 1).unwrap_or(""), TOO_MANY_VALUES)
        }
    }
}

/// What a word or a string says. Most languages share JSON's escapes.
pub fn unescaped(text: &str) -> Cow<'_, str> {
    let string = text.contains('\\').then(|| serde_json::from_str::<String>(text).ok()).flatten();
    string.map_or_else(|| text.trim_matches(['"', '\'']).into(), Cow::from)
}

fn kind_of(token: &str) -> Kind {
    match token.trim_start().as_bytes() {
        [b'(' | b'[' | b'{', ..] => Kind::List,
        [b'"' | b'\'', _, ..] => Kind::Quoted,
        [b'/', b'/' | b'*', ..] | [b'%', _, ..] | [b'-', b'-', b' ', ..] => Kind::Comment,
        [b'#', rest @ ..]
            if rest.iter().any(|it| it.is_ascii_alphanumeric() || b"([{".contains(it)) =>
        {
            Kind::Comment
        }
        _ if token.starts_with(r"\begin") => Kind::Latex,
        _ => Kind::Word,
    }
}

/// The first `limit` values in `code`, each with the name before its `=` or `:`.
pub fn items_in(code: &str, limit: usize) -> Vec<Item<'_>> {
    let mut items: Vec<Item> = Vec::new();
    // The statement in hand: its first item, its name, and the sign before it.
    let (mut start, mut name, mut sign, mut at) = (0, "", "", 0);
    while let Some(token) = regex!(TOKEN).find_at(code, at).filter(|_| items.len() < limit) {
        let (mut kind, statement) = (kind_of(token.as_str()), &items[start..]);
        at = token.end();
        if matches!(kind, Kind::List | Kind::Latex) {
            (kind, at) = end_of_group(code, token, kind);
        }
        match token.as_str() {
            // In `lamps: number[] =`, the name came before the type.
            "=" if sign == ":" => items.truncate(start),
            "=" | ":" => {
                name =
                    statement.iter().rfind(|it| it.kind != Kind::List).map_or(name, |it| it.text);
                sign = token.as_str();
                items.truncate(start);
            }
            "\n" if statement.is_empty() => {}
            "," | ";" | "\n" => (start, name, sign) = (items.len(), "", token.as_str()),
            // These say nothing of a board.
            ")" | "]" | "}" | ">" | "&" | "'" | "new" | "\\" | r"\left" | r"\right" => {}
            _ => {
                let is_attached =
                    kind == Kind::List && !code[..token.start()].ends_with(char::is_whitespace);
                let is_call = is_attached
                    && statement.last().is_some_and(|it| it.kind == Kind::Word || it.is_call);
                let (text, follows_semicolon) =
                    (&code[token.start()..at], sign == ";" && statement.is_empty());
                items.push(Item { name, text, kind, is_call, follows_semicolon });
            }
        }
        at = if kind == Kind::TooDeep { code.len() } else { at };
    }
    items
}

/// The kind of the group that `open` begins, and where it ends.
fn end_of_group(code: &str, open: Match, kind: Kind) -> (Kind, usize) {
    let (mut depth, mut at) = (1, open.end());
    while let Some(token) = regex!(TOKEN).find_at(code, at) {
        at = token.end();
        depth += usize::from(matches!(kind_of(token.as_str()), Kind::List | Kind::Latex));
        depth -= usize::from(
            matches!(token.as_str(), ")" | "]" | "}") || token.as_str().starts_with(r"\end{"),
        );
        match depth {
            0 => return (kind, at),
            1..=MAX_DEPTH => {}
            _ => return (Kind::TooDeep, at),
        }
    }
    // It may be only a smile in a title. Otherwise the next line that starts so is another board.
    let rest = &code[open.start()..];
    let opening: String = "\n".chars().chain(rest.chars().take(2)).collect();
    match regex!(r#"^([\[{]\s*|\()(["'(\[{]|\w[, ])"#).is_match(rest) {
        true => (Kind::Unclosed, open.start() + rest.find(&opening).unwrap_or(rest.len())),
        false => (Kind::Word, open.end()),
    }
}
