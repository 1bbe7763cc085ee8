//! What can be copied.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clip {
    Link,
    /// The puzzle at its start, with none of the moves.
    PuzzleLink,
    ChallengeLink,
    /// The null-set challenge that is being set or tried, with nothing found.
    NullSetChallengeLink,
    SecondPrisonersLink,
    /// An `iframe` of what the screen shows.
    Embed,
    EmbeddedSolution,
    EmbeddedChallenge,
    Board,
    Solution,
    SolutionAsGrid,
    Set,
    SetAsGrid,
    /// Those that are kept, or that a challenge gives.
    SetsAsGrids,
    /// A plan for the chessboard, as states.
    Plan,
    /// What has been found of readers' answers.
    Verdicts,
    /// Of the game that has just been won.
    Result,
    /// Every score, for another device.
    ProgressLink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClipKind {
    Link,
    Embed,
    Text,
}

impl Clip {
    pub fn kind(self) -> ClipKind {
        use Clip::*;
        match self {
            Link | PuzzleLink | ChallengeLink | NullSetChallengeLink | SecondPrisonersLink
            | Result | ProgressLink => ClipKind::Link,
            Embed | EmbeddedSolution | EmbeddedChallenge => ClipKind::Embed,
            Board | Solution | SolutionAsGrid | Set | SetAsGrid | SetsAsGrids | Plan | Verdicts => {
                ClipKind::Text
            }
        }
    }
}

impl fmt::Display for Clip {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Link => "the link",
            Self::PuzzleLink => "a link to the puzzle, with none of your moves",
            Self::ChallengeLink => "a link that hides the solver and its hints",
            Self::SecondPrisonersLink => "a link with only the coins and the plan",
            Self::NullSetChallengeLink => "a link to the challenge, with none of its answers",
            Self::Embed | Self::EmbeddedSolution | Self::EmbeddedChallenge => {
                "the embed code. Paste it into the HTML of your page"
            }
            Self::Board => "the board",
            Self::Solution | Self::SolutionAsGrid => "the solution",
            Self::Set | Self::SetAsGrid => "the set",
            Self::SetsAsGrids => "the sets",
            Self::Plan => "the plan",
            Self::Verdicts => "the results",
            Self::Result => "your result, which gives no move away",
            Self::ProgressLink => "the link. Open it on your other device",
        })
    }
}
