//! Seeded boards with a few holes, and ways to find their shortest length.

use crate::gf2::spectrum::combine;
use crate::gf2::{Echelon, System};
use crate::shortest::bounds::branch_and_bound::BranchAndBound;
use crate::shortest::bounds::lagrangian::Multipliers;
use crate::shortest::heuristics::belief_propagation::guided_beam;
use crate::shortest::trellis::beam::BeamSearch;
use crate::shortest::trellis::viterbi::Viterbi;
use crate::shortest::trellis::{Reference, Trellis, traceback};
use crate::shortest::tuning::viterbi::MEMORY_BYTES;
use crate::{Bits, Board, Face, Grid, Moves, Random};
use alloc::vec::Vec;

/// So little that Viterbi keeps only the tables that it must.
pub const LEAST_MEMORY: usize = 1;

/// Rows, columns, a rule and the edges.
pub type CaseKind = (usize, usize, &'static str, Edges);

#[derive(Clone, Copy, PartialEq)]
pub enum Edges {
    Flat,
    Wrapped,
    /// Flat, on the hexagonal grid.
    Packed,
}

pub struct Case {
    pub moves: Moves,
    pub system: System,
    pub syndrome: Bits,
    /// Some solution. At first it is elimination's.
    pub known: Bits,
    pub basis: Vec<Bits>,
}

impl Case {
    pub fn new((rows, columns, rule, edges): CaseKind, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let grid = if edges == Edges::Packed { Grid::Hex } else { Grid::Square };
        let face = |row, column| {
            let has_coin = row + column == 0 || random.below(12) > 0;
            (has_coin && grid.aligns((0, 0), (row, column))).then_some(Face::Heads)
        };
        let shape = Board::from_fn(rows, columns, face).unwrap().on_grid(grid).unwrap();
        let moves = Moves::new(&shape, &rule.parse().unwrap(), edges == Edges::Wrapped).unwrap();
        let played: Vec<usize> = (0..moves.all().len()).filter(|_| random.below(2) == 0).collect();
        let system = System::whole(&moves, None);
        let syndrome = system.coins_of(&moves.effect(&played));
        let echelon = Echelon::new(&system);
        let known = echelon.solve(syndrome.ones()).unwrap();
        let basis = echelon.null_basis(&system, &mut ()).unwrap();
        Self { moves, system, syndrome, known, basis }
    }

    /// The length of `solution`, which must be one.
    pub fn checked(&self, solution: &Bits) -> usize {
        let effect = self.moves.effect(&self.system.ids_of(solution));
        assert_eq!(self.system.coins_of(&effect), self.syndrome);
        solution.count()
    }

    pub fn trellis(&self) -> Trellis {
        Trellis::cheapest_dense(&self.system).unwrap()
    }

    pub fn backward_beam(&self, trellis: &Trellis) -> BeamSearch {
        guided_beam(&trellis.backwards(&self.system), &self.syndrome).unwrap()
    }

    pub fn multipliers(&self) -> Multipliers {
        Multipliers::optimise(&self.system, &self.syndrome, &mut ()).unwrap()
    }

    pub fn beam_solution(&self, width: usize) -> Bits {
        let beam = guided_beam(&self.system, &self.syndrome).unwrap();
        beam.find(width, &mut ()).unwrap().unwrap()
    }

    pub fn by_brute_force(&self) -> usize {
        let length = |combination| combine(&self.known, &self.basis, combination).count();
        (0..1 << self.basis.len()).map(length).min().unwrap()
    }

    pub fn by_viterbi(&self) -> usize {
        self.by_viterbi_with(&self.trellis(), None, MEMORY_BYTES)
    }

    /// Viterbi's shortest length. It checks that the traceback gives a solution of that length.
    pub fn by_viterbi_with(
        &self,
        trellis: &Trellis,
        beam: Option<&BeamSearch>,
        memory_bytes: usize,
    ) -> usize {
        let reference = Reference::new(trellis, &self.known);
        let pass = Viterbi::run(&reference, memory_bytes, &mut ()).unwrap();
        let fewest = pass.fewest_moves();
        let solution = traceback::shortest_path(pass, beam, &mut ()).unwrap();
        assert_eq!(self.checked(&solution), fewest);
        fewest
    }

    /// By beams alone, which share no table with Viterbi.
    pub fn by_branch_and_bound(&self) -> usize {
        let limit = self.checked(&self.beam_solution(500));
        let mut search =
            BranchAndBound::by_coins(&self.system, &self.syndrome, &self.multipliers()).unwrap();
        for bits in 8..20 {
            let pass = search.next_pass(limit, 1 << bits, &mut ()).unwrap();
            if pass.solution.is_some_and(|found| self.checked(&found) == pass.lower_bound) {
                return pass.lower_bound;
            }
        }
        panic!("no beam was wide enough for a proof");
    }
}

/// `count` cases that take the `kinds` in turn.
pub fn cases(kinds: &[CaseKind], count: usize) -> impl Iterator<Item = Case> {
    (0..count).map(|seed| Case::new(kinds[seed % kinds.len()], seed as u64))
}

pub fn triple_flips(rows: usize, columns: usize, count: u64) -> impl Iterator<Item = Case> {
    (0..count).map(move |seed| Case::new((rows, columns, "triple", Edges::Flat), seed))
}

/// Small enough for brute force.
pub fn small_cases() -> impl Iterator<Item = Case> {
    const KINDS: [CaseKind; 5] = [
        (4, 4, "triple", Edges::Flat),
        (3, 6, "triple", Edges::Flat),
        (5, 5, "plus", Edges::Flat),
        (3, 4, "line:2:HV", Edges::Flat),
        (3, 3, "pattern:xx/x_:turn", Edges::Flat),
    ];
    cases(&KINDS, 100)
}

pub fn large_cases() -> impl Iterator<Item = Case> {
    const LONG: CaseKind = (5, 30, "triple", Edges::Flat);
    const SQUAT: CaseKind = (7, 8, "triple", Edges::Flat);
    cases(&[LONG, SQUAT, SQUAT], 24)
}
