//! The session as an address. `navigation` goes the other way.

use super::params::Params;
use super::record::Piece;
use super::{attempt, colouring, question, round, view, workspace};
use crate::chessboard::Round;
use crate::cube::View;
use crate::lab::Colouring;
use crate::learn::{self, Stop};
use crate::why::Question;
use crate::worksheet::Sheet;
use crate::{Date, Problem, Screen, Session, Workspace};
use coincube_solver::excerpt;
use std::rc::Rc;

/// The screens with a path of their own. The first is the one that an empty path opens.
const ROUTED: [Screen; 5] =
    [Screen::Play, Screen::NullSets, Screen::Cube, Screen::Chessboard, Screen::Learn];
const CHESSBOARD_VIEWS: [(&str, Screen); 3] =
    [("story", Screen::Story), ("game", Screen::Chessboard), ("lab", Screen::Lab)];
const WORKSHEET_VIEW: &str = "worksheet";
const WHY_VIEW: &str = "why";
const SHAPES_VIEW: &str = "shapes";

fn link(screen: Screen, params: &Params) -> String {
    let view = match screen {
        // The bare path may lead to the story.
        Screen::Chessboard if params.is_empty() => "view=game",
        Screen::Story => "view=story",
        Screen::Lab => "view=lab",
        Screen::Worksheet => "view=worksheet",
        Screen::Why => "view=why",
        Screen::Shapes => "view=shapes",
        _ => "",
    };
    let query = format!("{view}&{params}");
    format!("{}?{}", screen.path(), query.trim_matches('&')).trim_end_matches('?').into()
}

/// A link that leaves the screen as the user left it.
pub fn to_screen(screen: Screen) -> String {
    link(screen, &Params::default())
}

pub fn to_workspace(screen: Screen, workspace: &Workspace) -> String {
    link(screen, &workspace::write(workspace))
}

pub(crate) fn to_daily(date: Date) -> String {
    link(Screen::Play, &Params::default().with("daily", date))
}

/// `screen` is Learn, or the Chessboard's story.
pub fn to_stop(screen: Screen, stop: Stop) -> String {
    link(screen, &attempt::write_stop(stop))
}

pub(crate) fn for_second_prisoner(round: &Round) -> String {
    link(Screen::Chessboard, &round::write_for_second(round))
}

/// A fragment's path and query.
pub(crate) fn split(fragment: &str) -> (&str, &str) {
    fragment.split_once('?').unwrap_or((fragment, ""))
}

pub(crate) fn screen_at(path: &str) -> Result<Screen, Problem> {
    let bare = |path: &'_ str| path.trim_matches(['#', '/']).to_owned();
    let name = bare(path);
    let found = ROUTED.into_iter().find(|screen| name.is_empty() || bare(screen.path()) == name);
    Ok(found.ok_or_else(|| format!("There is no screen called “{}”.", excerpt(&name)))?)
}

/// The screen that `params` choose among those that share the path of `routed`.
pub(crate) fn view_of(routed: Screen, params: &Params) -> Result<Screen, Problem> {
    Ok(match routed {
        Screen::Chessboard => params.choice("view", &CHESSBOARD_VIEWS)?.unwrap_or(routed),
        Screen::Play if params.text("view") == WORKSHEET_VIEW => Screen::Worksheet,
        Screen::Play if params.text("view") == WHY_VIEW => Screen::Why,
        Screen::NullSets if params.text("view") == SHAPES_VIEW => Screen::Shapes,
        _ => routed,
    })
}

/// The fragment of `text`, if the text is nothing but a link to a screen of any copy of the app.
pub(crate) fn fragment_in(text: &str) -> Option<&str> {
    let link = text.trim();
    let (site, _) = link.split_once("#/")?;
    let fragment = &link[site.len()..];
    let (path, _) = split(fragment);
    let is_routed = ROUTED.iter().any(|screen| screen.path() == path);
    (is_routed && !link.contains('\n')).then_some(fragment)
}

/// What the address depends on. It is far cheaper to compare than a link is to write.
#[derive(PartialEq)]
pub(crate) enum Addressed {
    BadLink,
    Workspace(Screen, Rc<Workspace>),
    Cube(Rc<Workspace>, View),
    Why(Rc<Workspace>, Question),
    Sheet(Rc<Sheet>),
    Round(Rc<Round>),
    Colouring(Rc<Colouring>),
    /// With whether it is being presented.
    Stop(Stop, bool),
}

impl Addressed {
    pub fn of(session: &Session) -> Self {
        if session.notices.has_bad_link() {
            return Self::BadLink;
        }
        let workspace = session.workspaces.present().clone();
        match session.screen {
            Screen::Play | Screen::NullSets | Screen::Shapes => {
                Self::Workspace(session.screen, workspace)
            }
            Screen::Cube => Self::Cube(workspace, session.cube.view),
            Screen::Why => Self::Why(workspace, session.why.question.clone()),
            Screen::Worksheet => Self::Sheet(session.worksheet.sheet().clone()),
            Screen::Chessboard => Self::Round(session.chessboard.round().clone()),
            Screen::Lab => Self::Colouring(session.lab.colouring().clone()),
            Screen::Learn | Screen::Story => {
                Self::Stop(learn::attempt(session).stop, session.learn.is_presenting)
            }
        }
    }
}

impl Session {
    /// The fragment that reproduces what is on screen, but for a round's secrets.
    pub fn link(&self) -> String {
        let params = match self.screen {
            Screen::Play | Screen::NullSets | Screen::Shapes => workspace::write(self.workspace()),
            Screen::Cube => view::write(self.cube.view, workspace::write(self.workspace())),
            Screen::Why => question::write(
                &self.why.question,
                self.game().moves(),
                workspace::write(self.workspace()),
            ),
            Screen::Worksheet => self.worksheet.sheet().write(),
            Screen::Chessboard => round::write(self.chessboard.round()),
            Screen::Lab => colouring::write(self.lab.colouring(), Params::default()),
            Screen::Learn | Screen::Story => attempt::write_stop(learn::attempt(self).stop)
                .with_flag("present", self.learn.is_presenting),
        };
        link(self.screen, &params)
    }
}
