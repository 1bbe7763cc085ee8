//! What Explore works on: a board, and the null sets that have been built on it.

use super::graph::CubeView;
use super::presets::{self, CHALLENGE_BOARD};
use super::workbench::{MoveSet, Workbench};
use super::{Content, DocumentId, DocumentKind, Game, Problem, Stage, fingerprint};
use coincube_formats::{ChallengeKind, MoveNames, Params, SavedGame, SavedSets};
use coincube_solver::{Moves, Puzzle};

/// Undo takes the board and its sets together, since a change of board can cost null sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exploration {
    /// Its moves are a walk on the cube.
    pub game: Game,
    pub workbench: Workbench,
}

/// How the three views of a board were left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExploreView {
    pub cube: CubeView,
    /// The sets are ticked by their moves, since their places change when one is removed.
    pub(crate) ticked: Vec<MoveSet>,
    pub(crate) setter: SetterForm,
    /// The box for perfect shapes, as its fields have it.
    pub search_box: SearchBox,
    /// The box that was last searched.
    pub(crate) searched: Option<SearchBox>,
}

/// What the setter of a challenge has chosen, where they have chosen anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SetterForm {
    pub given: Option<Given>,
    pub to_find: Option<usize>,
}

/// Which sets a challenge gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    /// The smallest sets of a basis.
    Chosen,
    Ticked,
}

/// Rows and columns that are `None` have their usual size. Coins that are `None` are any number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SearchBox {
    pub rows: Option<usize>,
    pub columns: Option<usize>,
    pub coins: Option<usize>,
}

impl Exploration {
    pub fn new(game: Game) -> Self {
        Self { game, workbench: Workbench::default() }
    }

    /// The 4×4 challenge, with nothing found yet.
    pub fn four_by_four() -> Self {
        Self::read(&Params::default().with("task", "4x4"), None).expect("the sets given are null")
    }

    /// Another game, with whatever on the workbench still fits its board.
    #[must_use]
    pub fn with_game(&self, game: Game) -> Self {
        Self { workbench: self.workbench.carried(self.game.moves(), game.moves()), game }
    }

    /// The challenge as its setter made it, with nothing found.
    #[must_use]
    pub(crate) fn as_set(&self) -> Self {
        let game = Game::new(self.game.shape());
        let is_custom = self.workbench.challenge == Some(ChallengeKind::Custom);
        let game = if is_custom { game.titled(self.game.title()) } else { game };
        Self { game, workbench: self.workbench.as_given() }
    }

    /// The id of the user's own progress in this challenge. It follows from all that its setter chose.
    pub(crate) fn challenge_id(&self) -> Option<DocumentId> {
        let name = match self.workbench.challenge? {
            ChallengeKind::FourByFour => "4x4".into(),
            ChallengeKind::Custom => fingerprint(&self.as_set().write().to_string()),
        };
        Some(DocumentId::new(DocumentKind::Challenge, name))
    }

    /// `like` may have the same moves, which then need not be laid out again.
    pub(crate) fn read(params: &Params, like: Option<&Puzzle>) -> Result<Self, Problem> {
        Self::from_saved(&SavedGame::read(params)?, like)
    }

    pub(crate) fn from_saved(saved: &SavedGame, like: Option<&Puzzle>) -> Result<Self, Problem> {
        let game = Game::from_saved(saved, like)?;
        Ok(Self { workbench: read_workbench(&saved.sets, game.moves())?, game })
    }

    pub fn saved(&self) -> SavedGame {
        let Self { game, workbench } = self;
        let names = |set: &MoveSet| MoveNames::of(game.moves(), set);
        let is_custom = workbench.challenge == Some(ChallengeKind::Custom);
        let given = &workbench.kept[..if is_custom { workbench.given } else { 0 }];
        let sets = SavedSets {
            challenge: workbench.challenge,
            given: given.iter().map(names).collect(),
            groups: workbench.groups.clone(),
            question: workbench.question().into(),
            draft: names(&workbench.draft),
            kept: workbench.found().iter().map(names).collect(),
        };
        SavedGame { sets, ..game.saved() }
    }

    pub fn write(&self) -> Params {
        self.saved().write()
    }
}

fn read_workbench(sets: &SavedSets, moves: &Moves) -> Result<Workbench, Problem> {
    if moves.shape().has_dials() && *sets != SavedSets::default() {
        return Err(
            "Null sets can be kept only for coins with two faces, and these are dials.".into()
        );
    }
    if sets.challenge == Some(ChallengeKind::FourByFour)
        && *moves != **presets::puzzle(CHALLENGE_BOARD, "triple").moves()
    {
        return Err("The 4×4 challenge needs a full 4×4 board and the triple flip.".into());
    }
    let mut workbench = Workbench::default();
    workbench.challenge = sets.challenge;
    for set in &sets.all_given() {
        workbench.keep(moves, &set.find_in(moves)?)?;
    }
    workbench.given = workbench.kept.len();
    for set in &sets.kept {
        workbench.keep(moves, &set.find_in(moves)?)?;
    }
    workbench.draft = moves.set(&sets.draft.find_in(moves)?).to_vec();
    workbench.groups.clone_from(&sets.groups);
    workbench.ask(&sets.question);
    Ok(workbench)
}

impl Content for Exploration {
    type View = ExploreView;

    /// A walk on the cube is only a look round. The work is in the sets.
    fn stage(&self) -> Stage {
        if self.workbench.has_work() { Stage::UnderWay } else { Stage::NotBegun }
    }

    fn extends(&self, earlier: &Self) -> bool {
        self.game.extends(&earlier.game) && self.workbench.extends(&earlier.workbench)
    }

    fn before_last_move(&self) -> Option<Self> {
        Some(self.with_game(self.game.before_last_move()?))
    }
}
