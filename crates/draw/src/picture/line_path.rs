//! The course of a line of coins, straight or round a ring, as the data of SVG paths.

use super::svg::xy;
use glam::Vec2;

pub(super) struct LinePath {
    /// The centres of its first coin and its last.
    ends: [Vec2; 2],
    /// At each end, a unit to its left. On a ring, that is outwards.
    lefts: [Vec2; 2],
    bend: Option<Bend>,
}

struct Bend {
    radius: f32,
    is_over_half_a_turn: bool,
}

impl LinePath {
    pub fn straight(start: Vec2, step: Vec2, steps: usize) -> Self {
        let left = -step.normalize().perp();
        Self { ends: [start, start + step * steps as f32], lefts: [left; 2], bend: None }
    }

    /// Clockwise, between two unit directions from the `middle`.
    pub fn arc(middle: Vec2, radius: f32, lefts: [Vec2; 2], is_over_half_a_turn: bool) -> Self {
        let ends = lefts.map(|outwards| middle + radius * outwards);
        Self { ends, lefts, bend: Some(Bend { radius, is_over_half_a_turn }) }
    }

    /// Its two ends, moved `aside` to the left.
    pub fn ends(&self, aside: f32) -> [Vec2; 2] {
        [0, 1].map(|end| self.ends[end] + aside * self.lefts[end])
    }

    pub fn path(&self, aside: f32) -> String {
        format!("M{}{}", xy(self.ends(aside)[0]), self.edge(aside, 1))
    }

    /// The outline of everything within `radius` of it.
    pub fn band(&self, radius: f32) -> String {
        let cap = |to: Vec2| format!("A{} 0 0 1 {}", xy(Vec2::splat(radius)), xy(to));
        let far_cap = cap(self.ends(-radius)[1]);
        let near_cap = cap(self.ends(radius)[0]);
        format!("{}{far_cap}{}{near_cap}Z", self.path(radius), self.edge(-radius, 0))
    }

    /// Goes on to `end`, from the other one.
    fn edge(&self, aside: f32, end: usize) -> String {
        let to = xy(self.ends(aside)[end]);
        match self.bend {
            None => format!("L{to}"),
            Some(Bend { radius, is_over_half_a_turn }) => {
                let radii = xy(Vec2::splat(radius + aside));
                format!("A{radii} 0 {} {end} {to}", u8::from(is_over_half_a_turn))
            }
        }
    }
}
