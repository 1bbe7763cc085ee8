//! A colouring as cubes to draw. The lab and the tour both paint on them.

use super::{Colouring, Cubes, Stroke};
use crate::Corner;
use coincube_draw::colour::{Colour, WHITE};
use coincube_draw::graph::{Axes, Corners, Drawing, layout};
use coincube_solver::StateGraph;
use std::rc::Rc;

/// Past this many squares there is room for one short line. A corner's card says the rest.
const MAX_ROOMY_SQUARES: usize = 3;

/// A colouring, and how it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Painting {
    pub colouring: Rc<Colouring>,
    pub cubes: Cubes,
    pub ringed: Vec<Corner>,
}

impl Painting {
    pub fn plain(colouring: Rc<Colouring>) -> Self {
        Self { colouring, cubes: Cubes::One, ringed: Vec::new() }
    }

    pub fn drawings(&self) -> Vec<(PaintedCube, Drawing)> {
        let terms = self.colouring.terms();
        let (cubes, dimensions) = match self.cubes {
            Cubes::One => (vec![PaintedCube::Whole], terms.squares()),
            Cubes::EachKey => {
                ((0..terms.keys() as u8).map(PaintedCube::OfKey).collect(), terms.squares())
            }
            Cubes::KeyAxis => (vec![PaintedCube::KeyAxis], 3),
        };
        let table = Colouring::blank(dimensions, 1, false).table();
        let axes = Axes::new(&StateGraph::new(&table).expect("a colouring has few squares"));
        let scene = Rc::new(layout::hypercube(table.moves(), &axes, axes.whole()));
        let drawing = |cube: PaintedCube| {
            let mut corners = PaintedCorners {
                colouring: self.colouring.clone(),
                cube,
                ringed: self.ringed.clone(),
                colours: Vec::new(),
            };
            corners.colours =
                (0..scene.corners()).map(|at| Colour::of_key(corners.shown_paint(at))).collect();
            (cube, Drawing { shows_moves: false, ..Drawing::new(scene.clone(), Rc::new(corners)) })
        };
        cubes.into_iter().map(drawing).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaintedCube {
    Whole,
    OfKey(u8),
    /// The two squares lie along the first and third axes, and the key along the vertical one.
    KeyAxis,
}

impl PaintedCube {
    pub fn label(self) -> String {
        match self {
            Self::Whole => "The cube of all arrangements".into(),
            Self::OfKey(key) => format!("The cube for key {key}"),
            Self::KeyAxis => "A cube with key 0 below and key 1 above".into(),
        }
    }

    /// Its heading in a figure.
    pub(crate) fn title(self) -> String {
        match self {
            Self::Whole => String::new(),
            Self::OfKey(key) => format!("Key {key}"),
            Self::KeyAxis => "Key 0 below, key 1 above".into(),
        }
    }

    /// What a click on a corner of the drawing does.
    pub fn stroke(self, drawn: Corner) -> Stroke {
        let corner = self.arrangement(drawn);
        self.key(drawn).map_or(Stroke::Corner(corner), |key| Stroke::CornerWithKey(corner, key))
    }

    /// The arrangement that a corner of the drawing stands for.
    fn arrangement(self, drawn: Corner) -> Corner {
        if self == Self::KeyAxis { (drawn & 1) | (drawn >> 2 << 1) } else { drawn }
    }

    /// The one key that a corner of the drawing is about, if there is one.
    fn key(self, drawn: Corner) -> Option<u8> {
        match self {
            Self::Whole => None,
            Self::OfKey(key) => Some(key),
            Self::KeyAxis => Some((drawn >> 1 & 1) as u8),
        }
    }
}

struct PaintedCorners {
    colouring: Rc<Colouring>,
    cube: PaintedCube,
    ringed: Vec<Corner>,
    colours: Vec<Colour>,
}

impl PaintedCorners {
    fn paint(&self, drawn: Corner) -> Option<u8> {
        self.colouring.painted()[self.cube.arrangement(drawn)]
    }

    /// A cube for one key shows no other key's paint.
    fn shown_paint(&self, drawn: Corner) -> Option<u8> {
        self.paint(drawn).filter(|&paint| self.cube.key(drawn).is_none_or(|key| key == paint))
    }

    /// The key of this corner's cube, if the corner can reach it.
    fn served_key(&self, drawn: Corner) -> Option<u8> {
        let lacking = self.colouring.lacking(self.cube.arrangement(drawn));
        self.cube.key(drawn).filter(|key| !lacking.contains(key))
    }
}

impl Corners for PaintedCorners {
    fn colours(&self) -> &[Colour] {
        &self.colours
    }

    fn ring(&self, drawn: Corner) -> Option<Colour> {
        if self.ringed.contains(&self.cube.arrangement(drawn)) {
            return Some(WHITE);
        }
        self.served_key(drawn).map(|key| Colour::of_key(Some(key)))
    }

    fn figure(&self, drawn: Corner) -> String {
        match (self.shown_paint(drawn), self.paint(drawn)) {
            (Some(key), _) => key.to_string(),
            (None, Some(_)) => "×".into(),
            (None, None) => String::new(),
        }
    }

    fn caption(&self, drawn: Corner) -> String {
        let corner = self.cube.arrangement(drawn);
        let name = self.colouring.corner_name(corner);
        let terms = self.colouring.terms();
        let has_room = terms.squares() <= MAX_ROOMY_SQUARES;
        let lacking: Vec<String> =
            self.colouring.lacking(corner).iter().map(u8::to_string).collect();
        match self.cube.key(drawn) {
            Some(key) if has_room && self.served_key(drawn).is_some() => format!("{key}.{name} ✓"),
            Some(key) => format!("{key}.{name}"),
            None if lacking.is_empty() => format!("{name} ✓"),
            None if has_room => format!("{name}\nlacks {}", lacking.join(" ")),
            None if lacking.len() == terms.keys() => name,
            None => format!("{name} ✗{}", lacking.concat()),
        }
    }

    fn describe(&self, drawn: Corner) -> String {
        self.colouring.describe(self.cube.arrangement(drawn))
    }
}
