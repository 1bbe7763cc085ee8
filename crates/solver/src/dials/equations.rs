//! A sparse matrix modulo N, and arithmetic on vectors with a byte for each entry.

use crate::gf2::System;
use crate::{Board, tally};
use alloc::{vec, vec::Vec};
use core::iter;

/// The dials that a move turns, in rising order, each with how far it turns: 1 to N − 1.
pub(crate) type Turns = Vec<(usize, u8)>;

/// What a solution pays for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cost {
    /// Every press.
    Presses,
    /// Every move that it uses, however often.
    Moves,
}

impl Cost {
    /// The most presses of one move that are paid for.
    pub fn cap(self) -> u8 {
        match self {
            Self::Presses => u8::MAX,
            Self::Moves => 1,
        }
    }

    pub fn of(self, presses: u8) -> usize {
        presses.min(self.cap()).into()
    }

    pub fn total(self, presses: &[u8]) -> usize {
        // Narrow sums that need no check for overflow let vector units take many at once.
        let add = |sum: u16, &each: &u8| sum.wrapping_add(each.min(self.cap()).into());
        presses.chunks(4096).map(|chunk| usize::from(chunk.iter().fold(0, add))).sum()
    }
}

/// One equation for each dial, with an unknown for each move: how often it is pressed.
/// The right-hand side is called the *need*: how far each dial must turn.
pub(crate) struct Equations {
    pub faces: u8,
    pub dials: usize,
    /// In the order of the trellis. None is empty.
    pub moves: Vec<Turns>,
    pub cost: Cost,
}

impl Equations {
    /// Numbers the dials and the moves as `system` does.
    pub fn of(system: &System, faces: usize) -> Self {
        let turns = |dials: &Vec<usize>| -> Turns {
            tally(dials).into_iter().map(|(dial, turns)| (dial, turns as u8)).collect()
        };
        let moves = system.moves.iter().map(turns).collect();
        Self { faces: faces as u8, dials: system.cells.len(), moves, cost: Cost::Presses }
    }

    /// How far each of the system's dials must turn to go from one board to another.
    pub fn need(system: &System, from: &Board, to: &Board) -> Vec<u8> {
        system.cells.iter().map(|&cell| from.turns_to(to, cell) as u8).collect()
    }

    /// The moves `chosen` over just the dials that they turn, both in the same order as here.
    pub fn part(&self, chosen: &[usize]) -> Self {
        let turned = chosen.iter().flat_map(|&index| &self.moves[index]);
        let mut dials: Vec<usize> = turned.map(|&(dial, _)| dial).collect();
        dials.sort_unstable();
        dials.dedup();
        let renumber = |&(dial, turns): &(usize, u8)| (dials.partition_point(|&d| d < dial), turns);
        let moves = chosen.iter().map(|&index| self.moves[index].iter().map(renumber).collect());
        Self { dials: dials.len(), moves: moves.collect(), ..*self }
    }

    /// Adds what `presses` of one move do to `dials`.
    pub fn press(&self, dials: &mut [u8], index: usize, presses: u8) {
        for &(dial, turns) in &self.moves[index] {
            dials[dial] = (dials[dial] + presses * turns) % self.faces;
        }
    }

    /// What `presses` of one move do to each dial.
    pub fn column(&self, index: usize, presses: u8) -> Vec<u8> {
        let mut dials = vec![0; self.dials];
        self.press(&mut dials, index, presses);
        dials
    }

    /// What a number of presses of each move does to each dial.
    pub fn effect(&self, presses: &[u8]) -> Vec<u8> {
        let mut dials = vec![0; self.dials];
        for (index, &presses) in presses.iter().enumerate() {
            self.press(&mut dials, index, presses);
        }
        dials
    }

    /// For each dial, the moves that turn it.
    pub fn moves_by_dial(&self) -> Vec<Vec<usize>> {
        let mut through = vec![Vec::new(); self.dials];
        for (index, turns) in self.moves.iter().enumerate() {
            turns.iter().for_each(|&(dial, _)| through[dial].push(index));
        }
        through
    }

