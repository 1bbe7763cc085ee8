//! A round of the chessboard, as links and storage hold it. No link holds the key.

use super::{colouring, read_puzzle};
use crate::model::Problem;
use crate::model::chessboard::{Act, MAX_SQUARES, Plan, Role, Round, Secret, Turn};
use crate::store::record::Stored;
use coincube_formats::Params;
use coincube_solver::{Board, Face, Goal, Puzzle, Random, Rule};
use std::rc::Rc;

const ROLES: [(&str, Role); 4] = [
    ("warden", Role::Warden),
    ("first", Role::First),
    ("second", Role::Second),
    ("everyone", Role::Everyone),
];

/// The coins are left out until the flip is made, so that no history entry can give it away.
pub fn write(round: &Round) -> Params {
    match round.turn() {
        Turn::Name { .. } => write_for_second(round),
        _ => write_without_coins(round),
    }
}

/// The coins as the first prisoner left them, and the plan.
pub fn write_for_second(round: &Round) -> Params {
    write_table(round, round.table().board()).with("role", "second").with_flag("flipped", true)
}

fn write_without_coins(round: &Round) -> Params {
    let shape = round.table().board().all(Face::Heads);
    write_table(round, &shape).with_choice("role", &ROLES, round.role())
}

fn write_table(round: &Round, board: &Board) -> Params {
    let moves = round.table().moves();
    let params = Params::default()
        .with_board(board)
        .with("rule", moves.rule())
        .with_flag("wrap", moves.wraps());
    match round.plan() {
        Plan::Painted(painted) => colouring::write(painted, params),
        Plan::Linear(_) => params,
    }
}

/// Whether `params` is an address that this round has had, so that opening it carries on.
///
/// A first prisoner's link for the second does not count, since the round would show its key.
/// Where everyone shares the device, the cover keeps that secret.
pub fn has_had_address(round: &Round, params: &Params) -> bool {
    let has_flipped = matches!(round.turn(), Turn::Name { .. } | Turn::Over { .. });
    let is_seconds = matches!(round.role(), Role::Second | Role::Everyone);
    *params == write_without_coins(round)
        || (has_flipped && is_seconds && *params == write_for_second(round))
}

pub fn read(params: &Params, random: &mut Random) -> Result<Round, Problem> {
    let role = params.choice("role", &ROLES)?.unwrap_or(Role::First);
    let given = params.board()?;
    let mut round = if params.get("plan").is_some() {
        Round::painted(colouring::read(params)?, role, random)?
    } else {
        Round::linear(read_table(params, given.as_ref())?, role, random)?
    };
    let is_flipped = params.flag("flipped")?;
    // All heads gives only the shape, unless it is what the first prisoner left.
    let Some(board) = given.filter(|board| is_flipped || !board.tails().is_zero()) else {
        return Ok(round);
    };
    if !board.same_shape(round.table().board()) {
        return Err("The board does not have the plan’s number of squares in one row.".into());
    }
    round.lay(&board);
    if is_flipped || role == Role::Second {
        round.hand_to_second();
    }
    Ok(round)
}

fn read_table(params: &Params, given: Option<&Board>) -> Result<Puzzle, Problem> {
    let squares = params.number("squares", 1..=MAX_SQUARES)?.unwrap_or(64);
    let shape = match given {
        Some(board) => board.clone(),
        None => {
            // As near to a square as the number allows.
            let rows = (1..=squares.isqrt()).rfind(|rows| squares % rows == 0).unwrap_or(1);
            Board::new(rows, squares / rows)?
        }
    };
    let rule = params.parsed("rule")?.unwrap_or(Rule::SINGLE);
    Ok(Puzzle::new(shape, &rule, params.flag("wrap")?, Goal::Heads)?)
}

#[derive(Clone, Copy, PartialEq)]
enum TurnName {
    Lay,
    Hide,
    Flip,
    Name,
    Over,
}

const TURNS: [(&str, TurnName); 5] = [
    ("lay", TurnName::Lay),
    ("hide", TurnName::Hide),
    ("flip", TurnName::Flip),
    ("name", TurnName::Name),
    ("over", TurnName::Over),
];
const PASS: &str = "pass";

impl Stored for Round {
    fn write(&self) -> Params {
        let (turn, secret, named) = match self.turn {
            Turn::Lay => (TurnName::Lay, None, None),
            Turn::Hide => (TurnName::Hide, None, None),
            Turn::Flip { .. } => (TurnName::Flip, None, None),
            Turn::Name { secret } => (TurnName::Name, secret, None),
            Turn::Over { secret, named } => (TurnName::Over, secret, named),
        };
        let act_name = |secret: Secret| match secret.act {
            Act::Flip(id) => self.table.moves().name(id),
            Act::Pass => PASS.into(),
        };
        write_table(self, self.table.board())
            .with_choice("role", &ROLES, self.role)
            .with_choice("turn", &TURNS, turn)
            .with_optional("key", secret.map(|secret| secret.key).or(self.shown_key()))
            .with_optional("flip", secret.map(act_name))
            .with_optional("named", named)
            .with_flag("covered", self.is_covered)
    }

    fn read(params: &Params, neighbour: Option<&Self>) -> Result<Self, Problem> {
        let table = read_puzzle(params, neighbour.map(Round::table))?;
        let plan = read_plan(params, &table, neighbour)?;
        Ok(Self {
            role: params.choice("role", &ROLES)?.unwrap_or(Role::First),
            turn: read_turn(params, &table, &plan)?,
            is_covered: params.flag("covered")?,
            table,
            plan,
        })
    }
}

fn read_plan(
    params: &Params,
    table: &Puzzle,
    neighbour: Option<&Round>,
) -> Result<Rc<Plan>, Problem> {
    if params.get("plan").is_some() {
        let painted = colouring::read(params)?;
        if painted.table().moves() != table.moves() {
            return Err("The plan is for another table.".into());
        }
        return Ok(Rc::new(Plan::painted(painted)?));
    }
    let shares_plan = |other: &&Round| {
        matches!(*other.plan, Plan::Linear(_)) && other.table.moves() == table.moves()
    };
    match neighbour.filter(shares_plan) {
        Some(other) => Ok(other.plan.clone()),
        None => Ok(Rc::new(Plan::linear(table)?)),
    }
}

fn read_turn(params: &Params, table: &Puzzle, plan: &Plan) -> Result<Turn, Problem> {
    let key = params.number("key", 0..=plan.keys() - 1)?;
    let act = match params.get("flip") {
        None => None,
        Some(PASS) => Some(Act::Pass),
        Some(name) => Some(Act::Flip(table.moves().named(name).ok_or("The flip is no move.")?)),
    };
    let secret = key.zip(act).map(|(key, act)| Secret { key, act });
    Ok(match params.choice("turn", &TURNS)?.ok_or("The round has no turn.")? {
        TurnName::Lay => Turn::Lay,
        TurnName::Hide => Turn::Hide,
        TurnName::Flip => Turn::Flip { key: key.ok_or("The round has no key.")? },
        TurnName::Name => Turn::Name { secret },
        TurnName::Over => {
            Turn::Over { secret, named: params.number("named", 0..=plan.keys() - 1)? }
        }
    })
}
