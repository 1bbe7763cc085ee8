//! The dialog that checks readers' answers against the puzzle or the challenge on show.

use super::{Dialog, Session};
use crate::model::MoveId;
use coincube_formats::answers::{Assignment, Checked};
use coincube_solver::{Board, Solution};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum CheckAction {
    Open,
    Type(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Checking {
    pub assignment: Assignment,
    best: Option<Solution>,
    text: String,
    /// None while the text is blank.
    pub answers: Result<Rc<[Checked]>, String>,
}

impl Checking {
    pub fn sentence(&self, answer: &Checked) -> String {
        match &answer.verdict {
            Ok(verdict) => verdict.describe(self.assignment.puzzle.moves(), self.best.as_ref()),
            Err(why) => format!("Not checked. {why}"),
        }
    }

    /// The coins as an answer leaves them. A challenge's start as all heads.
    pub fn board_after(&self, presses: &[MoveId]) -> Board {
        self.assignment.puzzle.after(presses).board().clone()
    }
}

impl Session {
    pub(super) fn update_checking(&mut self, action: CheckAction) {
        match action {
            CheckAction::Open => self.dialog = self.checking().map(Dialog::Check),
            CheckAction::Type(text) => self.context.controls.answers = text,
        }
    }

    /// The text may have changed, and par may have arrived.
    pub(super) fn reconcile_checking(&mut self) {
        let Some(Dialog::Check(shown)) = &self.dialog else { return };
        let asked = self.screen.controller().assignment_to_check(&self.context);
        let is_current = |(assignment, best)| shown.assignment == assignment && shown.best == best;
        if !(asked.is_some_and(is_current) && shown.text == self.context.controls.answers) {
            self.dialog = self.checking().map(Dialog::Check);
        }
    }

    fn checking(&self) -> Option<Rc<Checking>> {
        let (assignment, best) = self.screen.controller().assignment_to_check(&self.context)?;
        let text = self.context.controls.answers.clone();
        let answers = if text.trim().is_empty() { Ok(Vec::new()) } else { assignment.check(&text) };
        let answers = answers.map(Rc::from).map_err(|why| why.to_string());
        Some(Rc::new(Checking { assignment, best, text, answers }))
    }

    pub(super) fn verdicts_as_text(&self) -> Option<String> {
        let Some(Dialog::Check(checking)) = &self.dialog else { return None };
        let line =
            |answer: &Checked| format!("{}: {}", answer.heading(), checking.sentence(answer));
        Some(checking.answers.as_ref().ok()?.iter().map(line).collect::<Vec<String>>().join("\n"))
    }
}
