//! Questions about a shape and its rule, whichever way the coins lie.

use super::job::{Job, Refusal, Reporter};
use super::notation;
use coincube_solver::{Distances, Facts, NullBasis, Puzzle, StateGraph, null_basis};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountFacts(#[serde(with = "notation")] pub Puzzle);

impl Job for CountFacts {
    type Output = Facts;

    fn run(self, _: &mut Reporter<Facts>) -> Result<Facts, Refusal> {
        Ok(Facts::of(self.0.moves()))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindNullBasis(#[serde(with = "notation")] pub Puzzle);

impl Job for FindNullBasis {
    type Output = NullBasis;

    fn run(self, reporter: &mut Reporter<NullBasis>) -> Result<NullBasis, Refusal> {
        Ok(null_basis(self.0.moves(), reporter)?)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MeasureDistances(#[serde(with = "notation")] pub Puzzle);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Measured {
    pub distances: Distances,
    /// Some of the states that take the most moves, and at least one.
    pub hardest: Vec<usize>,
}

impl Job for MeasureDistances {
    type Output = Measured;

    fn run(self, reporter: &mut Reporter<Measured>) -> Result<Measured, Refusal> {
        /// So many that a user will seldom meet one twice.
        const MOST_HARDEST: usize = 1000;
        let graph = StateGraph::new(&self.0)?;
        let (distances, hardest) = graph.distances_and_hardest(MOST_HARDEST, reporter)?;
        Ok(Measured { distances, hardest })
    }
}
