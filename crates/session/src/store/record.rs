//! A document as text: a header, the present, the steps to undo, and the steps to redo. Each has
//! a line, and nearer steps come first.

use crate::model::scores::Scored;
use crate::model::{
    Content, Document, DocumentId, History, MAX_PAST, Origin, Problem, Retention, calendar, levels,
};
use coincube_formats::{Params, PuzzleSpec};
use std::rc::Rc;

/// How much of the history is kept, in each direction.
const MAX_BYTES: usize = 60_000;
/// The line of a step to undo that is the line above it without its last move.
const IMPLIED: &str = "-";

const ORIGINS: [(&str, Origin); 5] = [
    ("app", Origin::App),
    ("link", Origin::Link),
    ("user", Origin::User),
    ("copy", Origin::Copy),
    ("earlier-release", Origin::EarlierRelease),
];
const RETENTIONS: [(&str, Retention); 3] = [
    ("lasting", Retention::Lasting),
    ("recent", Retention::Recent),
    ("unlisted", Retention::Unlisted),
];

/// Content that a record can hold.
pub(crate) trait Stored: Content {
    /// All of it, secrets included.
    fn write(&self) -> Params;

    /// Whatever is slow to make can be shared with a `neighbour` in the history.
    fn read(params: &Params, neighbour: Option<&Self>) -> Result<Self, Problem>;

    /// Adds the view of a document to its header.
    fn write_view(_view: &Self::View, _present: &Self, header: Params) -> Params {
        header
    }

    fn read_view(_header: &Params, _present: &Self) -> Result<Self::View, Problem> {
        Ok(Self::View::default())
    }
}

/// The first two lines of a record. They are read without the cost of laying out any moves.
pub(crate) struct Top {
    pub header: Params,
    pub present: Params,
}

impl Top {
    pub fn of(record: &str) -> Result<Self, Problem> {
        let header = header(record)?;
        Ok(Self { header, present: Params::parse(record.lines().nth(1).ok_or("It is empty.")?)? })
    }

    pub fn origin(&self) -> Result<Origin, Problem> {
        let scored = match self.header.text("origin") {
            "level" => levels::with_puzzle(&PuzzleSpec::read(&self.present)?).map(Scored::Level),
            "daily" => calendar::parse(self.header.text("day")).map(Scored::Daily),
            _ => return Ok(self.header.choice("origin", &ORIGINS)?.ok_or("It has no origin.")?),
        };
        // A later release may have changed the level.
        Ok(scored.map_or(Origin::EarlierRelease, Origin::Scored))
    }
}

/// The first line of any record. It cannot be read if a newer release wrote it.
pub(super) fn header(record: &str) -> Result<Params, Problem> {
    Params::parse(record.lines().next().unwrap_or(""))
}

/// When the record was written, in milliseconds since 1970.
pub(super) fn saved_at(header: &Params) -> u64 {
    header.text("saved").parse().unwrap_or(0)
}

/// A header that does not say is taken for lasting work, so that nothing is dropped by mistake.
pub(super) fn retention(header: &Params) -> Retention {
    header.choice("keep", &RETENTIONS).ok().flatten().unwrap_or(Retention::Lasting)
}

pub(super) fn is_from_earlier_release(header: &Params) -> bool {
    header.choice("origin", &ORIGINS).is_ok_and(|origin| origin == Some(Origin::EarlierRelease))
}

pub(crate) fn write<T: Stored>(document: &Document<T>, saved_at: u64) -> String {
    let History { past, present, future } = &document.history;
    let undo = write_steps(present, past, T::before_last_move);
    let redo = write_steps(present, future, |_| None);

    let header = Params::versioned();
    let header = match document.origin {
        Origin::Scored(Scored::Level(_)) => header.with("origin", "level"),
        Origin::Scored(Scored::Daily(day)) => header.with("origin", "daily").with("day", day),
        origin => header.with_choice("origin", &ORIGINS, origin),
    };
    let header = header
        .with("saved", saved_at)
        .with_choice("keep", &RETENTIONS, document.retention())
        .with_flag("touched", document.is_touched)
        .with_flag("customised", document.is_customised)
        .with("undo", undo.len());
    let header = T::write_view(&document.view, present, header);
    [vec![header.to_string(), present.write().to_string()], undo, redo].concat().join("\n")
}

fn write_steps<T: Stored>(
    present: &Rc<T>,
    steps: &[Rc<T>],
    implied_by: fn(&T) -> Option<T>,
) -> Vec<String> {
    let mut lines = Vec::new();
    let mut bytes = 0;
    let mut nearer = present;
    for step in steps.iter().rev() {
        let is_implied = implied_by(nearer).is_some_and(|implied| implied == **step);
        let line = if is_implied { IMPLIED.into() } else { step.write().to_string() };
        bytes += line.len();
        if bytes > MAX_BYTES {
            break;
        }
        lines.push(line);
        nearer = step;
    }
    lines
}

/// The same document with nothing to undo or redo.
pub(super) fn without_history(record: &str) -> String {
    record.lines().take(2).collect::<Vec<&str>>().join("\n")
}

/// A damaged view costs only the view.
pub(crate) fn read<T: Stored>(id: DocumentId, record: &str) -> Result<Document<T>, Problem> {
    let top = Top::of(record)?;
    let history = read_history::<T>(record)?;
    let view = T::read_view(&top.header, &history.present).unwrap_or_default();
    let mut document = Document::restored(id, top.origin()?, history, view);
    document.is_touched = top.header.flag("touched")?;
    document.is_customised = top.header.flag("customised")?;
    Ok(document)
}

/// A damaged step ends the history there, and costs nothing nearer.
pub(super) fn read_history<T: Stored>(record: &str) -> Result<History<T>, Problem> {
    let top = Top::of(record)?;
    let present = Rc::new(T::read(&top.present, None)?);
    let undo_count = top.header.number("undo", 0..=MAX_PAST)?.unwrap_or(0);
    let steps = record.lines().skip(2);
    Ok(History {
        past: read_steps(&present, steps.clone().take(undo_count)),
        future: read_steps(&present, steps.skip(undo_count).take(MAX_PAST)),
        present,
    })
}

fn read_steps<'a, T: Stored>(present: &Rc<T>, lines: impl Iterator<Item = &'a str>) -> Vec<Rc<T>> {
    let mut steps: Vec<Rc<T>> = Vec::new();
    let mut bytes = 0;
    for line in lines {
        bytes += line.len();
        let nearer = steps.last().unwrap_or(present);
        let step = match line {
            _ if bytes > MAX_BYTES => None,
            IMPLIED => nearer.before_last_move(),
            _ => Params::parse(line).and_then(|params| T::read(&params, Some(nearer))).ok(),
        };
        let Some(step) = step else { break };
        steps.push(Rc::new(step));
    }
    steps.reverse();
    steps
}
