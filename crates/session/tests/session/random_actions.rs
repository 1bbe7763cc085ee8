//! Seeded random links and actions, for every screen.

use coincube_draw::graph::Camera;
use coincube_session::board::{Gesture, Target};
use coincube_session::chessboard::{ChessboardAction, LessonAction, Role};
use coincube_session::cube::{CubeAction, Layout, PathKind};
use coincube_session::edit::Edit;
use coincube_session::figure::{FigureAction, Format, Subject};
use coincube_session::import::ImportAction;
use coincube_session::lab::{Cubes, LabAction, Question, Stroke};
use coincube_session::learn::{LearnAction, PresenterAction};
use coincube_session::null_sets::{ChallengeAction, NullSetsAction, SetterAction};
use coincube_session::play::{
    DealAction, PlayAction, ShelfAction, SolveAction, Tool, WinAction, WishChange,
};
use coincube_session::player::PlayerAction;
use coincube_session::presets::CUBES;
use coincube_session::setup::{RuleChange, RuleChoice, Setup};
use coincube_session::shapes::ShapesAction;
use coincube_session::why::elimination::Operation;
use coincube_session::why::{Topic, WhyAction};
use coincube_session::worksheet::WorksheetAction;
use coincube_session::{Action, Fold, Session};
use coincube_solver::{Grid, Isometry, Random};

pub const LINKS: [&str; 22] = [
    "#/play?view=worksheet&board=HHH/HHH/HHH&count=2",
    "#/null-sets?task=4x4",
    "#/chessboard",
    "#/chessboard?view=game",
    "#/chessboard?view=story&chapter=10&step=3",
    "#/chessboard?view=story&chapter=10&step=4",
    "#/chessboard?squares=3&keys=3&pass=1&plan=_012210_",
    "#/learn?chapter=10",
    "#/play?board=HTH/THT/HTH",
    "#/play",
    "#/null-sets?board=HHHH/HHHH/HHHH",
    "#/null-sets",
    "#/null-sets?view=shapes",
    "#/null-sets?board=HHHH/HHHH/HHHH&task=custom&given=Hb1.Hb2.Hb3.Va2.Vb2.Vc2&question=Why",
    "#/play?board=_T_H_/H_T_T/_T_H_&grid=hex",
    "#/null-sets?board=THHHHH&wrap=1",
    "#/cube?board=TT/TH&rule=single",
    "#/cube",
    "#/chessboard?squares=9&role=everyone",
    "#/chessboard?view=lab",
    "#/learn?chapter=7",
    "#/learn?chapter=8",
];
const FOLDS: [Fold; 4] = [Fold::OtherSolutions, Fold::Finder, Fold::Setter, Fold::Shelf];
const LAYOUTS: [Layout; 4] = [Layout::Nested, Layout::Rosette, Layout::Hypercube, Layout::Layers];
const PRESENTING: [PresenterAction; 4] = [
    PresenterAction::Start,
    PresenterAction::Stop,
    PresenterAction::Forward,
    PresenterAction::Backward,
];
const ROLES: [Role; 4] = [Role::Warden, Role::First, Role::Second, Role::Everyone];
const RULES: [RuleChoice; 4] =
    [RuleChoice::Triple, RuleChoice::Any, RuleChoice::Plus, RuleChoice::Pattern];

pub fn one_of<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())].clone()
}

