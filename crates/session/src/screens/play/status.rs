//! What the Play screen has to say.

use super::{Hint, HowToPlay, Play};
use crate::model::gesture::Pointer;
use crate::model::review::WastedMove;
use crate::model::scores::Scored;
use crate::model::technique::Wording;
use crate::model::words::{Commentary, Witness};
use crate::model::{Game, HelpSeen, Look, MoveId, daily, words};
use crate::screens::common::Context;
use coincube_solver::{Mark, Solution, counted};
use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum PlayStatus {
    MakingDaily,
    NoSolution(Witness),
    /// On a challenge, the reason is the answer.
    NoSolutionToProve,
    Hint(Rc<Game>, Box<Hint>),
    /// At least one of the two is there.
    Result(Option<Verdict>, Option<SolutionOnShow>),
    /// Hint or Solve was pressed after the win.
    NothingLeft(Verdict),
    /// A win, whose chart has wasted moves to look at.
    Reviewable(Verdict),
    Review(Box<WastedMove>),
    Searching,
    Tip(&'static str),
    HowToPlay(Rc<Game>, Pointer),
    /// They stay on show, since a daily puzzle is often left and taken up again.
    DailyRules(Rc<Game>, Pointer),
    Position(Commentary),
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
        if !self.witness().is_empty() && game.hides_help {
            return PlayStatus::NoSolutionToProve;
        }
        if !self.witness().is_empty() {
            return PlayStatus::NoSolution(Witness::of(
                game.now(),
                self.witness(),
                Look::of(game.moves()),
            ));
        }
        if let Some(wasted) = self.looking_at() {
            return PlayStatus::Review(Box::new(wasted.clone()));
        }
        if let Some(hint) = self.hint() {
            return PlayStatus::Hint(game, Box::new(hint));
        }
        let verdict = game.now().is_solved().then(|| Verdict {
            moves: game.played().len(),
            was_helped: self.help_seen(context) != HelpSeen::Nothing,
            par: self.final_par(),
        });
        if let Some(verdict) = verdict.clone()
            && game.is_won()
            && self.is_help_asked()
            && self.solution().is_none()
        {
            return PlayStatus::NothingLeft(verdict);
        }
        let solution = self.route().zip(self.best()).map(|(route, best)| SolutionOnShow {
            length: route.moves.len(),
            played: route.at,
            best,
        });
        let has_wasted_moves = self.review.as_ref().is_some_and(|it| it.wasted_count() > 0);
        if let (Some(verdict), None) = (&verdict, &solution)
            && has_wasted_moves
            && !game.hides_help
        {
            return PlayStatus::Reviewable(verdict.clone());
        }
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
            _ if matches!(self.document.scored(), Some(Scored::Daily(day)) if daily::has_character(day)) => {
                PlayStatus::DailyRules(game, context.pointer)
            }
            _ if game.played().is_empty() => PlayStatus::HowToPlay(game, context.pointer),
            _ => PlayStatus::Position(Commentary::on(&game)),
        }
    }
}

impl fmt::Display for PlayStatus {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MakingDaily => out.write_str("Making the daily puzzle…"),
            Self::NoSolutionToProve => out.write_str("No solution. Can you prove it?"),
            Self::NoSolution(witness) => write!(out, "No solution. {witness}"),
            Self::Hint(game, hint) => out.write_str(&hint_text(game, hint)),
            Self::Result(verdict, solution) => {
                let parts =
                    [verdict.as_ref().map(verdict_text), solution.as_ref().map(solution_text)];
                out.write_str(&parts.into_iter().flatten().collect::<Vec<String>>().join(" "))
            }
            Self::NothingLeft(verdict) => write!(
                out,
                "{} Nothing is left to solve. Restart, to see a way from the beginning.",
                verdict_text(verdict)
            ),
            Self::Reviewable(verdict) => {
                write!(out, "{} Tap an orange square to review that move.", verdict_text(verdict))
            }
            Self::Review(wasted) => wasted.fmt(out),
            Self::Searching => out.write_str("Looking for the fewest moves…"),
            Self::Tip(tip) => out.write_str(tip),
            Self::HowToPlay(game, pointer) => {
                let instruction = words::instruction(game.moves(), *pointer);
                write!(
                    out,
                    "{instruction} to {}.",
                    words::goal(game.now().goal(), Look::of(game.moves()))
                )
            }
            Self::DailyRules(game, pointer) => {
                out.write_str(&words::daily_rules(game.start(), *pointer))
            }
            Self::Position(commentary) => commentary.fmt(out),
        }
    }
}

fn hint_text(game: &Game, hint: &Hint) -> String {
    let wording = Wording { game, wrong_face: hint.wrong_face };
    if !hint.shows_moves {
        let at_most = if hint.is_proved { "" } else { "At most " };
        let left = counted(hint.moves_left, "move");
        let nudge = wording.nudge(&hint.technique);
        return format!("Hint: {nudge}. {at_most}{left} to go. Ask again to see how.");
    }
    let reason = if hint.route.at > 0 {
        "that is part of it".into()
    } else {
        wording.reason(&hint.technique)
    };
    let in_words = |(id, how): &(MoveId, HowToPlay)| instruction(game, *id, how);
    let next: Vec<String> = hint.next.iter().map(in_words).collect();
    let has_others =
        hint.route.left().iter().any(|id| hint.next.iter().all(|(next, _)| next != id));
    let first = if has_others { "First " } else { "" };
    format!("Hint: {reason}. {}.", words::capitalised(format!("{first}{}", next.join(", and "))))
}

/// A newcomer knows no names, so this says which coins to touch.
fn instruction(game: &Game, id: MoveId, how: &HowToPlay) -> String {
    let moves = game.moves();
    let name = moves.name(id);
    let taps = match how {
        HowToPlay::Undo => return "press Undo".into(),
        HowToPlay::Button => return format!("press “Play {name}”"),
        HowToPlay::Switch => return format!("press “{}”", game.move_label(id)),
        HowToPlay::Tap(taps) => taps,
    };
    let coins: Vec<String> = taps.iter().map(|&cell| moves.shape().cell_name(cell)).collect();
    match (moves.all()[id].mark, coins.as_slice()) {
        (Mark::Only, [coin]) => format!("tap {coin}"),
        (Mark::Line(_), [first, last]) => format!("play {name} ({first}–{last})"),
        _ => format!("play {name} (tap {})", coins.join(", ")),
    }
}

fn verdict_text(verdict: &Verdict) -> String {
    let count = verdict.moves;
    if count == 0 {
        return "Solved: the board already meets the goal.".into();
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
