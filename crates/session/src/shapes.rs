//! The Shapes screen: edit a shape until it is perfect, or search a box for all that are.

use crate::board::{Input, Surface};
use crate::effect::Effects;
use crate::numbers::parse_number;
use crate::play::{DealAction, Tool, deal};
use crate::words::grouped;
use crate::{Game, Screen, Session};
use coincube_solver::{Board, Facts, Goal, Grid, Puzzle, Rule, counted};
use coincube_worker::jobs::{Batch, CountFacts, FindShapes};

const USUAL_SIDE: usize = 5;
/// The solver searches no box with more room.
const MAX_COINS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum ShapesAction {
    /// Of the box, as it was typed.
    Rows(String),
    Columns(String),
    /// Nothing means any number.
    Coins(String),
    Search,
    /// Lists the shapes that have this many coins.
    List(usize),
    /// Puts the shape at this place in the list on the board.
    Open(usize),
    /// Deals a puzzle on the shape.
    Play,
}

#[derive(Clone, Debug, Default)]
pub struct Shapes {
    rows: Option<usize>,
    columns: Option<usize>,
    pub coins: Option<usize>,
    search: Option<FindShapes>,
    listed_coins: Option<usize>,
}

/// The rows and columns of the box to search.
pub fn box_size(session: &Session) -> (usize, usize) {
    let usual_columns = USUAL_SIDE * session.game().now().board().grid().columns_per_coin();
    (session.shapes.rows.unwrap_or(USUAL_SIDE), session.shapes.columns.unwrap_or(usual_columns))
}

fn wanted_search(session: &Session) -> FindShapes {
    let (rows, columns) = box_size(session);
    let moves = session.game().moves();
    let grid = moves.shape().grid().to_string();
    FindShapes { rows, columns, grid, rule: moves.rule().to_string(), coins: session.shapes.coins }
}

/// Those that have any shapes.
pub fn batches(session: &Session) -> impl Iterator<Item = &Batch> {
    let all = session.tasks.shapes.output().map_or(&[][..], |batches| batches);
    all.iter().filter(|batch| !batch.boards.is_empty())
}

pub fn listed(session: &Session) -> Option<&Batch> {
    let chosen = batches(session).find(|batch| Some(batch.coins) == session.shapes.listed_coins);
    chosen.or_else(|| batches(session).next())
}

/// The shape at `place` in the list.
pub fn found(session: &Session, place: usize) -> Option<Board> {
    let board: Board = listed(session)?.boards.get(place)?.parse().ok()?;
    board.on_grid(session.game().now().board().grid()).ok()
}

/// What the search has found and how far it has looked. It claims nothing past that.
pub fn coverage(session: &Session) -> Option<String> {
    let search = session.shapes.search.as_ref()?;
    let task = &session.tasks.shapes;
    let last = task.output()?.last()?;
    let count: usize = batches(session).map(|batch| batch.boards.len()).sum();
    let shapes = match count {
        0 => "No perfect shape".into(),
        1 => "1 perfect shape".into(),
        _ => format!("{} perfect shapes", grouped(count)),
    };
    let of_size = search.coins.map(|coins| format!(" of {}", counted(coins, "coin")));
    let found = format!(
        "{shapes}{} within {}×{}",
        of_size.unwrap_or_default(),
        search.rows,
        search.columns
    );
    let coins = counted(last.coins, "coin");
    let alike = "counting shifts, rotations and reflections as one";
    Some(if !last.is_complete {
        format!(
            "{found}. The list is full at {coins}, so there may be more of that size or larger."
        )
    } else if task.is_running() {
        format!("{found} so far, with up to {coins}.")
    } else if task.was_stopped() || task.has_failed() {
        format!("{found} with up to {coins}. It stopped there, so larger ones may exist.")
    } else if count == 0 {
        format!("{found}. Every shape in that box is covered, and no larger box.")
    } else {
        format!("{found}, {alike}. There are no others in that box.")
    })
}