/// Its numbers are often too large for the board or list on show.
pub fn any_action(random: &mut Random, session: &Session) -> Action {
    let number = random.below(14);
    let is_on = random.below(2) == 1;
    let size = (1 + random.below(3)).to_string();
    let grid = RuleChange::Grid(if is_on { Grid::Hex } else { Grid::Square });
    let choice = RuleChange::Choose(one_of(random, &RULES));
    let rule = one_of(random, &[choice, grid, RuleChange::Wrap(is_on)]);
    let tool = one_of(random, &[Tool::Turn, Tool::Shape]);
    let path = one_of(random, &[PathKind::Solution, PathKind::Loop, PathKind::Tour]);
    let question = one_of(random, &[Question::Warden, Question::Search, Question::Proofs(1)]);
    let entry = session.play.shelf.entries.first().cloned();
    let actions: &[Action] = &[
        Action::Undo,
        Action::Redo,
        Action::Hint,
        Action::Fold(one_of(random, &FOLDS), is_on),
        Gesture::Press(Some(number)).into(),
        Gesture::Hover(Some(number)).into(),
        Gesture::Release(Some(number)).into(),
        Gesture::Pick(Target::Cell(number)).into(),
        Gesture::Pick(Target::Move(number)).into(),
        PlayerAction::Play.into(),
        PlayerAction::Next.into(),
        PlayerAction::Previous.into(),
        PlayerAction::Seek(number).into(),
        Edit::Setup(Setup::Rows(size.clone())).into(),
        Edit::Setup(Setup::Rule(rule.clone())).into(),
        ImportAction::Paste("TH/HT".into()).into(),
        ImportAction::Paste("TTT/THT\nTQ/HH\nT_/HH".into()).into(),
        ImportAction::Choose(2).into(),
        ImportAction::Rule(RuleChange::Choose(RuleChoice::List)).into(),
        ImportAction::Rule(rule.clone()).into(),
        ImportAction::SwapFaces(true).into(),
        ImportAction::KeepAll.into(),
        ImportAction::Accept.into(),
        (if is_on { PlayAction::Edit(tool) } else { PlayAction::FinishEditing }).into(),
        PlayAction::Restart.into(),
        PlayAction::OpenLevel(number).into(),
        PlayAction::MarkMoves(is_on).into(),
        one_of(random, &[WinAction::Next, WinAction::TryForPar, WinAction::StudyNullSet]).into(),
        SolveAction::Ask.into(),
        SolveAction::AddNullSet(number).into(),
        DealAction::NewGame.into(),
        DealAction::Wish(WishChange::ExactPar(size.clone())).into(),
        Edit::Title(format!("A & B, {number}%")).into(),
        ShelfAction::Keep.into(),
        entry.map_or(ShelfAction::PutBack, ShelfAction::Remove).into(),
        PlayAction::MakeWorksheet.into(),
        WorksheetAction::OtherPuzzles.into(),
        WorksheetAction::Count(size.clone()).into(),
        WorksheetAction::BackToGame.into(),
        NullSetsAction::OpenKept(number).into(),
        NullSetsAction::OpenFound(number).into(),
        NullSetsAction::Transform(one_of(random, &Isometry::all(session.game().moves()))).into(),
        NullSetsAction::Keep.into(),
        NullSetsAction::KeepBasis.into(),
        NullSetsAction::PlayDraft.into(),
        NullSetsAction::Select(number, is_on).into(),
        NullSetsAction::CombineSelected.into(),
        NullSetsAction::RemoveSelected.into(),
        (if is_on { ChallengeAction::Take } else { ChallengeAction::Leave }).into(),
        ChallengeAction::Hint.into(),
        ChallengeAction::Resume.into(),
        SetterAction::Question(format!("<{number}> & more?")).into(),
        SetterAction::Try.into(),
        ShapesAction::Rows(size.clone()).into(),
        ShapesAction::Coins((number % 11).to_string()).into(),
        ShapesAction::Open(number % 2).into(),
        ShapesAction::Play.into(),
        FigureAction::OpenOnCoins.into(),
        FigureAction::Subject(one_of(random, &[Subject::Map, Subject::Strip, Subject::Sheet]))
            .into(),
        ChallengeAction::ShowAnswer.into(),
        ChallengeAction::StartAgain.into(),
        CubeAction::PickCorner(number).into(),
        CubeAction::Move(number).into(),
        CubeAction::ShowPath(path).into(),
        CubeAction::Open(one_of(random, &CUBES[..6])).into(),
        CubeAction::Layout(one_of(random, &LAYOUTS)).into(),
        CubeAction::ShowRoutes(is_on).into(),
        CubeAction::Build(is_on.then_some(number)).into(),
        (if is_on { CubeAction::AddMove } else { CubeAction::RemoveMove }).into(),
        CubeAction::Light(number).into(),
        CubeAction::PointAtNeighbour(Some(number)).into(),
        CubeAction::PlayHardest.into(),
        (if is_on { WhyAction::Ask } else { WhyAction::Close }).into(),
        WhyAction::Topic(one_of(random, &[Topic::Works, Topic::Finding, Topic::Shortest])).into(),
        WhyAction::Choose(is_on.then_some(number), Some(number)).into(),
        WhyAction::Operate(Operation::Add { from: number, to: 1 }).into(),
        WhyAction::Example(number).into(),
        (if is_on {
            FigureAction::Open(Camera::default())
        } else {
            FigureAction::Save(Format::Svg)
        })
        .into(),
        ChessboardAction::FinishLaying.into(),
        ChessboardAction::ChooseBox(number).into(),
        ChessboardAction::Uncover.into(),
        ChessboardAction::Pass.into(),
        ChessboardAction::NewRound.into(),
        ChessboardAction::Role(one_of(random, &ROLES)).into(),
        ChessboardAction::Rule(rule).into(),
        (if is_on { LessonAction::Show } else { LessonAction::Practise }).into(),
        LessonAction::Answer(is_on).into(),
        Stroke::Dip(number as u8).into(),
        Stroke::Corner(number).into(),
        LabAction::Squares(size.clone()).into(),
        LabAction::Keys(size).into(),
        LabAction::Cubes(one_of(random, &[Cubes::Map, Cubes::Stacked])).into(),
        LabAction::Ask(question).into(),
        LabAction::PlayPlan.into(),
        LearnAction::Guess(number % 4).into(),
        one_of(random, &[LearnAction::StartAgain, LearnAction::Hint, LearnAction::ShowAnswer])
            .into(),
        LearnAction::PaintBlock([number, random.below(9)]).into(),
        LearnAction::Note(number as u8).into(),
        LearnAction::Present(one_of(random, &PRESENTING)).into(),
        LearnAction::PickCorner(number).into(),
    ];
    one_of(random, actions)
}
