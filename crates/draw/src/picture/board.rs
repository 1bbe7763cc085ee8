//! Whole pictures of boards.

use super::dial::Dial;
use super::frame::Frame;
use super::moves::{COLOURS, overlay};
use super::svg::{CELL, FONT, put, whole, xy};
use super::table::Table;
use super::title::titled;
use coincube_solver::{Face, Moves, column_name};

pub(super) const TITLE_SIZE: usize = 34;
/// A picture to save of a board with a longer side is tiled.
const MAX_UNTILED_SIDE: usize = 20;
/// A thumbnail of a larger board shows only the part that its set turns.
const MAX_WHOLE_THUMBNAIL_COINS: usize = 37;
/// Past this, a thumbnail's coins and letters would be specks.
const MAX_DETAILED_THUMBNAIL_CELLS: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Small, on the page's own background.
    Thumbnail,
    /// With labels and a title, to stand alone.
    Colour,
    /// With labels, in black and white.
    Print,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub svg: String,
    /// In pixels, as is the height.
    pub width: usize,
    pub height: usize,
}

/// What the coins show.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Faces {
    Lettered,
    /// For a figure in which H means horizontal.
    OnlyTailsLettered,
    Unlettered,
    Blank,
}

/// A board with the markup in `overlay` drawn over its coins.
pub fn board(table: Table, overlay: &str, title: &str, style: Style) -> Picture {
    let faces = match style {
        Style::Thumbnail => Faces::Unlettered,
        _ if overlay.contains(">H</text>") => Faces::OnlyTailsLettered,
        _ => Faces::Lettered,
    };
    picture(table, overlay, title, style, faces)
}

/// A board as one panel among others. Heads have no letter, since H may name a move in any panel.
pub fn panel(table: Table, overlay: &str, title: &str, style: Style) -> Picture {
    picture(table, overlay, title, style, Faces::OnlyTailsLettered)
}

/// A board of blank coins under `overlay`, for when the faces do not matter.
pub fn discs(table: Table, overlay: &str, title: &str, style: Style) -> Picture {
    picture(table, overlay, title, style, Faces::Blank)
}

