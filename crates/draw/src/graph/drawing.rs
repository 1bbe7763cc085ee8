//! What a graph is asked to show.

use super::camera::{Camera, Focus};
use super::scene::Scene;
use super::{Corner, MoveId};
use crate::colour::Colour;
use coincube_solver::Board;
use std::rc::Rc;

/// What a scene's corners stand for. A dense graph asks only for colours.
pub trait Corners {
    /// One for each corner.
    fn colours(&self) -> &[Colour];

    /// The board to show at a corner that has room. All are the same shape.
    fn board(&self, _corner: Corner) -> Option<Board> {
        None
    }

    /// Whether the edges of those boards join.
    fn wraps(&self) -> bool {
        false
    }

    /// A character or two to write on the corner.
    fn figure(&self, corner: Corner) -> String;

    /// Lines to write beside it.
    fn caption(&self, _corner: Corner) -> String {
        String::new()
    }

    /// Coins and pips to show beside it.
    fn tag(&self, _corner: Corner) -> Option<Tag> {
        None
    }

    /// The colour behind the name of the layer that it lies in.
    fn layer_colour(&self, corner: Corner) -> Colour {
        self.colours()[corner]
    }

    fn ring(&self, _corner: Corner) -> Option<Colour> {
        None
    }

    /// A sentence about it.
    fn describe(&self, corner: Corner) -> String;
}

/// A corner's arrangement, over a numbered pip for each key that it lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub coins: Board,
    /// Written in place of the coins, unless it is empty.
    pub name: String,
    pub pips: Vec<u8>,
}

/// A route to trace.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    pub corners: Vec<Corner>,
    pub steps_taken: usize,
    /// One for each step. If there are none, the steps are numbered.
    pub names: Vec<String>,
}

impl Trail {
    /// The ends of the next step, or of the last one once all are taken.
    pub(super) fn current_step(&self) -> Option<[Corner; 2]> {
        let step = self.steps_taken.min(self.corners.len().checked_sub(2)?);
        Some([self.corners[step], self.corners[step + 1]])
    }
}

/// Colour means one thing in a picture, so edges have it only where corners do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeStyle {
    /// In their moves' colours, and named at the marker.
    Coloured,
    /// Grey, and named at the marker.
    Named,
    Plain,
}

#[derive(Clone)]
pub struct Drawing {
    pub scene: Rc<Scene>,
    pub corners: Rc<dyn Corners>,
    pub camera: Camera,
    pub marker: Option<Corner>,
    /// The corner that the user is pointing at.
    pub pointed: Option<Corner>,
    /// The move whose edges stand out.
    pub lit_move: Option<MoveId>,
    /// The moves that a gesture on the board may become. Their edges at the marker stand out.
    pub begun_moves: Vec<MoveId>,
    pub trail: Trail,
    /// Corners to name, however far away they are.
    pub landmarks: Vec<(Corner, String)>,
    pub edge_style: EdgeStyle,
}

impl Drawing {
    pub fn new(scene: Rc<Scene>, corners: Rc<dyn Corners>) -> Self {
        Self {
            scene,
            corners,
            camera: Camera::default(),
            marker: None,
            pointed: None,
            lit_move: None,
            begun_moves: Vec::new(),
            trail: Trail::default(),
            landmarks: Vec::new(),
            edge_style: EdgeStyle::Coloured,
        }
    }

    /// The camera stays where it is, even if it was following the marker.
    pub fn hide_marker(&mut self) {
        if let Some(corner) = self.marker.take().filter(|_| self.camera.focus == Focus::Marker) {
            self.camera.focus = Focus::Corner(corner);
        }
    }
}

/// Scenes and corners are large, so they are the same only if they are shared.
impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.scene, &other.scene)
            && Rc::ptr_eq(&self.corners, &other.corners)
            && self.camera == other.camera
            && self.marker == other.marker
            && self.pointed == other.pointed
            && self.lit_move == other.lit_move
            && self.begun_moves == other.begun_moves
            && self.trail == other.trail
            && self.landmarks == other.landmarks
            && self.edge_style == other.edge_style
    }
}
