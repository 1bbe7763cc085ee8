//! Everything that the user has in hand.

use crate::action::Report;
use crate::board::{BoardState, Pointer};
use crate::chessboard::Chessboard;
use crate::cube::Cube;
use crate::effect::{Effect, Effects};
use crate::embed::Embedding;
use crate::figure::FigureOptions;
use crate::import::Import;
use crate::lab::{Brush, Lab};
use crate::learn::Learn;
use crate::notice::{Fault, Notices};
use crate::null_sets::NullSets;
use crate::play::Play;
use crate::play::daily::Daily;
use crate::player::Player;
use crate::scores::Scores;
use crate::screen::Folds;
use crate::settings::Settings;
use crate::shapes::Shapes;
use crate::storage::{Found, Progress};
use crate::task::{Task, Ticket};
use crate::why::Why;
use crate::work::Saving;
use crate::workbench::Workbench;
use crate::worksheet::Worksheet;
use crate::{Date, Fold, Game, History, Listing, Screen, Workspace, presets};
use coincube_solver::Random;
use coincube_worker::jobs::{
    CountFacts, Explain, FindNullBasis, FindRoutes, FindShapes, FindStrategy, Generate,
    MeasureDistances, ReadBoards, Solve, TabulateMostKeys,
};

/// Views read it, and only [`update`](crate::update) changes it.
#[derive(Clone, Debug)]
pub struct Session {
    pub screen: Screen,
    /// `Some` where the page shows one thing alone, for another site.
    pub embedding: Option<Embedding>,
    pub workspaces: History<Workspace>,

    pub play: Play,
    pub why: Why,
    pub worksheet: Worksheet,
    pub null_sets: NullSets,
    pub shapes: Shapes,
    pub cube: Cube,
    pub chessboard: Chessboard,
    pub lab: Lab,
    pub learn: Learn,

    pub scores: Scores,
    pub daily: Daily,

    pub board: BoardState,
    pub pointer: Pointer,
    pub player: Player,
    pub brush: Brush,
    pub tasks: Tasks,
    pub notices: Notices,
    pub dialog: Option<Dialog>,
    /// The last choices for a figure, on this screen.
    pub(crate) last_figure: Option<FigureOptions>,
    pub settings: Settings,
    pub saving: Saving,
    /// Whether the browser has promised not to erase storage, once it has said.
    pub is_storage_persistent: Option<bool>,
    /// The sets that the user has found in null-set challenges.
    pub(crate) progress: Progress,
    pub(crate) open_folds: Folds,

    /// The page's address, up to its fragment.
    pub(crate) site: String,
    /// For new puzzles. The chessboard has numbers of its own.
    seeds: Random,
    pub(crate) last_ticket: Ticket,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Import(Import),
    Figure(FigureOptions),
    Levels,
    Gallery,
    /// Open at the month of this day.
    Calendar(Date),
    /// The goal picture, enlarged.
    Goal,
    /// Work that is stored, but not in hand.
    Library(Listing),
    /// With the reason why the last change was not stored, if it was not.
    Settings(Option<Fault>),
}

/// The solver's work for the screen on show. It ends when the screen changes.
#[derive(Clone, Debug)]
pub struct Tasks {
    /// From the start of the game.
    pub par: Task<Solve>,
    pub hint: Task<Solve>,
    /// From where Solve was pressed, on Play or on the cube.
    pub solve: Task<Solve>,
    pub explanation: Task<Explain>,
    pub deal: Task<Generate>,
    pub worksheet: Task<Generate>,
    pub facts: Task<CountFacts>,
    pub null_basis: Task<FindNullBasis>,
    pub shapes: Task<FindShapes>,
    pub distances: Task<MeasureDistances>,
    pub routes: Task<FindRoutes>,
    pub strategy: Task<FindStrategy>,
    pub most_keys: Task<TabulateMostKeys>,
    /// For the import dialog, on any screen.
    pub read: Task<ReadBoards>,
}

impl Default for Tasks {
    fn default() -> Self {
        Self {
            par: Task::new(Report::Par),
            hint: Task::new(Report::Hint),
            solve: Task::new(Report::Solve),
            explanation: Task::new(Report::Explanation),
            deal: Task::new(Report::Deal),
            worksheet: Task::new(Report::Worksheet),
            facts: Task::new(Report::Facts),
            null_basis: Task::new(Report::NullBasis),
            shapes: Task::new(Report::Shapes),
            distances: Task::new(Report::Distances),
            routes: Task::new(Report::Routes),
            strategy: Task::new(Report::Strategy),
            most_keys: Task::new(Report::MostKeys),
            read: Task::new(Report::Read),
        }
    }
}

impl Session {
    /// `seed` decides every round and new game, so the same actions give the same session.
    pub fn new(seed: u64) -> Self {
        Self {
            screen: Screen::Play,
            embedding: None,
            workspaces: History::new(Workspace::new(presets::opening())),
            play: Play::default(),
            why: Why::default(),
            worksheet: Worksheet::default(),
            null_sets: NullSets::default(),
            shapes: Shapes::default(),
            cube: Cube::default(),
            chessboard: Chessboard::new(Random::new(seed)),
            lab: Lab::default(),
            learn: Learn::default(),
            scores: Scores::default(),
            daily: Daily::default(),
            board: BoardState::default(),
            pointer: Pointer::default(),
            player: Player::default(),
            brush: Brush::default(),
            tasks: Tasks::default(),
            notices: Notices::default(),
            dialog: None,
            last_figure: None,
            settings: Settings::default(),
            saving: Saving::default(),
            is_storage_persistent: None,
            progress: Progress::default(),
            open_folds: Folds::default(),
            site: String::new(),
            seeds: Random::new(!seed),
            last_ticket: Ticket::default(),
        }
    }

    pub fn workspace(&self) -> &Workspace {
        self.workspaces.present()
    }

    pub fn game(&self) -> &Game {
        &self.workspace().game
    }

    pub fn workbench(&self) -> &Workbench {
        &self.workspace().workbench
    }

    pub fn is_open(&self, fold: Fold) -> bool {
        self.open_folds.contains(fold)
    }

    /// Takes up the settings and progress that are stored.
    pub(crate) fn take_records(&mut self, found: &Found, effects: &mut Effects) {
        self.settings = found.settings;
        effects.push(Effect::ApplySettings(found.settings));
        self.progress = found.sets.clone();
        self.scores.merge(&found.scores);
        self.learn.resume(&found.chapters);
    }

    pub(crate) fn new_seed(&mut self) -> u64 {
        self.seeds.below(u32::MAX as usize) as u64
    }
}
