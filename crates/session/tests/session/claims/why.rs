//! Every status of "Why?", on every tab and for every choice.

use super::brute_force::{Cells, cells_in, effects, goals, solutions, tails_of};
use super::puzzles::{games, open};
use crate::page::Page;
use coincube_session::model::ScreenName;
use coincube_session::model::question::Topic;
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::why::{OtherFace, Shown, Subject, WhyAction, WhyStatus};
use coincube_solver::Puzzle;
use coincube_worker::jobs::{Argument, Explanation};
use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

struct Truth {
    puzzle: Puzzle,
    effects: Vec<Cells>,
    solutions: Vec<(Vec<usize>, Cells)>,
}

impl Truth {
    fn goal_for(&self, aim: Option<usize>) -> Cells {
        assert_eq!(aim.is_some(), goals(&self.puzzle).len() == 2);
        goals(&self.puzzle)[aim.unwrap_or(0)]
    }

    fn wrong_among(&self, coins: Cells, goal: Cells) -> usize {
        ((tails_of(self.puzzle.board()) ^ goal) & coins).count_ones() as usize
    }

    fn is_witness(&self, coins: Cells, goal: Cells) -> bool {
        self.effects.iter().all(|effect| (effect & coins).count_ones().is_multiple_of(2))
            && self.wrong_among(coins, goal) % 2 == 1
    }

    fn rules_out_every_goal(&self, coins: Cells) -> bool {
        goals(&self.puzzle).iter().all(|&goal| self.is_witness(coins, goal))
    }

    fn count(&self, is_counted: impl Fn(&[usize], Cells) -> bool) -> usize {
        self.solutions.iter().filter(|(moves, goal)| is_counted(moves, *goal)).count()
    }

    fn turned_by(&self, moves: &[usize]) -> Cells {
        moves.iter().fold(0, |cells, &id| cells ^ self.effects[id])
    }

    fn holds(&self, shown: &Shown, own: &[usize]) -> bool {
        let board = self.puzzle.board();
        let ringed = cells_in(&shown.ringed);
        let reached = tails_of(board) ^ self.turned_by(&shown.thin);
        let turns =
            |cell: usize| own.iter().filter(|&&id| self.effects[id] >> cell & 1 == 1).count();
        let all_goals = goals(&self.puzzle);
        match &shown.status {
            &WhyStatus::Turns { is_goal_heads, length, .. } => {
                (0..board.cells()).all(|cell| shown.turns[cell] == turns(cell))
                    && all_goals.contains(&reached)
                    && (is_goal_heads, length) == (reached == 0, own.len())
            }
            WhyStatus::CoinTurned { coin, times, must_change } => {
                *times == turns(board.coin_named(coin).unwrap()) && *must_change == (times % 2 == 1)
            }
            &WhyStatus::Witness(count) => {
                self.rules_out_every_goal(ringed)
                    && count == self.wrong_among(ringed, self.goal_for(None))
            }
            &WhyStatus::WitnessAgainstBoth { tails, heads } => {
                let counts: Vec<usize> =
                    all_goals.iter().map(|&it| self.wrong_among(ringed, it)).collect();
                self.rules_out_every_goal(ringed) && counts == [tails, heads]
            }
            WhyStatus::WitnessSum { .. } => self.rules_out_every_goal(ringed),
            WhyStatus::MatrixIntroduction { aim } => aim.is_some() == (all_goals.len() == 2),
            &WhyStatus::Contradiction { coins, other_face, .. } => {
                let is_other_ruled_out = match other_face {
                    None | Some(OtherFace::SameCoins) => self.rules_out_every_goal(ringed),
                    Some(OtherFace::OtherCoins) => self.solutions.is_empty(),
                    Some(OtherFace::Unknown) => false,
                };
                coins == shown.ringed.len()
                    && self.is_witness(ringed, all_goals[0])
                    && is_other_ruled_out
            }
            WhyStatus::Eliminated { size, free, answer, aim, .. } => {
                reached == self.goal_for(*aim)
                    && (*size, *answer) == (shown.thin.len(), own.len())
                    && self.count(|_, goal| goal == reached) == 1 << free
            }
            WhyStatus::ColumnCleared { column, .. } => {
                self.puzzle.moves().names(&shown.bold) == [column.clone()]
            }
            &WhyStatus::RowChosen { coins, .. } => {
                let turns_oddly = |id: &usize| (self.effects[*id] & ringed).count_ones() % 2 == 1;
                coins == shown.ringed.len()
                    && (0..self.effects.len()).filter(turns_oddly).eq(shown.thin.clone())
            }
            &WhyStatus::FreeMoveChosen { size, .. } => {
                size == shown.thin.len() && self.turned_by(&shown.thin) == 0
            }
            &WhyStatus::ColumnChosen { rows, .. } => rows > 0,
            &WhyStatus::Example { count, length } => {
                all_goals.contains(&reached)
                    && shown.thin.len() == length
                    && self.count(|moves, _| moves.len() == length) == count
            }
            WhyStatus::Shortest { own_length, best, measured, .. } => {
                all_goals.contains(&reached)
                    && best.is_shortest()
                    && self.count(|moves, _| moves.len() < shown.thin.len()) == 0
                    && (*own_length, *measured) == (own.len(), self.solutions.len())
            }
            _ => false,
        }
    }

