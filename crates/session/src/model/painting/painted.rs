//! A colouring as cubes to draw. The lab and the tour both paint on them.

use super::sudoku::{self, Clue};
use super::{Colouring, Stroke};
use crate::model::Corner;
use coincube_draw::colour::{Colour, WHITE};
use coincube_draw::graph::layout::{self, MAX_STACKED_SQUARES};
use coincube_draw::graph::{Axes, Corners, Drawing, EdgeStyle, Scene, Tag};
use coincube_solver::StateGraph;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// From this many squares a cube is hard to paint, and the map comes first.
const MAP_SQUARES: usize = 4;
const STACKED_KEYS: RangeInclusive<usize> = 2..=5;

/// How a colouring is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cubes {
    One,
    /// Laid flat, beside the cube if that is small.
    Map,
    EachKey,
    /// A cube for each key, with the copies of each painted corner joined.
    Stacked,
}

impl Cubes {
    pub fn first_for(colouring: &Colouring) -> Self {
        if colouring.terms().squares() >= MAP_SQUARES { Self::Map } else { Self::One }
    }

    pub fn suits(self, colouring: &Colouring) -> bool {
        let terms = colouring.terms();
        match self {
            Self::One | Self::EachKey => true,
            Self::Map => terms.squares() > 1,
            Self::Stacked => {
                terms.squares() <= MAX_STACKED_SQUARES && STACKED_KEYS.contains(&terms.keys())
            }
        }
    }
}

/// A colouring, and how it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Painting {
    pub colouring: Rc<Colouring>,
    pub cubes: Cubes,
    pub ringed: Vec<Corner>,
}

impl Painting {
    pub fn plain(colouring: Rc<Colouring>) -> Self {
        Self { cubes: Cubes::first_for(&colouring), colouring, ringed: Vec::new() }
    }

    pub fn drawings(&self) -> Vec<(PaintedCube, Drawing)> {
        let terms = self.colouring.terms();
        let cubes = match self.cubes {
            Cubes::Map if terms.squares() > MAP_SQUARES => return Vec::new(),
            Cubes::One | Cubes::Map => vec![PaintedCube::Whole],
            Cubes::EachKey => (0..terms.keys() as u8).map(PaintedCube::OfKey).collect(),
            Cubes::Stacked => vec![PaintedCube::Stack { squares: terms.squares() }],
        };
        let scene = Rc::new(self.scene());
        let drawing = |cube: PaintedCube| {
            let mut corners = PaintedCorners {
                painting: self.clone(),
                cube,
                clues: sudoku::clues(&self.colouring),
                colours: Vec::new(),
            };
            corners.colours =
                (0..scene.corners()).map(|at| Colour::of_key(corners.shown_paint(at))).collect();
            let is_stacked = self.cubes == Cubes::Stacked;
            let edge_style = if is_stacked { EdgeStyle::Coloured } else { EdgeStyle::Plain };
            (cube, Drawing { edge_style, ..Drawing::new(scene.clone(), Rc::new(corners)) })
        };
        cubes.into_iter().map(drawing).collect()
    }

