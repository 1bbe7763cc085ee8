//! The opening, which builds up a small board of its own on a first visit.
//!
//! The user's view holds only how far it has come, so a reload or a link carries on from there.

use super::Cube;
use crate::model::{Document, DocumentId, DocumentKind, Exploration, Origin, presets};
use crate::screens::common::Context;
use crate::screens::common::explore::ExploreBoard;
use std::mem::take;

/// It begins with one move: two corners and an edge.
const FIRST_STEP: usize = 1;

impl Cube {
    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    pub(super) fn begin_opening(&mut self) {
        self.opening = None;
        self.board.document.view.cube.opening = Some(FIRST_STEP);
    }

    pub(super) fn reconcile_opening(&mut self, context: &mut Context) {
        // An embedded page remembers nothing, so it would begin the opening every time.
        if take(&mut self.is_first_sight) && !context.progress.knows_cube && !context.is_embedded {
            self.begin_opening();
        }
        let step = &mut self.board.document.view.cube.opening;
        let Some(asked) = *step else { return self.opening = None };
        let board = self.opening.get_or_insert_with(|| board_with(asked));
        board.fit_view();
        *step = board.document.view.cube.built;
        if *step != Some(FIRST_STEP) {
            context.progress.note_cube_opening();
        }
        if step.is_none() {
            self.opening = None;
        }
    }
}

fn board_with(moves_added: usize) -> ExploreBoard {
    let id = DocumentId::new(DocumentKind::Board, "opening");
    let mut document = Document::new(id, Origin::App, Exploration::new(presets::opening_board()));
    document.view.cube.built = Some(moves_added);
    ExploreBoard::new(document)
}
