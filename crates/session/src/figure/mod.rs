//! The one exporter: a dialog that previews a figure, and saves it as SVG or PNG.

mod coins;
mod graph;

pub use coins::{lacks_solution, subjects};

use crate::effect::{Effect, Effects};
use crate::notice::Notice;
use crate::{Dialog, Screen, Session};
use coincube_draw::colour::Theme;
use coincube_draw::graph::Camera;
use coincube_draw::picture::Picture;

const MAX_CAPTION_CHARS: usize = 400;
/// A legend of more moves would be larger than its picture.
pub const MAX_LEGEND_MOVES: usize = 48;
/// A coin is then 200 pixels wide.
const COINS_PNG_SCALE: f64 = 2.0;
/// Eight inches at 300 dots to the inch.
const MIN_GRAPH_PNG_SIDE: f64 = 2400.0;

#[derive(Clone, Debug, PartialEq)]
pub enum FigureAction {
    /// Opens the dialog on the graph, with the camera as it is now, which only the view knows.
    Open(Camera),
    /// Opens it on the first of the screen's [`subjects`].
    OpenOnCoins,
    Subject(Subject),
    Theme(Theme),
    BlackAndWhite(bool),
    Marker(bool),
    Caption(String),
    Save(Format),
    /// Without the dialog.
    SaveAtOnce(Subject, Format),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Board,
    /// Every move.
    Map,
    /// All of the solution on show, however much of it has been played.
    Solution,
    /// The same, with a panel for each move.
    Strip,
    /// The set on the workbench.
    Set,
    /// The null sets that are kept.
    Sheet,
    Graph,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FigureOptions {
    pub subject: Subject,
    camera: Camera,
    pub theme: Theme,
    pub is_black_and_white: bool,
    /// `None` if the figure has no marker.
    pub has_marker: Option<bool>,
    /// Under a graph, and over coins.
    pub caption: String,
    is_caption_typed: bool,
}

/// A figure on its way to a file.
#[derive(Clone, Debug, PartialEq)]
pub struct FigureFile {
    pub name: String,
    pub format: Format,
    pub picture: Picture,
    /// How much to enlarge a PNG, if that does not make it too large.
    pub scale: f64,
}

pub(crate) fn update(session: &mut Session, action: FigureAction, effects: &mut Effects) {
    let mut options = match (&action, &session.dialog) {
        (&FigureAction::Open(camera), _) => {
            FigureOptions { camera, ..opened(session, Subject::Graph) }
        }
        (FigureAction::OpenOnCoins, _) => opened(session, subjects(session)[0]),
        (&FigureAction::SaveAtOnce(subject, format), _) => {
            return save(session, &first_options(session, subject), format, effects);
        }
        (_, Some(Dialog::Figure(options))) => options.clone(),
        _ => return,
    };
    match action {
        FigureAction::Subject(subject) if subjects(session).contains(&subject) => {
            options.subject = subject;
        }
        FigureAction::Theme(theme) => options.theme = theme,
        FigureAction::BlackAndWhite(is_so) => options.is_black_and_white = is_so,
        FigureAction::Marker(is_shown) => options.has_marker = options.has_marker.map(|_| is_shown),
        FigureAction::Caption(text) => {
            options.caption = text.chars().take(MAX_CAPTION_CHARS).collect();
            options.is_caption_typed = true;
        }
        FigureAction::Save(format) => save(session, &options, format, effects),
        _ => {}
    }
    session.last_figure = Some(options.clone());
    session.dialog = Some(Dialog::Figure(options));
}

fn first_options(session: &Session, subject: Subject) -> FigureOptions {
    let is_graph = subject == Subject::Graph;
    FigureOptions {
        subject,
        camera: Camera::default(),
        theme: Theme::Light,
        is_black_and_white: false,
        has_marker: (is_graph && session.screen == Screen::Cube).then_some(true),
        caption: match session.screen {
            _ if is_graph => graph::first_caption(session),
            Screen::Play => session.game().title().into(),
            _ => session.game().lasting_title().into(),
        },
        is_caption_typed: false,
    }
}

/// The last choices stand, since people close the dialog to adjust what it shows.
fn opened(session: &Session, subject: Subject) -> FigureOptions {
    let first = first_options(session, subject);
    let Some(last) = session.last_figure.clone() else { return first };
    let caption = if last.is_caption_typed { last.caption.clone() } else { first.caption };
    FigureOptions { subject, caption, ..last }
}

/// The figure that the dialog shows and saves, unless its subject has gone.
pub fn picture(session: &Session, options: &FigureOptions) -> Result<Picture, Notice> {
    match options.subject {
        Subject::Graph => Ok(graph::picture(session, options)),
        _ => coins::picture(session, options),
    }
}

fn save(session: &mut Session, options: &FigureOptions, format: Format, effects: &mut Effects) {
    let picture = match picture(session, options) {
        Ok(picture) => picture,
        Err(why_not) => return session.notices.post(why_not),
    };
    let stem = match options.subject {
        Subject::Board => "board",
        Subject::Map => "moves",
        Subject::Solution => "solution",
        Subject::Strip => "steps",
        Subject::Set => "set",
        Subject::Sheet => "null-sets",
        Subject::Graph if session.screen == Screen::Lab => "plan",
        Subject::Graph => "cube",
    };
    let name = format!("coincube-{stem}.{}", if format == Format::Svg { "svg" } else { "png" });
    let scale = match options.subject {
        Subject::Graph => MIN_GRAPH_PNG_SIDE / picture.width.min(picture.height) as f64,
        _ => COINS_PNG_SCALE,
    };
    effects.push(Effect::SaveFigure(Box::new(FigureFile { name, format, picture, scale })));
    if format == Format::Png {
        session.notices.post(Notice::DrawingPng);
    }
}
