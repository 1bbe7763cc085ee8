//! The one player, for solutions, null sets, tours and proofs.
//!
//! Each screen keeps its own position, and offers it as a [`Track`]. The player adds only time.

use crate::action::Report;
use crate::chessboard::lesson;
use crate::cube::paths;
use crate::effect::{Effect, Effects};
use crate::play::solve;
use crate::task::Ticket;
use crate::{MoveId, Route, Screen, Session, lab, null_sets, why};
use coincube_solver::Moves;
use std::sync::Arc;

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
    timer: Option<Timer>,
}

/// The wait before the step from `at`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Timer {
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
    Moves(Arc<Moves>, Vec<MoveId>),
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
            Steps::Moves(moves, list) => moves.name(list[step]),
            Steps::Words(titles) => titles[step].clone(),
        }
    }

    pub fn has_words(&self) -> bool {
        matches!(self.steps, Steps::Words(_))
    }

    /// `None` for a route with no moves.
    fn along(route: Route) -> Option<Self> {
        let has_moves = !route.moves.is_empty();
        let steps = Steps::Moves(route.base.moves().clone(), route.moves);
        has_moves.then_some(Self { steps, at: route.at })
    }
}

/// What the player holds. With `None`, it is closed.
pub fn track(session: &Session) -> Option<Track> {
    match session.screen {
        Screen::Play => solve::route(session).and_then(Track::along),
        Screen::NullSets => null_sets::track(session),
        Screen::Cube => paths::route(session).and_then(Track::along),
        Screen::Chessboard => lesson::track(session),
        Screen::Why => why::track(session),
        Screen::Lab => lab::track(session),
        Screen::Worksheet | Screen::Shapes | Screen::Learn | Screen::Story => None,
    }
}

fn seek(session: &mut Session, step: usize, effects: &mut Effects) {
    match session.screen {
        Screen::Play => solve::seek(session, step, effects),
        Screen::NullSets => null_sets::seek(session, step),
        Screen::Cube => paths::seek(session, step),
        Screen::Chessboard => lesson::seek(session, step),
        Screen::Why => why::seek(session, step),
        Screen::Lab => lab::seek(session, step),
        Screen::Worksheet | Screen::Shapes | Screen::Learn | Screen::Story => {}
    }
}

fn close(session: &mut Session) {
    match session.screen {
        Screen::Play => session.play.close_help(),
        Screen::NullSets => session.null_sets.playback = None,
        Screen::Cube => session.cube.view.path = None,
        Screen::Chessboard => session.chessboard.lesson = None,
        Screen::Lab => session.lab.question = None,
        Screen::Why | Screen::Worksheet | Screen::Shapes | Screen::Learn | Screen::Story => {}
    }
}

pub(crate) fn update(session: &mut Session, action: PlayerAction, effects: &mut Effects) {
    let Some(track) = track(session) else { return };
    let mut go_to = |step: usize, is_playing: bool| {
        session.player.is_playing = is_playing;
        seek(session, step.min(track.length()), effects);
    };
    match action {
        PlayerAction::Play if track.at == track.length() => go_to(0, true),
        // Going to where it already is lets the screen settle what is being played.
        PlayerAction::Play => go_to(track.at, true),
        PlayerAction::Previous if track.at > 0 => go_to(track.at - 1, false),
        PlayerAction::Next if track.at < track.length() => go_to(track.at + 1, false),
        PlayerAction::Previous | PlayerAction::Next => {}
        PlayerAction::Seek(step) => go_to(step, false),
        PlayerAction::Pause => session.player.is_playing = false,
        PlayerAction::Speed(speed) => session.player.speed = speed,
        PlayerAction::Close => close(session),
    }
}

pub(crate) fn tick(session: &mut Session, ticket: Ticket, effects: &mut Effects) {
    if let Some(timer) = session.player.timer.take_if(|timer| timer.ticket == ticket) {
        // The user asked for this step, and what it has to say must show.
        session.notices.clear();
        seek(session, timer.at + 1, effects);
    }
}

/// Keeps one timer running for as long as there is a step to play.
pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    let Some(track) = track(session) else {
        session.player = Player::default();
        return;
    };
    let player = &mut session.player;
    player.is_playing &= track.at < track.length();
    if !player.is_playing {
        player.timer = None;
        return;
    }
    let mut milliseconds = player.speed.step_milliseconds();
    if track.has_words() {
        milliseconds *= READING_FACTOR;
    }
    if track.at == 0 {
        milliseconds = milliseconds.min(FIRST_STEP_MILLISECONDS);
    }
    let is_right = |timer: Timer| timer.at == track.at && timer.milliseconds == milliseconds;
    if !player.timer.is_some_and(is_right) {
        let ticket = effects.new_ticket();
        player.timer = Some(Timer { ticket, at: track.at, milliseconds });
        effects.push(Effect::Wait { milliseconds, report: Report::Tick(ticket) });
    }
}
