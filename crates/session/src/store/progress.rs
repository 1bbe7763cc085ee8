//! Scores, winning moves, help that was seen, finished chapters, and the cube's opening.
//!
//! Each puzzle has keys of its own, and a merge keeps the better of two versions. So two tabs, or
//! an import, can only ever add to the progress.

use super::params::MAX_COUNT;
use super::{Records, Store, map_of, with_prefix};
use crate::model::scores::{Score, Scored, Scores};
use crate::model::{HelpSeen, Progress, ProgressChange};
use coincube_formats::{MoveNames, Params};
use std::collections::BTreeMap;
use std::rc::Rc;

const SCORE: &str = "coincube.score.";
const WIN: &str = "coincube.win.";
const HELP: &str = "coincube.help.";
const LEARN: &str = "coincube.learn";
const CUBE_OPENING: &str = "coincube.cube-opening";

const HELP_SEEN: [(&str, HelpSeen); 2] =
    [("hint", HelpSeen::Hint), ("solution", HelpSeen::Solution)];

pub(super) fn help_key(puzzle: &str) -> String {
    format!("{HELP}{puzzle}")
}

/// A record that cannot be read is left out.
pub(super) fn read(records: &Records) -> Progress {
    fn all<T>(
        records: &Records,
        prefix: &str,
        read: fn(&Params) -> Option<T>,
    ) -> BTreeMap<String, T> {
        let entry =
            |(key, text): (&str, &Rc<str>)| Some((key.into(), read(&Params::parse(text).ok()?)?));
        map_of(with_prefix(records, prefix).filter_map(entry))
    }
    let learn = records.get(LEARN).and_then(|text| Params::parse(text).ok());
    let mut scores = all(records, SCORE, read_score);
    // An earlier release stored no par with a win that came before the solver's answer.
    for (key, score) in &mut scores {
        score.par = score.par.or_else(|| Scored::with_key(key).map(Scored::par));
    }
    Progress {
        scores: Scores(scores),
        wins: all(records, WIN, read_win),
        help: all(records, HELP, read_help),
        chapters: learn.as_ref().map(read_chapters).unwrap_or_default(),
        knows_cube: records.contains_key(CUBE_OPENING),
        changes: Vec::new(),
    }
}

/// The key and the record that a change is to be merged into storage as.
pub(super) fn write(change: &ProgressChange) -> (String, String) {
    let params = Params::versioned();
    let (key, params) = match change {
        ProgressChange::Score(key, score) => (format!("{SCORE}{key}"), write_score(*score)),
        ProgressChange::Win(key, moves) => (format!("{WIN}{key}"), params.with("moves", moves)),
        ProgressChange::Help(key, help) => {
            (help_key(key), params.with_choice("seen", &HELP_SEEN, *help))
        }
        ProgressChange::CubeOpening => (CUBE_OPENING.into(), params),
        ProgressChange::Chapter(chapter) => (LEARN.into(), write_chapters([chapter])),
    };
    (key, params.to_string())
}

impl Store {
    pub(crate) fn progress(&self) -> Progress {
        read(&self.records)
    }

    pub(crate) fn save_progress(&mut self, progress: &mut Progress) {
        for change in progress.changes.drain(..) {
            let (key, text) = write(&change);
            match change {
                ProgressChange::Help(_, HelpSeen::Nothing) => self.remove(&key),
                _ => self.merge(&key, &text.into()),
            }
        }
    }
}

/// The better of two versions of a record of progress. `None` keeps `mine` as it is.
pub(super) fn merged(key: &str, mine: &Params, theirs: &Params) -> Option<Params> {
    if key.starts_with(SCORE) {
        let mine = read_score(mine)?;
        Some(mine.best_with(read_score(theirs)?)).filter(|&best| best != mine).map(write_score)
    } else if key.starts_with(WIN) {
        (read_win(theirs)?.len() < read_win(mine)?.len()).then(|| theirs.clone())
    } else if key.starts_with(HELP) {
        (read_help(theirs)? > read_help(mine)?).then(|| theirs.clone())
    } else if key == LEARN {
        let [mine, theirs] = [mine, theirs].map(read_chapters);
        let both = in_order([&mine[..], &theirs].concat());
        (both != mine).then(|| write_chapters(&both))
    } else {
        None
    }
}

fn write_score(score: Score) -> Params {
    Params::versioned()
        .with("moves", score.moves)
        .with_optional("par", score.par)
        .with_flag("helped", score.was_helped)
        .with_flag("shown", score.saw_solution)
        .with_flag("on-time", score.is_on_time)
}

fn read_score(params: &Params) -> Option<Score> {
    Some(Score {
        moves: params.number("moves", 0..=MAX_COUNT).ok()??,
        par: params.number("par", 0..=MAX_COUNT).ok()?,
        was_helped: params.flag("helped").ok()?,
        saw_solution: params.flag("shown").ok()?,
        is_on_time: params.flag("on-time").ok()?,
    })
}

fn read_win(params: &Params) -> Option<MoveNames> {
    params.get("moves").map(MoveNames::parse)
}

fn read_help(params: &Params) -> Option<HelpSeen> {
    params.choice("seen", &HELP_SEEN).ok()?
}

/// They are stored from 1, as the screen numbers them.
fn write_chapters<'a>(chapters: impl IntoIterator<Item = &'a usize>) -> Params {
    let numbers: Vec<String> =
        chapters.into_iter().map(|chapter| (chapter + 1).to_string()).collect();
    Params::versioned().with("done", numbers.join("."))
}

fn read_chapters(params: &Params) -> Vec<usize> {
    let numbers = params.text("done").split('.').filter_map(|text| text.parse::<usize>().ok());
    in_order(numbers.filter_map(|number| number.checked_sub(1)).collect())
}

fn in_order(mut chapters: Vec<usize>) -> Vec<usize> {
    chapters.sort_unstable();
    chapters.dedup();
    chapters
}
