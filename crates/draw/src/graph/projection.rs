//! From four dimensions to two: turn, then divide by depth, once for each dimension lost.

use glam::{Mat3, Vec2, Vec3, Vec4};

/// A corner in the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Dot {
    pub at: Vec2,
    /// From 0 at the back to 1 at the front.
    pub near: f32,
}

/// How much nearer things are enlarged. 0 is a parallel projection.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Perspective {
    pub third: f32,
    pub fourth: f32,
}

pub(super) struct Projection {
    /// The rows of the turn in three dimensions.
    turn: [[f32; 3]; 3],
    /// Rotations of the xw and yw planes, as unit complex numbers.
    spin_across: Vec2,
    spin_up: Vec2,
    perspective: Perspective,
}

impl Projection {
    /// The angles are a [`Camera`](super::Camera)'s.
    pub fn new(turn: Vec2, spin: Vec2, perspective: Perspective) -> Self {
        let turn = Mat3::from_rotation_x(turn.y) * Mat3::from_rotation_y(turn.x);
        Self {
            turn: turn.transpose().to_cols_array_2d(),
            spin_across: Vec2::from_angle(spin.x),
            spin_up: Vec2::from_angle(spin.y),
            perspective,
        }
    }

    /// A place in the unit ball, with y downwards as on a screen.
    #[inline]
    pub fn project(&self, place: Vec4) -> Dot {
        let [x, w] = self.spin_across.rotate(Vec2::new(place.x, place.w)).to_array();
        let [y, w] = self.spin_up.rotate(Vec2::new(place.y, w)).to_array();
        let solid = Vec3::new(x, y, place.z) / (1.0 - self.perspective.fourth * w);
        let along = |row: usize| Vec3::from_array(self.turn[row]).dot(solid);
        let depth = along(2);
        Dot {
            at: Vec2::new(along(0), -along(1)) / (1.0 - self.perspective.third * depth),
            near: (0.5 + 0.7 * depth).clamp(0.0, 1.0),
        }
    }
}
