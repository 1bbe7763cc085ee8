//! The one exporter: a dialog that previews a figure, and saves it as SVG or PNG.

mod chessboard;
mod coins;
mod graph;
mod plan;

pub use chessboard::ChessboardFigures;
pub use coins::{CoinFigures, can_be_mapped};
pub use graph::GraphFigure;

use super::{Context, Effect};
use crate::model::notice::Notice;
use crate::model::painting::{Cubes, Painting};
use coincube_draw::colour::Theme;
use coincube_draw::graph::Camera;
use coincube_draw::picture::{Picture, Style};
use coincube_formats::TextLimit;
use coincube_solver::Board;

/// A coin is then at least 200 pixels wide.
const MIN_COINS_PNG_SCALE: f64 = 2.0;
/// Eight inches at 300 dots to the inch.
const PNG_SIDE: f64 = 2400.0;

#[derive(Clone, Debug, PartialEq)]
pub enum FigureAction {
    /// Opens the dialog on the first of the screen's subjects.
    Open,
    Subject(Subject),
    Theme(Theme),
    BlackAndWhite(bool),
    PlainGrid(bool),
    Marker(bool),
    Caption(String),
    Save(Format),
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
    /// The sets that a challenge gives, in the setter's groups.
    Given,
    Graph,
    Plan(Cubes),
    Chessboard,
    Regions,
}

impl Subject {
    /// Whether it is drawn as a graph, with a caption beneath and a choice of theme.
    pub fn is_graph(self) -> bool {
        matches!(self, Self::Graph | Self::Plan(Cubes::One | Cubes::EachKey | Cubes::Stacked))
    }

    /// Whether it shows moves that a plain grid of letters can stand for.
    fn has_moves(self) -> bool {
        matches!(self, Self::Map | Self::Solution | Self::Set | Self::Sheet | Self::Given)
    }

    fn file_stem(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Map => "moves",
            Self::Solution => "solution",
            Self::Strip => "steps",
            Self::Set => "set",
            Self::Sheet => "null-sets",
            Self::Given => "challenge",
            Self::Graph => "cube",
            Self::Plan(Cubes::One) => "plan",
            Self::Plan(Cubes::Map) => "plan-map",
            Self::Plan(Cubes::EachKey) => "plan-by-key",
            Self::Plan(Cubes::Stacked) => "plan-stacked",
            Self::Chessboard => "chessboard",
            Self::Regions => "regions",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FigureOptions {
    pub subject: Subject,
    pub theme: Theme,
    pub is_black_and_white: bool,
    /// The column's notation: moves as letters in a plain grid.
    pub is_plain_grid: bool,
    /// `None` if the figure has no marker.
    pub has_marker: Option<bool>,
    /// Under a graph, and over coins.
    pub caption: String,
    is_caption_typed: bool,
    /// The board that was on show. A caption that was typed for it suits no other.
    board: Board,
}

impl FigureOptions {
    fn style(&self) -> Style {
        if self.is_black_and_white { Style::Print } else { Style::Colour }
    }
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
    Plan(Painting, Camera),
    Chessboard(Box<ChessboardFigures>),
}

impl FigureSource {
    pub fn subjects(&self) -> Vec<Subject> {
        match self {
            Self::Coins(coins) => coins.subjects(),
            Self::Graph(_) => vec![Subject::Graph],
            Self::Plan(painting, _) => {
                plan::ways_to_draw(painting).into_iter().map(Subject::Plan).collect()
            }
            Self::Chessboard(chessboard) => chessboard.subjects(),
        }
    }

    pub fn offers_plain_grid(&self, subject: Subject) -> bool {
        subject.has_moves() && matches!(self, Self::Coins(coins) if coins.has_letters())
    }

    /// The figure that the dialog shows and saves, unless its subject has gone.
    pub fn picture(&self, options: &FigureOptions) -> Result<Picture, Notice> {
        Ok(match (self, options.subject) {
            (Self::Coins(coins), _) => coins.picture(options)?,
            (Self::Graph(graph), _) => graph.picture(options),
            (Self::Plan(painting, camera), Subject::Plan(cubes)) => {
                plan::picture(painting, cubes, *camera, options)
            }
            (Self::Plan(painting, camera), _) => {
                plan::picture(painting, painting.cubes, *camera, options)
            }
            (Self::Chessboard(chessboard), _) => chessboard.picture(options),
        })
    }

    fn first_options(&self, subject: Subject) -> FigureOptions {
        let (caption, has_marker, board) = match self {
            Self::Coins(coins) => {
                (coins.game.title().into(), None, coins.game.start().board().clone())
            }
            Self::Graph(graph) => {
                (graph.caption.clone(), graph.has_marker().then_some(true), graph.board.clone())
            }
            Self::Plan(painting, _) => {
                let cubes = if let Subject::Plan(cubes) = subject { cubes } else { painting.cubes };
                (plan::caption(painting, cubes), None, painting.colouring.coins_at(0))
            }
            Self::Chessboard(chessboard) => (chessboard.caption(), None, chessboard.board.clone()),
        };
        FigureOptions {
            subject,
            theme: Theme::Light,
            is_black_and_white: false,
            is_plain_grid: false,
            has_marker,
            caption,
            is_caption_typed: false,
            board,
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
            is_plain_grid: last.is_plain_grid,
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
        let mut options = if action == FigureAction::Open { self.reopened(context) } else { open? };
        match action {
            FigureAction::Subject(subject) if self.subjects().contains(&subject) => {
                options.subject = subject;
                if !options.is_caption_typed {
                    options.caption = self.first_options(subject).caption;
                }
            }
            FigureAction::Theme(theme) => options.theme = theme,
            FigureAction::BlackAndWhite(is_so) => options.is_black_and_white = is_so,
            FigureAction::PlainGrid(is_so) => options.is_plain_grid = is_so,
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
        let stem = options.subject.file_stem();
        let name = format!("coincube-{stem}.{}", if format == Format::Svg { "svg" } else { "png" });
        let scale = if options.subject.is_graph() {
            PNG_SIDE / picture.width.min(picture.height) as f64
        } else {
            // A whole number keeps the cells of a large board on whole pixels.
            (PNG_SIDE / picture.width.max(picture.height) as f64).ceil().max(MIN_COINS_PNG_SCALE)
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
