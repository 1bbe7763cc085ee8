//! The one player, for solutions, null sets, tours and proofs.
//!
//! Each screen keeps its own position, and offers it as a [`Track`]. The player adds only time.

use super::{Context, Controller, Effect, Timer};
use crate::model::{Game, MoveId, Route, words};
use crate::tasks::Ticket;
use std::rc::Rc;

/// Steps that are to be read pass this many times more slowly.
const READING_FACTOR: u32 = 5;
/// The first step comes at least this soon, so that Play is seen to work.
const FIRST_STEP_MILLISECONDS: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerAction {
    Play,
    Pause,
    Previous,
    Next,
    /// Goes to where this many steps have been taken.
    Seek(usize),
    Speed(Speed),
    Close,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Half,
    #[default]
    Normal,
    Double,
    Fourfold,
    Sixteenfold,
}

impl Speed {
    fn step_milliseconds(self) -> u32 {
        match self {
            Self::Half => 1600,
            Self::Normal => 800,
            Self::Double => 400,
            Self::Fourfold => 200,
            Self::Sixteenfold => 50,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    pub is_playing: bool,
    pub speed: Speed,
    wait: Option<Wait>,
}

/// The wait before the step from `at`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Wait {
    ticket: Ticket,
    at: usize,
    milliseconds: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    pub steps: Steps,
    /// How many steps have been taken.
    pub at: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Steps {
    /// The game gives them their names.
    Moves(Rc<Game>, Vec<MoveId>),
    /// The titles of steps to be read. The last one taken is the current one.
    Words(Vec<String>),
}

impl Track {
    pub fn length(&self) -> usize {
        match &self.steps {
            Steps::Moves(_, list) => list.len(),
            Steps::Words(titles) => titles.len(),
        }
    }

    pub fn name(&self, step: usize) -> String {
        match &self.steps {
            Steps::Moves(game, list) => game.move_label(list[step]),
            Steps::Words(titles) => titles[step].clone(),
        }
    }

    /// The coins of a step's move, where its name is not simply a coin to tap.
    pub fn coins(&self, step: usize) -> Option<String> {
        match &self.steps {
            Steps::Moves(game, list) => words::coins_of(game.moves(), list[step]),
            Steps::Words(_) => None,
        }
    }

    pub fn has_words(&self) -> bool {
        matches!(self.steps, Steps::Words(_))
    }

    /// `None` for a route with no moves.
    pub(crate) fn along(route: Route) -> Option<Self> {
        let has_moves = !route.moves.is_empty();
        let steps = Steps::Moves(Rc::new(route.base), route.moves);
        has_moves.then_some(Self { steps, at: route.at })
    }
}

pub(crate) fn update(screen: &mut dyn Controller, action: PlayerAction, context: &mut Context) {
    let Some(track) = screen.track() else { return };
    let player = &mut context.controls.player;
    let (step, is_playing) = match action {
        PlayerAction::Play if track.at == track.length() => (0, true),
        // Going to where it already is lets the screen fix what is being played.
        PlayerAction::Play => (track.at, true),
        PlayerAction::Previous if track.at > 0 => (track.at - 1, false),
        PlayerAction::Next if track.at < track.length() => (track.at + 1, false),
        PlayerAction::Previous | PlayerAction::Next => return,
        PlayerAction::Seek(step) => (step.min(track.length()), false),
        PlayerAction::Pause => return player.is_playing = false,
        PlayerAction::Speed(speed) => return player.speed = speed,
        PlayerAction::Close => return screen.close_player(),
    };
    player.is_playing = is_playing;
    screen.seek(step, context);
}

pub(crate) fn on_timer(screen: &mut dyn Controller, ticket: Ticket, context: &mut Context) {
    if let Some(wait) = context.controls.player.wait.take_if(|wait| wait.ticket == ticket) {
        // The user asked for this step, and what it has to say must show.
        context.notices.clear();
        screen.seek(wait.at + 1, context);
    }
}

/// Keeps one timer running for as long as there is a step to play.
pub(crate) fn reconcile(screen: &dyn Controller, context: &mut Context) {
    let player = &mut context.controls.player;
    let Some(track) = screen.track() else {
        *player = Player::default();
        return;
    };
    player.is_playing &= track.at < track.length();
    if !player.is_playing {
        player.wait = None;
        return;
    }

    let mut milliseconds = player.speed.step_milliseconds();
    if track.has_words() {
        milliseconds *= READING_FACTOR;
    }
    if track.at == 0 {
        milliseconds = milliseconds.min(FIRST_STEP_MILLISECONDS);
    }
    let is_right = |wait: Wait| wait.at == track.at && wait.milliseconds == milliseconds;
    if !player.wait.is_some_and(is_right) {
        let ticket = context.jobs.new_ticket();
        player.wait = Some(Wait { ticket, at: track.at, milliseconds });
        context.effects.push(Effect::Wait { milliseconds, timer: Timer::PlayerStep(ticket) });
    }
}
