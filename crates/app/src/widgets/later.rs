//! A part of the page that is drawn only once the rest has been painted.

use crate::frames::after_next_paint;
use crate::runtime;
use coincube_session::Session;
use yew::prelude::*;

/// What `draw` gives follows each change one frame late. It is there from the first frame.
pub fn one_frame_behind(draw: fn(&Session) -> Html) -> Html {
    html! { <Later frames={0} placeholder={Html::default()} draw={move |()| draw(&runtime::session())} /> }
}

#[derive(PartialEq, Properties)]
pub struct LaterProps {
    /// How many frames show the placeholder at first.
    pub frames: usize,
    pub placeholder: Html,
    pub draw: Callback<(), Html>,
}

pub struct Later {
    frames_left: usize,
    is_waiting: bool,
}

impl Later {
    fn wait_for_paint(&mut self, context: &Context<Self>) {
        if !std::mem::replace(&mut self.is_waiting, true) {
            let link = context.link().clone();
            after_next_paint(move || link.send_message(()));
        }
    }
}

impl Component for Later {
    /// A frame has been painted.
    type Message = ();
    type Properties = LaterProps;

    fn create(context: &Context<Self>) -> Self {
        let mut later = Self { frames_left: context.props().frames, is_waiting: false };
        if later.frames_left > 0 {
            later.wait_for_paint(context);
        }
        later
    }

    fn changed(&mut self, context: &Context<Self>, _: &LaterProps) -> bool {
        self.wait_for_paint(context);
        false
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        self.is_waiting = false;
        self.frames_left = self.frames_left.saturating_sub(1);
        if self.frames_left > 0 {
            self.wait_for_paint(context);
        }
        self.frames_left == 0
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let LaterProps { placeholder, draw, .. } = context.props();
        if self.frames_left == 0 { draw.emit(()) } else { placeholder.clone() }
    }
}
