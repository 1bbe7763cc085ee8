//! What the picture shows, as values. `words` says them, for the screen and for a figure.

use super::Cube;
use crate::model::graph::{GraphLayout, GraphSummary, Layout, MAX_NEIGHBOURS, Subject, length_of};
use coincube_draw::colour::Colour;
use coincube_draw::graph::Part;
use coincube_draw::graph::paint::MAX_EDGES;
use coincube_solver::RoutesError;

/// A legend of more distances shows only some, evenly spaced.
const MAX_SWATCHES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caption {
    pub extent: Extent,
    pub arrangement: Arrangement,
    /// The edges are too many to draw from afar.
    pub needs_zoom: bool,
}

/// Which boards are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Every board, and they are one group.
    Whole {
        boards: usize,
    },
    Groups {
        boards: usize,
        groups: usize,
    },
    /// The marker's group, out of `all` boards.
    Group {
        boards: usize,
        all: usize,
    },
    /// What the moves that have been added can reach.
    Built {
        boards: usize,
        moves: usize,
    },
    /// `drawn` of the `all` boards that are one move away.
    Neighbours {
        drawn: usize,
        all: usize,
    },
    Routes {
        solutions: usize,
        moves: usize,
        boards: usize,
    },
    /// `drawn` of the `all` moves of one solution.
    Stretch {
        drawn: usize,
        all: usize,
    },
}

/// How to read the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Plain,
    /// It is being built, and can be walked as it is.
    Building,
    /// Cubes of cubes, whose parallel edges merge from afar.
    Nested,
    Fan {
        hides_corners: bool,
    },
    CoinAxes,
    /// `goals` of the corners are goals, and `other_groups` of the groups have none.
    Layers {
        goals: usize,
        other_groups: usize,
    },
    Upwards,
    /// Routes, on a board whose other views cannot be drawn.
    OnlyRoutes,
    SideSteps,
    TooLarge,
    NoRoutes(NoRoutes),
}

/// Why no shortest routes are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoutes {
    Searching,
    NotFound,
    AtGoal,
    Failed(RoutesError),
}

/// The one thing that colour means in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourKey {
    Moves,
    Distance {
        farthest: usize,
    },
    /// Along one solution, which may not be a shortest.
    MovesLeft {
        most: usize,
    },
}

impl ColourKey {
    pub fn of(graph: &GraphLayout) -> Self {
        match (graph.farthest(), &graph.subject) {
            (None, _) => Self::Moves,
            (Some(most), Subject::Stretch(_)) => Self::MovesLeft { most },
            (Some(farthest), _) => Self::Distance { farthest },
        }
    }

    /// Each shade with its number. Moves have little boards instead.
    pub fn swatches(self) -> Vec<(Colour, String)> {
        let (Self::Distance { farthest: last } | Self::MovesLeft { most: last }) = self else {
            return Vec::new();
        };
        let swatch = |moves: usize| (Colour::of_distance(moves, last), moves.to_string());
        (0..=last).step_by(last / MAX_SWATCHES + 1).map(swatch).collect()
    }
}

/// How large the whole graph is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphSize {
    TooLarge { coins: usize },
    Counted { boards: usize, edges: usize, groups: usize, moves: usize, rank: usize },
}

impl GraphSize {
    pub fn of(summary: &GraphSummary) -> Self {
        let Some(whole) = summary.axes().map(|axes| axes.whole()) else {
            return Self::TooLarge { coins: summary.coins() };
        };
        let Part { moves, dimensions: rank, components: groups, .. } = whole;
        let boards = whole.corners();
        Self::Counted { boards, edges: boards / 2 * moves, groups, moves, rank }
    }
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
    pub fn caption(&self, graph: &GraphLayout) -> Caption {
        let boards = graph.scene.corners();
        let built =
            (Extent::Built { boards, moves: graph.scene.moves.len() }, Arrangement::Building);
        let (extent, arrangement) = match &graph.subject {
            Subject::FirstMoves { .. } => built,
            Subject::Whole { .. } if self.view().built.is_some() => built,
            Subject::Whole { summary, part, layout } => {
                (extent_of(summary, *part), arrangement_of(graph, summary, *part, *layout))
            }
            Subject::Neighbourhood(now) => {
                let all = now.moves().all().len();
                let reason = match self.layout() {
                    Layout::Routes => Arrangement::NoRoutes(self.no_routes()),
                    _ => Arrangement::TooLarge,
                };
                (Extent::Neighbours { drawn: all.min(MAX_NEIGHBOURS), all }, reason)
            }
            Subject::Routes { routes, .. } => {
                let (solutions, moves) = (routes.solutions, length_of(routes));
                let is_small = self.summary().is_some_and(|summary| summary.axes().is_some());
                let arrangement =
                    if is_small { Arrangement::Upwards } else { Arrangement::OnlyRoutes };
                (Extent::Routes { solutions, moves, boards }, arrangement)
            }
            Subject::Stretch(stretch) => {
                let drawn = stretch.moves.len();
                let all = stretch.before + drawn + stretch.beyond;
                (Extent::Stretch { drawn, all }, Arrangement::SideSteps)
            }
        };
        let is_whole = matches!(graph.subject, Subject::Whole { .. });
        let needs_zoom = is_whole && !graph.scene.is_nested() && graph.scene.edges() > MAX_EDGES;
        Caption { extent, arrangement, needs_zoom }
    }
}

fn extent_of(summary: &GraphSummary, part: Part) -> Extent {
    let (boards, all) = (part.corners(), 1 << summary.coins());
    match part.components {
        1 if boards == all => Extent::Whole { boards },
        1 => Extent::Group { boards, all },
        groups => Extent::Groups { boards, groups },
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
        // Unless their number is a power of two, some of the directions sum to nothing.
        Layout::Rosette if part.dimensions > 1 => {
            Arrangement::Fan { hides_corners: !part.dimensions.is_power_of_two() }
        }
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
        _ if part.dimensions > 4 => Arrangement::Nested,
        _ => Arrangement::Plain,
    }
}
