//! What the library shows of an entry. It is read without the cost of laying out any moves.

use super::params::colouring;
use super::record::Top;
use super::{Entry, Section};
use crate::model::scores::Scored;
use crate::model::{DocumentKind, Look, Origin, calendar, words};
use coincube_formats::{ChallengeKind, Params, SavedGame, file};
use coincube_solver::{Board, RuleKind, counted};

/// The start of the year 10000. A later time comes from a damaged record.
const LATEST_TIME: u64 = 253_402_300_800_000;
const SOLVER: &str = "Solver";

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub title: String,
    /// What it is, and what has been done with it.
    pub detail: String,
    /// The coins at the start, whether the edges join, and how they look.
    pub board: Option<(Board, bool, Look)>,
    /// In milliseconds since 1970.
    pub saved_at: Option<u64>,
}

impl Entry {
    /// `None` if the entry is damaged, or from a newer release.
    pub fn summary(&self) -> Option<Summary> {
        let summary = match self.section {
            Section::Kept => of_game(file::read_game(&self.text).ok()?, "Untitled".into(), None),
            _ => of_document(self.document_id()?.kind, &Top::of(&self.text).ok()?)?,
        };
        let saved_at = Some(self.saved_at).filter(|time| (1..LATEST_TIME).contains(time));
        Some(Summary { saved_at, ..summary })
    }
}

fn of_document(kind: DocumentKind, top: &Top) -> Option<Summary> {
    let params = &top.present;
    let origin = top.origin().ok()?;
    let size = params.board().ok()?.as_ref().map(words::size);
    let untitled = |noun: &str| {
        let size = size.as_ref()?;
        Some(words::capitalised(format!("{} {size} {noun}", words::article_before(size))))
    };
    let plain = |title: &str, detail: String| {
        let title = params.get("title").unwrap_or(title).into();
        Summary { title, detail, board: None, saved_at: None }
    };
    let mut summary = match kind {
        DocumentKind::Game => of_game(SavedGame::read(params).ok()?, untitled("game")?, None),
        DocumentKind::Puzzle => {
            let game = SavedGame::read(params).ok()?;
            let untitled = match game.puzzle.rule.kind() {
                RuleKind::Switches([_]) => "A puzzle with 1 switch".into(),
                RuleKind::Switches(all) => format!("A puzzle with {} switches", all.len()),
                _ => untitled("puzzle")?,
            };
            of_game(game, untitled, Some(SOLVER))
        }
        DocumentKind::Board => {
            of_game(SavedGame::read(params).ok()?, untitled("board")?, Some("Explore"))
        }
        DocumentKind::Challenge => of_challenge(SavedGame::read(params).ok()?, origin),
        DocumentKind::Worksheet => plain("A worksheet", worksheet_detail(params, &size?)?),
        // A round's coins could give its flip away.
        DocumentKind::Round => {
            let state = match params.text("turn") {
                "over" => "finished",
                _ if top.header.flag("touched").ok()? => "not finished",
                _ => "not begun",
            };
            let role = match params.text("role") {
                "warden" => "as the warden",
                "second" => "as the second prisoner",
                "everyone" => "for everyone",
                _ => "as the first prisoner",
            };
            plain("A chessboard round", format!("{}, {role}, {state}", size?))
        }
        DocumentKind::Plan => plain("A painted plan", colouring::read(params).ok()?.extent()),
        DocumentKind::Chapter | DocumentKind::Story | DocumentKind::Slide => return None,
    };
    match origin {
        Origin::Scored(Scored::Level(level)) => {
            summary.title = format!("Level {}: {}", level.number, level.name())
        }
        Origin::Scored(Scored::Daily(date)) => summary.title = calendar::title(date),
        Origin::Copy => summary.title += " (copy)",
        _ => {}
    }
    Some(summary)
}

/// `place` says where it opens, if that is not Play.
fn of_game(game: SavedGame, untitled: String, place: Option<&str>) -> Summary {
    let sets = game.sets.kept.len();
    let moves = (!game.moves.is_empty()).then(|| counted(game.moves.len(), "move"));
    let sets = (sets > 0).then(|| counted(sets, "null set"));
    let parts: Vec<String> = [place.map(String::from), moves, sets].into_iter().flatten().collect();
    let look = match place {
        None | Some(SOLVER) => {
            Look::under(&game.puzzle.rule, game.puzzle.board.faces(), place.is_some())
        }
        Some(_) => Look::Coins,
    };
    Summary {
        title: if game.title.is_empty() { untitled } else { game.title },
        detail: if parts.is_empty() { "No moves yet".into() } else { parts.join(", ") },
        board: Some((game.puzzle.board, game.puzzle.wrap, look)),
        saved_at: None,
    }
}

fn of_challenge(mut game: SavedGame, origin: Origin) -> Summary {
    if game.sets.challenge == Some(ChallengeKind::FourByFour) {
        game.title = "The 4×4 challenge".into();
    }
    let place = if origin == Origin::Link { "Challenge from a link" } else { "Challenge" };
    of_game(game, "A null-set challenge".into(), Some(place))
}

fn worksheet_detail(params: &Params, size: &str) -> Option<String> {
    let count = counted(params.text("count").parse().ok()?, "puzzle");
    let par = params.get("par").map(|par| format!("par {par}"));
    let difficulty = par.unwrap_or_else(|| params.text("level").into());
    Some(format!("Worksheet of {count}, {size}, {difficulty}"))
}
