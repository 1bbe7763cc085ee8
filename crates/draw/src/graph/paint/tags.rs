//! The tag beside a corner of a plan: its coins, and pips for the keys that it lacks.

use super::miniature;
use crate::colour::{Colour, Theme};
use crate::graph::{Shape, Tag};
use crate::picture::Table;
use crate::text;
use glam::Vec2;

/// The size of a name's letters, in cells.
const NAME_SIZE: f32 = 0.9;

/// Half its width and height.
pub(super) fn half(tag: &Tag, cell: f32) -> Vec2 {
    let rows = if tag.pips.is_empty() { 1.0 } else { 2.0 };
    let coins = tag.coins.columns() as f32;
    let top = if tag.name.is_empty() { coins } else { text::width(&tag.name, NAME_SIZE) };
    Vec2::new(top.max(tag.pips.len() as f32), rows) * cell / 2.0 + 1.0
}

pub(super) fn paint(shapes: &mut Vec<Shape>, tag: &Tag, centre: Vec2, cell: f32, theme: Theme) {
    let rise = Vec2::Y * if tag.pips.is_empty() { 0.0 } else { cell / 2.0 };
    let table = Table::new(&tag.coins, false);
    if tag.name.is_empty() {
        shapes.extend(miniature::coins(table, centre - rise, cell, theme));
        shapes.extend(miniature::letters(table, centre - rise, cell, theme));
    } else {
        let (text, size) = (tag.name.clone(), NAME_SIZE * cell);
        shapes.push(Shape::Text { centre: centre - rise, text, size, colour: theme.ink() });
    }
    for (place, &key) in tag.pips.iter().enumerate() {
        let across = place as f32 - (tag.pips.len() - 1) as f32 / 2.0;
        let centre = centre + rise + Vec2::X * across * cell;
        let colour = Colour::of_key(Some(key));
        // Square, so that a pip is never taken for a coin.
        let half = Vec2::splat(0.4 * cell);
        shapes.push(Shape::Plate { centre, half, rounding: 2.0, fill: Some(colour), rim: None });
        let text = key.to_string();
        shapes.push(Shape::Text { centre, text, size: 0.7 * cell, colour: colour.contrasting() });
    }
}
