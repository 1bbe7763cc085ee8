//! What a list shows of a stored entry. It is read without the cost of laying out any moves.

use super::params::Params;
use super::{colouring, files, record};
use crate::storage::{Entry, kind_of, saved_at};
use crate::words;
use crate::work::Kind;
use coincube_solver::{Board, counted};

#[derive(Clone, Debug, PartialEq)]
pub struct Glance {
    pub title: String,
    /// What has been done with it.
    pub detail: String,
    pub board: Option<Board>,
    /// In milliseconds since 1970.
    pub saved_at: Option<u64>,
}

/// `None` if the entry is damaged, or from a newer release.
pub fn glance(entry: &Entry) -> Option<Glance> {
    let Some(kind) = kind_of(entry) else {
        let params = files::params_of(&entry.text)?;
        return Some(Glance {
            title: params.get("title").unwrap_or("Untitled").into(),
            detail: String::new(),
            board: Some(params.board().ok()??),
            saved_at: None,
        });
    };
    let params = record::present(&entry.text).ok()?;
    let board = params.board().ok()?;
    let size = board.as_ref().map(words::size);
    let (name, detail) = match kind {
        Kind::Game if params.text("task") == "4x4" => ("The 4×4 challenge".into(), played(&params)),
        Kind::Game if params.get("task").is_some() => {
            (format!("A {} null-set challenge", size?), played(&params))
        }
        Kind::Game => (format!("A {} game", size?), played(&params)),
        Kind::Worksheet => {
            let count = counted(params.text("count").parse().ok()?, "puzzle");
            let difficulty = params.get("par").map(|par| format!("par {par}"));
            let difficulty = difficulty.unwrap_or_else(|| params.text("level").into());
            ("A worksheet".into(), format!("Worksheet of {count}, {}, {difficulty}", size?))
        }
        Kind::Round => ("A chessboard round".into(), size?),
        Kind::Plan => ("A painted plan".into(), colouring::read(&params).ok()?.extent()),
        Kind::Chapter => ("Learn".into(), format!("Chapter {}", params.text("chapter"))),
        Kind::Story => ("The chessboard’s story".into(), String::new()),
    };
    Some(Glance {
        title: params.get("title").map_or(name, String::from),
        detail,
        // A round's coins could give its flip away, and a worksheet has only a shape.
        board: board.filter(|_| kind == Kind::Game),
        saved_at: saved_at(&entry.key),
    })
}

fn played(params: &Params) -> String {
    let count = |name: &str, separator: char| {
        params.text(name).split(separator).filter(|item| !item.is_empty()).count()
    };
    let moves = counted(count("moves", '.'), "move");
    match count("shelf", ',') {
        0 => moves,
        sets if params.get("moves").is_none() => counted(sets, "null set"),
        sets => format!("{moves}, {}", counted(sets, "null set")),
    }
}
