//! What a screen may use besides its own state and document.

use super::board::BoardState;
use super::figure::FigureOptions;
use super::player::Player;
use super::{Effect, Fold};
use crate::model::gesture::Pointer;
use crate::model::notice::Notices;
use crate::model::settings::Settings;
use crate::model::{Date, Progress, PuzzleOptions};
use crate::tasks::Jobs;
use coincube_draw::graph::Camera;
use coincube_formats::Link;
use coincube_solver::Random;

#[derive(Clone, Debug)]
pub struct Context {
    pub notices: Notices,
    pub settings: Settings,
    pub progress: Progress,
    /// How hard new games are to be.
    pub puzzle_options: PuzzleOptions,
    /// `None` if the device's clock is wildly wrong.
    pub today: Option<Date>,
    pub pointer: Pointer,
    /// The page shows one thing alone, for another site.
    pub(crate) is_embedded: bool,
    pub controls: Controls,
    /// The page's address, up to its fragment.
    pub(crate) site: String,
    pub(crate) random: Random,
    pub(crate) jobs: Jobs,
    /// Those of the present action, so far.
    pub(crate) effects: Vec<Effect>,
}

/// The controls that all screens share. Each screen starts with fresh ones.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub board: BoardState,
    pub player: Player,
    pub(crate) open_folds: Vec<Fold>,
    /// The last choices in the dialog for a figure.
    pub(crate) last_figure: Option<FigureOptions>,
    /// How a plan's cubes are seen.
    pub camera: Camera,
    /// What was last typed in the dialog that checks answers.
    pub answers: String,
    /// The screen's graph fills the window.
    pub is_full_screen: bool,
}

impl Context {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            notices: Notices::default(),
            settings: Settings::default(),
            progress: Progress::default(),
            puzzle_options: PuzzleOptions::default(),
            today: None,
            pointer: Pointer::default(),
            is_embedded: false,
            controls: Controls::default(),
            site: String::new(),
            random: Random::new(seed),
            jobs: Jobs::default(),
            effects: Vec::new(),
        }
    }

    pub fn is_open(&self, fold: Fold) -> bool {
        self.controls.open_folds.contains(&fold)
    }

    pub(crate) fn set_open(&mut self, fold: Fold, is_open: bool) {
        self.controls.open_folds.retain(|&other| other != fold);
        self.controls.open_folds.extend(is_open.then_some(fold));
    }

    /// The days in a row whose puzzles were solved on time.
    pub fn streak(&self) -> usize {
        self.today.map_or(0, |today| self.progress.scores.streak(today))
    }

    pub(crate) fn new_seed(&mut self) -> u64 {
        self.random.below(u32::MAX as usize) as u64
    }

    /// The whole address of a link.
    pub(crate) fn address_of(&self, link: &Link) -> String {
        format!("{}{link}", self.site)
    }
}
