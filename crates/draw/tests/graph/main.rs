//! Graphs: their layouts, the camera, and what is painted.

mod camera;
mod layouts;
mod painting;

use coincube_draw::colour::{Colour, WHITE};
use coincube_draw::graph::{Axes, Corner, Corners, Drawing, Part, Scene, Vec2, layout};
use coincube_solver::{Board, Goal, Moves, Puzzle, StateGraph};
use std::rc::Rc;

const DESKTOP: Vec2 = Vec2::new(600.0, 520.0);
const PHONE: Vec2 = Vec2::new(370.0, 380.0);

const TESSERACT: (&str, &str) = ("HH/HH", "single");
const LIGHTS_OUT: (&str, &str) = ("HHH/HHH/HHH", "plus");
const FOUR_COMPONENTS: (&str, &str) = ("HHH/HHH/HHH", "triple");
const SIXTEEN: (&str, &str) = ("HHHH/HHHH/HHHH/HHHH", "triple");
const BOARDS: [(&str, &str); 8] = [
    ("H", "single"),
    ("HHH", "single"),
    TESSERACT,
    ("HHHH/_HH_/HHHH", "triple"),
    LIGHTS_OUT,
    FOUR_COMPONENTS,
    ("HHHH/HHHH/HHHH", "triple"),
    SIXTEEN,
];

type Layout = fn(&Moves, &Axes, Part) -> Scene;
const CUBE_LAYOUTS: [Layout; 3] = [layout::nested, layout::rosette, layout::hypercube];

struct Cube {
    puzzle: Puzzle,
    graph: StateGraph,
    axes: Axes,
    colours: Vec<Colour>,
}

impl Cube {
    fn new((board, rule): (&str, &str)) -> Rc<Self> {
        let puzzle =
            Puzzle::new(board.parse().unwrap(), &rule.parse().unwrap(), false, Goal::Heads)
                .unwrap();
        let graph = StateGraph::new(&puzzle).unwrap();
        let colours = vec![WHITE; 1 << graph.coins()];
        Rc::new(Self { axes: Axes::new(&graph), puzzle, graph, colours })
    }

    fn scene(&self, layout: Layout) -> Scene {
        layout(self.puzzle.moves(), &self.axes, self.axes.whole())
    }

    /// With the marker two thirds of the way through the corners.
    fn drawing(self: &Rc<Self>, layout: Layout) -> Drawing {
        let marker = Some(self.colours.len() * 2 / 3);
        Drawing { marker, ..Drawing::new(Rc::new(self.scene(layout)), self.clone()) }
    }

    fn puzzle_at(&self, corner: Corner) -> Puzzle {
        self.puzzle.with_tails(&self.graph.tails(self.axes.state_at(self.axes.whole(), corner)))
    }
}

impl Corners for Cube {
    fn colours(&self) -> &[Colour] {
        &self.colours
    }

    fn board(&self, corner: Corner) -> Option<Board> {
        Some(self.puzzle_at(corner).board().clone())
    }

    fn figure(&self, _: Corner) -> String {
        String::new()
    }

    fn describe(&self, _: Corner) -> String {
        String::new()
    }
}
