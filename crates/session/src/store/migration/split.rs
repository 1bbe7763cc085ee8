//! Cuts an undo list that spans several puzzles into a document for each.

use crate::model::{Content, Document, DocumentId, History, Origin, fingerprint};
use crate::store::location::Location;
use crate::store::record::Stored;
use std::rc::Rc;

/// A record of work from release 04b194c.
pub(super) struct OldRecord<T> {
    pub history: History<T>,
    pub saved_at: u64,
    /// It was only listed, under "Your work".
    pub is_aside: bool,
    /// Its present is as a link gave it.
    pub is_as_linked: bool,
    /// A new tab would have started from it.
    pub is_in_hand: bool,
}

/// One puzzle's share of an undo list.
pub(super) struct Part<T: Content> {
    pub document: Document<T>,
    pub saved_at: u64,
    /// The place in the whole list of the step that is its present.
    pub place: usize,
    /// It is the last of its kind that the user had in hand.
    pub is_in_hand: bool,
}

/// `identify` gives a step's document and its content there, or `None` if it has no place in any.
/// A step that only `leads_to` the next, such as a click in the editor, goes with that one.
pub(super) fn split<Old, New: Content>(
    record: &OldRecord<Old>,
    identify: impl Fn(&Old) -> Option<(DocumentId, New)>,
    leads_to: impl Fn(&Old, &Old) -> bool,
) -> Vec<Part<New>> {
    let old: Vec<&Old> = record.history.steps().collect();
    let mut steps: Vec<Option<(DocumentId, New)>> = old.iter().map(|step| identify(step)).collect();
    for place in (1..steps.len()).rev() {
        if let [Some((id, _)), Some((next_id, _))] = &mut steps[place - 1..=place]
            && leads_to(old[place - 1], old[place])
        {
            id.clone_from(next_id);
        }
    }

    let mut groups: Vec<(DocumentId, Vec<(usize, New)>)> = Vec::new();
    for (place, step) in steps.into_iter().enumerate() {
        let Some((id, content)) = step else { continue };
        match groups.iter_mut().find(|(other, _)| *other == id) {
            Some((_, group)) => group.push((place, content)),
            None => groups.push((id, vec![(place, content)])),
        }
    }
    let cursor = record.history.past.len();
    let mut parts: Vec<Part<New>> =
        groups.into_iter().map(|(id, group)| part(record, id, group)).collect();
    let reached = parts.iter_mut().filter(|part| part.place <= cursor);
    if let Some(latest) = reached.max_by_key(|part| part.place) {
        latest.is_in_hand = record.is_in_hand;
    }
    parts
}

fn part<Old, New: Content>(
    record: &OldRecord<Old>,
    id: DocumentId,
    steps: Vec<(usize, New)>,
) -> Part<New> {
    let cursor = record.history.past.len();
    // A puzzle that only Redo reached opens at its last step.
    let present = steps.iter().rposition(|&(place, _)| place <= cursor).unwrap_or(steps.len() - 1);
    let place = steps[present].0;
    let mut past: Vec<Rc<New>> = steps.into_iter().map(|(_, step)| Rc::new(step)).collect();
    let mut future = past.split_off(present);
    let present = future.remove(0);
    future.reverse();
    // Steps that differed only in what another document now holds have become equal.
    for side in [&mut past, &mut future] {
        side.dedup();
        side.pop_if(|nearest| *nearest == present);
    }

    let is_untouched = record.is_as_linked && place == cursor && past.is_empty();
    let history = History { past, present, future };
    let mut document =
        Document::restored(id, Origin::EarlierRelease, history, New::View::default());
    document.is_touched = !is_untouched;
    // The library then lists the parts of one list in the order in which they were left.
    let saved_at = record.saved_at.saturating_sub(cursor.abs_diff(place) as u64);
    Part { document, saved_at, place, is_in_hand: false }
}

/// The documents of one kind so far, each with when it was saved.
pub(super) struct Documents<T: Content>(pub Vec<(Document<T>, u64)>);

impl<T: Content> Default for Documents<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Stored> Documents<T> {
    pub fn add_all(&mut self, parts: Vec<Part<T>>, location: &mut Location) {
        for Part { document, saved_at, is_in_hand, .. } in parts {
            let id = self.add(document, saved_at);
            if is_in_hand {
                location.take_in_hand(id);
            }
        }
    }

    /// Of two stages of the same work it keeps the later. Returns the id that holds the work.
    pub fn add(&mut self, mut document: Document<T>, saved_at: u64) -> DocumentId {
        let Some((known, known_time)) =
            self.0.iter_mut().find(|(known, _)| known.id == document.id)
        else {
            self.0.push((document.clone(), saved_at));
            return document.id;
        };
        let has_longer_undo = document.history.steps().count() > known.history.steps().count();
        let [is_later, is_earlier] = [
            document.present().extends(known.present()),
            known.present().extends(document.present()),
        ];
        if is_later && (has_longer_undo || !is_earlier) {
            known.history = document.history;
            known.is_touched |= document.is_touched;
            *known_time = saved_at.max(*known_time);
        } else if !is_earlier {
            let content = format!("{}\n{}", document.id, document.present().write());
            document.id.name = fingerprint(&content);
            document.origin = Origin::EarlierRelease;
            return self.add(document, saved_at);
        }
        document.id
    }
}