pub fn task(session: &Session) -> &'static str {
    let moves = session.game().moves();
    if moves.shape().grid() == Grid::Hex && *moves.rule() == Rule::default() {
        return "With this grid and rule, none exists. Colour the coins in three colours so that \
                every line has one of each. A move then turns one of each colour, so a lone tail \
                can never be cleared. Try another rule.";
    }
    "A shape is perfect if every arrangement of its coins has exactly one solution. \
     Can you make one? How few coins will do?"
}

pub(crate) fn status(session: &Session) -> String {
    let moves = session.game().moves();
    let coins = moves.shape().coins().count();
    let counts = format!("{} and {}", counted(coins, "coin"), counted(moves.all().len(), "move"));
    match session.tasks.facts.output().map(|facts| verdict(facts)) {
        Some(verdict) if session.workspaces.can_undo() || is_perfect(session) => {
            format!("{counts}. {verdict}")
        }
        _ => format!("{counts}. {}", Tool::Shape.instruction()),
    }
}

fn verdict(facts: &Facts) -> &'static str {
    match (facts.nullity(), facts.coins - facts.rank) {
        (0, 0) => "Perfect! Every arrangement has exactly one solution.",
        (_, 0) => "Every arrangement can be solved, but in more ways than one.",
        (0, _) => "That is too few moves: some arrangements have no solution.",
        _ if facts.coins == facts.moves => {
            "They match, but some moves cancel, so some arrangements have no solution."
        }
        _ => "Some moves cancel, and some arrangements have no solution.",
    }
}

pub fn is_perfect(session: &Session) -> bool {
    session.tasks.facts.output().is_some_and(|facts| facts.is_perfect())
}

pub(crate) fn update(session: &mut Session, action: ShapesAction, effects: &mut Effects) {
    let mut number =
        |name: &str, text: &str| session.notices.accept(parse_number(name, text, 1..=MAX_COINS));
    match action {
        ShapesAction::Rows(text) => {
            session.shapes.rows = number("number of rows", &text).or(session.shapes.rows);
        }
        ShapesAction::Columns(text) => {
            session.shapes.columns = number("number of columns", &text).or(session.shapes.columns);
        }
        ShapesAction::Coins(text) if text.trim().is_empty() => session.shapes.coins = None,
        ShapesAction::Coins(text) => {
            session.shapes.coins = number("number of coins", &text).or(session.shapes.coins);
        }
        ShapesAction::Search => {
            // One that was stopped starts again.
            if !session.tasks.shapes.is_running() {
                session.tasks.shapes.want(None, effects);
            }
            session.shapes.search = Some(wanted_search(session));
            session.shapes.listed_coins = None;
        }
        ShapesAction::List(coins) => session.shapes.listed_coins = Some(coins),
        ShapesAction::Open(place) => {
            let Some(shape) = found(session, place) else { return };
            session.edit_game(|game| {
                Ok(Game::new(Puzzle::new(shape, game.moves().rule(), false, Goal::Heads)?))
            });
        }
        ShapesAction::Play => {
            session.screen = Screen::Play;
            // Free play does not follow a level's shape, but here it is the shape that is wanted.
            session.commit_game(session.game().titled(session.game().lasting_title()));
            deal::update(session, DealAction::NewGame);
        }
    }
}

pub(crate) fn surface(session: &Session) -> Surface {
    Surface { puzzle: session.game().now().clone(), input: Input::Cells }
}

pub(crate) fn settle(session: &mut Session, effects: &mut Effects) {
    let wanted = wanted_search(session);
    session
        .shapes
        .search
        .take_if(|search| search.grid != wanted.grid || search.rule != wanted.rule);
    session.tasks.shapes.want(session.shapes.search.clone(), effects);
    session.tasks.facts.want(Some(CountFacts(session.game().shape())), effects);
}
