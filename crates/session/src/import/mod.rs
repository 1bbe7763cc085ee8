//! Boards that are typed, pasted, opened or dropped. They are previewed before anything is replaced.
//!
//! The text is read once into its `contents`, by a worker unless it is in one of our own forms.
//! The `offer` is the chosen board under the `terms` that will apply, and is made again whenever
//! the user changes either.

mod contents;
mod offer;
mod terms;

pub use contents::{Collection, Preview, Summary};
pub use offer::{Offer, Target};

use crate::effect::{Effect, Effects};
use crate::formats::{backup, link};
use crate::setup::RuleChange;
use crate::storage::Errand;
use crate::task::Event;
use crate::work::saving;
use crate::{Address, Dialog, Fold, Problem, Screen, Session, chessboard, navigation};
use coincube_solver::{Goal, decode_text};
use coincube_worker::jobs::{Answers, BoardsRead, ReadBoards, Unread};
use std::rc::Rc;
use terms::Terms;

#[derive(Clone, Debug, PartialEq)]
pub enum ImportAction {
    /// Opens the dialog on some text.
    Paste(String),
    /// Opens it on the board as it lies.
    TypeBoard,
    /// Opens it on a file's bytes, or on the reason why there are none.
    OpenFile(Result<Vec<u8>, String>),
    /// The text has been edited.
    Type(String),
    /// Answers the reader's question.
    Answer(Answers),
    /// Shows one of several boards, by its place.
    Choose(usize),
    SwapFaces(bool),
    Rule(RuleChange),
    /// `None` goes back to the goal that the board came with.
    Goal(Option<Goal>),
    /// Takes the board on show, the link or the export.
    Accept,
    /// Puts every readable board on the shelf.
    KeepAll,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    pub text: Rc<str>,
    /// Counts the texts that have come from outside, and must replace whatever has been typed.
    pub arrivals: usize,
    pub preview: Rc<Preview>,
    /// The place of the board on show.
    pub chosen: usize,
    /// That board, if the preview has any.
    pub offer: Option<Rc<Result<Offer, Unread>>>,
    /// Why the user's last change or request came to nothing.
    pub complaint: Option<String>,
    answers: Answers,
    /// The text has yet to be read. Meanwhile the preview is that of the text before it.
    is_unread: bool,
    /// The job that was last started.
    job: Option<Rc<ReadBoards>>,
    /// The user has accepted a text that is still being read.
    is_accepted: bool,
    terms: Terms,
    is_shelving: bool,
}

/// A browser takes seconds to lay out a longer text in a box.
const MAX_EDITED_BYTES: usize = 128 << 10;
const MAX_EDITED_LINES: usize = 3000;
const LINES_OF_AN_EXCERPT: usize = 100;
const BYTES_OF_AN_EXCERPT: usize = 4000;

pub fn is_too_long_to_edit(text: &str) -> bool {
    text.len() > MAX_EDITED_BYTES || text.lines().nth(MAX_EDITED_LINES).is_some()
}

impl Import {
    /// The start of the text, if that is all that can be shown.
    pub fn excerpt(&self) -> Option<String> {
        let start = &self.text[..self.text.floor_char_boundary(BYTES_OF_AN_EXCERPT)];
        let lines = || start.split_inclusive('\n').take(LINES_OF_AN_EXCERPT).collect::<String>();
        is_too_long_to_edit(&self.text).then(|| lines() + "…")
    }

    pub fn is_swapped(&self) -> bool {
        self.terms.is_swapped
    }

    fn read(&mut self) {
        let own_form = Preview::of_own_form(&self.text);
        self.is_unread = own_form.is_none();
        self.is_accepted = false;
        if let Some(preview) = own_form {
            self.preview = Rc::new(preview);
        }
    }

    fn is_for(&self, job: &ReadBoards) -> bool {
        job.text == *self.text && job.answers == self.answers
    }

    fn change_rule(&mut self, change: &RuleChange) {
        let Some(Ok(offer)) = self.offer.as_deref() else { return };
        let moves = offer.puzzle().moves();
        match (change, change.rule_from(moves)) {
            (RuleChange::Wrap(wrap), _) => self.terms.wrap = Some(*wrap),
            (RuleChange::Grid(grid), _) => self.terms.grid = Some(*grid),
            (_, Ok(rule)) => self.terms.rule = Some(rule),
            (_, Err(error)) => self.complaint = Some(error.to_string()),
        }
    }
}

pub(crate) fn update(session: &mut Session, action: ImportAction, effects: &mut Effects) {
    let open = match &session.dialog {
        Some(Dialog::Import(import)) => Some(Import { complaint: None, ..import.clone() }),
        _ => None,
    };
    let arrivals = open.as_ref().map_or(0, |open| open.arrivals) + 1;
    let arrived = match action {
        ImportAction::Paste(text) => match link::fragment_in(&text) {
            Some(fragment) => return navigation::open(session, &Address::link(fragment), effects),
            None => of_text(text),
        },
        ImportAction::TypeBoard => of_text(format!("{:#}", session.game().now().board())),
        ImportAction::OpenFile(bytes) => of_file(bytes),
        action => {
            let Some(open) = open else { return };
            return act(session, open, action, effects);
        }
    };
    show(session, Import { arrivals, ..arrived });
}

