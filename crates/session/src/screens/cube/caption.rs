//! What the picture shows, as values. `words` says them, for the screen and for a figure.

use super::Cube;
use crate::model::graph::{GraphLayout, GraphSummary, Layout, MAX_NEIGHBOURS, Subject};
use coincube_draw::graph::paint::MAX_EDGES;
use coincube_draw::graph::{Axes, Part};
use coincube_solver::RoutesError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    pub title: Title,
    pub key: PictureKey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Title {
    Groups {
        boards: usize,
        groups: usize,
    },
    /// One group. A short cut is a move that other moves can stand in for.
    Cube {
        dimensions: usize,
        short_cuts: usize,
    },
    Neighbours,
    Routes,
}

/// How to read the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureKey {
    pub arrangement: Arrangement,
    /// The edges are too many to draw from afar.
    pub needs_zoom: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Plain,
    SeparateGroups,
    /// Cubes of cubes, with this many dimensions in all.
    Nested(usize),
    Fan {
        directions: usize,
        hides_corners: bool,
    },
    CoinAxes,
    /// `goals` of the corners are goals, and `other_groups` of the groups have none.
    Layers {
        goals: usize,
        other_groups: usize,
    },
    /// `drawn` of the `all` boards that are one move away.
    Neighbours {
        drawn: usize,
        all: usize,
    },
    Routes(RoutesDrawn),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoutesDrawn {
    Searching,
    NotFound,
    AtGoal,
    Found { solutions: usize, moves: usize, boards: usize },
    Failed(RoutesError),
}

/// How large the whole graph is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphSize {
    TooLarge { coins: usize },
    Counted { boards: usize, edges: usize, groups: usize, is_one_group_drawn: bool },
}

/// Of the boards that have a solution, `boards` take `moves`, and none takes more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorstCase {
    pub moves: usize,
    pub boards: usize,
}

impl WorstCase {
    pub fn of(summary: &GraphSummary) -> Option<Self> {
        let moves = summary.worst()?;
        Some(Self { moves, boards: summary.distances()?.counts[moves] })
    }
}

impl Cube {
    pub fn heading(&self, graph: &GraphLayout) -> Heading {
        let (title, arrangement) = match &graph.subject {
            Subject::Whole { summary, part, layout } => {
                (title_of(*part), arrangement_of(graph, summary, *part, *layout))
            }
            Subject::Neighbourhood(now) => {
                let all = now.moves().all().len();
                (Title::Neighbours, Arrangement::Neighbours { drawn: all.min(MAX_NEIGHBOURS), all })
            }
            Subject::Routes { .. } => (Title::Routes, Arrangement::Routes(self.routes_drawn())),
        };
        let is_whole = matches!(graph.subject, Subject::Whole { .. });
        let needs_zoom = is_whole && !graph.scene.is_nested() && graph.scene.edges() > MAX_EDGES;
        Heading { title, key: PictureKey { arrangement, needs_zoom } }
    }

    pub fn graph_size(&self, summary: &GraphSummary) -> GraphSize {
        let Some(whole) = summary.axes().map(Axes::whole) else {
            return GraphSize::TooLarge { coins: summary.coins() };
        };
        let is_one_group_drawn = self.graph().is_some_and(|graph| match graph.subject {
            Subject::Whole { part, .. } => {
                part.components < whole.components && part.dimensions == whole.dimensions
            }
            _ => false,
        });
        let boards = whole.corners();
        let edges = boards / 2 * whole.moves;
        GraphSize::Counted { boards, edges, groups: whole.components, is_one_group_drawn }
    }
}

fn title_of(part: Part) -> Title {
    if part.components > 1 {
        Title::Groups { boards: part.corners(), groups: part.components }
    } else {
        Title::Cube { dimensions: part.dimensions, short_cuts: part.moves - part.dimensions }
    }
}

fn arrangement_of(
    graph: &GraphLayout,
    summary: &GraphSummary,
    part: Part,
    layout: Layout,
) -> Arrangement {
    let puzzle = summary.shape();
    match layout {
        Layout::Rosette if part.dimensions > 1 => Arrangement::Fan {
            directions: part.dimensions,
            // Some of the directions then sum to nothing.
            hides_corners: !part.dimensions.is_power_of_two(),
        },
        Layout::Hypercube if puzzle.moves().all().iter().any(|each| each.cells.len() > 1) => {
            Arrangement::CoinAxes
        }
        Layout::Rosette | Layout::Hypercube => Arrangement::Plain,
        Layout::Layers if summary.distances().is_some() => {
            let corners =
                puzzle.goal_boards().into_iter().filter_map(|goal| graph.corner_of(&goal));
            let mut groups: Vec<usize> = corners.map(|corner| corner >> part.dimensions).collect();
            let goals = groups.len();
            groups.dedup();
            Arrangement::Layers { goals, other_groups: part.components - groups.len() }
        }
        // Until the distances have come, Layers is drawn nested too.
        _ if part.components > 1 => Arrangement::SeparateGroups,
        _ if part.dimensions > 3 => Arrangement::Nested(part.dimensions),
        _ => Arrangement::Plain,
    }
}
