//! Ways to take things away: the clipboard, game files and pictures.

use crate::effect::{Effect, Effects};
use crate::formats::{files, link};
use crate::notice::{Clip, Notice};
use crate::play::{boast, solve, win};
use crate::scores::Scored;
use crate::{Game, MoveId, Route, Screen, Session, Workspace};
use coincube_solver::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareAction {
    Copy(Clip),
    SaveGame,
    SaveFigure(Subject, Format),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Board,
    /// All of the solution on show, however much of it has been played.
    Solution,
    /// The set on the workbench.
    Set,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
}

impl Format {
    pub(crate) fn ending(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }
}

/// A picture to draw and save: a board with a set of moves on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub file_name: String,
    pub format: Format,
    pub puzzle: Puzzle,
    pub set: Vec<MoveId>,
    pub title: String,
}

pub(crate) fn update(session: &mut Session, action: ShareAction, effects: &mut Effects) {
    let effect = match action {
        ShareAction::Copy(clip) => text(session, clip).map(|text| Effect::Copy { clip, text }),
        ShareAction::SaveGame => Ok(Effect::SaveText {
            file_name: "game.coincube",
            text: files::write_game(session.workspace()),
        }),
        ShareAction::SaveFigure(subject, format) => {
            figure(session, subject, format).map(|figure| Effect::SaveFigure(Box::new(figure)))
        }
    };
    match effect {
        Ok(effect) => {
            if matches!(action, ShareAction::SaveFigure(_, Format::Png)) {
                session.notices.post(Notice::DrawingPng);
            }
            effects.push(effect);
        }
        Err(why_not) => session.notices.post(why_not),
    }
}

fn text(session: &Session, clip: Clip) -> Result<String, Notice> {
    let game = session.game();
    let whole = |fragment: String| format!("{}{fragment}", session.site);
    Ok(match clip {
        // From Play, the challenge's answers are out of sight, and no part of what is meant.
        Clip::Link if session.screen == Screen::Play && session.workbench().is_challenge() => {
            whole(link::to_workspace(Screen::Play, &Workspace::new(game.clone())))
        }
        Clip::Link => whole(session.link()),
        Clip::ChallengeLink => {
            let mut challenge = Game::new(game.start().clone()).titled(game.title());
            challenge.hides_help = true;
            whole(link::to_workspace(Screen::Play, &Workspace::new(challenge)))
        }
        Clip::SecondPrisonersLink => whole(link::for_second_prisoner(session.chessboard.round())),
        Clip::Result => {
            let win = win::win(session).ok_or(Notice::NoResultToShare)?;
            boast::text(session, win.puzzle, win.score)
        }
        Clip::DailyResult(date) => {
            let score = session.scores.get(Scored::Daily(date)).ok_or(Notice::NoResultToShare)?;
            boast::text(session, Some(Scored::Daily(date)), score)
        }
        Clip::Board => format!("{:#}", game.now().board()),
        Clip::Solution => game.moves().names(&solution(session)?.moves).join(" "),
        Clip::Set => game.moves().names(set(session)?).join(" "),
    })
}

fn solution(session: &Session) -> Result<Route, Notice> {
    solve::route(session).filter(|route| !route.moves.is_empty()).ok_or(Notice::NoSolutionToShare)
}

fn set(session: &Session) -> Result<&[MoveId], Notice> {
    let draft = &session.workbench().draft;
    if draft.is_empty() { Err(Notice::NoSetToShare) } else { Ok(draft) }
}

fn figure(session: &Session, subject: Subject, format: Format) -> Result<Figure, Notice> {
    let game = session.game();
    let (name, puzzle, set) = match subject {
        Subject::Board => ("board", game.now().clone(), Vec::new()),
        Subject::Solution => {
            let route = solution(session)?;
            ("solution", route.base.now().clone(), route.moves)
        }
        Subject::Set => ("set", game.shape(), set(session)?.to_vec()),
    };
    let file_name = format!("coincube-{name}.{}", format.ending());
    Ok(Figure { file_name, format, puzzle, set, title: game.title().into() })
}
