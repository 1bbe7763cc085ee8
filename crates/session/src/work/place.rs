//! Where the user was, apart from their work.

use crate::cube::View;
use crate::play::Wish;
use crate::{Screen, Session};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Place {
    pub screen: Screen,
    pub view: View,
    /// How hard new games are to be.
    pub wish: Wish,
}

impl Place {
    pub fn of(session: &Session) -> Self {
        // A question is kept by its address alone.
        let screen =
            if session.screen == Screen::Why { session.why.origin } else { session.screen };
        Self { screen, view: session.cube.view, wish: session.play.dealer.wish }
    }

    pub fn return_to(self, session: &mut Session) {
        session.screen = self.screen;
        session.cube.open(self.view);
        session.play.dealer.wish = self.wish;
    }
}
