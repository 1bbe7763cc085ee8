//! A step as a presenter gives it: each press shows one more thing.
//!
//! The next beat follows from the diagram as it stands, so a class can take a turn at any point.

use super::diagram::{after, painted};
use super::{Attempt, Diagram, Sketch, StepHelp, Until};
use crate::model::Game;
use crate::model::chessboard::regions::{Regions, regions_in};
use crate::model::painting::Colouring;
use crate::model::painting::sudoku::{self, Clue};
use std::iter::successors;
use std::rc::Rc;

impl Attempt {
    /// `None` once the answer is out.
    pub(crate) fn next_beat(&self) -> Option<Self> {
        Some(match self.help {
            StepHelp::Shown => return None,
            _ if self.awaits_guess() && self.has_task() => {
                Self { help: StepHelp::GuessWaived, ..self.clone() }
            }
            _ if self.diagram.judge().is_done => self.shown(),
            _ => self.with_diagram(self.one_more()),
        })
    }

    /// Every beat from this one to the answer.
    pub(crate) fn beats(&self) -> Vec<Self> {
        successors(Some(self.clone()), Self::next_beat).collect()
    }

    /// The region that the latest beat was about.
    pub(crate) fn latest_region(&self) -> Option<u8> {
        match &self.diagram {
            Diagram::Regions(regions) => regions_in(regions.used()).last(),
            Diagram::Trial(trial) => {
                trial.notes.iter().rposition(Option::is_some).map(|it| it as u8)
            }
            _ => None,
        }
    }

    /// The diagram with one more move, corner, region or note of the worked answer.
    fn one_more(&self) -> Diagram {
        match (self.step().sketch, &self.diagram) {
            (Sketch::Coins { played, answer, .. }, Diagram::Coins(game, until)) => {
                Diagram::Coins(Box::new(one_more_move(game, played, answer, *until)), *until)
            }
            (Sketch::Paint { answer, .. }, Diagram::Paint(colouring, aim)) => {
                Diagram::Paint(Rc::new(one_more_corner(colouring, answer)), *aim)
            }
            (Sketch::Performance { key, .. }, Diagram::Performance(performance)) => {
                Diagram::Performance(Box::new(performance.next_scene(key)))
            }
            (_, Diagram::Regions(regions)) => Diagram::Regions(one_more_region(regions)),
            (_, Diagram::Trial(trial)) => {
                let solved = trial.clone().solved();
                let mut next = trial.clone();
                next.flip = None;
                match (0..next.notes.len()).find(|&it| next.notes[it] != solved.notes[it]) {
                    Some(region) => next.notes[region] = solved.notes[region],
                    None => next.flip = solved.flip,
                }
                Diagram::Trial(next)
            }
            (_, diagram) => diagram.clone(),
        }
    }
}

/// Moves that lead nowhere are taken back first, in one beat.
fn one_more_move(game: &Game, given: &str, answer: &str, until: Until) -> Game {
    let start = after(&game.rewound(0), given);
    let worked = after(&start, answer);
    let any_move_will_do = matches!(until, Until::Witnessed | Until::Counted(_));
    let is_on_the_way = game.played().iter().all(|id| worked.played().contains(id))
        && game.moves().net(game.played()).len() == game.played().len();
    match worked.played().iter().find(|id| !game.played().contains(id)) {
        Some(&id) if any_move_will_do || is_on_the_way => game.after(&[id]),
        _ => *start,
    }
}

/// A corner that is forced comes first.
fn one_more_corner(colouring: &Colouring, answer: &str) -> Colouring {
    let worked = painted(colouring.clone(), answer);
    let clues = sudoku::clues(colouring);
    let mut paint = colouring.painted().to_vec();
    let differing = (0..paint.len()).filter(|&corner| paint[corner] != worked.painted()[corner]);
    if let Some(corner) = differing.min_by_key(|&it| !matches!(clues[it], Some(Clue::Forced(_)))) {
        paint[corner] = worked.painted()[corner];
    }
    colouring.clone().with_paint(paint)
}

fn one_more_region(regions: &Regions) -> Regions {
    let worked = regions.binary();
    let pairs = || regions.patterns().iter().zip(worked.patterns());
    let differing = pairs().fold(0, |all, (own, worked)| all | (own ^ worked));
    let bit = regions_in(differing).next().map_or(0, |region| 1 << region);
    Regions::new(
        regions.columns(),
        pairs().map(|(own, worked)| own & !bit | worked & bit).collect(),
    )
}
