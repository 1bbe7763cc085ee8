//! What the card of a win says.

use super::{Detour, Win};
use crate::model::daily;
use crate::model::scores::{MAX_STARS, Scored};
use crate::screens::common::Context;
use coincube_solver::counted;
use std::fmt;

impl Win {
    pub fn headline(&self) -> String {
        match (self.finishes, self.stars()) {
            (Some(chapter), _) => format!("“{}” is finished!", chapter.name),
            (None, Some(MAX_STARS)) if self.score.par == Some(self.score.moves) => "On par!".into(),
            (None, Some(MAX_STARS)) => "Under par!".into(),
            (None, _) if self.score.was_helped => "Solved, with help".into(),
            (None, Some(2)) => "Close to par".into(),
            (None, _) => "You did it".into(),
        }
    }

    /// What is still to come, where there is something to say of it.
    pub fn outlook(&self, context: &Context) -> Option<String> {
        if self.stars().is_none() {
            return Some("Your stars will show when the solver has found par.".into());
        }
        match self.puzzle? {
            Scored::Level(level) => {
                let next = level.next().filter(|next| next.chapter != level.chapter)?;
                Some(format!("Next chapter: {}", next.chapter.name))
            }
            Scored::Daily(date) => {
                let streak = counted(context.streak(), "day");
                let next = date.next_day().filter(|_| Some(date) == context.today);
                let next = next.map(|day| format!(". Next: {}", daily::name(day)));
                self.score
                    .is_on_time
                    .then(|| format!("Streak: {streak}{}", next.unwrap_or_default()))
            }
        }
    }
}

impl fmt::Display for Detour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unseen => out.write_str("Compare with a shorter way"),
            Self::NullSet(set) => write!(
                out,
                "Your way and a shorter one differ by these {}. Together they change nothing.",
                counted(set.len(), "move")
            ),
        }
    }
}
