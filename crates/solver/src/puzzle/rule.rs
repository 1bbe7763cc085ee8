//! Rules: what a move may turn over.

use super::Place;
use alloc::{string::String, vec::Vec};

/// The way that a line of coins runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    /// `H`
    Horizontal,
    /// `V`
    Vertical,
    /// `D`, like `\`
    Downhill,
    /// `U`, like `/`
    Uphill,
}

impl Direction {
    /// The four directions, in the order H, V, D, U.
    pub const ALL: [Self; 4] = [Self::Horizontal, Self::Vertical, Self::Downhill, Self::Uphill];

    /// The letter that names the direction.
    pub fn letter(self) -> char {
        match self {
            Self::Horizontal => 'H',
            Self::Vertical => 'V',
            Self::Downhill => 'D',
            Self::Uphill => 'U',
        }
    }

    /// The rows and columns from one coin of a line to the next, in reading order.
    pub fn step(self) -> (isize, isize) {
        match self {
            Self::Horizontal => (0, 1),
            Self::Vertical => (1, 0),
            Self::Downhill => (1, 1),
            Self::Uphill => (1, -1),
        }
    }
}

/// Which sets of coins may be turned over together. Rules are made from their notation.
///
/// | notation | a move turns over |
/// | --- | --- |
/// | `triple` | three coins in a line |
/// | `single` | one coin |
/// | `plus` | a coin and its four neighbours, or six on a hexagonal grid |
/// | `neighbours` | those neighbours, without the coin |
/// | `block` | a coin and the eight around it |
/// | `any:3` | any that many coins |
/// | `row-column` | a coin with its whole row and column |
/// | `whole-line` | one whole row, or one whole column |
/// | `triangle` | three coins that touch each other, on a hexagonal grid |
/// | `line:4`, `line:4:HV` | that many coins in a line, in the directions given |
/// | `pattern:xx/x_:turn:clip` | a drawn pattern; `turn` adds its rotations, `clip` lets it overhang |
/// | `moves:a1.b1,b2=a1.c3` | the listed cells; `b2=` says which coin plays the move |
/// | `switches:A=a1.b1,B=b1.b1` | the cells of a named switch, each as often as it is listed |
///
/// ```
/// use coincube_solver::Rule;
///
/// assert_eq!("line:3".parse(), Ok(Rule::default()));
/// assert_eq!("line:4:vh".parse::<Rule>().unwrap().to_string(), "line:4:HV");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule(pub(crate) Kind);

/// What sort of rule a [`Rule`] is, with its settings. [`Rule::kind`] gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleKind<'a> {
    /// One coin.
    Single,
    /// A coin and its four neighbours.
    Plus,
    /// A coin's neighbours, without the coin.
    Neighbours,
    /// A coin and the eight around it.
    Block,
    /// Any coins, wherever they lie.
    Any {
        /// How many.
        coins: usize,
    },
    /// A coin with its whole row and column.
    RowColumn,
    /// One whole row, or one whole column.
    WholeLine,
    /// Three coins that touch each other.
    Triangle,
    /// Coins in a straight line. The triple flip is a line of 3 in every direction.
    Line {
        /// How many coins are in the line.
        length: usize,
        /// The ways that it may run: at least one, each once, in the order of [`Direction::ALL`].
        directions: &'a [Direction],
    },
    /// A drawn pattern, laid wherever it fits.
    Pattern {
        /// The drawing, with `true` for a coin that turns. The rows are equally long.
        rows: &'a [Vec<bool>],
        /// Whether its quarter turns are moves too.
        turn: bool,
        /// Whether it is centred on every coin, and loses what overhangs.
        clip: bool,
    },
    /// Moves listed one by one. [`Moves::all`](crate::Moves::all) gives their cells on a board.
    List,
    /// Moves with names of their own.
    Switches(&'a [Switch]),
}

/// A move with a name of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Switch {
    /// Letters and digits.
    pub name: String,
    /// The row and column of each coin, from 0, once for each time that it is turned.
    pub places: Vec<(usize, usize)>,
}

/// What a rule owns. [`RuleKind`] is the public view of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Single,
    Plus,
    Neighbours,
    Block,
    Any(usize),
    RowColumn,
    WholeLine,
    Triangle,
    Line { length: usize, directions: Vec<Direction> },
    Pattern { rows: Vec<Vec<bool>>, turn: bool, clip: bool },
    List(Vec<Listed>),
    Switches(Vec<Switch>),
}

