//! What the shell may ask of whichever screen is on show.

use super::board::Surface;
use super::figure::FigureSource;
use super::player::Track;
use super::{Context, Fold, Go};
use crate::model::notice::Clip;
use crate::model::{Cell, Exploration, MoveId, ScreenName};
use crate::store::AnyDocument;
use crate::tasks::AnyTask;
use coincube_formats::Params;
use coincube_formats::answers::Assignment;
use coincube_solver::Solution;

pub(crate) trait Controller {
    fn name(&self) -> ScreenName;

    fn document(&self) -> Option<&dyn AnyDocument>;

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument>;

    /// The parameters of a link that shows what is on screen, but for a round's secrets.
    fn link_params(&self, context: &Context) -> Params;

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask>;

    /// Runs after every action. It takes up what its tasks have found, drops whatever no longer
    /// applies, and names the jobs that its state calls for. So Undo, or a change in another tab,
    /// need not know what it makes stale.
    fn reconcile(&mut self, context: &mut Context) -> Option<Go>;

    /// The section that is open when the screen is first shown.
    fn first_fold(&self) -> Option<Fold> {
        None
    }

    fn undo(&mut self, _context: &mut Context) {
        if let Some(document) = self.document_mut() {
            document.undo();
        }
    }

    fn redo(&mut self, _context: &mut Context) {
        if let Some(document) = self.document_mut() {
            document.redo();
        }
    }

    /// The board on show, if there is one.
    fn surface(&self) -> Option<Surface> {
        None
    }

    fn make_move(&mut self, _id: MoveId, _context: &mut Context) {}

    fn pick_cell(&mut self, _cell: Cell, _context: &mut Context) -> Option<Go> {
        None
    }

    /// What the player holds. With `None`, it is closed.
    fn track(&self) -> Option<Track> {
        None
    }

    /// Goes to where this many steps of the track have been taken.
    fn seek(&mut self, _step: usize, _context: &mut Context) {}

    fn close_player(&mut self) {}

    /// What the share sheet offers, with the likeliest first. Any that has no text is left out.
    fn things_to_share(&self, _context: &Context) -> Vec<Clip> {
        vec![Clip::Link]
    }

    /// With `None`, the shell can still give any screen's link and embed code.
    fn text_to_copy(&self, _clip: Clip, _context: &Context) -> Option<String> {
        None
    }

    /// What answers are checked against, and the best solution that is known.
    fn assignment_to_check(&self, _context: &Context) -> Option<(Assignment, Option<Solution>)> {
        None
    }

    /// What a game file of this screen would hold.
    fn work_to_save(&self, _context: &Context) -> Option<Exploration> {
        None
    }

    fn figure_source(&self, _context: &Context) -> Option<FigureSource> {
        None
    }
}
