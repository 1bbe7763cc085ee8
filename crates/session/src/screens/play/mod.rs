//! The Play screen: a level, a daily puzzle, a free game or a linked one. Home shows one too.

mod advice;
mod daily;
mod help_seen;
mod hint;
mod new_game;
mod par;
mod review;
mod share;
mod solve;
mod status;
mod win;
mod win_words;

pub use daily::DailyAction;
pub use hint::{Hint, HowToPlay};
pub use new_game::NewGameAction;
pub use review::ReviewAction;
pub use solve::SolveAction;
pub use status::PlayStatus;
pub use win::{Detour, Win, WinAction};

use super::common::board::{Input, Surface};
use super::common::player::Track;

use super::common::{Context, Controller, Cue, Effect, Go, ScreenDialog};
use crate::model::levels::{self, Level};
use crate::model::notice::{Clip, Fault};
use crate::model::presets::Preset;
use crate::model::question::Question;
use crate::model::review::{Review, WastedMove};
use crate::model::scores::Scored;
use crate::model::{Document, Exploration, Game, HelpSeen, MoveId, Origin, ScreenName};
use crate::store::AnyDocument;
use crate::tasks::{AnyTask, Task};
use advice::Advice;
use coincube_formats::Params;
use coincube_worker::jobs::{FindHint, FindNullBasis, Generate, ReviewGame, Solve};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    Hint,
    Solve(SolveAction),
    GoOnWithPar,
    Restart,
    NewGame(NewGameAction),
    Daily(DailyAction),
    Win(WinAction),
    Review(ReviewAction),
    Title(String),
    ShowMenu,
    ShowLevels,
    /// By its number.
    OpenLevel(usize),
    EnlargeGoal,
    /// Whether to draw the moves played so far.
    MarkMoves(bool),
    AskWhy,
    ShowGallery,
    OpenPreset(Preset),
    /// Opens a copy of the puzzle in the Solver.
    SolverCopy,
    /// Opens a copy of the game in Explore.
    ExploreCopy,
    /// Opens a copy of the shortest win of this level or day.
    ShowBestWin,
}

#[derive(Clone, Debug)]
pub struct Play {
    pub document: Document<Game>,
    pub tasks: PlayTasks,
    /// The game is shown on Home, above the doors to the other places.
    pub is_home: bool,
    pub marks_moves: bool,
    /// The card shows how this win differs from a shorter one.
    shows_detour: bool,
    /// Of the win on show.
    pub review: Option<Rc<Review>>,
    looking_at: Option<WastedMove>,
    /// The answers of par, hints and Solve, pooled.
    advice: Rc<Advice>,
    hinting: Option<hint::Hinting>,
    solving: Option<solve::Solving>,
    /// The puzzle that is being made.
    order: Option<new_game::Order>,
    has_asked_for_help: bool,
    /// The user has asked for more than the brief search that every game gets.
    goes_on_with_par: bool,
}

#[derive(Clone, Debug, Default)]
pub struct PlayTasks {
    /// From the start of the game.
    pub par: Task<Solve>,
    pub hint: Task<FindHint>,
    /// From where Solve was pressed.
    pub solve: Task<Solve>,
    pub review: Task<ReviewGame>,
    pub new_game: Task<Generate>,
    /// For its picture on Home.
    todays_puzzle: Task<Generate>,
    pub null_basis: Task<FindNullBasis>,
}

impl Play {
    pub(crate) fn new(document: Document<Game>) -> Self {
        let mut play = Self {
            document,
            tasks: PlayTasks::default(),
            is_home: false,
            marks_moves: false,
            shows_detour: false,
            review: None,
            looking_at: None,
            advice: Rc::default(),
            hinting: None,
            solving: None,
            order: None,
            has_asked_for_help: false,
            goes_on_with_par: false,
        };
        play.resume_solution();
        play
    }

    pub(crate) fn on_home(document: Document<Game>) -> Self {
        Self { is_home: true, ..Self::new(document) }
    }

    /// The screen for another game.
    pub(crate) fn followed_by(&self, document: Document<Game>) -> Self {
        Self { marks_moves: self.marks_moves, ..Self::new(document) }
    }

