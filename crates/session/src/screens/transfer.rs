//! Stars and streaks on their way to another device, or arriving from one.

use super::common::{Context, Controller, Go};
use crate::model::notice::Clip;
use crate::model::scores::{Scored, Scores};
use crate::model::{Problem, ScreenName};
use crate::store::AnyDocument;
use crate::store::transfer::{self, LinkedScores};
use crate::tasks::AnyTask;
use coincube_formats::Params;
use coincube_solver::counted;
use std::fmt;
use std::rc::Rc;

/// The QR code of a longer link is too fine for a phone to read from a screen.
const MAX_QR_BYTES: usize = 800;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TransferAction {
    /// Keeps the better of each score.
    Merge,
}

#[derive(Clone, Debug)]
pub enum Transfer {
    Outgoing,
    Incoming {
        link: Params,
        linked: Rc<LinkedScores>,
        /// How many scores were new or better, once they have been merged.
        merged: Option<usize>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TransferStatus {
    NothingToSend,
    Scan,
    TooLongToScan,
    /// This many of the link's scores are new here, or better.
    Offer(usize),
    Merged(usize),
}

impl Transfer {
    pub(crate) fn of_link(params: &Params, context: &Context) -> Result<Self, Problem> {
        if !transfer::is_in(params) {
            return Ok(Self::Outgoing);
        }
        let linked = Rc::new(transfer::read(params, context.today)?);
        Ok(Self::Incoming { link: params.clone(), linked, merged: None })
    }

    /// What the link holds.
    pub fn scores<'a>(&'a self, context: &'a Context) -> &'a Scores {
        match self {
            Self::Outgoing => &context.progress.scores,
            Self::Incoming { linked, .. } => &linked.scores,
        }
    }

    /// The address of the link with this device's scores.
    pub fn address(context: &Context) -> String {
        context.address_of(&ScreenName::Transfer.link(&transfer::write(&context.progress.scores)))
    }

    pub fn left_out(&self) -> Option<String> {
        let Self::Incoming { linked, .. } = self else { return None };
        let count = counted(linked.left_out, "result");
        (linked.left_out > 0).then(|| {
            format!("Left out: {count} for levels that this Coincube lacks, or for days to come.")
        })
    }

    pub fn status(&self, context: &Context) -> TransferStatus {
        let mine = &context.progress.scores;
        match self {
            Self::Incoming { merged: Some(count), .. } => TransferStatus::Merged(*count),
            Self::Incoming { linked, .. } => TransferStatus::Offer(mine.gains_from(&linked.scores)),
            Self::Outgoing if mine.levels().next().is_none() && mine.days().next().is_none() => {
                TransferStatus::NothingToSend
            }
            Self::Outgoing if Self::address(context).len() > MAX_QR_BYTES => {
                TransferStatus::TooLongToScan
            }
            Self::Outgoing => TransferStatus::Scan,
        }
    }

    pub(crate) fn update(&mut self, TransferAction::Merge: TransferAction, context: &mut Context) {
        let Self::Incoming { linked, merged: merged @ None, .. } = self else { return };
        *merged = Some(context.progress.scores.gains_from(&linked.scores));
        let levels = linked.scores.levels().map(|(level, score)| (Scored::Level(level), score));
        let days = linked.scores.days().map(|(day, score)| (Scored::Daily(day), score));
        for (puzzle, score) in levels.chain(days) {
            context.progress.note_score(puzzle, score);
        }
    }
}

impl Controller for Transfer {
    fn name(&self) -> ScreenName {
        ScreenName::Transfer
    }

    fn document(&self) -> Option<&dyn AnyDocument> {
        None
    }

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument> {
        None
    }

    fn link_params(&self, _: &Context) -> Params {
        match self {
            Self::Outgoing => Params::default(),
            Self::Incoming { link, .. } => link.clone(),
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        Vec::new()
    }

    fn reconcile(&mut self, _: &mut Context) -> Option<Go> {
        None
    }

    fn things_to_share(&self, _: &Context) -> Vec<Clip> {
        vec![if matches!(self, Self::Outgoing) { Clip::ProgressLink } else { Clip::Link }]
    }

    fn text_to_copy(&self, clip: Clip, context: &Context) -> Option<String> {
        (clip == Clip::ProgressLink).then(|| Self::address(context))
    }
}

impl fmt::Display for TransferStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NothingToSend => out.write_str(
                "There is nothing to send yet. To bring your progress here, open this screen on \
                 the device that has it.",
            ),
            Self::Scan => out.write_str(
                "Scan the code with your other device, or open the link there. It carries your \
                 stars and streaks.",
            ),
            Self::TooLongToScan => out.write_str(
                "Open the link on your other device. It carries your stars and streaks, which \
                 are too many for a QR code.",
            ),
            Self::Offer(0) => out.write_str("This link has nothing to add to your progress here."),
            Self::Offer(count) => write!(
                out,
                "This link has {} to add. Where you have a better one here, that stays.",
                counted(count, "result")
            ),
            Self::Merged(count) => {
                write!(out, "Added {} to this device.", counted(count, "result"))
            }
        }
    }
}
