//! The setter's tools: puzzles with a chosen par, and ways to hand a puzzle out.

use super::Solver;
use crate::model::notice::{Clip, Notice};
use crate::model::worksheet::Sheet;
use crate::model::{OptionChange, Origin, PuzzleOptions, ScreenName, words};
use crate::screens::common::share::{embed_code, link_to_start};
use crate::screens::common::{Context, Go};
use coincube_formats::answers::grid;

#[derive(Clone, Debug, PartialEq)]
pub enum SetterAction {
    Options(OptionChange),
    /// Opens a new puzzle with this one's shape, rule and goal.
    MakePuzzle,
    MakeWorksheet,
}

impl Solver {
    pub(crate) fn is_making_puzzle(&self) -> bool {
        self.tasks.new_puzzle.is_running()
    }

    pub(super) fn update_setter(
        &mut self,
        action: SetterAction,
        context: &mut Context,
    ) -> Option<Go> {
        let options = context.puzzle_options;
        match action {
            SetterAction::Options(change) => {
                context.puzzle_options = context.notices.accept(options.changed(&change))?;
            }
            SetterAction::MakePuzzle => {
                self.order = Some(options.job(self.game(), context.new_seed(), 1))
            }
            SetterAction::MakeWorksheet => {
                return Some(Go::WorksheetLike(Sheet::like(
                    self.game(),
                    options,
                    context.new_seed(),
                )));
            }
        }
        None
    }

    /// Goes to the new puzzle, once it has come.
    pub(super) fn reconcile_new_puzzle(&mut self, context: &mut Context) -> Option<Go> {
        let task = &mut self.tasks.new_puzzle;
        task.want(self.order.clone(), &mut context.jobs);
        // After a failure the order stands, so that it can be tried again.
        let order = self.order.take_if(|_| !task.is_running() && !task.has_failed())?;
        let made = task.output().and_then(|puzzles| puzzles.first().cloned());
        task.want(None, &mut context.jobs);
        let Some(made) = made else {
            context.notices.post(Notice::NewGameStopped);
            return None;
        };
        context.notices.clear();
        if let Some(shortfall) =
            (PuzzleOptions { par: order.par, unique: order.unique }).shortfall(&made)
        {
            context.notices.post(shortfall);
        }
        let game = self.game().with_positions(&made.positions).proved_by(&made.solution);
        if made.solution.is_empty() {
            return None;
        }
        if self.document.is_customised {
            context.notices.post(Notice::EarlierPuzzleKept);
        }
        Some(Go::Solver(game, Origin::App))
    }

    pub(super) fn clip_text(&self, clip: Clip, context: &Context) -> Option<String> {
        let game = self.game();
        let to_play = |hides_help: bool| context.address_of(&link_to_start(game, hides_help));
        let embedded = |address: String| embed_code(&address, game.title(), ScreenName::Play);
        Some(match clip {
            Clip::ChallengeLink => to_play(true),
            Clip::PuzzleLink => to_play(false),
            Clip::Embed => embedded(to_play(false)),
            Clip::EmbeddedSolution => embedded(to_play(false) + "&solve=1"),
            Clip::Board => words::board_as_text(game.now().board()),
            Clip::Solution if self.solution().is_some() => self.solution_as_text(),
            Clip::SolutionAsGrid => grid::write(game.moves(), &self.solution()?.moves)?,
            _ => return None,
        })
    }

    /// Switches go by their labels, as in "Left ×2, Middle". Other moves are in the notation.
    fn solution_as_text(&self) -> String {
        let game = self.game();
        let list = self.checklist().into_iter();
        if game.moves().switches().is_empty() {
            let presses = list.flat_map(|presses| [presses.id].repeat(presses.count));
            return game.moves().names(&presses.collect::<Vec<usize>>()).join(" ");
        }
        let items = list.map(|presses| words::presses(&game.move_label(presses.id), presses.count));
        items.collect::<Vec<String>>().join(", ")
    }
}
