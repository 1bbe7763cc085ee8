//! Parts a text into answers: a list of moves on each line, or grids parted by blank lines.
//!
//! `name:` may come before an answer. On a line of its own, it names the answers that follow, up to
//! the next name or the first blank line after them.

use super::grid;
use crate::{Labels, Problem, plain_title};
use coincube_solver::{MAX_TEXT_BYTES, Moves, excerpt};

const MAX_ANSWERS: usize = 500;
const MAX_PRESSES: usize = 100_000;
/// The most that `×` can ask for.
const MAX_REPEATS: usize = 99;
/// People put these between the moves of a list.
const JOINING_WORDS: [&str; 4] = ["and", "then", "→", "->"];

pub(super) struct Written {
    pub name: Option<String>,
    pub line: usize,
    pub presses: Result<Vec<usize>, String>,
}

struct Line<'a> {
    number: usize,
    name: Option<String>,
    text: &'a str,
}

fn lines_of(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r'))).map(|(number, line)| {
        // Replies by email come quoted.
        let line = line.trim_start_matches(|letter: char| letter == '>' || letter.is_whitespace());
        let (name, text) = line.rsplit_once(':').unwrap_or(("", line));
        let name = Some(plain_title(name)).filter(|name| !name.is_empty());
        Line { number, name, text: text.trim() }
    })
}

pub(super) fn all(text: &str, moves: &Moves, labels: &Labels) -> Result<Vec<Written>, Problem> {
    if text.len() > MAX_TEXT_BYTES {
        return Err("The answers are too long: the limit is 1 MiB.".into());
    }
    let mut answers: Vec<Written> = Vec::new();
    let mut presses_in_all = 0;
    // A name that stands over the answers below it, and whether any has come yet.
    let mut heading: Option<(Line, bool)> = None;
    let mut lines = lines_of(text).peekable();
    while let Some(line) = lines.next() {
        if line.name.is_some() || line.text.is_empty() {
            let ends_heading = line.name.is_some() || heading.as_ref().is_some_and(|it| it.1);
            answers.extend(heading.take_if(|_| ends_heading).and_then(without_moves));
        }
        if line.text.is_empty() {
            heading = heading.or(line.name.is_some().then_some((line, false)));
        } else {
            let read = match grid::row_in(line.text, moves) {
                Some(first) => {
                    let mut rows = vec![first];
                    let row_in = |next: &Line<'_>| {
                        next.name.is_none() && grid::row_in(next.text, moves).is_some()
                    };
                    while moves.shape().rows() > 1
                        && let Some(next) = lines.next_if(row_in)
                    {
                        rows.extend(grid::row_in(next.text, moves));
                    }
                    vec![grid::read(&rows, moves)]
                }
                None => {
                    let mut text = line.text.to_owned();
                    let is_more = |next: &Line<'_>| next.name.is_none() && !next.text.is_empty();
                    while is_unfinished(&text)
                        && let Some(next) = lines.next_if(is_more)
                    {
                        text = text + " " + next.text;
                    }
                    null_sets_in(&text, moves, labels)
                        .unwrap_or_else(|| vec![list(&text, moves, labels)])
                }
            };
            presses_in_all += read.iter().flatten().map(Vec::len).sum::<usize>();
            let above = heading.as_mut().and_then(|(heading, is_used)| {
                *is_used = true;
                heading.name.clone()
            });
            let name = line.name.or(above);
            answers.extend(read.into_iter().map(|presses| Written {
                name: name.clone(),
                line: line.number,
                presses,
            }));
        }
        if answers.len() > MAX_ANSWERS || presses_in_all > MAX_PRESSES {
            return Err("At most 500 answers and 100,000 moves can be checked at once.".into());
        }
    }
    answers.extend(heading.and_then(without_moves));
    if answers.is_empty() { Err("There is no answer here.".into()) } else { Ok(answers) }
}

/// A name that nothing came under is an answer of no moves.
fn without_moves((heading, is_used): (Line, bool)) -> Option<Written> {
    (!is_used).then_some(Written {
        name: heading.name,
        line: heading.number,
        presses: Ok(Vec::new()),
    })
}

/// A mail program may have broken the list here.
fn is_unfinished(text: &str) -> bool {
    let last_word = text.rsplit(' ').next().unwrap_or_default();
    text.ends_with([',', '+']) || JOINING_WORDS.contains(&last_word)
}

