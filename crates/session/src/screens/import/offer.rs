//! The chosen board, just as it would be opened.

use super::contents::{Collection, Item};
use super::terms::{Terms, lay_out};
use super::{Base, Import};
use crate::model::chessboard::Plan;
use crate::model::{Exploration, Game, Origin, Problem};
use coincube_formats::{PuzzleSpec, file};
use coincube_solver::{Board, Goal, Puzzle, Rule};
use coincube_worker::jobs::{BoardRead, Unread};

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub target: Target,
    pub title: String,
    rule_source: RuleSource,
    /// Whether there is a goal picture to keep, or to go back to.
    pub has_goal_picture: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Game(Box<Exploration>, Origin),
    Chessboard(Puzzle),
}

/// Where the rule comes from.
#[derive(Clone, Debug, PartialEq)]
enum RuleSource {
    /// The board that was on show, or the game on Play.
    Current,
    Text,
    User,
    /// The wanted rule does not fit the board, for this reason.
    Fallback(String),
}

impl Offer {
    pub fn puzzle(&self) -> &Puzzle {
        match &self.target {
            Target::Game(work, _) => work.game.now(),
            Target::Chessboard(table) => table,
        }
    }

    /// Where the rule comes from, and which boards it is for.
    pub fn about_rule(&self, collection: &Collection) -> String {
        let current = match self.target {
            Target::Game(..) => "your current board",
            Target::Chessboard(_) => "the chessboard",
        };
        let rule_source = match &self.rule_source {
            RuleSource::Current => {
                format!("No rule was read from the text, so this is the rule of {current}.")
            }
            RuleSource::Text => "This rule came with the board.".into(),
            RuleSource::User => "You chose this rule.".into(),
            RuleSource::Fallback(why) => {
                format!("The rule had to be changed for this board. {why}")
            }
        };
        let reach = match collection.count() {
            _ if collection.is_shelf => " In the library, each puzzle keeps its own.",
            1 => "",
            _ => " What you choose here applies to all the boards.",
        };
        rule_source + reach
    }

    pub fn board(&self) -> &Board {
        self.puzzle().board()
    }
}

impl RuleSource {
    fn of(terms: &Terms, came_with_rule: bool, misfit: Option<String>) -> Self {
        match misfit {
            Some(why) => Self::Fallback(why),
            None if terms.rule.is_some() => Self::User,
            None if came_with_rule => Self::Text,
            None => Self::Current,
        }
    }
}

pub(super) fn of(collection: &Collection, import: &Import) -> Result<Offer, Unread> {
    let read = match &collection.items[import.chosen] {
        Item::Game(work) => return Ok(of_saved_game(work, &import.terms)),
        Item::Shelved(text) => {
            let work = Exploration::from_saved(&file::read_game(text)?, None)?;
            return Ok(of_saved_game(&work, &import.terms));
        }
        Item::Read(read) => read,
    };
    let title = match collection.count() {
        1 => read.title.clone(),
        _ => Some(collection.name(import.chosen)),
    };
    match &import.base {
        Base::Chessboard(table) => on_chessboard(read, table, &import.terms, title),
        Base::Game(current) => as_game(read, current, import, title),
    }
}

fn as_game(
    read: &BoardRead,
    current: &Game,
    import: &Import,
    title: Option<String>,
) -> Result<Offer, Unread> {
    let mut spec = import.terms.complete(read, current.now())?;
    // Typing other coins on the same shape edits the puzzle. Anything else is another puzzle.
    let is_edit = import.is_typed_over && spec.board.same_shape(current.now().board());
    if is_edit && read.goal.is_none() && read.rule.is_none() {
        spec.goal = current.now().goal().clone();
    }
    let has_goal_picture = matches!(spec.goal, Goal::Board(_));
    // Typing or pasting a challenge's own board must not be a way to bring back Solve.
    let is_same_puzzle = import.is_typed_over
        || [current.start(), current.now()].iter().any(|it| is_near_copy(it.board(), &spec.board));
    let (start, misfit) = lay_out(import.terms.apply(spec), current.now());

    let title = title.as_deref().unwrap_or(if is_edit { current.lasting_title() } else { "" });
    let game =
        Game::new(start).titled(title).with_help_hidden(current.hides_help && is_same_puzzle);
    // The labels go with the switches.
    let has_same_rule = game.moves().rule() == current.moves().rule();
    let game = if has_same_rule { game.labelled(current.labels()) } else { game };
    Ok(Offer {
        title: game.title().into(),
        target: Target::Game(Box::new(Exploration::new(game)), Origin::User),
        rule_source: RuleSource::of(&import.terms, read.rule.is_some(), misfit),
        has_goal_picture,
    })
}

/// Whether no more than a quarter of the coins differ. The answer to one would give away the other's.
fn is_near_copy(one: &Board, other: &Board) -> bool {
    one.same_shape(other) && one.differences(other).len() <= one.coins().count().div_ceil(4)
}

/// Under other terms it is a new game, from the coins as they lie.
fn of_saved_game(saved: &Exploration, terms: &Terms) -> Offer {
    let now = saved.game.now();
    let (puzzle, misfit) = lay_out(terms.apply(PuzzleSpec::of(now)), now);
    let (work, origin) = if puzzle == *now {
        (saved.clone(), Origin::Link)
    } else {
        (saved.with_game(saved.game.edited_to(puzzle)), Origin::User)
    };
    Offer {
        title: work.game.title().into(),
        target: Target::Game(Box::new(work), origin),
        rule_source: RuleSource::of(terms, true, misfit),
        has_goal_picture: matches!(now.goal(), Goal::Board(_)),
    }
}

fn on_chessboard(
    read: &BoardRead,
    current: &Puzzle,
    terms: &Terms,
    title: Option<String>,
) -> Result<Offer, Unread> {
    let spec = PuzzleSpec { goal: Goal::Heads, ..terms.apply(terms.complete(read, current)?) };
    // Turning one coin fits any board that is small enough.
    let simplest = Puzzle::new(spec.board.clone(), &Rule::SINGLE, false, Goal::Heads)
        .map_err(Problem::from)?;
    Plan::linear(&simplest)?;
    let (table, misfit) = lay_out(spec, current);
    let misfit = misfit.or_else(|| Plan::linear(&table).err().map(|why| why.to_string()));
    Ok(Offer {
        target: Target::Chessboard(if misfit.is_some() { simplest } else { table }),
        title: title.unwrap_or_default(),
        rule_source: RuleSource::of(terms, read.rule.is_some(), misfit),
        has_goal_picture: false,
    })
}