/// One move of a list. It holds places, not cells, because a rule does not know the board's width.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listed {
    /// The coin that the move is named for.
    pub anchor: Place,
    pub cells: Vec<Place>,
}

impl Rule {
    /// One coin at a time: the rule of the impossible chessboard.
    pub const SINGLE: Self = Self(Kind::Single);
    /// A coin and its four neighbours, as in Lights Out.
    pub const PLUS: Self = Self(Kind::Plus);

    /// What sort of rule this is, for a caller that describes it or offers controls for it.
    ///
    /// ```
    /// use coincube_solver::{Direction, Rule, RuleKind};
    ///
    /// assert_eq!(Rule::PLUS.kind(), RuleKind::Plus);
    /// let rule: Rule = "line:4:V".parse()?;
    /// assert_eq!(rule.kind(), RuleKind::Line { length: 4, directions: &[Direction::Vertical] });
    /// # Ok::<(), coincube_solver::RuleError>(())
    /// ```
    pub fn kind(&self) -> RuleKind<'_> {
        match &self.0 {
            Kind::Single => RuleKind::Single,
            Kind::Plus => RuleKind::Plus,
            Kind::Neighbours => RuleKind::Neighbours,
            Kind::Block => RuleKind::Block,
            &Kind::Any(coins) => RuleKind::Any { coins },
            Kind::RowColumn => RuleKind::RowColumn,
            Kind::WholeLine => RuleKind::WholeLine,
            Kind::Triangle => RuleKind::Triangle,
            Kind::Line { length, directions } => RuleKind::Line { length: *length, directions },
            Kind::Pattern { rows, turn, clip } => {
                RuleKind::Pattern { rows, turn: *turn, clip: *clip }
            }
            Kind::List(_) => RuleKind::List,
            Kind::Switches(switches) => RuleKind::Switches(switches),
        }
    }
}

impl Default for Rule {
    /// The triple flip.
    fn default() -> Self {
        Self(Kind::Line { length: 3, directions: Direction::ALL.into() })
    }
}

/// Why a rule could not be read, or does not fit a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum RuleError {
    #[error(
        "“{0}” is not a rule. Use triple, single, plus, neighbours, block, row-column, whole-line, triangle, line:K, any:K, pattern:…, moves:… or switches:…."
    )]
    Unknown(String),
    #[error("The length of a line must be a whole number from 1 to 10,000, not “{0}”.")]
    Length(String),
    #[error("The directions of a line are one or more of H, V, D and U, not “{0}”.")]
    Directions(String),
    #[error(
        "Row {row} of the pattern has “{symbol}”. Use x for a coin that turns, _ for one that stays."
    )]
    PatternSymbol { row: usize, symbol: char },
    #[error("A pattern needs rows of equal length, at most 15×15, and at least one x.")]
    PatternShape,
    #[error("“{0}” is not an option of a pattern. Use turn or clip.")]
    PatternOption(String),
    #[error("Move {number} of the list has “{text}”, which is not a cell such as b2.")]
    ListedCell { number: usize, text: String },
    #[error("Move {number} of the list uses {cell}, where this board has no coin.")]
    NoCoin { number: usize, cell: String },
    #[error(
        "This rule is too large: the limits are 256 KiB of text, and 100,000 moves that turn 4,000,000 coins between them."
    )]
    TooLarge,
    #[error(
        "The number of coins that a move turns must be a whole number from 1 to 10,000, not “{0}”."
    )]
    Count(String),
    #[error(
        "There are more than 100,000 ways to choose {turned} of {coins} coins, which is too many moves."
    )]
    TooManyChoices { turned: usize, coins: usize },
    #[error("{0} on a square grid only, and this board is hexagonal.")]
    SquareOnly(&'static str),
    #[error("The rule triangle works on a hexagonal grid only, and this board is square.")]
    HexOnly,
    #[error(
        "Switch {number} begins “{text}”. It needs a name of up to 24 letters and digits, and then =, as in A=a1.b1."
    )]
    SwitchName { number: usize, text: String },
    #[error("Two switches have the name “{0}”. Give each its own.")]
    RepeatedName(String),
    #[error("Switch {name} has “{text}”, which is not a cell such as b2.")]
    SwitchCell { name: String, text: String },
    #[error("Switch {name} turns {cell}, where this board has no coin.")]
    SwitchOffBoard { name: String, cell: String },
    #[error("There are too many switches: the limit is 4,096.")]
    TooManySwitches,
    #[error("This rule has too many moves for a board of dials: the limit is 4,096.")]
    TooManyDialMoves,
}
