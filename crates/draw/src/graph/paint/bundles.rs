//! The edges of the nested layout, with detail that follows the zoom.
//!
//! **Idea.** A *block* of level n is a run of 8^n corners: a corner, a small cube, a cube of cubes,
//! and so on. All the edges of one move between two blocks are parallel, so from far away they are
//! drawn as one *bundle*, from the middle of one block to the middle of the other. As the camera
//! comes closer, a bundle splits into eight between the blocks of the next level down. Blocks too
//! small to see into are single dots, and a block that is out of view is never opened.
//!
//! **Cost.** It grows with what the picture has room for, and not with the graph.

use super::canvas::Canvas;
use super::edges::EdgeBatch;
use crate::graph::scene::Ends;
use crate::graph::shapes::HAIRLINE;
use crate::graph::{Corner, Dot, Drawing, MoveEdges, Scene, Shot};
use glam::Vec2;

/// A cube whose edges are shorter than this many pixels is one dot.
const MIN_EDGE: f32 = 6.0;
/// Once a level's edges are this long, longer edges reach each of its blocks separately.
const SPLIT_EDGE: f32 = 84.0;
/// Every corner gets all its own edges sooner, since the true graph is worth some crowding.
const SPLIT_SMALLEST_EDGE: f32 = 48.0;
/// An edge longer than this many widths of the picture is cut down to a stub.
const MAX_WHOLE_EDGE: f32 = 1.2;
/// A stub's length, as a share of the edges of the cube that it leaves.
const STUB: f32 = 0.3;
/// Diagonals cross everything, so together they are drawn from no more blocks than this.
const MAX_DIAGONAL_BLOCKS: usize = 160;
/// A lit move is drawn edge by edge from up to this many blocks.
const MAX_LIT_BLOCKS: usize = 1100;
/// A block's radius, over the length of its longest edges. The layout's header derives it.
const BLOCK_RADIUS: f32 = 1.16;
/// Blocks this many pixels outside the picture still count as in view.
const OVERHANG: f32 = 80.0;

/// The pixels of line that a split bundle, and a diagonal move, may have before they fade.
const SPLIT_INK: f32 = 1300.0;
const DIAGONAL_INK: f32 = 1100.0;

/// The blocks that are in view.
pub(super) struct VisibleBlocks<'a> {
    shot: &'a Shot,
    component_corners: usize,
    /// For each level, the length in pixels of the edges between its blocks.
    lengths: Vec<f32>,
    /// For each level, the first corner of each block, in rising order. Empty below the leaves.
    blocks: Vec<Vec<Corner>>,
    /// The level whose blocks are dots.
    leaf: usize,
}

pub(super) fn leaf_level(scene: &Scene, shot: &Shot) -> usize {
    let below_top = &scene.levels[..scene.levels.len().saturating_sub(1)];
    below_top.iter().take_while(|&length| length * shot.scale() < MIN_EDGE).count()
}

impl<'a> VisibleBlocks<'a> {
    /// `None` for any other layout.
    pub fn of(drawing: &Drawing, shot: &'a Shot) -> Option<Self> {
        let scene = &drawing.scene;
        if !scene.is_nested() {
            return None;
        }
        let mut visible = Self {
            shot,
            component_corners: scene.corners() / scene.components,
            lengths: scene.levels.iter().map(|length| length * shot.scale()).collect(),
            blocks: vec![Vec::new(); scene.levels.len()],
            leaf: leaf_level(scene, shot),
        };
        let mut parents: Vec<Corner> =
            (0..scene.corners()).step_by(visible.component_corners).collect();
        for level in (visible.leaf..scene.levels.len()).rev() {
            let children = |&first: &Corner| {
                (first..first + visible.size(level + 1)).step_by(visible.size(level))
            };
            let reach = visible.radius(level) + OVERHANG;
            let is_in_view = |&first: &Corner| shot.shows(visible.middle(first, level).at, reach);
            parents = parents.iter().flat_map(children).filter(is_in_view).collect();
            visible.blocks[level].clone_from(&parents);
        }
        Some(visible)
    }

    pub fn has_clusters(&self) -> bool {
        self.leaf > 0
    }

    pub fn leaves(&self) -> Vec<Corner> {
        self.blocks[self.leaf].clone()
    }

    pub fn leaf_centres(&self) -> Vec<Vec2> {
        self.blocks[self.leaf].iter().map(|&first| self.middle(first, self.leaf).at).collect()
    }

