//! The buttons beside a graph.

use super::handle::Handle;
use crate::widgets::{Button, Choice, Icon, optional, segmented};
use coincube_draw::graph::{Camera, Drag, Drawing, Focus, Vec2};
use yew::prelude::*;

const DRAGS: [(&str, Drag); 3] = [("Turn", Drag::Turn), ("4D", Drag::Spin), ("Pan", Drag::Pan)];

pub struct Tools<'a> {
    pub handle: &'a Handle,
    pub drawing: &'a Drawing,
    pub on_drag: Callback<Drag>,
    pub is_turning: bool,
    /// `None` if it cannot turn by itself.
    pub on_turn: Option<Callback<()>>,
}

impl Tools<'_> {
    pub fn view(self) -> Html {
        let space = self.drawing.scene.space;
        let drag_choice = |(label, drag): (&'static str, Drag)| Choice {
            label: label.into(),
            is_chosen: drag == self.handle.controls().drag,
            choose: self.on_drag.reform(move |()| drag),
        };
        let drags = DRAGS.into_iter().filter(|(_, drag)| drag.suits(space)).map(drag_choice);
        html! {
            <div class="tools">
                if space > 2 {
                    { segmented("Dragging", drags.collect()) }
                }
                <span class="nudges">
                    { self.tool("Nudge left", Icon::Left, |it| it.nudge(None, Vec2::NEG_X)) }
                    { self.tool("Nudge right", Icon::Right, |it| it.nudge(None, Vec2::X)) }
                </span>
                { self.tool("Zoom in", Icon::Plus, Handle::zoom_in) }
                { self.tool("Zoom out", Icon::Minus, Handle::zoom_out) }
                if self.drawing.marker.is_some() {
                    { self.tool("Zoom to the marker", Icon::Target, Handle::close_up) }
                }
                { self.tool("Reset the view", Icon::Home, Handle::reset) }
                { optional(self.turn()) }
            </div>
        }
    }

    pub fn zoom_only(self) -> Html {
        let camera = self.drawing.camera;
        let is_flying = camera.focus == Focus::Trail;
        // The buttons that come and go are first, so that Zoom in stays under the pointer.
        html! {
            <div class="tools brief">
                if camera != Camera::default() && !is_flying {
                    { self.tool("Reset the view", Icon::Home, Handle::reset) }
                }
                if camera.zoom > 1.0 || is_flying {
                    { self.tool("Zoom out", Icon::Minus, Handle::zoom_out) }
                }
                { self.tool("Zoom in", Icon::Plus, Handle::zoom_in) }
            </div>
        }
    }

    fn tool(&self, label: &'static str, icon: Icon, apply: fn(&Handle)) -> Button {
        let handle = self.handle.clone();
        Button::icon(label, icon, Callback::from(move |_| apply(&handle)))
    }

    fn turn(&self) -> Option<Html> {
        let on_turn = self.on_turn.as_ref()?;
        let button = if self.is_turning {
            self.tool("Stop turning", Icon::Pause, Handle::stop_turning)
        } else {
            Button::icon("Turn slowly", Icon::Orbit, on_turn.reform(drop))
        };
        Some(button.into())
    }
}
