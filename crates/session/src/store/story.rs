//! Learn once had its own copy of the chessboard's story. This moves what was done there to the
//! Chessboard.

use super::{AnyDocument, Location, Store, documents};
use crate::model::tour::{Attempt, STORY_CHAPTERS, steps_of};
use crate::model::{Content, Document, DocumentKind, ScreenName};

impl Store {
    /// Where both have work on a step, the one that went further is on show, and Undo has the other.
    pub(crate) fn move_story(&mut self, location: &mut Location, now: u64) {
        for step in steps_of(STORY_CHAPTERS) {
            let old_id = step.document_id(DocumentKind::Chapter);
            let Some(old) = self.load::<Attempt>(&old_id) else { continue };
            let mut story = match self.load_fixed::<Attempt>(step.document_id(DocumentKind::Story))
            {
                Err(id) => Document::restored(id, old.origin, old.history, ()),
                Ok(mut story) => {
                    let own = Attempt::clone(story.present());
                    story.commit(Attempt::clone(old.present()));
                    if !old.present().extends(&own) {
                        story.commit(own);
                    }
                    story
                }
            };
            story.save_to(self, now);
            self.remove(&documents::key(&old_id));

            if location.holds(&old_id) {
                location.in_hand.remove(&DocumentKind::Chapter);
                if location.screen == ScreenName::Learn {
                    location.screen = ScreenName::Story;
                    location.take_in_hand(story.id.clone());
                }
                location.in_hand.entry(DocumentKind::Story).or_insert(story.id);
            }
        }
    }
}
