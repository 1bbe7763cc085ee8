//! A graph's corners in space and its edges by move, before they are turned and projected.

use super::axes::{Axes, Part};
use super::projection::{Perspective, Projection};
use super::{Corner, MoveId, sort_by_number};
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
    /// A move that changes the bits `step` of every corner's number.
    pub(super) fn across_cube(moves: &Moves, id: MoveId, step: usize, is_diagonal: bool) -> Self {
        let colour = Colour::of_move(id);
        Self { id, name: moves.name(id), colour, is_diagonal, ends: Ends::Step(step) }
    }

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

    /// A null set in the order that opens its loop widest in the first view, from `start`. Each
    /// step along an axis turns further the same way, and the diagonals come last. `None` if its
    /// edges are not all in the scene.
    pub fn as_loop(&self, start: Corner, set: &[MoveId]) -> Option<Vec<MoveId>> {
        let projection = Projection::new(self.first_turn, Vec2::ZERO, self.perspective);
        let at = |corner: Corner| projection.project(self.places[corner]).at;
        let mut steps: Vec<(MoveId, Vec2)> = Vec::new();
        let mut diagonals = Vec::new();
        for &id in set {
            let edges = self.moves.iter().find(|edges| edges.id == id)?;
            let step = at(edges.neighbour(start)?) - at(start);
            if edges.is_diagonal { diagonals.push(id) } else { steps.push((id, step)) }
        }
        let across: Vec2 = steps.iter().map(|(_, step)| step).sum();
        // It rises with the angle from `across`, from a half turn one way to a half turn the other.
        let turn = |step: Vec2| {
            let cosine = across.normalize_or_zero().dot(step.normalize_or_zero());
            (1.0 - cosine).copysign(across.perp_dot(step))
        };
        let mut order: Vec<usize> = (0..steps.len()).collect();
        sort_by_number(&mut order, &|place| turn(steps[place].1));
        Some(order.into_iter().map(|place| steps[place].0).chain(diagonals).collect())
    }

    /// The edges and components. A layout adds the places.
    pub(super) fn wired(moves: &Moves, axes: &Axes, part: Part) -> Self {
        let edges_of = |id| MoveEdges::across_cube(moves, id, axes.step(id), axes.is_diagonal(id));
        Self::of_cubes((0..part.moves).map(edges_of).collect(), part.components)
    }

    pub(super) fn of_cubes(moves: Vec<MoveEdges>, components: usize) -> Self {
        Self { components, moves, space: 3, ..Self::default() }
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
    let gaps: Vec<f32> = sample.map(gap_at).collect();
    let mut order: Vec<usize> = (0..gaps.len()).collect();
    sort_by_number(&mut order, &|place| gaps[place]);
    gaps[order[if is_sampled && !is_flat { gaps.len() / 2 } else { 0 }]]
}