    fn scene(&self) -> Scene {
        let terms = self.colouring.terms();
        if self.cubes == Cubes::Stacked {
            let is_painted = |&corner: &Corner| self.colouring.painted()[corner].is_some();
            let painted: Vec<Corner> = (0..terms.corners()).filter(is_painted).collect();
            return layout::stack(terms.squares(), terms.keys() as u8, &painted);
        }
        let table = self.colouring.table();
        let axes = Axes::new(&StateGraph::new(&table).expect("a colouring has few squares"));
        layout::hypercube(table.moves(), &axes, axes.whole())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaintedCube {
    Whole,
    OfKey(u8),
    /// The cubes of all the keys, one after another.
    Stack {
        squares: usize,
    },
}

impl PaintedCube {
    pub fn label(self) -> String {
        match self {
            Self::Whole => "The cube of all arrangements".into(),
            Self::OfKey(key) => format!("The cube for key {key}"),
            Self::Stack { .. } => "A stack of cubes, one for each key".into(),
        }
    }

    /// Its heading in a figure.
    pub(crate) fn title(self) -> String {
        match self {
            Self::OfKey(key) => format!("Key {key}"),
            Self::Whole | Self::Stack { .. } => String::new(),
        }
    }

    /// What a click on a corner of the drawing does.
    pub fn stroke(self, drawn: Corner) -> Stroke {
        let corner = self.arrangement(drawn);
        self.key(drawn).map_or(Stroke::Corner(corner), |key| Stroke::CornerWithKey(corner, key))
    }

    /// The arrangement that a corner of the drawing stands for.
    fn arrangement(self, drawn: Corner) -> Corner {
        match self {
            Self::Stack { squares } => drawn % (1 << squares),
            Self::Whole | Self::OfKey(_) => drawn,
        }
    }

    /// The one key that a corner of the drawing is about, if there is one.
    fn key(self, drawn: Corner) -> Option<u8> {
        match self {
            Self::Whole => None,
            Self::OfKey(key) => Some(key),
            Self::Stack { squares } => Some((drawn >> squares) as u8),
        }
    }
}

struct PaintedCorners {
    painting: Painting,
    cube: PaintedCube,
    clues: Vec<Option<Clue>>,
    colours: Vec<Colour>,
}

impl PaintedCorners {
    fn paint(&self, drawn: Corner) -> Option<u8> {
        self.painting.colouring.painted()[self.cube.arrangement(drawn)]
    }

    /// A cube for one key shows no other key's paint.
    fn shown_paint(&self, drawn: Corner) -> Option<u8> {
        self.paint(drawn).filter(|&paint| self.cube.key(drawn).is_none_or(|key| key == paint))
    }

    /// The key of this corner's cube, if the corner can reach it.
    fn served_key(&self, drawn: Corner) -> Option<u8> {
        let lacking = self.painting.colouring.lacking(self.cube.arrangement(drawn));
        self.cube.key(drawn).filter(|key| !lacking.contains(key))
    }
}

impl Corners for PaintedCorners {
    fn colours(&self) -> &[Colour] {
        &self.colours
    }

    fn ring(&self, drawn: Corner) -> Option<Colour> {
        if self.painting.ringed.contains(&self.cube.arrangement(drawn)) {
            return Some(WHITE);
        }
        self.served_key(drawn).map(|key| Colour::of_key(Some(key)))
    }

    fn figure(&self, drawn: Corner) -> String {
        let is_clash = self.clues[self.cube.arrangement(drawn)] == Some(Clue::Clash);
        match (self.shown_paint(drawn), self.paint(drawn)) {
            (Some(key), _) if is_clash => format!("{key}!"),
            (Some(key), _) => key.to_string(),
            (None, Some(_)) => "×".into(),
            (None, None) => String::new(),
        }
    }

    fn tag(&self, drawn: Corner) -> Option<Tag> {
        let colouring = &self.painting.colouring;
        let corner = self.cube.arrangement(drawn);
        let is_whole = self.cube == PaintedCube::Whole;
        let is_crowded = !is_whole
            && colouring.terms().squares() >= MAP_SQUARES + usize::from(colouring.is_in_bits);
        // The map says it all, and a stack's first cube speaks for the rest.
        if self.painting.cubes == Cubes::Map || drawn != corner || is_crowded {
            return None;
        }
        let pips = if is_whole { colouring.lacking(corner) } else { Vec::new() };
        let key = self.cube.key(drawn).filter(|_| self.painting.cubes == Cubes::EachKey);
        let name = colouring.is_in_bits.then(|| {
            colouring.state_name(corner, key.or(self.shown_paint(drawn).filter(|_| is_whole)))
        });
        Some(Tag { coins: colouring.coins_at(corner), name: name.unwrap_or_default(), pips })
    }

    fn layer_colour(&self, drawn: Corner) -> Colour {
        Colour::of_key(self.cube.key(drawn))
    }

    fn describe(&self, drawn: Corner) -> String {
        self.painting.colouring.describe(self.cube.arrangement(drawn))
    }
}
