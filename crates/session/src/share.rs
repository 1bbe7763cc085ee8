//! Ways to take things away: the clipboard and game files. `figure` makes the pictures.

use crate::effect::{Effect, Effects};
use crate::formats::{files, link};
use crate::notice::{Clip, Notice};
use crate::null_sets::{challenge, setter};
use crate::play::{boast, solve, win};
use crate::scores::Scored;
use crate::{Game, MoveId, Route, Screen, Session, Workspace, embed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareAction {
    Copy(Clip),
    SaveGame,
}

pub(crate) fn update(session: &mut Session, action: ShareAction, effects: &mut Effects) {
    match action {
        ShareAction::Copy(clip) => match text(session, clip) {
            Ok(text) => effects.push(Effect::Copy { clip, text }),
            Err(why_not) => session.notices.post(why_not),
        },
        ShareAction::SaveGame => effects.push(Effect::SaveText {
            file_name: "game.coincube",
            text: files::write_game(session.workspace()),
        }),
    }
}

fn text(session: &Session, clip: Clip) -> Result<String, Notice> {
    let game = session.game();
    let whole = |fragment: String| format!("{}{fragment}", session.site);
    let from_the_start = |hides_help: bool| {
        let mut fresh = Game::new(game.start().clone()).titled(game.title());
        fresh.hides_help = hides_help;
        whole(link::to_workspace(Screen::Play, &Workspace::new(fresh)))
    };
    let to_challenge = || {
        null_set_challenge(session).map(|made| whole(link::to_workspace(Screen::NullSets, &made)))
    };
    let embedded = |link: String| {
        let title = if game.title().is_empty() { "Coincube" } else { game.title() };
        embed::code(&link, title, session.screen)
    };
    Ok(match clip {
        // From Play, the challenge's answers are out of sight, and no part of what is meant.
        Clip::Link if session.screen == Screen::Play && session.workbench().is_challenge() => {
            whole(link::to_workspace(Screen::Play, &Workspace::new(game.clone())))
        }
        Clip::Link => whole(session.link()),
        Clip::ChallengeLink => from_the_start(true),
        Clip::NullSetChallengeLink => to_challenge()?,
        Clip::Embed if session.screen == Screen::Play => embedded(from_the_start(game.hides_help)),
        Clip::Embed => embedded(whole(session.link())),
        Clip::EmbeddedSolution if game.hides_help => return Err(Notice::NoSolutionToShare),
        Clip::EmbeddedSolution => embedded(from_the_start(false) + "&solve=1"),
        Clip::EmbeddedChallenge => embedded(to_challenge()?),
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

pub(crate) fn solution(session: &Session) -> Result<Route, Notice> {
    solve::route(session).filter(|route| !route.moves.is_empty()).ok_or(Notice::NoSolutionToShare)
}

pub(crate) fn set(session: &Session) -> Result<&[MoveId], Notice> {
    let draft = &session.workbench().draft;
    if draft.is_empty() { Err(Notice::NoSetToShare) } else { Ok(draft) }
}

fn null_set_challenge(session: &Session) -> Result<Workspace, Notice> {
    if session.workbench().is_challenge() {
        return Ok(challenge::as_set(session.workspace()));
    }
    setter::made(session).map(|(made, _)| made).map_err(Notice::NoChallengeToShare)
}
