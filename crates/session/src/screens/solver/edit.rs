//! Changes to the puzzle.

use super::Solver;
use crate::model::gesture::Tool;
use crate::model::setup::Setup;
use crate::model::{Cell, Game, Origin, Problem};
use crate::screens::common::{Context, Fold};
use coincube_solver::Mark;

#[derive(Clone, Debug, PartialEq)]
pub enum EditAction {
    /// Opens the editor with this tool in hand.
    Take(Tool),
    Finish,
    Setup(Setup),
    /// Turns one coin of the goal, whichever tool is in hand.
    TurnGoal(Cell),
    /// Turns every coin to heads.
    Clear,
    Title(String),
}

impl Solver {
    pub(super) fn update_edit(&mut self, action: EditAction, context: &mut Context) {
        match action {
            EditAction::Take(tool) => {
                if self.tool.replace(tool).is_none() {
                    context.controls.open_folds.clear();
                }
            }
            EditAction::Finish => {
                self.tool = None;
                context.controls.open_folds.clear();
            }
            EditAction::Setup(setup) => {
                // With switches, the list of rules is in a fold, and must stay in view.
                if matches!(setup, Setup::Rule(_)) {
                    context.set_open(Fold::Setup, true);
                }
                self.edit(context, |game| setup.apply(game));
            }
            EditAction::TurnGoal(cell) => self.edit(context, |game| game.with_goal_turned(cell)),
            EditAction::Clear => self.edit(context, |game| Ok(game.with_positions(&[]))),
            EditAction::Title(title) => self.document.customise(self.game().titled(&title)),
        }
    }

    /// Changes the puzzle, or shows why not.
    pub(super) fn edit(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&Game) -> Result<Game, Problem>,
    ) {
        if let Some(edited) = context.notices.accept(change(self.game())) {
            // A puzzle that arrived now would take the place of this one.
            self.order = None;
            self.document.customise(edited);
        }
    }

    /// The labels of the switches that the user has yet to fill in. A link is taken as it is.
    pub fn unwired(&self) -> Vec<String> {
        let moves = self.game().moves();
        let is_linked = self.document.origin == Origin::Link && !self.document.is_touched;
        let mut is_wired = vec![is_linked; moves.switches().len()];
        for each in moves.all() {
            if let Mark::Switch(place) = each.mark {
                is_wired[place] = true;
            }
        }
        let unwired = moves.switches().iter().zip(is_wired).filter(|&(_, is_wired)| !is_wired);
        unwired.map(|(switch, _)| self.game().switch_label(&switch.name)).collect()
    }
}
