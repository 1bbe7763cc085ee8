//! A step of the tour as links name it, and a visit to one as storage holds it.

use super::{colouring, read_moves, write_moves};
use crate::model::chessboard::regions::Regions;
use crate::model::tour::{
    Attempt, CHAPTERS, Diagram, Performance, Scene, StepHelp, TourStep, Trial,
};
use crate::model::{Cell, Problem};
use crate::store::record::Stored;
use coincube_formats::Params;
use coincube_solver::Board;
use std::ops::Range;
use std::rc::Rc;

const HELP: [(&str, StepHelp); 3] =
    [("task", StepHelp::GuessWaived), ("hint", StepHelp::Hinted), ("answer", StepHelp::Shown)];
/// The parameter of a performance that has its coins.
pub const COINS: &str = "coins";
/// A trial's note for one region.
const NOTES: [(char, Option<bool>); 3] = [('_', None), ('0', Some(false)), ('1', Some(true))];

/// `chapters` are those that it may name.
pub fn read_step(params: &Params, chapters: Range<usize>) -> Result<Option<TourStep>, Problem> {
    let Some(chapter) = params.number("chapter", chapters.start + 1..=chapters.end)? else {
        return Ok(None);
    };
    let step = params.number("step", 1..=CHAPTERS[chapter - 1].steps.len())?.unwrap_or(1);
    Ok(Some(TourStep { chapter: chapter - 1, step: step - 1 }))
}

impl Stored for Attempt {
    fn write(&self) -> Params {
        let params = self
            .at
            .params()
            .with_optional("guess", self.guess.map(|guess| guess + 1))
            .with_flag("done", self.is_task_done)
            .with_choice("help", &HELP, self.help);
        match &self.diagram {
            Diagram::Recap => params,
            Diagram::Performance(performance) => write_performance(performance, params),
            Diagram::Coins(game, _) => {
                params.with("moves", write_moves(game.moves(), game.played()))
            }
            Diagram::Paint(painted, _) => colouring::write(painted, params),
            Diagram::Regions(regions) => write_regions(regions, params),
            Diagram::Trial(trial) => write_trial(trial, params),
        }
    }

    /// What does not fit the step as it is now, such as a guess that it no longer asks for, is dropped.
    fn read(params: &Params, _: Option<&Self>) -> Result<Self, Problem> {
        let at = read_step(params, 0..CHAPTERS.len())?.unwrap_or(TourStep::start_of(0));
        let mut attempt = Self::new(at);
        let guess = params.number("guess", 1..=attempt.step().guesses.len()).ok().flatten();
        attempt.guess = guess.map(|guess| guess - 1);
        attempt.is_task_done = params.flag("done")?;
        attempt.help = params.choice("help", &HELP)?.unwrap_or_default();
        match &mut attempt.diagram {
            Diagram::Recap => {}
            Diagram::Performance(performance) => read_performance(params, performance)?,
            Diagram::Coins(game, _) => {
                **game = game.rewound(0).after(&read_moves(game.moves(), params.text("moves"))?);
            }
            Diagram::Paint(painted, _) => {
                let stored = colouring::read(params)?;
                if stored.terms() != painted.terms() {
                    return Ok(Self::new(at));
                }
                *painted = Rc::new(stored);
            }
            Diagram::Regions(regions) => *regions = read_regions(params, regions)?,
            Diagram::Trial(trial) => read_trial(params, trial)?,
        }
        Ok(attempt)
    }
}

/// The scenes by name, with the key on `square` in those that have one.
fn scenes(square: Cell) -> [(&'static str, Scene); 7] {
    [
        ("lay", Scene::Laying),
        ("hide", Scene::Hiding),
        ("hidden", Scene::Hidden(square)),
        ("flipped", Scene::Flipped(square)),
        ("found", Scene::Found(square)),
        ("arrived", Scene::Arrived),
        ("pointed", Scene::Pointed),
    ]
}

fn write_performance(performance: &Performance, params: Params) -> Params {
    let key = performance.key();
    params
        .with(COINS, performance.table.board())
        .with_choice("scene", &scenes(key.unwrap_or(0)), performance.scene)
        .with_optional("key", key)
}

/// Coins with no scene are a link for the second prisoner.
pub fn read_performance(params: &Params, performance: &mut Performance) -> Result<(), Problem> {
    let Some(board) = params.parsed::<Board>(COINS)? else { return Ok(()) };
    let key = params.number("key", 0..=performance.table.board().cells() - 1)?.unwrap_or(0);
    let scene = params.choice("scene", &scenes(key))?.unwrap_or(Scene::Arrived);
    *performance =
        performance.with_coins(&board, scene).ok_or("“coins” must be a whole 8×8 board.")?;
    Ok(())
}

fn write_regions(regions: &Regions, params: Params) -> Params {
    let patterns: Vec<String> = regions.patterns().iter().map(u8::to_string).collect();
    params.with("regions", patterns.join("."))
}

/// On the same squares as `like`.
fn read_regions(params: &Params, like: &Regions) -> Result<Regions, Problem> {
    let patterns: Vec<u8> =
        params.text("regions").split('.').map_while(|it| it.parse().ok()).collect();
    if patterns.len() != like.patterns().len() {
        return Err("The regions do not have a pattern for each square.".into());
    }
    Ok(Regions::new(like.columns(), patterns))
}

fn write_trial(trial: &Trial, params: Params) -> Params {
    let mark = |note: &Option<bool>| Some(NOTES.iter().find(|(_, other)| other == note)?.0);
    let notes: String = trial.notes.iter().filter_map(mark).collect();
    write_regions(trial.regions(), params).with("notes", notes).with_optional("flip", trial.flip)
}

fn read_trial(params: &Params, trial: &mut Trial) -> Result<(), Problem> {
    let regions = read_regions(params, trial.regions())?;
    if !trial.accepts(&regions) {
        return Err("The regions are no plan for this round.".into());
    }
    trial.flip = params.number("flip", 0..=regions.patterns().len() - 1)?;
    trial.regions = regions;
    for (note, mark) in trial.notes.iter_mut().zip(params.text("notes").chars()) {
        *note = NOTES.iter().find(|(other, _)| *other == mark).and_then(|&(_, note)| note);
    }
    Ok(())
}
