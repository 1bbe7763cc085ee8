//! The live diagrams of the tour: how each starts, what finishes its task, and a worked answer.

use super::coins::Until;
use super::trial::Trial;
use super::{Judgement, Performance, Remark, Scene};
use crate::model::chessboard::regions::Regions;
use crate::model::painting::Colouring;
use crate::model::{Cell, Game, MoveId, presets};

use std::rc::Rc;

/// A diagram as a step gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sketch {
    /// What the two puzzles share, and where to go on. It sets no task.
    Recap,
    /// `key` is where a presenter's warden hides it.
    Performance {
        board: &'static str,
        key: Cell,
    },
    /// `answer` follows on from `played`.
    Coins {
        board: &'static str,
        rule: &'static str,
        played: &'static str,
        answer: &'static str,
        until: Until,
    },
    /// `start` and `answer` have a key or `_` for each corner.
    Paint {
        squares: usize,
        keys: usize,
        start: &'static str,
        answer: &'static str,
        aim: Aim,
    },
    Regions {
        rows: usize,
        columns: usize,
    },
    Trial {
        board: &'static str,
        key: Cell,
        is_numbered: bool,
    },
}

/// What finishes a task on a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Works,
    /// It works, with no more than this many corners painted.
    WorksWith(usize),
    /// No corner is blank.
    Full,
}

/// A diagram as the user has left it.
#[derive(Clone, Debug, PartialEq)]
pub enum Diagram {
    Recap,
    Performance(Box<Performance>),
    Coins(Box<Game>, Until),
    Paint(Rc<Colouring>, Aim),
    Regions(Regions),
    Trial(Box<Trial>),
}

pub(super) fn after(game: &Game, names: &str) -> Box<Game> {
    let moves: Vec<MoveId> = names.split(' ').filter_map(|name| game.moves().named(name)).collect();
    Box::new(game.after(&moves))
}

pub(super) fn painted(blank: Colouring, marks: &str) -> Rc<Colouring> {
    Rc::new(blank.with_paint(marks.chars().map(|mark| Some(mark.to_digit(10)? as u8))))
}

impl Sketch {
    pub(super) fn diagram(self) -> Diagram {
        match self {
            Self::Recap => Diagram::Recap,
            Self::Performance { board, .. } => {
                Diagram::Performance(Box::new(Performance::new(board)))
            }
            Self::Coins { board, rule, played, until, .. } => {
                Diagram::Coins(after(&Game::new(presets::puzzle(board, rule)), played), until)
            }
            Self::Paint { squares, keys, start, aim, .. } => {
                Diagram::Paint(painted(Colouring::blank(squares, keys, false), start), aim)
            }
            Self::Regions { rows, columns } => {
                Diagram::Regions(Regions::new(columns, vec![0; rows * columns]))
            }
            Self::Trial { board, key, is_numbered } => {
                Diagram::Trial(Box::new(Trial::new(board, key, is_numbered)))
            }
        }
    }

    /// `fresh`, which the user has not touched, with its task done.
    pub(super) fn answered(self, fresh: Diagram) -> Diagram {
        match (self, fresh) {
            (Self::Coins { answer, .. }, Diagram::Coins(game, until)) => {
                Diagram::Coins(after(&game, answer), until)
            }
            (Self::Paint { answer, .. }, Diagram::Paint(start, aim)) => {
                Diagram::Paint(painted(Colouring::clone(&start), answer), aim)
            }
            (Self::Performance { key, .. }, Diagram::Performance(start)) => {
                Diagram::Performance(Box::new(Performance { scene: Scene::Found(key), ..*start }))
            }
            (_, Diagram::Regions(regions)) => Diagram::Regions(regions.binary()),
            (_, Diagram::Trial(trial)) => Diagram::Trial(Box::new(trial.solved())),
            (_, fresh) => fresh,
        }
    }
}

impl Diagram {
    pub fn judge(&self) -> Judgement {
        match self {
            Self::Recap => Judgement { remark: Remark::Nothing, is_done: true },
            Self::Performance(performance) => Judgement {
                remark: Remark::Performance(performance.clone()),
                is_done: performance.pointed().is_some(),
            },
            Self::Coins(game, until) => until.judge(game),
            Self::Paint(colouring, aim) => aim.judge(colouring),
            Self::Regions(regions) => Judgement {
                remark: Remark::Regions(regions.clone()),
                is_done: regions.flaw().is_none(),
            },
            Self::Trial(trial) => trial.judge(),
        }
    }

    /// What the explanation has to add about the user's own answer.
    pub(super) fn postscript(&self) -> &'static str {
        match self {
            Self::Paint(plan, _) if plan.terms().squares() != 4 || !plan.works() => "",
            Self::Paint(plan, _) if plan.is_xor_plan() => {
                "This one is among the 96 that have a short rule behind them."
            }
            Self::Paint(..) => "Like most of them, this one is a table to learn by heart.",
            _ => "",
        }
    }
}

impl Aim {
    fn judge(self, colouring: &Rc<Colouring>) -> Judgement {
        let count = colouring.painted().iter().flatten().count();
        let corners = colouring.terms().corners();
        match self {
            Self::Works => Judgement {
                remark: Remark::Colouring(colouring.clone()),
                is_done: colouring.works(),
            },
            Self::Full => Judgement {
                remark: Remark::Colouring(colouring.clone()),
                is_done: count == corners,
            },
            Self::WorksWith(most) => {
                let served = (0..corners).filter(|&it| colouring.lacking(it).is_empty()).count();
                let can_use_fewer = served == corners && count > most;
                Judgement {
                    remark: Remark::Served { painted: count, served, corners, can_use_fewer },
                    is_done: served == corners && count <= most,
                }
            }
        }
    }
}