    /// The moves from `first` on that lie within the `size` dials nearest to `centre`, in rising
    /// order. `through` is [`Self::moves_by_dial`].
    pub fn moves_near(
        &self,
        through: &[Vec<usize>],
        centre: usize,
        size: usize,
        first: usize,
    ) -> Vec<usize> {
        let mut dials = vec![centre];
        let mut is_inside = vec![false; self.dials];
        is_inside[centre] = true;
        let mut visited = 0;
        while visited < dials.len() {
            let moves = through[dials[visited]].iter().filter(|&&index| index >= first);
            for &(dial, _) in moves.flat_map(|&index| &self.moves[index]) {
                if dials.len() == size {
                    break;
                }
                if !core::mem::replace(&mut is_inside[dial], true) {
                    dials.push(dial);
                }
            }
            visited += 1;
        }
        let lies_inside = |&at: &usize| self.moves[at].iter().all(|&(dial, _)| is_inside[dial]);
        (first..self.moves.len()).filter(lies_inside).collect()
    }

    /// How many entries of the matrix are not zero: the *edges* between a move and a dial.
    pub fn edges(&self) -> usize {
        self.moves.iter().map(Vec::len).sum()
    }

    /// A lower bound on the cost: a move does only so much of what is needed.
    pub fn counting_bound(&self, need: &[u8]) -> usize {
        let size = |turns: &Turns| turns.iter().map(|&(_, turns)| self.cost.of(turns)).sum();
        self.cost.total(need).div_ceil(self.moves.iter().map(size).max().unwrap_or(1))
    }

    /// The costs of the solutions to one need differ by multiples of this. If every move makes s
    /// turns in all, then s times the length is fixed modulo N.
    pub fn cost_step(&self) -> usize {
        let faces = usize::from(self.faces);
        let size =
            |turns: &Turns| -> usize { turns.iter().map(|&(_, turns)| usize::from(turns)).sum() };
        let mut sizes = self.moves.iter().map(|turns| size(turns) % faces);
        match sizes.next() {
            Some(first) if self.cost == Cost::Presses && sizes.all(|size| size == first) => {
                faces / usize::from(gcd(first as u8, self.faces))
            }
            _ => 1,
        }
    }
}

pub(super) fn primes_of(number: u8) -> impl Iterator<Item = u8> {
    [2, 3, 5, 7].into_iter().filter(move |&prime| number.is_multiple_of(prime))
}

pub(super) fn gcd(one: u8, other: u8) -> u8 {
    if other == 0 { one } else { gcd(other, one % other) }
}

/// Adds `times` times `added` to the start of `sum`, modulo `faces`. `times` is at most `faces`.
pub(super) fn add_multiple(sum: &mut [u8], added: &[u8], times: u8, faces: u8) {
    if times == 1 {
        for (sum, &added) in sum.iter_mut().zip(added) {
            // Below N, the subtraction wraps round to something larger.
            *sum = sum.wrapping_add(added).min(sum.wrapping_add(added).wrapping_sub(faces));
        }
        return;
    }
    // Vector units cannot divide. For values below 100, this multiplication gives the quotient.
    let reciprocal = 1024_u16.div_ceil(faces.into());
    for (sum, &added) in sum.iter_mut().zip(added) {
        let value = u16::from(*sum).wrapping_add(u16::from(added) * u16::from(times));
        let quotient = value.wrapping_mul(reciprocal) >> 10;
        *sum = value.wrapping_sub(quotient.wrapping_mul(faces.into())) as u8;
    }
}

/// `times` times `vector`, modulo `faces`.
pub(super) fn multiple(vector: &[u8], times: u8, faces: u8) -> Vec<u8> {
    let mut multiple = vec![0; vector.len()];
    add_multiple(&mut multiple, vector, times, faces);
    multiple
}

/// Each of `ids` as many times as its count, in rising order.
pub(super) fn listed(ids: &[usize], counts: &[u8]) -> Vec<usize> {
    let runs = ids.iter().zip(counts).map(|(&id, &count)| iter::repeat_n(id, count.into()));
    let mut list: Vec<usize> = runs.flatten().collect();
    list.sort_unstable();
    list
}

/// The sum of the products of the entries, modulo `faces`.
pub(super) fn dot(one: &[u8], other: &[u8], faces: u8) -> u8 {
    let products = one.iter().zip(other).map(|(&a, &b)| u32::from(a) * u32::from(b));
    (products.fold(0, u32::wrapping_add) % u32::from(faces)) as u8
}