    fn check_equation(&self, shown: &Shown) {
        let Some(equation) = &shown.equation else { return };
        let coins = match equation.subject {
            Subject::Coin(coin) => 1 << coin,
            Subject::Row(_) => cells_in(&shown.ringed),
            Subject::MovesOf(_) => panic!("these are no dials"),
        };
        let wrong = self.wrong_among(coins, self.goal_for(equation.aim));
        assert_eq!(equation.total, wrong % 2);
        let terms =
            (0..self.effects.len()).filter(|&id| (self.effects[id] & coins).count_ones() % 2 == 1);
        assert!(terms.eq(equation.terms.iter().map(|term| term.id)));
        if let Some(values) =
            equation.terms.iter().map(|term| term.presses).collect::<Option<Vec<_>>>()
        {
            let is_sum_odd = values.iter().sum::<usize>() % 2 == 1;
            assert!(values.is_empty() || is_sum_odd == (equation.total == 1));
        }
    }

    fn check_proof(&self, Explanation { census, reasons, answer }: &Explanation) {
        let reached: BTreeSet<Cells> = self.solutions.iter().map(|(_, goal)| *goal).collect();
        assert_eq!(
            (census.goals, census.goals << census.nullity),
            (reached.len(), self.solutions.len())
        );
        let mut lengths: Vec<usize> = reasons.iter().flat_map(|it| it.lengths.clone()).collect();
        lengths.sort_unstable();
        assert_eq!(lengths, Vec::from_iter(0..answer.solution().map_or(0, |it| it.moves.len())));

        let differences: Vec<usize> =
            goals(&self.puzzle).iter().map(|&it| self.wrong_among(!0, it)).collect();
        let sizes = || self.effects.iter().map(|effect| effect.count_ones() as usize);
        for reason in reasons {
            let is_sound = |&length: &usize| match &reason.argument {
                &Argument::TooFew { wrong, widest } => {
                    differences.iter().min() == Some(&wrong)
                        && sizes().max() == Some(widest)
                        && length * widest < wrong
                }
                Argument::Parity { wrong } => {
                    let is_too_far = |count: &usize| *count > length * sizes().max().unwrap();
                    sizes().all(|size| size % 2 == 1)
                        && wrong
                            .iter()
                            .all(|count| differences.contains(count) && count % 2 != length % 2)
                        && differences
                            .iter()
                            .all(|count| wrong.contains(count) || is_too_far(count))
                }
                Argument::Search(_) => self.count(|moves, _| moves.len() == length) == 0,
                Argument::Open => false,
            };
            assert!(reason.lengths.iter().all(is_sound), "{reason:?}");
        }
    }
}

/// Goes through every tab, step and choice, and calls `check` after each.
fn look_at_everything(page: &mut Page, mut check: impl FnMut(&Page)) {
    let coins = page.coins().coins().to_vec();
    let moves = page.game().moves().all().len();
    check(page);
    for &coin in &coins {
        page.tap_cell(coin);
        check(page);
    }
    page.act(WhyAction::Topic(Topic::Finding));
    for step in 0..=page.position().unwrap().1 {
        page.act(PlayerAction::Seek(step));
        check(page);
        page.act(WhyAction::Choose(Some(step % coins.len()), None));
        check(page);
    }
    for id in 0..moves {
        page.act(WhyAction::Choose(None, Some(id)));
        check(page);
    }
    page.act(WhyAction::Topic(Topic::Shortest));
    for length in (0..=moves).rev() {
        check(page);
        page.act(WhyAction::Example(length));
    }
}

/// The null sets that elimination says to add must lead from its solution to the one on show.
fn check_null_sets_to_add(page: &mut Page) {
    page.act(WhyAction::Topic(Topic::Finding));
    page.act(PlayerAction::Seek(usize::MAX));
    let Shown { status: WhyStatus::Eliminated { to_add, .. }, thin: mut sum, .. } =
        page.why().shown()
    else {
        return;
    };
    for name in to_add {
        page.act(WhyAction::Choose(None, page.game().moves().named(&name)));
        sum.extend(page.why().shown().thin);
    }
    assert_eq!(page.game().moves().set(&sum).to_vec(), page.why().solution().unwrap());
}

#[test]
fn everything_that_why_says_is_true() {
    let mut seen = HashSet::new();
    for game in games(14, 250) {
        let puzzle = game.start().clone();
        let truth = Truth { effects: effects(&puzzle), solutions: solutions(&puzzle), puzzle };
        let mut page = open(ScreenName::Why, &game.rewound(0));
        truth.check_proof(page.why().explanation().unwrap());
        look_at_everything(&mut page, |page| {
            let shown = page.why().shown();
            assert!(truth.holds(&shown, page.why().solution().unwrap_or_default()), "{shown:?}");
            truth.check_equation(&shown);
            seen.insert(discriminant(&shown.status));
        });
        check_null_sets_to_add(&mut page);
    }
    assert_eq!(seen.len(), 14);
}
