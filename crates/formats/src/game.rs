//! A game as a link or a line of a file holds it.

use crate::{Labels, MoveNames, Params, Problem, PuzzleSpec, TextLimit};
use coincube_solver::column_name;

const CHALLENGES: [(&str, ChallengeKind); 2] =
    [("4x4", ChallengeKind::FourByFour), ("custom", ChallengeKind::Custom)];

/// The null sets that the 4×4 challenge gives, rebuilt from the description in a "Puzzle of the
/// Week" series.
const FOUR_BY_FOUR_SETS: [&str; 6] = [
    "Hb1 Hb2 Hb3 Va2 Vb2 Vc2",
    "Hc1 Hc2 Hc3 Vb2 Vc2 Vd2",
    "Hb2 Hb3 Hb4 Va3 Vb3 Vc3",
    "Hc2 Hc3 Hc4 Vb3 Vc3 Vd3",
    "Hb1 Hc1 Va2 Va3 Uc2 Ub3",
    "Hb1 Hc1 Vd2 Vd3 Db2 Dc3",
];
const GROUP: &str = "group.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// As it was before the first move.
    pub puzzle: PuzzleSpec,
    pub moves: MoveNames,
    pub title: String,
    pub labels: Labels,
    /// The parameter `challenge`: Solve and Hint are hidden.
    pub hides_help: bool,
    /// The parameter `helped`: the solver helped with the moves.
    pub was_helped: bool,
    pub sets: SavedSets,
}

/// The null sets that go with a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedSets {
    /// The parameter `task`.
    pub challenge: Option<ChallengeKind>,
    /// The sets that a setter's challenge gives.
    pub given: Vec<MoveNames>,
    /// The setter's groups of the given sets, in order.
    pub groups: Vec<SetGroup>,
    pub question: String,
    /// The parameter `set`: the set that is being built.
    pub draft: MoveNames,
    /// The parameter `shelf`: the sets that were kept, apart from those given.
    pub kept: Vec<MoveNames>,
}

/// The parameter `group.d`: a name for the given sets up to d that no earlier group has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetGroup {
    /// The place of its last set.
    pub last: usize,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeKind {
    FourByFour,
    /// A setter's, on any board.
    Custom,
}

impl SavedGame {
    pub fn unplayed(puzzle: PuzzleSpec, title: &str) -> Self {
        Self {
            puzzle,
            moves: MoveNames::default(),
            title: title.into(),
            labels: Labels::default(),
            hides_help: false,
            was_helped: false,
            sets: SavedSets::default(),
        }
    }

    /// Whether a link's parameters describe a game at all.
    pub fn is_in(params: &Params) -> bool {
        params
            .has_any(&["board", "grid", "faces", "rule", "goal", "wrap", "moves", "task", "shelf"])
    }

    pub fn title_in(params: &Params) -> String {
        plain_title(params.text("title"))
    }

    /// Reads a line of a file. Unlike a link, it must have a board.
    pub fn parse(line: &str) -> Result<Self, Problem> {
        let params = Params::parse(line)?;
        if params.get("board").is_none() {
            return Err("The saved game has no board.".into());
        }
        Self::read(&params)
    }

    /// The names of moves are not checked here, since that needs the moves to be laid out.
    pub fn read(params: &Params) -> Result<Self, Problem> {
        let puzzle = PuzzleSpec::read(params)?;
        Ok(Self {
            labels: Labels::read(params).fitted_to(&puzzle.board, &puzzle.rule),
            puzzle,
            moves: MoveNames::parse(params.text("moves")),
            title: Self::title_in(params),
            hides_help: params.flag("challenge")?,
            was_helped: params.flag("helped")?,
            sets: SavedSets::read(params)?,
        })
    }

    pub fn write(&self) -> Params {
        let params = self
            .puzzle
            .write()
            .with("moves", &self.moves)
            .with("title", &self.title)
            .with_flag("challenge", self.hides_help)
            .with_flag("helped", self.was_helped);
        self.sets.write(self.labels.write(params))
    }
}

/// A title as it can be shown: without control characters, and no longer than the limit.
pub fn plain_title(title: &str) -> String {
    let title: String =
        title.chars().filter(|c| !c.is_control()).take(TextLimit::Title.max_chars()).collect();
    title.trim().into()
}

impl SetGroup {
    /// A challenge gives no more sets than this.
    const MOST_SETS: usize = 200;

    fn read_all(params: &Params) -> Vec<Self> {
        let has_any = params.pairs().any(|(name, _)| name.starts_with(GROUP));
        let ending_at = |last: usize| {
            let name = params.get(&format!("{GROUP}{}", column_name(last)))?;
            Some(Self { last, name: plain_title(name) }).filter(|group| !group.name.is_empty())
        };
        (0..if has_any { Self::MOST_SETS } else { 0 }).filter_map(ending_at).collect()
    }
}

impl SavedSets {
    /// The sets that the challenge gives, whether they are written out or built in.
    pub fn all_given(&self) -> Vec<MoveNames> {
        match self.challenge {
            Some(ChallengeKind::FourByFour) => FOUR_BY_FOUR_SETS.map(MoveNames::parse).into(),
            _ => self.given.clone(),
        }
    }

    fn read(params: &Params) -> Result<Self, Problem> {
        let challenge = params.choice("task", &CHALLENGES)?;
        let has_given = challenge == Some(ChallengeKind::Custom);
        Ok(Self {
            challenge,
            given: MoveNames::parse_sets(if has_given { params.text("given") } else { "" }),
            groups: SetGroup::read_all(params),
            question: params.text("question").into(),
            draft: MoveNames::parse(params.text("set")),
            kept: MoveNames::parse_sets(params.text("shelf")),
        })
    }

    fn write(&self, mut params: Params) -> Params {
        if let Some(kind) = self.challenge {
            params = params.with_choice("task", &CHALLENGES, kind);
        }
        params = params.with("given", MoveNames::write_sets(&self.given));
        for SetGroup { last, name } in &self.groups {
            params = params.with(&format!("{GROUP}{}", column_name(*last)), name);
        }
        params
            .with("question", &self.question)
            .with("set", &self.draft)
            .with("shelf", MoveNames::write_sets(&self.kept))
    }
}
