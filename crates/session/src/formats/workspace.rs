//! A game and its workbench, as links, files and storage hold them.
//!
//! The released name of the null sets kept is `shelf`, and of a null-set challenge `task`.
//! `challenge` is the flag that hides Solve and Hint.

use super::params::Params;
use super::record::Piece;
use crate::deed::Deed;
use crate::presets::{self, CHALLENGE_BOARD, CHALLENGE_SETS};
use crate::storage::{ChallengeId, Entry};
use crate::workbench::{ChallengeKind, MoveSet, Workbench};
use crate::{Game, MoveId, Problem, Workspace};
use coincube_solver::{Board, Goal, Moves, Puzzle, Rule, excerpt};

const CHALLENGES: [(&str, ChallengeKind); 2] =
    [("4x4", ChallengeKind::FourByFour), ("custom", ChallengeKind::Custom)];

/// Whether `params` describe a game, or leave the current one be.
pub fn is_in(params: &Params) -> bool {
    params.has_any(&["board", "grid", "rule", "goal", "wrap", "moves", "task", "shelf"])
}

pub(crate) fn write_puzzle(puzzle: &Puzzle) -> Params {
    write_terms(puzzle.board(), puzzle.moves().rule(), puzzle.moves().wraps(), puzzle.goal())
}

pub(crate) fn write_terms(board: &Board, rule: &Rule, wrap: bool, goal: &Goal) -> Params {
    Params::default()
        .with_board(board)
        .with("rule", rule)
        .with("goal", goal)
        .with_flag("wrap", wrap)
}

pub fn write(Workspace { game, workbench, .. }: &Workspace) -> Params {
    let moves = game.moves();
    let params = write_puzzle(game.start())
        .with("moves", write_moves(moves, game.played()))
        .with("title", game.title())
        .with_flag("challenge", game.hides_help)
        .with_flag("helped", game.was_helped);
    write_challenge(workbench, moves, params)
        .with("set", write_moves(moves, &workbench.draft))
        .with("shelf", write_sets(moves, workbench.found()))
}

fn write_challenge(workbench: &Workbench, moves: &Moves, params: Params) -> Params {
    let params = match workbench.challenge {
        None => params,
        Some(kind @ ChallengeKind::FourByFour) => params.with_choice("task", &CHALLENGES, kind),
        Some(kind @ ChallengeKind::Custom) => params
            .with_choice("task", &CHALLENGES, kind)
            .with("given", write_sets(moves, &workbench.kept[..workbench.given])),
    };
    params.with("question", workbench.question())
}

/// What the progress in a challenge is stored under: all that its setter chose.
pub(crate) fn challenge_id(Workspace { game, workbench, .. }: &Workspace) -> Option<ChallengeId> {
    Some(match workbench.challenge? {
        ChallengeKind::FourByFour => ChallengeId::new(),
        ChallengeKind::Custom => {
            let params = write_puzzle(&game.shape()).with("title", game.title());
            write_challenge(workbench, game.moves(), params).to_string()
        }
    })
}

pub fn read(params: &Params) -> Result<Workspace, Problem> {
    read_from(read_puzzle(params, None)?, params)
}

fn read_from(start: Puzzle, params: &Params) -> Result<Workspace, Problem> {
    let played = read_moves(start.moves(), params.text("moves"))?;
    let mut game = Game::new(start).after(&played).titled(params.text("title"));
    game.hides_help = params.flag("challenge")?;
    game.was_helped = params.flag("helped")?;
    let workbench = read_workbench(game.moves(), params)?;
    Ok(Workspace::with_sets(game, workbench))
}

/// The 4×4 challenge, with nothing found yet.
pub fn challenge() -> Workspace {
    let params = Params::default().with_choice("task", &CHALLENGES, ChallengeKind::FourByFour);
    read(&params).expect("the sets given are null")
}

/// Without a board, a small scrambled one is made for the rule and goal. Laying out moves is slow,
/// so those of `like` are shared if they fit.
pub(super) fn read_puzzle(params: &Params, like: Option<&Puzzle>) -> Result<Puzzle, Problem> {
    let rule: Rule = params.parsed("rule")?.unwrap_or_default();
    let goal: Goal = params.parsed("goal")?.unwrap_or_default();
    let wrap = params.flag("wrap")?;
    let board = match params.board()? {
        Some(board) => board,
        None if params.get("task").is_some() => CHALLENGE_BOARD.parse()?,
        None => return presets::scrambled(params.grid()?, &rule, wrap, goal),
    };
    let fits = |like: &&Puzzle| {
        let moves = like.moves();
        moves.shape().same_shape(&board)
            && *moves.rule() == rule
            && moves.wraps() == wrap
            && *like.goal() == goal
    };
    match like.filter(fits) {
        Some(like) => Ok(like.with_tails(board.tails())),
        None => Ok(Puzzle::new(board, &rule, wrap, goal)?),
    }
}