fn picture(table: Table, overlay: &str, title: &str, style: Style, faces: Faces) -> Picture {
    let board = table.board();
    let is_large = board.rows().max(board.columns()) > MAX_UNTILED_SIDE;
    let is_tiled = style == Style::Colour && is_large && table.has_squares() && !board.has_dials();
    let frame = match style {
        Style::Thumbnail => Frame::bare(table),
        _ if is_tiled => Frame::in_whole_pixels(table),
        _ => Frame::labelled(table),
    };
    let Frame { left, top, .. } = frame;
    let (width, height) = frame.pixels();

    let mut svg = String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" "#);
    put!(svg, r#"width="{width}" height="{height}" "#);
    put!(svg, r#"viewBox="0 0 {} {}">"#, frame.width, frame.height);
    if style != Style::Thumbnail {
        put!(svg, r##"<rect width="100%" height="100%" fill="#fff"/>"##);
        put!(svg, r##"<g fill="#444" font-size="26" {FONT}>"##);
        edge_labels(&mut svg, table, left, top);
        svg.push_str("</g>");
    }
    let (table_width, table_height) = whole(table.size());
    put!(svg, r#"<svg x="{left}" y="{top}" width="{table_width}" height="{table_height}">"#);
    if is_tiled {
        tiled_coins(&mut svg, table, faces);
    } else {
        for cell in board.coins().ones() {
            coin(&mut svg, table, cell, style, faces);
        }
    }
    if style != Style::Thumbnail {
        put!(svg, r##"<g fill="#444">{}</g>"##, coin_names(table));
    }
    svg.push_str(overlay);
    for dial in board.coins().ones().filter_map(|cell| dial(table, cell, style, faces)) {
        dial.draw_digit(&mut svg);
    }
    svg.push_str("</svg></svg>");
    titled(Picture { svg, width, height }, title, TITLE_SIZE)
}

pub(super) fn edge_labels(svg: &mut String, table: Table, left: usize, top: usize) {
    if table.pitch().is_none() {
        return;
    }
    let board = table.board();
    for column in 0..board.columns() {
        let x = left + table.centre(column).x as usize;
        put!(svg, r#"<text x="{x}" y="{}">{}</text>"#, top - 14, column_name(column));
    }
    for row in 0..board.rows() {
        let y = top + table.centre(row * board.columns()).y as usize + 9;
        put!(svg, r#"<text x="{}" y="{y}">{}</text>"#, left / 2, row + 1);
    }
}

/// The name beside each coin of a ring. Other tables have labels along their edges.
pub fn coin_names(table: Table) -> String {
    let mut svg = String::new();
    for (cell, spot) in
        (0..table.board().columns()).map_while(|at| Some((at, table.name_spot(at)?)))
    {
        let (x, y) = whole(spot);
        put!(svg, r#"<text x="{x}" y="{}" font-size="20" {FONT}>"#, y + 7);
        put!(svg, "{}</text>", column_name(cell));
    }
    svg
}

/// A small picture of a set of moves.
pub fn thumbnail(moves: &Moves, set: &[usize]) -> String {
    let table = Table::of(moves);
    let window = if moves.shape().coins().count() <= MAX_WHOLE_THUMBNAIL_COINS {
        table.coins_window()
    } else {
        table.around(set.iter().flat_map(|&index| &moves.all()[index].cells).copied())
    };
    let mut svg = format!("<svg {}>", window.view_box());
    if (window.size / CELL as f32).element_product() > MAX_DETAILED_THUMBNAIL_CELLS {
        anchor_squares(&mut svg, moves, set);
    } else {
        for cell in table.coins_in(window) {
            coin(&mut svg, table, cell, Style::Thumbnail, Faces::Blank);
        }
        svg.push_str(&overlay(moves, set));
    }
    svg + "</svg>"
}

fn anchor_squares(svg: &mut String, moves: &Moves, set: &[usize]) {
    svg.push_str(r#"<path d=""#);
    for &index in set {
        put!(svg, "M{}h0", xy(Table::of(moves).centre(moves.all()[index].anchor)));
    }
    put!(svg, r#"" stroke="{}" stroke-width="{CELL}" stroke-linecap="square"/>"#, COLOURS[0]);
}

/// Each face once, as a pattern that fills its cells. An element for each of 10,000 coins and
/// letters takes a browser seconds to lay out.
fn tiled_coins(svg: &mut String, table: Table, faces: Faces) {
    let board = table.board();
    for (face, name) in [(Face::Heads, "heads"), (Face::Tails, "tails")] {
        put!(svg, r#"<pattern id="{name}" width="{CELL}" height="{CELL}" "#);
        svg.push_str(r#"patternUnits="userSpaceOnUse">"#);
        disc(svg, table, 0, face, Style::Colour, faces);
        put!(svg, r##"</pattern><path fill="url(#{name})" d=""##);
        for cell in board.coins().ones().filter(|&cell| board.face(cell) == Some(face)) {
            let (row, column) = board.place(cell);
            put!(svg, "M{} {}h{CELL}v{CELL}h-{CELL}z", column * CELL, row * CELL);
        }
        svg.push_str(r#""/>"#);
    }
}

fn coin(svg: &mut String, table: Table, cell: usize, style: Style, faces: Faces) {
    match dial(table, cell, style, faces) {
        Some(dial) => dial.draw_face(svg),
        None => {
            disc(svg, table, cell, table.board().face(cell).unwrap_or(Face::Heads), style, faces)
        }
    }
}

fn dial(table: Table, cell: usize, style: Style, faces: Faces) -> Option<Dial> {
    let board = table.board();
    Some(Dial {
        position: board.position(cell).filter(|_| board.has_dials() && faces != Faces::Blank)?,
        centre: whole(table.centre(cell)),
        radius: radius(table),
        faces: board.faces(),
        is_coloured: style != Style::Print,
    })
}

fn radius(table: Table) -> isize {
    if table.has_squares() { 42 } else { 48 }
}

pub(super) fn disc(
    svg: &mut String,
    table: Table,
    cell: usize,
    face: Face,
    style: Style,
    faces: Faces,
) {
    // The bright side of a coin is heads, and the bright state of a lamp is on.
    let shade = if table.has_lamps { face.opposite() } else { face };
    let (fill, rim, ink) = match (style, shade) {
        (Style::Print, _) if faces == Faces::Blank => ("#fff", "#888", ""),
        _ if faces == Faces::Blank => ("#e6e8ec", "#aab1bd", ""),
        (Style::Print, Face::Tails) => ("#222", "#000", "#fff"),
        (Style::Print, Face::Heads) => ("#fff", "#000", "#000"),
        (_, Face::Tails) => ("#394659", "#7a8aa3", "#dfe7f5"),
        (_, Face::Heads) => ("#f8d46a", "#b8860f", "#7a5200"),
    };
    let (x, y) = whole(table.centre(cell));
    let radius = radius(table);
    put!(svg, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" "#);
    put!(svg, r#"stroke="{rim}" stroke-width="4"/>"#);
    let letter = match (faces, face) {
        (Faces::Unlettered | Faces::Blank, _) => return,
        (_, Face::Tails) if table.has_lamps => "on",
        (_, Face::Heads) if table.has_lamps => "off",
        (_, Face::Tails) => "T",
        (Faces::Lettered, Face::Heads) => "H",
        (Faces::OnlyTailsLettered, Face::Heads) => return,
    };
    put!(svg, r#"<text x="{x}" y="{}" font-size="32" "#, y + 11);
    put!(svg, r#"fill="{ink}" {FONT}>{letter}</text>"#);
}