    /// How many corners a block has.
    fn size(&self, level: usize) -> usize {
        (1 << (3 * level)).min(self.component_corners)
    }

    fn radius(&self, level: usize) -> f32 {
        level.checked_sub(1).map_or(0.0, |within| BLOCK_RADIUS * self.lengths[within])
    }

    /// Halfway between a block's first corner and its last, which are opposite.
    fn middle(&self, first: Corner, level: usize) -> Dot {
        let [one, other] = [first, first + self.size(level) - 1].map(|at| self.shot.dots[at]);
        Dot { at: one.at.midpoint(other.at), near: one.near.midpoint(other.near) }
    }

    /// The level of the blocks that long edges join.
    fn split_level(&self) -> usize {
        if self.lengths[0] >= SPLIT_SMALLEST_EDGE {
            return 0;
        }
        self.lengths.iter().take_while(|&&length| length < SPLIT_EDGE).count()
    }

    /// The longest edges come first, so that small cubes lie on top.
    pub fn paint(&self, canvas: &mut Canvas) {
        let moves = &canvas.drawing.scene.moves;
        let diagonals = moves.iter().filter(|edges| edges.is_diagonal);
        let blocks_each = MAX_DIAGONAL_BLOCKS / diagonals.clone().count().max(1);
        let axes = moves.iter().rev().filter(|edges| !edges.is_diagonal);
        let is_lit = |edges: &&MoveEdges| canvas.drawing.lit_move == Some(edges.id);
        let lit = moves.iter().find(is_lit);
        let unlit: Vec<&MoveEdges> = diagonals.chain(axes).filter(|edges| !is_lit(edges)).collect();
        for edges in unlit {
            let level = match edges.level() {
                Some(own) => Some(own.min(self.split_level())),
                None => self.finest_level(blocks_each),
            };
            self.paint_move(canvas, edges, level);
        }
        if let Some(edges) = lit {
            let finest = self.finest_level(MAX_LIT_BLOCKS).unwrap_or(self.leaf);
            self.paint_move(canvas, edges, Some(finest.min(edges.level().unwrap_or(finest))));
        }
    }

    fn finest_level(&self, most_blocks: usize) -> Option<usize> {
        (self.leaf..self.blocks.len()).find(|&level| self.blocks[level].len() <= most_blocks)
    }

    /// Draws a move's edges between the blocks of `level`.
    fn paint_move(&self, canvas: &mut Canvas, edges: &MoveEdges, level: Option<usize>) {
        let (Ends::Step(step), Some(level)) = (&edges.ends, level) else { return };
        let step = step & !(self.size(level) - 1);
        // From this far, a diagonal may lie within a block, or along an axis.
        let least_axes = if edges.is_diagonal { 2 } else { 1 };
        if level < self.leaf || step.count_ones() < least_axes {
            return;
        }
        let own_level = step.ilog2() as usize / 3;
        let length = self.lengths[own_level];
        let is_lit = canvas.drawing.lit_move == Some(edges.id);
        let is_stub =
            length > MAX_WHOLE_EDGE * self.shot.size.max_element() && own_level > level && !is_lit;
        let reach = if is_stub { STUB * self.lengths[level] / length } else { 1.0 };

        let mut batch = EdgeBatch::default();
        let blocks = &self.blocks[level];
        for &first in blocks {
            let other = first ^ step;
            if is_stub || first < other || blocks.binary_search(&other).is_err() {
                let [from, to] = [first, other].map(|block| self.middle(block, level));
                batch.add(from, Dot { at: from.at.lerp(to.at, reach), ..to });
            }
        }

        if edges.is_diagonal {
            batch.paint(canvas, edges, HAIRLINE, batch.opacity_for(canvas, DIAGONAL_INK));
        } else if own_level == level {
            if level > self.leaf {
                batch.paint_glow(canvas, edges, (length / 22.0).min(10.0));
            }
            let width =
                if length < 2.0 * MIN_EDGE { HAIRLINE } else { (length / 50.0).clamp(1.3, 3.5) };
            batch.paint(canvas, edges, width, 1.0);
        } else {
            let width = if batch.len() > 16 || is_stub { HAIRLINE } else { 1.5 };
            batch.paint(canvas, edges, width, batch.opacity_for(canvas, SPLIT_INK));
        }
    }
}
