//! What Play can copy: links, embed codes, and a result that gives no move away.

use super::Play;
use crate::model::notice::{Clip, Notice};
use crate::model::scores::{MAX_STARS, Score, Scored};
use crate::model::{ScreenName, words};
use crate::screens::common::Context;
use crate::screens::common::share::{embed_code, link_to_start};
use coincube_formats::{Link, Params};

impl Play {
    /// The link that opens this level or day as the reader has it. It holds no moves.
    pub(crate) fn scored_link(&self) -> Option<Link> {
        self.document.scored().map(link_to)
    }

    pub(super) fn clip_text(
        &self,
        clip: Clip,
        context: &Context,
    ) -> Option<Result<String, Notice>> {
        let game = self.game();

        Some(match clip {
            Clip::Embed => {
                let address = context.address_of(&link_to_start(game, game.hides_help));
                Ok(embed_code(&address, game.title(), ScreenName::Play))
            }
            Clip::Board => Ok(words::board_as_text(game.now().board())),
            Clip::Solution => {
                let route = self.solution().ok_or(Notice::NoSolutionToShare);
                route.map(|route| game.moves().names(&route.moves).join(" "))
            }
            Clip::Result => self.win(context).ok_or(Notice::NoResultToShare).map(|win| {
                let link = win.puzzle.map_or_else(|| link_to_start(game, game.hides_help), link_to);
                result_text(win.puzzle, win.score, &link, context)
            }),
            Clip::DailyResult(date) => {
                let day = Scored::Daily(date);
                let score = context.progress.scores.get(day).ok_or(Notice::NoResultToShare);
                score.map(|score| result_text(Some(day), score, &link_to(day), context))
            }
            _ => return None,
        })
    }
}

fn link_to(puzzle: Scored) -> Link {
    match puzzle {
        Scored::Level(level) => link_to_start(&level.game(), false),
        Scored::Daily(date) => ScreenName::Play.link(&Params::default().with("daily", date)),
    }
}

fn result_text(puzzle: Option<Scored>, score: Score, link: &Link, context: &Context) -> String {
    let heading = match puzzle {
        Some(Scored::Daily(date)) => format!("Coincube daily, {date}"),
        Some(Scored::Level(level)) => format!("Coincube level {}: {}", level.number, level.name()),
        None => "Coincube".into(),
    };
    let stars = "★".repeat(score.stars()) + &"☆".repeat(MAX_STARS - score.stars());
    let stars = if score.par.is_some() { stars } else { "Solved in".into() };
    let mut lines = vec![heading, format!("{stars} {}", words::score(score))];
    let streak = context.streak();
    if score.is_on_time && streak > 1 {
        lines.push(format!("{streak} days in a row"));
    }
    lines.push(context.address_of(link));
    lines.join("\n")
}
