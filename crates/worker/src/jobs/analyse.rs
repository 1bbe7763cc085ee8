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

impl Job for MeasureDistances {
    type Output = Distances;

    fn run(self, reporter: &mut Reporter<Distances>) -> Result<Distances, Refusal> {
        Ok(StateGraph::new(&self.0)?.distances(reporter)?)
    }
}