    pub fn game(&self) -> &Game {
        self.document.present()
    }

    pub fn level(&self) -> Option<&'static Level> {
        if let Some(Scored::Level(level)) = self.document.scored() { Some(level) } else { None }
    }

    /// A level, a daily puzzle and Home keep Solve, Redo and the terms of a new game in the menu.
    pub fn has_few_controls(&self) -> bool {
        self.is_home || self.document.scored().is_some()
    }

    /// Whether "Why?" is on the screen. After a win among few controls, it is in the menu.
    pub fn shows_why(&self) -> bool {
        let follows_win = self.game().is_won() && self.solution().is_none();
        self.question().is_some() && !(follows_win && self.has_few_controls())
    }

    /// Whether to show a newcomer how the first level's first move is made.
    pub fn demonstrates(&self) -> bool {
        let is_first =
            self.level().is_some_and(|level| level.number == 1) && !self.document.is_touched;
        is_first && !self.has_asked_for_help && !self.is_making_daily()
    }

    pub(crate) fn update(&mut self, action: PlayAction, context: &mut Context) -> Option<Go> {
        match action {
            PlayAction::Hint => self.ask_for_hint(),
            PlayAction::Solve(action) => self.update_solve(action, context),
            PlayAction::Restart => self.restart(context),

            PlayAction::NewGame(action) => self.update_new_game(action, context),
            PlayAction::Daily(action) => return self.update_daily(action, context),
            PlayAction::Win(action) => return self.update_win(action, context),
            PlayAction::Review(action) => return self.update_review(action, context),
            PlayAction::Title(title) => self.document.customise(self.game().titled(&title)),
            PlayAction::ShowMenu => return Some(Go::Dialog(ScreenDialog::Menu)),
            PlayAction::ShowLevels => return Some(Go::Dialog(ScreenDialog::Levels)),
            PlayAction::OpenLevel(number) => {
                return levels::all().iter().find(|level| level.number == number).map(Go::Level);
            }
            PlayAction::EnlargeGoal => return Some(Go::Dialog(ScreenDialog::Goal)),
            PlayAction::GoOnWithPar => self.go_on_with_par(context),
            PlayAction::MarkMoves(marks_moves) => self.marks_moves = marks_moves,
            PlayAction::AskWhy => return Some(Go::Why(self.game().clone(), self.question()?)),
            PlayAction::ShowGallery => return Some(Go::Dialog(ScreenDialog::Gallery)),
            PlayAction::OpenPreset(preset) => {
                return Some(Go::GalleryGame(Game::new(preset.puzzle()).titled(preset.name)));
            }
            PlayAction::SolverCopy if self.game().hides_help => {}
            PlayAction::SolverCopy => {
                if self.has_stars_at_stake(context) {
                    context.progress.note_help(self.game(), HelpSeen::Solution);
                }
                // A won game has nothing left to solve, so it goes as it began.
                let copy = if self.game().is_won() { self.copy().rewound(0) } else { self.copy() };
                return Some(Go::Solver(copy, Origin::App));
            }
            PlayAction::ExploreCopy if self.game().now().board().has_dials() => {
                context.notices.post(Fault::ExploreNeedsTwoFaces);
            }
            PlayAction::ExploreCopy => {
                if self.has_stars_at_stake(context) {
                    context.progress.note_help(self.game(), HelpSeen::Solution);
                }
                return Some(Go::Explore(
                    ScreenName::Cube,
                    Exploration::new(self.copy()),
                    Origin::App,
                ));
            }
            PlayAction::ShowBestWin => {
                return Some(Go::Game(self.best_win(context)?, Origin::Copy));
            }
        }
        None
    }

    /// A level that is played again after a win starts with no help on its record.
    fn restart(&mut self, context: &mut Context) {
        if self.game().played().is_empty() {
            return;
        }
        self.close_help();
        let start = self.game().rewound(0);
        let forgets_help = self.level().is_some() && self.game().is_won();
        let was_helped = self.help_seen(context) != HelpSeen::Nothing;
        if forgets_help {
            context.progress.forget_help(&start);
            self.document.view.help_at_win = None;
        }
        if forgets_help && was_helped {
            // Undo would bring the win back as if it had needed no help.
            self.document.reset(start);
        } else {
            self.document.commit(start);
        }
    }

    /// The game for another document, which is no level and no daily puzzle, and so loses that name.
    pub(crate) fn copy(&self) -> Game {
        let game = self.game();
        let is_given_name =
            self.document.scored().is_some_and(|puzzle| puzzle.title() == game.title());
        game.titled(if is_given_name { "" } else { game.lasting_title() })
    }

    /// What "Why?" would ask, if an answer is on show.
    pub fn question(&self) -> Option<Question> {
        let game = self.game();
        let (from, solution) = match self.solution() {
            _ if game.hides_help => return None,
            Some(route) => (route.base.played().len(), Some(route.moves)),
            None if game.is_won() => (0, Some(game.played().to_vec())),
            None if self.witness().is_empty() => return None,
            None => (game.played().len(), None),
        };
        Some(Question { from, solution, ..Question::default() })
    }

    /// Puts any hint or solution away.
    fn close_help(&mut self) {
        self.hinting = None;
        self.solving = None;
    }

    fn is_help_asked(&self) -> bool {
        self.hinting.is_some() || self.solving.is_some()
    }
}

