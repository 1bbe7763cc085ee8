//! Painting regions on the squares.

use crate::runtime::{sender, sends};
use crate::widgets::{Button, Mosaic, Patch, keyed, paint, region_chip};
use coincube_session::model::Cell;
use coincube_session::model::chessboard::regions::{
    Flaw, Regions, letter, pattern_name, regions_in,
};
use coincube_session::model::painting::Stroke;
use coincube_session::screens::learn::LearnAction;
use coincube_solver::column_name;
use yew::prelude::*;

pub fn view(regions: &Regions, in_hand: u8) -> Html {
    let columns = regions.columns();
    let twins = match regions.flaw() {
        Some(Flaw::Twins(twins)) if regions.used() != 0 => twins.to_vec(),
        _ => Vec::new(),
    };
    let patch = |(square, &pattern): (Cell, &u8)| {
        let (row, column) = (square / columns, square % columns);
        let is_twin = twins.contains(&square);
        let note = if is_twin { ", outlined" } else { "" };
        Patch {
            class: classes!(
                ((row + column) % 2 == 1).then_some("dark"),
                (pattern >> in_hand & 1 == 1).then_some("inside"),
                is_twin.then_some("twin"),
            ),
            style: String::new(),
            name: format!("{}{}, in {}{note}", column_name(column), row + 1, pattern_name(pattern)),
            content: regions_in(pattern).map(chip).collect(),
        }
    };
    let brush = |region: u8| {
        let brush = Button::new("brush", chip(region), sends(Stroke::Choose(region)))
            .labelled(format!("Paint region {}", letter(region)));
        keyed(region.into(), brush.down(region == in_hand).into())
    };
    html! {
        <>
            <div class={classes!("regions", is_row(regions).then_some("one-row"))} style={paint(Some(in_hand))}>
                <div class="mosaic-frame">
                    <Mosaic
                        label="Squares"
                        {columns}
                        patches={regions.patterns().iter().enumerate().map(patch).collect::<Vec<Patch>>()}
                        heads={heads(regions)}
                        on_pick={sender(LearnAction::PaintBlock)}
                        can_drag=true
                    />
                </div>
            </div>
            <div class="row tight" role="group" aria-label="Brush">
                <span class="aside">{ "Region" }</span>
                <>{ for (0..regions.offered()).map(brush) }</>
            </div>
        </>
    }
}

fn chip(region: u8) -> Html {
    region_chip(region, letter(region).into())
}

fn is_row(regions: &Regions) -> bool {
    regions.columns() == regions.patterns().len()
}

/// An arrow for each whole column and row.
fn heads(regions: &Regions) -> Vec<Html> {
    if is_row(regions) {
        return Vec::new();
    }
    let columns = regions.columns();
    let rows = regions.patterns().len() / columns;
    let head = |arrow: &str, label: String, block: [Cell; 2]| {
        Button::new("head", arrow.into(), sends(LearnAction::PaintBlock(block)))
            .labelled(label)
            .into()
    };
    let column = |at: usize| {
        head("↓", format!("Column {}", column_name(at)), [at, at + (rows - 1) * columns])
    };
    let row =
        |at: usize| head("→", format!("Row {}", at + 1), [at * columns, (at + 1) * columns - 1]);
    (0..columns).map(column).chain((0..rows).map(row)).collect()
}
