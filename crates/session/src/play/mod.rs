//! The Play screen.

mod advice;
pub(crate) mod boast;
pub mod daily;
pub mod deal;
pub mod hint;
pub mod par;
pub mod shelf;
pub mod solve;
mod status;
pub mod win;
mod wish;

use coincube_worker::jobs::CountFacts;

pub use daily::DailyAction;
pub use deal::DealAction;
pub use shelf::ShelfAction;
pub use solve::SolveAction;
pub(crate) use status::status;
pub use win::WinAction;
pub use wish::{Wish, WishChange};

use crate::board::{Input, Surface};
use crate::edit::Help;
use crate::effect::{Effect, Effects};
use crate::levels::{self, Level};
use crate::{Cell, Dialog, Game, Listing, MoveId, Session, Workspace, worksheet};
use advice::Advice;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Restart,
    /// Edits the board with this tool.
    Edit(Tool),
    FinishEditing,
    MakeWorksheet,
    ShowLevels,
    /// By its number.
    OpenLevel(usize),
    EnlargeGoal,
    /// Whether to draw the moves played so far.
    MarkMoves(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Turn,
    Shape,
}

impl Tool {
    pub(crate) fn instruction(self) -> &'static str {
        match self {
            Self::Turn => "Click a coin to turn it over.",
            Self::Shape => "Click a cell to add or remove its coin.",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Play {
    /// The answers of par, hints and Solve, pooled.
    advice: Rc<Advice>,
    hinting: Option<hint::Hinting>,
    solving: Option<solve::Solving>,
    pub dealer: deal::Dealer,
    pub shelf: Listing,
    /// In edit mode, the tool in hand.
    pub tool: Option<Tool>,
    pub marks_moves: bool,
    /// The card of this win has been put away.
    pub is_card_closed: bool,
    has_begun: bool,
}

impl Play {
    /// Whether to show a newcomer how the opening game's first move is made.
    pub fn demonstrates(&self) -> bool {
        !self.has_begun && self.tool.is_none() && !self.dealer.is_dealing_daily()
    }

    pub(crate) fn leave(&mut self) {
        self.dealer.cancel();
        let dealer = std::mem::take(&mut self.dealer);
        *self = Self { dealer, marks_moves: self.marks_moves, ..Self::default() };
    }

    /// Puts any hint or solution away.
    pub(crate) fn close_help(&mut self) {
        self.hinting = None;
        self.solving = None;
    }

    fn is_help_asked(&self) -> bool {
        self.hinting.is_some() || self.solving.is_some()
    }
}

pub(crate) fn update(session: &mut Session, action: PlayAction, effects: &mut Effects) {
    match action {
        PlayAction::Restart if session.game().played().is_empty() => {}
        PlayAction::Restart => {
            session.play.close_help();
            session.commit_game(session.game().rewound(0));
        }
        PlayAction::Edit(tool) => {
            session.play.close_help();
            session.play.tool = Some(tool);
            session.open_folds.clear();
        }
        PlayAction::FinishEditing => session.play.tool = None,
        PlayAction::MakeWorksheet => worksheet::make(session),
        PlayAction::ShowLevels => session.dialog = Some(Dialog::Levels),
        PlayAction::OpenLevel(number) => {
            if let Some(level) = levels::all().iter().find(|level| level.number == number) {
                open_level(session, level, effects);
            }
        }
        PlayAction::EnlargeGoal => session.dialog = Some(Dialog::Goal),
        PlayAction::MarkMoves(marks_moves) => session.play.marks_moves = marks_moves,
    }
}

/// Each level has its place in the browser's history, so that Back leads to the one before.
fn open_level(session: &mut Session, level: &Level, effects: &mut Effects) {
    session.dialog = None;
    session.open_folds.clear();
    if levels::of(session.game()) != Some(level) {
        effects.push(Effect::PushAddress);
    }
    if !resume(session, |game| levels::of(game) == Some(level)) {
        take_up(session, level.game());
    }
}

/// Goes back to the latest game that `is_wanted`, unless there is none or it was won.
fn resume(session: &mut Session, is_wanted: impl Fn(&Game) -> bool) -> bool {
    let present = Some(session.game()).filter(|game| is_wanted(game));
    let earlier =
        || session.workspaces.nearest(|step| is_wanted(&step.game)).map(|step| &step.game);
    let Some(game) = present.or_else(earlier).filter(|game| !game.is_won()) else { return false };
    take_up(session, game.clone());
    true
}

fn take_up(session: &mut Session, game: Game) {
    session.play.dealer.cancel();
    if session.workbench().is_challenge() {
        // The challenge is stored apart, and its answers must not follow a puzzle into links.
        session.commit(Workspace::new(game));
    } else {
        session.commit_game(game);
    }
}

pub(crate) fn surface(session: &Session) -> Surface {
    let input = match session.play.tool {
        None => Input::Moves,
        Some(Tool::Turn) => Input::Coins,
        Some(Tool::Shape) => Input::Cells,
    };
    Surface { puzzle: session.game().now().clone(), input }
}

pub(crate) fn make_move(session: &mut Session, id: MoveId, effects: &mut Effects) {
    solve::hold(session, effects);
    session.play_move(id);
}

pub(crate) fn pick_cell(session: &mut Session, cell: Cell) {
    match session.play.tool {
        Some(Tool::Turn) => session.edit_game(|game| game.with_coin_turned(cell)),
        Some(Tool::Shape) => session.edit_game(|game| game.with_coin_added_or_removed(cell)),
        None => {}
    }
}

pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    daily::settle(session);
    par::settle(session, effects);
    hint::settle(session, effects);
    solve::settle(session, effects);
    deal::settle(session, effects);
    let is_shaping = session.play.tool == Some(Tool::Shape);
    session.tasks.facts.want(is_shaping.then(|| CountFacts(session.game().shape())), effects);
    let has_shown_moves = solve::route(session).is_some_and(|route| !route.moves.is_empty());
    if has_shown_moves {
        session.mark_helped(Help::Solution);
    } else if hint::hint(session).is_some() {
        session.mark_helped(Help::Hint);
    }
    win::settle(session, effects);
    session.play.has_begun |= session.play.is_help_asked() || !session.workspaces.is_opening();
}
