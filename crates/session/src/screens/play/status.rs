//! What the Play screen has to say.

use super::{Hint, Play};
use crate::model::gesture::{Pointer, Tool, line_length};
use crate::model::technique::Idea;
use crate::model::{Game, HelpSeen, MoveId, words};
use crate::screens::common::Context;
use coincube_solver::{Solution, counted};
use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum PlayStatus {
    MakingDaily,
    Editing(Tool),
    /// This many coins are ringed as the witness.
    NoSolution(usize),
    Hint(Rc<Game>, Box<Hint>),
    /// At least one of the two is there.
    Result(Option<Verdict>, Option<SolutionOnShow>),
    Searching,
    Tip(&'static str),
    HowToPlay(Rc<Game>, Pointer),
    Position(Rc<Game>),
}

/// The coins meet the goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    moves: usize,
    was_helped: bool,
    par: Option<Solution>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SolutionOnShow {
    length: usize,
    played: usize,
    best: Solution,
}

impl Play {
    pub(crate) fn status(&self, context: &Context) -> PlayStatus {
        let game = self.document.present().clone();
        if self.is_making_puzzle() && self.is_making_daily() {
            return PlayStatus::MakingDaily;
        }
        if !self.witness().is_empty() {
            return PlayStatus::NoSolution(self.witness().len());
        }
        if let Some(tool) = self.tool {
            return PlayStatus::Editing(tool);
        }
        if let Some(hint) = self.hint() {
            return PlayStatus::Hint(game, Box::new(hint));
        }
        let verdict = game.now().is_solved().then(|| Verdict {
            moves: game.played().len(),
            was_helped: context.progress.help_for(&game) != HelpSeen::Nothing,
            par: self.par(),
        });
        let solution = self.route().zip(self.best()).map(|(route, best)| SolutionOnShow {
            length: route.moves.len(),
            played: route.at,
            best,
        });
        if verdict.is_some() || solution.is_some() {
            return PlayStatus::Result(verdict, solution);
        }
        match self.level() {
            _ if self.tasks.solve.is_running() => PlayStatus::Searching,
            // A chapter's first tip is its lesson, and stays while it is followed.
            Some(level)
                if game.played().is_empty() || level.chapter.levels().next() == Some(level) =>
            {
                PlayStatus::Tip(level.tip())
            }
            _ if game.played().is_empty() => PlayStatus::HowToPlay(game, context.pointer),
            _ => PlayStatus::Position(game),
        }
    }
}

impl fmt::Display for PlayStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MakingDaily => out.write_str("Making the daily puzzle…"),
            Self::Editing(tool) => out.write_str(tool.instruction()),
            Self::NoSolution(1) => {
                out.write_str("No solution. The ringed coin must change, and no move turns it.")
            }
            Self::NoSolution(count) => write!(
                out,
                "No solution. Every move turns an even number of the {count} ringed coins, \
                 but an odd number of them must change."
            ),
            Self::Hint(game, hint) => out.write_str(&hint_text(game, hint)),
            Self::Result(verdict, solution) => {
                let parts =
                    [verdict.as_ref().map(verdict_text), solution.as_ref().map(solution_text)];
                out.write_str(&parts.into_iter().flatten().collect::<Vec<String>>().join(" "))
            }
            Self::Searching => out.write_str("Looking for the fewest moves…"),
            Self::Tip(tip) => out.write_str(tip),
            Self::HowToPlay(game, pointer) => {
                let instruction = words::instruction(game.moves(), *pointer);
                write!(out, "{instruction} to {}.", words::goal(game.now().goal()))
            }
            Self::Position(game) => out.write_str(&words::commentary(game)),
        }
    }
}

fn hint_text(game: &Game, hint: &Hint) -> String {
    if hint.route.at > 0 && hint.shows_moves {
        return format!("Hint: that is part of it. Play {}.", spelt_out(game, hint.route.left()));
    }
    if hint.shows_moves {
        // Undo costs no move.
        let is_last = hint.technique.idea == Idea::TakeBack
            && game.played().last() == hint.route.moves.first();
        let how = if is_last {
            "Press Undo".into()
        } else {
            format!("Play {}", spelt_out(game, hint.route.left()))
        };
        return format!("Hint: {}. {how}.", hint.technique.reason);
    }
    let at_most = if hint.is_proved { "" } else { "At most " };
    let left = counted(hint.moves_left, "move");
    format!("Hint: {}. {at_most}{left} to go. Ask again to see how.", hint.technique.nudge)
}

/// The moves' names, and the ends of each line where there is room: a newcomer knows no names.
fn spelt_out(game: &Game, list: &[MoveId]) -> String {
    let moves = game.moves();
    let describe = |&id: &MoveId| match moves.all()[id].cells[..] {
        [first, .., last] if list.len() <= 2 && line_length(moves).is_some() => {
            let [first, last] = [first, last].map(|cell| moves.shape().cell_name(cell));
            format!("{} ({first}–{last})", moves.name(id))
        }
        _ => moves.name(id),
    };
    words::listed(&list.iter().map(describe).collect::<Vec<_>>())
}

fn verdict_text(verdict: &Verdict) -> String {
    let count = verdict.moves;
    if count == 0 {
        return "Solved: the coins already meet the goal.".into();
    }
    let solved = format!("Solved in {}", counted(count, "move"));
    if verdict.was_helped {
        return format!("{solved}, with the solver’s help.");
    }
    let Some(par) = &verdict.par else { return format!("{solved}.") };
    if count <= par.lower_bound {
        return format!("{solved}: on par, the fewest possible!");
    }
    let best = par.moves.len();
    match count.cmp(&best) {
        Ordering::Less => format!("{solved}: under the best par found, {best}!"),
        Ordering::Equal => format!("{solved}: level with the best par found!"),
        Ordering::Greater => format!("{solved}: {} over the par of {best}.", count - best),
    }
}

fn solution_text(&SolutionOnShow { length, played, ref best }: &SolutionOnShow) -> String {
    let mut text = if length == best.moves.len() {
        format!("{best}.")
    } else {
        format!("This solution has {}. The best has {best}.", counted(length, "move"))
    };
    if (1..length).contains(&played) {
        text += &format!(" {} to go.", length - played);
    }
    text
}
