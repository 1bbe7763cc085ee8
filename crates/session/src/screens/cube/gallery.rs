//! A few boards, each with the one thing to notice.

use super::Cube;
use crate::model::ScreenName;
use crate::model::graph::{CubeView, GraphLayout, GraphSummary};
use crate::model::presets::{CUBES, Preset};
use crate::screens::common::explore::ExploreAction;
use crate::screens::common::{Context, Go};
use coincube_draw::graph::{Drawing, figure};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhibit {
    pub preset: &'static Preset,
    pub to_notice: &'static str,
    shows_all_groups: bool,
}

const fn exhibit(place: usize, to_notice: &'static str) -> Exhibit {
    Exhibit { preset: &CUBES[place], to_notice, shows_all_groups: false }
}

pub const EXHIBITS: [Exhibit; CUBES.len()] = [
    exhibit(0, "Each coin is a direction, so three coins make a plain cube."),
    exhibit(1, "Its dashed move is a short cut: it does the work of the other four."),
    Exhibit {
        shows_all_groups: true,
        ..exhibit(2, "Four separate groups, and only one of them holds the goal.")
    },
    exhibit(3, "Nine moves and no null set: a cube of cubes of cubes."),
    exhibit(4, "65,536 boards. Zoom in, and each speck opens into more cubes."),
];

impl Exhibit {
    /// Its graph as SVG.
    pub fn thumbnail(self) -> String {
        let summary = GraphSummary::new(self.preset.puzzle(), None);
        let graph = Rc::new(GraphLayout::first_of(summary, self.shows_all_groups));
        figure::thumbnail(&Drawing::new(graph.scene.clone(), graph))
    }
}

impl Cube {
    pub(super) fn open_exhibit(&mut self, exhibit: Exhibit, context: &mut Context) -> Option<Go> {
        let Exhibit { preset, shows_all_groups, .. } = exhibit;
        let view = CubeView { shows_all_groups, ..CubeView::default() };
        match self.board.update(ExploreAction::OpenPreset(*preset), ScreenName::Cube, context) {
            Some(Go::Explore(_, board, _)) => return Some(Go::Cube(board, view)),
            _ => self.set_view(view),
        }
        None
    }
}
