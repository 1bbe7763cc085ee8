//! A graph's corners in space and its edges by move, before they are turned and projected.

use super::axes::{Axes, Part};
use super::projection::{Perspective, Projection};
use super::{Corner, MoveId};
use crate::colour::Colour;
use coincube_solver::Moves;
use glam::{Vec2, Vec4};

/// The spacing is the median gap at this many corners, or the least gap in a scene no larger.
const SPACING_SAMPLE: usize = 16;
/// Corners closer than this, in the unit ball, lie one behind the other.
const COINCIDENT: f32 = 1e-5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Within the unit ball, each about the middle of its own component.
    pub(super) places: Vec<Vec4>,
    /// Each has the same number of corners, in one run.
    pub(super) components: usize,
    /// The turn of the first view, to which the camera's is added.
    pub(super) first_turn: Vec2,
    pub(super) perspective: Perspective,
    /// Half the width and height that are kept for a component.
    pub(super) extent: Vec2,
    /// The usual gap between a corner and the nearest other, in the first view.
    pub(super) spacing: f32,
    /// In the nested layout, the length of an edge at each level, from the smallest cubes up.
    pub(super) levels: Vec<f32>,
    /// A corner of each layer, with the layer's name.
    pub(super) layers: Vec<(Corner, String)>,
    /// How many dimensions it can be turned in: 2, 3 or 4.
    pub space: usize,
    pub moves: Vec<MoveEdges>,
}

/// All the edges of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveEdges {
    pub id: MoveId,
    pub name: String,
    pub colour: Colour,
    pub is_diagonal: bool,
    pub(super) ends: Ends,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ends {
    /// From every corner, to the one whose number differs in these bits.
    Step(usize),
    Listed(Vec<[Corner; 2]>),
}

impl MoveEdges {
    /// Where the move leads from a corner, if that edge is in the scene.
    pub fn neighbour(&self, corner: Corner) -> Option<Corner> {
        match &self.ends {
            Ends::Step(step) => Some(corner ^ step),
            Ends::Listed(edges) => {
                let [from, to] = edges.iter().find(|ends| ends.contains(&corner))?;
                Some(if *from == corner { *to } else { *from })
            }
        }
    }

    /// In the nested layout, the level of the cubes whose edges these are. 0 is the smallest.
    pub(super) fn level(&self) -> Option<usize> {
        match self.ends {
            Ends::Step(step) if !self.is_diagonal => Some(step.ilog2() as usize / 3),
            _ => None,
        }
    }
}

impl Scene {
    pub fn corners(&self) -> usize {
        self.places.len()
    }

    pub fn edges(&self) -> usize {
        let count = |edges: &MoveEdges| match &edges.ends {
            Ends::Step(_) => self.corners() / 2,
            Ends::Listed(list) => list.len(),
        };
        self.moves.iter().map(count).sum()
    }

    /// Where a corner is, about the middle of its component.
    pub fn place(&self, corner: Corner) -> [f32; 4] {
        self.places[corner].to_array()
    }

    pub fn is_nested(&self) -> bool {
        !self.levels.is_empty()
    }

    /// The moves under headings: by the size of their cubes if it is nested, and then diagonals.
    pub fn legend(&self) -> Vec<(String, Vec<&MoveEdges>)> {
        let with = |wanted: &dyn Fn(&MoveEdges) -> bool| {
            self.moves.iter().filter(|it| wanted(it)).collect()
        };
        let mut groups: Vec<(String, Vec<&MoveEdges>)> = Vec::new();
        if self.levels.len() > 1 {
            for level in (0..self.levels.len()).rev() {
                groups.push((self.level_name(level), with(&|edges| edges.level() == Some(level))));
            }
        } else {
            groups.push(("Moves".into(), with(&|edges| !edges.is_diagonal)));
        }
        groups.push(("Short cuts".into(), with(&|edges| edges.is_diagonal)));
        groups.retain(|(_, members)| !members.is_empty());
        groups
    }

    fn level_name(&self, level: usize) -> String {
        match (level, self.levels.len()) {
            (0, _) => "Shortest edges".into(),
            (_, levels) if level + 1 == levels => "Longest edges".into(),
            (_, 3) => "Middle edges".into(),
            (_, levels) => {
                format!("{} longest", ["Second", "Third", "Fourth", "Fifth"][levels - level - 2])
            }
        }
    }

    /// The edges and components. A layout adds the places.
    pub(super) fn wired(moves: &Moves, axes: &Axes, part: Part) -> Self {
        let edges_of = |id: MoveId| MoveEdges {
            id,
            name: moves.name(id),
            colour: Colour::of_move(id),
            is_diagonal: axes.is_diagonal(id),
            ends: Ends::Step(axes.step(id)),
        };
        let moves = (0..part.moves).map(edges_of).collect();
        Self { components: part.components, moves, space: 3, ..Self::default() }
    }

    /// Scales the places into the unit ball, and measures the first view.
    pub(super) fn fitted(mut self) -> Self {
        let radius = self.places.iter().map(|place| place.length()).fold(0.001, f32::max);
        self.places.iter_mut().for_each(|place| *place /= radius);
        self.levels.iter_mut().for_each(|length| *length /= radius);

        let projection = Projection::new(self.first_turn, Vec2::ZERO, self.perspective);
        let points: Vec<Vec2> =
            self.places.iter().map(|&place| projection.project(place).at).collect();
        self.extent = points.iter().fold(Vec2::splat(0.1), |most, point| most.max(point.abs()));
        self.spacing = spacing(&points[..points.len() / self.components], self.space == 2);
        self
    }
}

/// A flat layout is evenly spread, so its least gap is the one to keep to.
fn spacing(points: &[Vec2], is_flat: bool) -> f32 {
    let gap_at = |point: &Vec2| {
        let squares = points.iter().map(|other| other.distance_squared(*point));
        squares.filter(|&square| square > COINCIDENT.powi(2)).fold(1.0, f32::min).sqrt()
    };
    let is_sampled = points.len() > SPACING_SAMPLE;
    // An odd stride does not keep to one face of a cube.
    let stride = if is_sampled { (points.len() / SPACING_SAMPLE) | 1 } else { 1 };
    let sample = points.iter().step_by(stride);
    let mut gaps: Vec<f32> = sample.map(gap_at).collect();
    gaps.sort_by(f32::total_cmp);
    gaps[if is_sampled && !is_flat { gaps.len() / 2 } else { 0 }]
}