fn read_workbench(moves: &Moves, params: &Params) -> Result<Workbench, Problem> {
    let sets_in = |name: &str| params.text(name).split(',').filter(|set| !set.is_empty());
    let mut workbench = Workbench::default();
    workbench.challenge = params.choice("task", &CHALLENGES)?;
    let given: Vec<&str> = match workbench.challenge {
        None => Vec::new(),
        Some(ChallengeKind::Custom) => sets_in("given").collect(),
        Some(ChallengeKind::FourByFour) => {
            if *moves != **presets::puzzle(CHALLENGE_BOARD, "triple").moves() {
                return Err("The 4×4 challenge needs a full 4×4 board and the triple flip.".into());
            }
            CHALLENGE_SETS.into()
        }
    };
    for set in given {
        workbench.keep(moves, &read_moves(moves, set)?)?;
    }
    workbench.given = workbench.kept.len();
    for set in sets_in("shelf") {
        workbench.keep(moves, &read_moves(moves, set)?)?;
    }
    workbench.draft = moves.set(&read_moves(moves, params.text("set"))?).to_vec();
    workbench.ask(params.text("question"));
    Ok(workbench)
}

fn write_sets(moves: &Moves, sets: &[MoveSet]) -> String {
    let written: Vec<String> = sets.iter().map(|set| write_moves(moves, set)).collect();
    written.join(",")
}

pub fn write_moves(moves: &Moves, list: &[MoveId]) -> String {
    moves.names(list).join(".")
}

pub fn read_moves(moves: &Moves, text: &str) -> Result<Vec<MoveId>, Problem> {
    let names = text.split(['.', ' ', ',']).filter(|name| !name.is_empty());
    let mut list = Vec::new();
    for (number, name) in (1_usize..).zip(names) {
        let unknown =
            || format!("Move {number}, “{}”, is not a move on this board.", excerpt(name));
        list.push(moves.named(name).ok_or_else(unknown)?);
    }
    Ok(list)
}

/// Storage holds more than a link does: the generator's proof, and what the step did to storage.
impl Piece for Workspace {
    fn write(&self) -> Params {
        let proof = self.game.proof().map(|proof| write_moves(self.game.moves(), proof));
        let params =
            write(self).with_optional("shortest", proof).with_flag("shown", self.game.saw_solution);
        match &self.deed {
            None => params,
            Some(Deed::Unshelved(entry)) => {
                params.with("unshelved", &entry.key).with("file", &entry.text)
            }
            Some(Deed::Progressed { gained, lost, .. }) => {
                params.with("gained", gained.join(",")).with("lost", lost.join(","))
            }
        }
    }

    fn read(params: &Params, neighbour: Option<&Self>) -> Result<Self, Problem> {
        let start = read_puzzle(params, neighbour.map(|other| other.game.start()))?;
        let Workspace { mut game, workbench, .. } = read_from(start, params)?;
        game.saw_solution = params.flag("shown")?;
        if let Some(shortest) = params.get("shortest") {
            let shortest = read_moves(game.moves(), shortest)?;
            game = game.proved_by(&shortest);
        }
        let workspace = Self::with_sets(game, workbench);
        Ok(Self { deed: read_deed(params, &workspace), ..workspace })
    }

    fn is_same_piece(&self, other: &Self) -> bool {
        self.game.start() == other.game.start() && challenge_id(self) == challenge_id(other)
    }

    fn implied_step_before(&self) -> Option<Self> {
        self.without_last_move()
    }
}

fn read_deed(params: &Params, workspace: &Workspace) -> Option<Deed> {
    if let Some(key) = params.get("unshelved") {
        return Entry::on_shelf(key, params.text("file")).map(Deed::Unshelved);
    }
    let sets = |name: &str| {
        params.text(name).split(',').filter(|set| !set.is_empty()).map(String::from).collect()
    };
    let has_progressed = params.has_any(&["gained", "lost"]);
    let challenge = challenge_id(workspace).filter(|_| has_progressed)?;
    Some(Deed::Progressed { challenge, gained: sets("gained"), lost: sets("lost") })
}
