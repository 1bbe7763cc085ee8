//! Figures of the cube, and of the lab's cubes.

use super::FigureOptions;
use coincube_draw::colour::Colour;
use coincube_draw::graph::Drawing;
use coincube_draw::graph::figure::Figure;
use coincube_draw::picture::Picture;
use coincube_solver::{Board, Moves};
use std::sync::Arc;

/// A graph as a screen offers it, before the user's choices.
#[derive(Clone)]
pub struct GraphFigure {
    /// The shape that the graph belongs to.
    pub(crate) board: Board,
    pub(crate) caption: String,
    /// Each with its title.
    pub(crate) panels: Vec<(String, Drawing)>,
    /// The moves for the legend, if it has them.
    pub(crate) moves: Option<Arc<Moves>>,
    pub(crate) swatch_title: &'static str,
    pub(crate) swatches: Vec<(Colour, String)>,
}

impl GraphFigure {
    pub(super) fn has_marker(&self) -> bool {
        self.panels.iter().any(|(_, drawing)| drawing.marker.is_some())
    }

    pub(super) fn picture(&self, options: &FigureOptions) -> Picture {
        let Self { mut panels, moves, swatch_title, swatches, .. } = self.clone();
        for (_, drawing) in &mut panels {
            match options.has_marker {
                Some(true) => {
                    drawing.landmarks.extend(drawing.marker.map(|corner| (corner, "here".into())))
                }
                Some(false) => drawing.hide_marker(),
                None => {}
            }
        }
        let caption = options.caption.clone();
        Figure { panels, moves, swatch_title, swatches, caption, theme: options.theme }.picture()
    }
}