/// Semicolons part a line into several answers only if each part is a null set by itself.
fn null_sets_in(
    text: &str,
    moves: &Moves,
    labels: &Labels,
) -> Option<Vec<Result<Vec<usize>, String>>> {
    let null_set = |part: &str| {
        let presses = list(part, moves, labels).ok()?;
        let is_null = !moves.net(&presses).is_empty() && moves.effect(&presses).is_zero();
        is_null.then_some(Ok(presses))
    };
    let parts = text.split(';').filter(|part| !part.trim().is_empty());
    let can_be_sets = text.contains(';') && !moves.shape().has_dials();
    let sets: Vec<_> =
        can_be_sets.then(|| parts.take(MAX_ANSWERS + 1).map(null_set).collect::<Option<_>>())??;
    (!sets.is_empty()).then_some(sets)
}

/// As in "1." or "2)".
fn is_item_number(word: &str) -> bool {
    word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u16>().is_ok())
}

/// As in "Hb1 Va2", "hb1, va2 and Dc3." or "Left ×2, Middle". "H b1" is Hb1.
fn list(text: &str, moves: &Moves, labels: &Labels) -> Result<Vec<usize>, String> {
    // A switch may be named with a number.
    let is_kept = |word: &&str| !(moves.switches().is_empty() && is_item_number(word));
    let text = text.split_whitespace().filter(is_kept).collect::<Vec<&str>>().join(" ");
    // The app writes a move's coins in brackets after its name.
    let outside_brackets = text.split(['(', ')']).step_by(2);
    let phrases = outside_brackets.flat_map(|part| part.split([',', ';', '.', '+']));
    let mut presses = Vec::new();
    for phrase in phrases.map(|phrase| phrase.replace(['×', '*'], " ×")) {
        let words: Vec<&str> = phrase.split_whitespace().collect();
        let mut rest = words.as_slice();
        while let [word, after @ ..] = rest {
            if let Some((id, length)) = labelled(rest, moves, labels) {
                presses.push(id);
                rest = &rest[length..];
                continue;
            }
            if let [coin, later @ ..] = after
                && moves.switches().is_empty()
                && word.len() == 1
                && moves.named(coin).is_none()
                && let Some(id) = in_any_case(&format!("{word}{coin}"), moves)
            {
                presses.push(id);
                rest = later;
                continue;
            }
            rest = after;
            if let Some(id) = moves.named(word) {
                presses.push(id);
            } else if let Some((count, &id)) = repeats(word, moves).zip(presses.last()) {
                presses.extend([id].repeat(count - 1));
            } else if !JOINING_WORDS.contains(&word.to_ascii_lowercase().as_str()) {
                let unknown = || format!("“{}” is not a move on this board.", excerpt(word));
                presses.push(in_any_case(word, moves).ok_or_else(unknown)?);
            }
            if presses.len() > MAX_PRESSES {
                return Ok(presses);
            }
        }
    }
    Ok(presses)
}

/// The switch with the longest label that `words` begin with, and how many words that is.
fn labelled(words: &[&str], moves: &Moves, labels: &Labels) -> Option<(usize, usize)> {
    let fit = |name: &str| {
        let label: Vec<&str> = labels.of_switch(name)?.split(' ').collect();
        let is_same = |(one, other): (&&str, &&str)| one.eq_ignore_ascii_case(other);
        label.iter().zip(words.get(..label.len())?).all(is_same).then_some(label.len())
    };
    let fitting =
        moves.switches().iter().filter_map(|switch| Some((&switch.name, fit(&switch.name)?)));
    let (name, length) = fitting.max_by_key(|&(_, length)| length)?;
    Some((moves.named(name)?, length))
}

/// As in "×2". A plain "x2" is that only where it cannot be a coin.
fn repeats(word: &str, moves: &Moves) -> Option<usize> {
    let plain = || word.strip_prefix('x').filter(|_| moves.shape().coin_named(word).is_none());
    word.strip_prefix('×')
        .or_else(plain)?
        .parse()
        .ok()
        .filter(|count| (1..=MAX_REPEATS).contains(count))
}

/// Reads "hb1" and "HB1" as Hb1, "B2" as b2, and "a" as the switch A.
fn in_any_case(word: &str, moves: &Moves) -> Option<usize> {
    let lower = word.to_ascii_lowercase();
    let capitalised = word.get(..1)?.to_ascii_uppercase() + &lower[1..];
    [capitalised, lower, word.to_ascii_uppercase()].iter().find_map(|name| moves.named(name))
}