fn act(session: &mut Session, mut import: Import, action: ImportAction, effects: &mut Effects) {
    match action {
        ImportAction::Type(text) => {
            // The answers were about the old symbols, but the rule and goal are still wanted.
            import.text = text.into();
            import.answers = Answers::default();
            import.terms.is_swapped = false;
            import.read();
        }
        ImportAction::Answer(answers) => {
            import.answers = answers;
            import.read();
        }
        ImportAction::Choose(place) => import.chosen = place,
        ImportAction::SwapFaces(is_swapped) => import.terms.is_swapped = is_swapped,
        ImportAction::Rule(change) => import.change_rule(&change),
        ImportAction::Goal(goal) => import.terms.goal = goal,
        ImportAction::Accept if import.is_unread => import.is_accepted = true,
        ImportAction::KeepAll if import.is_unread => {}
        ImportAction::Accept => return accept(session, &import, effects),
        ImportAction::KeepAll => {
            let Preview::Boards(collection) = &*import.preview else { return };
            let files = collection.game_files(&import.terms, session.game().now());
            effects.push(Effect::Storage(Errand::Shelve(files)));
            import.is_shelving = true;
        }
        ImportAction::Paste(_) | ImportAction::TypeBoard | ImportAction::OpenFile(_) => return,
    }
    show(session, import);
}

fn of_text(text: String) -> Import {
    let preview = Rc::new(Preview::Reading);
    let mut import = Import { text: text.into(), preview, ..Import::default() };
    import.read();
    import
}

fn of_file(bytes: Result<Vec<u8>, String>) -> Import {
    match text_of(bytes) {
        // An export of everything is too long to show as text, or to edit there.
        Ok(text) if backup::begins(text.as_bytes()) => Import { text: "".into(), ..of_text(text) },
        Ok(text) => of_text(text),
        Err(problem) => {
            Import { preview: Rc::new(Preview::Refused(problem.into())), ..Import::default() }
        }
    }
}

fn text_of(bytes: Result<Vec<u8>, String>) -> Result<String, Problem> {
    let bytes = bytes?;
    // `decode_text` stops at 1 MiB, and an export may be longer.
    Ok(if backup::begins(&bytes) { String::from_utf8(bytes)? } else { decode_text(&bytes)? })
}

fn show(session: &mut Session, mut import: Import) {
    import.offer = None;
    if let Preview::Boards(collection) = &*import.preview {
        import.chosen = import.chosen.min(collection.count() - 1);
        import.offer = Some(Rc::new(offer::of(collection, &import, session)));
    }
    session.dialog = Some(Dialog::Import(import));
}

fn accept(session: &mut Session, import: &Import, effects: &mut Effects) {
    match (&*import.preview, import.offer.as_deref()) {
        (Preview::Link(fragment), _) => {
            navigation::open(session, &Address::link(fragment), effects)
        }
        (Preview::Everything(records), _) => {
            saving::save(session, effects);
            effects.push(Effect::Storage(Errand::Restore(records.clone())));
            effects.push(Effect::AskToPersist);
        }
        (_, Some(Ok(Offer { target: Target::Game(workspace), .. }))) => {
            session.replace(*workspace.clone());
            if !session.screen.has_game() {
                session.screen = Screen::Play;
            }
        }
        (_, Some(Ok(Offer { target: Target::Chessboard(table), .. }))) => {
            chessboard::lay_table(session, table);
        }
        (_, Some(Err(_)) | None) => return,
    }
    session.dialog = None;
}

/// Ending a job ends its worker, so one that is under way is left to finish while the user types.
pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    let task = &mut session.tasks.read;
    let Some(Dialog::Import(import)) = &mut session.dialog else { return task.want(None, effects) };
    let is_asked = import.job.as_ref().is_some_and(|job| import.is_for(job));
    if import.is_unread && (import.job.is_none() || !(is_asked || task.is_running())) {
        let job = ReadBoards { text: import.text.to_string(), answers: import.answers.clone() };
        import.job = Some(Rc::new(job.clone()));
        task.want(None, effects);
        task.want(Some(job), effects);
    }
}

pub(crate) fn hear(session: &mut Session, event: Event<BoardsRead>, effects: &mut Effects) {
    let Some(read) = session.tasks.read.update(event, effects) else { return };
    let Some(Dialog::Import(import)) = &mut session.dialog else { return };
    let job = import.job.take();
    if !import.is_unread || !job.is_some_and(|job| import.is_for(&job)) {
        return;
    }
    let preview = Rc::new(Preview::of_reading(BoardsRead::clone(&read)));
    let is_accepted = import.is_accepted;
    let import = Import { preview, is_unread: false, is_accepted: false, ..import.clone() };
    show(session, import);
    if is_accepted {
        update(session, ImportAction::Accept, effects);
    }
}

/// The dialog stays until the shelf has taken the boards, so that a full shelf costs nothing.
pub(crate) fn hear_shelved(session: &mut Session, fault: Option<String>) {
    let Some(Dialog::Import(import)) = &mut session.dialog else { return };
    if std::mem::take(&mut import.is_shelving) {
        import.complaint = fault;
        if import.complaint.is_none() {
            session.dialog = None;
            session.open_folds.insert(Fold::Shelf);
        }
    }
}
