//! The closed form for a rule under which a move turns any K coins.
//!
//! - **Problem.** Such a rule has far too many moves for a search, and no trellis.
//! - **Idea.** Only how often each coin is turned matters. In m moves, a coin that must change is
//!   turned an odd number of times and any other an even number, none more than m times, and all
//!   of them m × K times together. Take the least m for which there are such counts. Then deal each
//!   coin's turns to the moves in rotation: every move gets K coins, and none gets a coin twice.
//! - **Guarantee.** A shortest solution, since every solution has such counts. No move comes
//!   twice, or the solution without that pair would be shorter still.
//! - **Cost.** One look at each move, and m × K steps.

use super::problem::Code;
use crate::Bits;
use alloc::{vec, vec::Vec};

/// In the board's numbering. `None` unless every choice of K coins is a move.
pub(super) fn shortest(code: &Code, syndrome: &Bits) -> Option<Bits> {
    let system = &code.system;
    let (coins, size) = (system.cells.len(), system.moves.first()?.len());
    if !has_enough_moves(system.moves.len(), coins, size)
        || system.moves.iter().any(|turned| turned.len() != size)
    {
        return None;
    }
    // The moves of a shortest solution are independent, so there are no more of them than coins.
    let length = (0..=coins).find(|&length| has_counts(length, size, coins, syndrome.count()))?;

    let mut dealt = vec![Vec::with_capacity(size); length];
    let mut rotation = (0..length).cycle();
    let mut spare_turns = length * size - syndrome.count();
    for (coin, &cell) in system.cells.iter().enumerate() {
        let needed = usize::from(syndrome.get(coin));
        let extra = spare_turns.min((length - needed) / 2 * 2);
        spare_turns -= extra;
        rotation.by_ref().take(needed + extra).for_each(|place| dealt[place].push(cell));
    }
    let allowed =
        |cells: &Vec<usize>| code.moves.turning(cells).filter(|&id| Some(id) != code.banned);
    Some(code.moves.set(&dealt.iter().map(allowed).collect::<Option<Vec<usize>>>()?))
}

/// Whether `moves` is at least the number of ways to choose `size` of `coins`.
fn has_enough_moves(moves: usize, coins: usize, size: usize) -> bool {
    let mut ways = 1;
    (1..=size.min(coins - size)).all(|chosen| {
        ways = ways * (coins + 1 - chosen) as u64 / chosen as u64;
        ways <= moves as u64
    })
}

/// Whether the turns of `length` moves can be shared out so that just `wrong` coins get an odd number.
fn has_counts(length: usize, size: usize, coins: usize, wrong: usize) -> bool {
    let turns = length * size;
    // A coin whose count differs in parity from the length must miss a move.
    let missed = if length.is_multiple_of(2) { wrong } else { coins - wrong };
    turns >= wrong && (turns - wrong).is_multiple_of(2) && turns + missed <= length * coins
}
