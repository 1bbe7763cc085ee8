//! The one exporter: a dialog that previews a figure, and saves it as SVG or PNG.

mod coins;
mod graph;

pub use coins::{CoinFigures, can_be_mapped};
pub use graph::GraphFigure;

use super::{Context, Effect};
use crate::model::notice::Notice;
use coincube_draw::colour::Theme;
use coincube_draw::graph::Camera;
use coincube_draw::picture::Picture;
use coincube_formats::TextLimit;
use coincube_solver::Board;

/// A coin is then at least 200 pixels wide.
const MIN_COINS_PNG_SCALE: f64 = 2.0;
/// Eight inches at 300 dots to the inch.
const PNG_SIDE: f64 = 2400.0;

#[derive(Clone, Debug, PartialEq)]
pub enum FigureAction {
    /// Opens the dialog on the graph, with the camera as it is now, which only the view knows.
    Open(Camera),
    /// Opens it on the first of the screen's subjects.
    OpenOnCoins,
    Subject(Subject),
    Theme(Theme),
    BlackAndWhite(bool),
    Marker(bool),
    Caption(String),
    Save(Format),
    /// Saves a figure without the dialog.
    SaveAtOnce(Subject, Format),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Board,
    /// Every move.
    Map,
    /// All of the solution on show, however much of it has been played.
    Solution,
    /// The solution on show, with a panel for each move.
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
    /// The board that was on show. A caption that was typed for it suits no other.
    board: Board,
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

/// What the screen on show can make figures of.
#[derive(Clone)]
pub enum FigureSource {
    Coins(Box<CoinFigures>),
    Graph(Box<GraphFigure>),
}

impl FigureSource {
    pub fn subjects(&self) -> Vec<Subject> {
        match self {
            Self::Coins(coins) => coins.subjects(),
            Self::Graph(_) => vec![Subject::Graph],
        }
    }

    /// The figure that the dialog shows and saves, unless its subject has gone.
    pub fn picture(&self, options: &FigureOptions) -> Result<Picture, Notice> {
        match self {
            Self::Coins(coins) => coins.picture(options),
            Self::Graph(graph) => Ok(graph.picture(options)),
        }
    }

    fn first_options(&self, subject: Subject) -> FigureOptions {
        let (caption, has_marker, board) = match self {
            Self::Coins(coins) => (coins.game.title(), None, coins.game.start().board()),
            Self::Graph(graph) => {
                (graph.caption.as_str(), graph.has_marker().then_some(true), &graph.board)
            }
        };
        FigureOptions {
            subject,
            camera: Camera::default(),
            theme: Theme::Light,
            is_black_and_white: false,
            has_marker,
            caption: caption.into(),
            is_caption_typed: false,
            board: board.clone(),
        }
    }

    /// The last choices stand, since people close the dialog to adjust what it shows.
    fn reopened(&self, context: &Context) -> FigureOptions {
        let first = self.first_options(self.subjects()[0]);
        let Some(last) = context.controls.last_figure.clone() else { return first };
        if last.is_caption_typed && last.board == first.board {
            return FigureOptions { subject: first.subject, ..last };
        }
        let has_marker = first.has_marker.map(|_| last.has_marker.unwrap_or(true));
        FigureOptions {
            theme: last.theme,
            is_black_and_white: last.is_black_and_white,
            has_marker,
            ..first
        }
    }

    /// `open` is what the dialog shows, if it is open. Returns what it is to show next.
    pub(crate) fn update(
        &self,
        action: FigureAction,
        open: Option<FigureOptions>,
        context: &mut Context,
    ) -> Option<FigureOptions> {
        let mut options = match action {
            FigureAction::Open(camera) => FigureOptions { camera, ..self.reopened(context) },
            FigureAction::OpenOnCoins => self.reopened(context),
            FigureAction::SaveAtOnce(subject, format) => {
                self.save(&self.first_options(subject), format, context);
                return open;
            }
            _ => open?,
        };
        match action {
            FigureAction::Subject(subject) if self.subjects().contains(&subject) => {
                options.subject = subject
            }
            FigureAction::Theme(theme) => options.theme = theme,
            FigureAction::BlackAndWhite(is_so) => options.is_black_and_white = is_so,
            FigureAction::Marker(is_shown) => {
                options.has_marker = options.has_marker.map(|_| is_shown)
            }
            FigureAction::Caption(text) => {
                options.caption = TextLimit::Caption.apply(&text);
                options.is_caption_typed = true;
            }
            FigureAction::Save(format) => self.save(&options, format, context),
            _ => {}
        }
        context.controls.last_figure = Some(options.clone());
        Some(options)
    }

    fn save(&self, options: &FigureOptions, format: Format, context: &mut Context) {
        let picture = match self.picture(options) {
            Ok(picture) => picture,
            Err(why_not) => return context.notices.post(why_not),
        };
        let stem = match (self, options.subject) {
            (Self::Graph(graph), _) => graph.file_stem,
            (_, Subject::Board | Subject::Graph) => "board",
            (_, Subject::Map) => "moves",
            (_, Subject::Solution) => "solution",
            (_, Subject::Strip) => "steps",
            (_, Subject::Set) => "set",
            (_, Subject::Sheet) => "null-sets",
        };
        let name = format!("coincube-{stem}.{}", if format == Format::Svg { "svg" } else { "png" });
        let scale = match self {
            Self::Graph(_) => PNG_SIDE / picture.width.min(picture.height) as f64,
            // A whole number keeps the cells of a large board on whole pixels.
            Self::Coins(_) => (PNG_SIDE / picture.width.max(picture.height) as f64)
                .ceil()
                .max(MIN_COINS_PNG_SCALE),
        };
        context.effects.push(Effect::SaveFigure(Box::new(FigureFile {
            name,
            format,
            picture,
            scale,
        })));
        if format == Format::Png {
            context.notices.post(Notice::DrawingPng);
        }
    }
}
