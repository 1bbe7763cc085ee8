//! Figures of a plan for the chessboard: its cubes, and its map.

use super::{FigureOptions, GraphFigure};
use crate::model::painting::{Cubes, Map, Painting};
use coincube_draw::colour::Colour;
use coincube_draw::graph::{Camera, Drawing};
use coincube_draw::picture::{self, Picture, Square, Table};
use coincube_solver::{Board, counted};

/// The way that it is shown comes first.
pub(super) fn ways_to_draw(painting: &Painting) -> Vec<Cubes> {
    let others = [Cubes::One, Cubes::Map, Cubes::EachKey, Cubes::Stacked].into_iter();
    let others = others.filter(|&it| it != painting.cubes && it.suits(&painting.colouring));
    [painting.cubes].into_iter().chain(others).collect()
}

pub(super) fn caption(painting: &Painting, cubes: Cubes) -> String {
    let colouring = &painting.colouring;
    let terms = colouring.terms();
    let [squares, keys] = [counted(terms.squares(), "square"), counted(terms.keys(), "key")];
    let pass = if terms.may_pass() { ", with a pass allowed" } else { "" };
    let legend = match cubes {
        Cubes::One if colouring.works() => "",
        Cubes::One => " A square pip is a key that the corner lacks.",
        // A map has room only for a title.
        Cubes::Map => return format!("{squares} and {keys}{pass}"),
        Cubes::EachKey | Cubes::Stacked => {
            " A ringed corner reaches its cube’s key, and one marked × has another key."
        }
    };
    format!("{squares} and {keys}{pass}. {}{legend}", colouring.summary())
}

pub(super) fn picture(
    painting: &Painting,
    cubes: Cubes,
    camera: Camera,
    options: &FigureOptions,
) -> Picture {
    if cubes == Cubes::Map {
        return map(painting, options);
    }
    // A zoom belongs to the one cube.
    let camera = if cubes == Cubes::One { camera } else { camera.drawn_back() };
    let drawings = Painting { cubes, ..painting.clone() }.drawings().into_iter();
    let swatch = |key: u8| (Colour::of_key(Some(key)), key.to_string());
    let figure = GraphFigure {
        board: painting.colouring.coins_at(0),
        caption: String::new(),
        panels: drawings
            .map(|(cube, drawing)| (cube.title(), Drawing { camera, ..drawing }))
            .collect(),
        moves: None,
        swatch_title: "Key",
        swatches: (0..painting.colouring.terms().keys() as u8).map(swatch).collect(),
    };
    figure.picture(options)
}

fn map(painting: &Painting, options: &FigureOptions) -> Picture {
    let colouring = &painting.colouring;
    let map = Map::of(colouring.terms().squares());
    let grid = Board::new(map.rows(), map.columns()).expect("a map is small");
    let square = |cell: usize| {
        let corner = map.corner(cell);
        let key = colouring.painted()[corner];
        Square {
            fill: key.map(|_| Colour::of_key(key)),
            text: key.map(|key| key.to_string()).unwrap_or_default(),
            note: colouring.corner_name(corner),
            is_ringed: painting.ringed.contains(&corner),
            ..Square::default()
        }
    };
    picture::squares(Table::new(&grid, false), &square, false, &options.caption, options.style())
}
