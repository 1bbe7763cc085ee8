//! What Play can copy: links, embed codes, and a result that gives no move away.

use super::{Play, Win};
use crate::model::notice::Clip;
use crate::model::scores::{MAX_STARS, Scored};
use crate::model::{ScreenName, daily, words};
use crate::screens::common::Context;
use crate::screens::common::share::{embed_code, link_to_start};
use coincube_formats::{Link, Params};

impl Play {
    /// The link that opens this level or day as the reader has it. It holds no moves.
    pub(crate) fn scored_link(&self) -> Option<Link> {
        self.document.scored().map(link_to)
    }

    /// A level or a day leads with a link that gives no move away.
    pub(super) fn clips(&self) -> Vec<Clip> {
        let links: &[Clip] = match self.document.scored() {
            _ if self.game().played().is_empty() => &[Clip::PuzzleLink],
            None if !self.game().is_won() => &[Clip::Link, Clip::PuzzleLink],
            _ => &[Clip::PuzzleLink, Clip::Link],
        };
        let result = self.game().is_won().then_some(Clip::Result);
        [result.as_slice(), links, &[Clip::Embed, Clip::Board, Clip::Solution]].concat()
    }

    pub(super) fn clip_text(&self, clip: Clip, context: &Context) -> Option<String> {
        let game = self.game();

        Some(match clip {
            Clip::Embed => {
                let address = context.address_of(&link_to_start(game, game.hides_help));
                embed_code(&address, game.title(), ScreenName::Play)
            }
            Clip::Board => words::board_as_text(game.now().board()),
            Clip::Solution => game.moves().names(&self.solution()?.moves).join(" "),
            Clip::PuzzleLink => context.address_of(&self.puzzle_link()),
            Clip::Result => self.result_text(&self.win(context)?, context),
            _ => return None,
        })
    }

    fn puzzle_link(&self) -> Link {
        self.scored_link().unwrap_or_else(|| link_to_start(self.game(), self.game().hides_help))
    }

    fn result_text(&self, &Win { score, puzzle, .. }: &Win, context: &Context) -> String {
        let heading = match puzzle {
            Some(Scored::Daily(date)) => {
                format!("Coincube {}: {}", daily::label(date), daily::name(date))
            }
            Some(Scored::Level(level)) => {
                format!("Coincube level {}: {}", level.number, level.name())
            }
            None => "Coincube".into(),
        };
        let stars = "★".repeat(score.stars()) + &"☆".repeat(MAX_STARS - score.stars());
        let stars = if score.par.is_some() { stars } else { "Solved in".into() };
        let mut lines = vec![heading, format!("{stars} {}", words::score(score))];
        lines.extend(self.review.as_ref().and_then(|review| review.squares()));
        let streak = context.streak();
        if score.is_on_time && streak > 1 {
            lines.push(format!("{streak} days in a row"));
        }
        lines.push(context.address_of(&self.puzzle_link()));
        lines.join("\n")
    }
}

fn link_to(puzzle: Scored) -> Link {
    match puzzle {
        Scored::Level(level) => link_to_start(&level.game(), false),
        Scored::Daily(date) => ScreenName::Play.link(&Params::default().with("daily", date)),
    }
}
