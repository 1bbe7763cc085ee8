//! The sections of a screen that fold away.

/// A section that opens and closes. The work that one needs waits until it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fold {
    OtherSolutions,
    Setup,
    Finder,
    Setter,
    Details,
    Neighbours,
    Puzzle,
    Trick,
    ThreeSquares,
    MostKeys,
}
