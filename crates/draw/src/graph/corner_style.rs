//! How large corners are drawn, and in which form.
//!
//! A shot needs this to leave room for the corners, and painting needs it to draw them.

use super::drawing::Drawing;
use crate::picture::{CELL, Table};
use glam::Vec2;
use std::ops::RangeInclusive;

/// In a scene this small, every corner is detailed, even if it hides another.
pub(super) const ALWAYS_DETAILED: usize = 36;
/// Past this gap in pixels, as on a projector, the corners of such a scene grow with it.
const ROOMY_SPACING: f32 = 150.0;
const MAX_GROWTH: f32 = 2.2;
/// The gap in pixels at which a corner becomes a disc with a figure on it.
const MIN_DISC_SPACING: f32 = 26.0;
/// The most of the gap between corners that a little board takes.
const BOARD_SHARE: f32 = 0.74;
/// The pixels that a little board gives a coin, at least and at most.
const MIN_CELL: f32 = 3.2;
const MAX_CELL: f32 = 19.0;
/// A small board stops growing at this width, which leaves its edges room.
const MAX_SMALL_BOARD: f32 = 54.0;
/// A larger one stops at this many pixels to a coin.
const LEGIBLE_CELL: f32 = 11.0;
/// A board this many pixels wide is worth showing, however small its coins are.
const LARGE_BOARD: f32 = 56.0;
/// The room round a board's coins, in cells.
pub(super) const BORDER: f32 = 0.6;
/// The pixels that a tag gives a coin or a pip.
const TAG_CELL: RangeInclusive<f32> = 13.0..=30.0;

/// How a corner with room round it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum CornerStyle {
    /// With its radius.
    Dot(f32),
    Disc(f32),
    Board {
        cell: f32,
        half: Vec2,
    },
}

impl CornerStyle {
    /// `spacing` is the usual gap between corners, in pixels.
    pub fn of(drawing: &Drawing, spacing: f32) -> Self {
        let is_small = drawing.scene.corners() <= ALWAYS_DETAILED;
        let growth = if is_small { (spacing / ROOMY_SPACING).clamp(1.0, MAX_GROWTH) } else { 1.0 };
        if let Some(board) = drawing.corners.board(0) {
            let cells = size_in_cells(Table::new(&board, drawing.corners.wraps()));
            let largest =
                growth * (MAX_SMALL_BOARD / cells.max_element()).clamp(LEGIBLE_CELL, MAX_CELL);
            let cell = (BOARD_SHARE * spacing / cells.max_element()).min(largest);
            let side = cell * cells.max_element();
            if (cell >= MIN_CELL && side >= 4.0 * MIN_CELL) || side >= LARGE_BOARD {
                return Self::Board { cell, half: cells * cell / 2.0 };
            }
        } else if is_small {
            return Self::Disc(growth * (spacing * 0.33).clamp(9.0, 20.0));
        }
        if spacing >= MIN_DISC_SPACING {
            Self::Disc((spacing * 0.33).min(20.0))
        } else {
            Self::Dot(dot_radius(spacing))
        }
    }

    /// Half its width and height.
    pub fn half(self) -> Vec2 {
        match self {
            Self::Dot(radius) | Self::Disc(radius) => Vec2::splat(radius),
            Self::Board { half, .. } => half,
        }
    }

    pub fn rounding(self) -> f32 {
        match self {
            Self::Dot(radius) | Self::Disc(radius) => radius,
            Self::Board { cell, .. } => (0.6 * cell).max(2.0),
        }
    }
}

pub(super) fn dot_radius(spacing: f32) -> f32 {
    (spacing * 0.24).clamp(0.8, 5.0)
}

/// The width and height of a little board, with its border.
pub(super) fn size_in_cells(table: Table) -> Vec2 {
    table.coins_window().size / CELL as f32 + BORDER
}

/// The pixels that a tag gives a coin, beside a corner of this radius.
pub(super) fn tag_cell(radius: f32) -> f32 {
    (0.85 * radius).clamp(*TAG_CELL.start(), *TAG_CELL.end())
}

/// The pixels to keep clear round a scene whose corners are at most `spacing` apart.
pub(super) fn margin(drawing: &Drawing, spacing: f32) -> Vec2 {
    /// Enough for the marker's ring and a label.
    const CLEARANCE: Vec2 = Vec2::new(14.0, 16.0);
    /// Enough for a tag or a caption beneath a corner, in a tag's cells.
    const CAPTION: Vec2 = Vec2::new(0.8, 1.4);
    let style = CornerStyle::of(drawing, spacing);
    let is_captioned = !drawing.corners.caption(0).is_empty() || drawing.corners.tag(0).is_some();
    let caption = match style {
        CornerStyle::Disc(radius) if is_captioned => CAPTION * tag_cell(radius),
        _ => Vec2::ZERO,
    };
    style.half() + CLEARANCE + caption
}
