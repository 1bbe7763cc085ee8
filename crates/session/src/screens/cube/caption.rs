//! What the picture shows, in words. They serve the screen, screen readers and a figure's caption.

use super::Cube;
use crate::model::graph::{GraphLayout, Layout, MAX_NEIGHBOURS, Subject};
use crate::model::words::{article_before, capitalised, grouped};
use coincube_draw::graph::Part;
use coincube_draw::graph::paint::MAX_EDGES;
use coincube_solver::counted;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// As in "A 9-cube".
    pub title: String,
    /// A sentence on how to read the picture.
    pub key: String,
}

/// As in "a square" or "an 8-cube".
pub(super) fn cube_name(dimensions: usize) -> String {
    const SMALL: [&str; 5] = ["a point", "a line", "a square", "a cube", "a tesseract"];
    let article = article_before(&dimensions.to_string());
    SMALL.get(dimensions).map_or_else(|| format!("{article} {dimensions}-cube"), |&it| it.into())
}

impl Cube {
    pub fn heading(&self, graph: &GraphLayout) -> Heading {
        match &graph.subject {
            Subject::Whole { part, layout, .. } => {
                let mut key = key_to(*layout, *part, graph);
                if !graph.scene.is_nested() && graph.scene.edges() > MAX_EDGES {
                    key += " Its edges show from closer up.";
                }
                Heading { title: whole_title(*part), key }
            }
            Subject::Neighbourhood(now) => {
                let key = if now.moves().all().len() > MAX_NEIGHBOURS {
                    format!("The first {MAX_NEIGHBOURS} of the boards one move away")
                } else {
                    "The boards one move away".into()
                };
                Heading {
                    title: "Neighbours".into(),
                    key: key + ", with the tails that each gains or loses.",
                }
            }
            Subject::Routes { .. } => {
                Heading { title: "My shortest routes".into(), key: self.describe_routes() }
            }
        }
    }
}

fn whole_title(part: Part) -> String {
    if part.components > 1 {
        return format!(
            "{} boards in {} groups",
            grouped(part.corners()),
            grouped(part.components)
        );
    }
    let mut title = cube_name(part.dimensions);
    if part.moves > part.dimensions {
        title += &format!(" with {}", counted(part.moves - part.dimensions, "short cut"));
    }
    capitalised(title)
}

fn key_to(layout: Layout, part: Part, graph: &GraphLayout) -> String {
    const PLAIN: &str = "Each corner is a board, and each move is a direction.";
    let is_one_coin = |subject: &Subject| match subject {
        Subject::Whole { summary, .. } => {
            summary.shape().moves().all().iter().all(|it| it.cells.len() == 1)
        }
        _ => false,
    };
    match layout {
        Layout::Nested if part.components > 1 => {
            format!("{PLAIN} No move leads from one group to another.")
        }
        Layout::Nested if part.dimensions > 3 => nesting(part.dimensions),
        Layout::Rosette if part.dimensions > 1 => {
            // Some of the directions then sum to nothing.
            let has_overlaps = !part.dimensions.is_power_of_two();
            let overlaps = if has_overlaps { " Head on, some corners hide others." } else { "" };
            format!("Its {} directions, fanned out evenly.{overlaps}", part.dimensions)
        }
        Layout::Hypercube if !is_one_coin(&graph.subject) => {
            "Here each coin is a direction, so the moves cut across.".into()
        }
        Layout::Layers => "The goal is at the top, and each layer is one move further.".into(),
        _ => PLAIN.into(),
    }
}

/// As in "Two cubes of cubes: 1 + 3 + 3 dimensions."
fn nesting(dimensions: usize) -> String {
    let levels_below_top = (dimensions - 1) / 3;
    let top = dimensions - 3 * levels_below_top;
    let (outermost, nestings) = match top {
        1 => ("Two cubes", levels_below_top - 1),
        2 => ("A square", levels_below_top),
        _ => ("A cube", levels_below_top),
    };
    let threes = "\u{a0}+\u{a0}3".repeat(levels_below_top);
    let dots = if levels_below_top > 2 { " From afar, each dot is more cubes." } else { "" };
    format!("{outermost}{}: {top}{threes} dimensions.{dots}", " of cubes".repeat(nestings))
}