impl Controller for Play {
    fn name(&self) -> ScreenName {
        if self.is_home { ScreenName::Home } else { ScreenName::Play }
    }

    fn document(&self) -> Option<&dyn AnyDocument> {
        Some(&self.document)
    }

    fn document_mut(&mut self) -> Option<&mut dyn AnyDocument> {
        Some(&mut self.document)
    }

    fn link_params(&self, context: &Context) -> Params {
        self.for_others(context).saved().write()
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        let PlayTasks { par, hint, solve, review, new_game, todays_puzzle, null_basis } =
            &mut self.tasks;
        vec![par, hint, solve, review, new_game, todays_puzzle, null_basis]
    }

    fn reconcile(&mut self, context: &mut Context) -> Option<Go> {
        if let Some(go) = self.reconcile_new_game(context) {
            return Some(go);
        }
        self.reconcile_todays_puzzle(context);
        self.reconcile_par(context);
        self.reconcile_hint(context);
        self.reconcile_solve(context);

        self.document.view.solution = self.shown_solution();
        self.reconcile_help_seen(context);
        self.reconcile_review(context);
        self.reconcile_win(context);
        self.has_asked_for_help |= self.is_help_asked();
        None
    }

    fn surface(&self) -> Option<Surface> {
        let shown = self.looking_at().map_or(self.game(), |wasted| &wasted.position);
        Some(Surface { puzzle: shown.now().clone(), input: Input::Moves })
    }

    fn make_move(&mut self, id: MoveId, context: &mut Context) {
        self.resume_from_review();
        self.hold_solution(context);
        let next = self.game().after(&[id]);
        if next.is_won() && !self.document.history.steps().any(|step| step.is_at(&next)) {
            // This is another win, which counts the help that has been seen since the last.
            self.document.view.help_at_win = None;
        }
        if context.settings.has_sound {
            context.effects.push(Effect::Cue(if next.is_won() { Cue::Win } else { Cue::Move }));
        }
        self.document.commit(next);
    }

    fn track(&self) -> Option<Track> {
        self.route().and_then(Track::along)
    }

    fn seek(&mut self, step: usize, context: &mut Context) {
        if let Some(route) = self.hold_solution(context) {
            self.document.replay(&route.base, &route.moves[..step]);
        }
    }

    fn close_player(&mut self) {
        self.close_help();
    }

    fn things_to_share(&self, _: &Context) -> Vec<Clip> {
        self.clips()
    }

    fn text_to_copy(&self, clip: Clip, context: &Context) -> Option<String> {
        self.clip_text(clip, context)
    }

    fn work_to_save(&self, context: &Context) -> Option<Exploration> {
        Some(Exploration::new(self.for_others(context)))
    }
}
