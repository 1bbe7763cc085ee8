//! Seeded random links and actions, for every screen.

use crate::page::Page;
use coincube_formats::SetGroup;
use coincube_session::model::OptionChange;
use coincube_session::model::chessboard::Role;
use coincube_session::model::elimination::Operation;
use coincube_session::model::gesture::Tool;
use coincube_session::model::graph::{Layout, PathKind};
use coincube_session::model::painting::{Cubes, Stroke};
use coincube_session::model::question::Topic;
use coincube_session::model::setup::wiring::WiringChange;
use coincube_session::model::setup::{Adjustment, RuleChange, RuleChoice, Setup};
use coincube_session::screens::chessboard::{ChessboardAction, LessonAction};
use coincube_session::screens::common::Fold;
use coincube_session::screens::common::board::{Gesture, Target};
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::common::figure::{FigureAction, Format, Subject};
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::cube::{CubeAction, EXHIBITS};
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::lab::{LabAction, LabQuestion};
use coincube_session::screens::learn::{LearnAction, PerformanceAction, PresenterAction};
use coincube_session::screens::null_sets::{ChallengeAction, NullSetsAction, SetterAction};
use coincube_session::screens::play::{
    DailyAction, NewGameAction, PlayAction, ReviewAction, SolveAction, WinAction,
};
use coincube_session::screens::shapes::ShapesAction;
use coincube_session::screens::solver::{
    self, EditAction, GridRule, PuzzleKind, SolverAction, StartAction,
};
use coincube_session::screens::why::WhyAction;
use coincube_session::screens::worksheet::WorksheetAction;
use coincube_session::shell::CheckAction;
use coincube_session::shell::{Library, LibraryAction, SettingsAction, ShareAction};
use coincube_session::{Action, Dialog, Screen, Session};
use coincube_solver::{Grid, Isometry, Random};

pub const LINKS: [&str; 34] = [
    "#/",
    "#/transfer",
    "#/solver",
    "#/solver?view=new",
    "#/solver?board=HTH/THT/HTH",
    "#/solver?board=012&faces=4&rule=switches:A=a1.b1,B=b1.b1.c1&switch.A=Left",
    "#/play?board=012/120&faces=3&rule=plus&goal=either",
    "#/cube?board=HTT&rule=switches:A=a1,B=a1,C=b1.c1",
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
    "#/play?daily=2027-01-02",
    "#/play?board=TTT/HHH/HHH&moves=Va2.Vb2.Vc2.Hb2.Hb3",
    "#/play?board=TTT/HHH/HHH&set=Hb2",
    "#/play?view=why&board=HTH/THT/HTH",
];
const FOLDS: [Fold; 3] = [Fold::OtherSolutions, Fold::Finder, Fold::Setter];
const LAYOUTS: [Layout; 4] = [Layout::Nested, Layout::Rosette, Layout::Hypercube, Layout::Layers];
const PRESENTING: [PresenterAction; 4] = [
    PresenterAction::Start,
    PresenterAction::Stop,
    PresenterAction::Forward,
    PresenterAction::Backward,
];
const ROLES: [Role; 4] = [Role::Warden, Role::First, Role::Second, Role::Everyone];
const RULES: [RuleChoice; 7] = [
    RuleChoice::Triple,
    RuleChoice::Any,
    RuleChoice::Plus,
    RuleChoice::Pattern,
    RuleChoice::WholeLine,
    RuleChoice::Triangle,
    RuleChoice::Switches,
];

pub fn one_of<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())].clone()
}

/// Its numbers are often too large for the board or list on show.
pub fn any_action(random: &mut Random, session: &Session) -> Action {
    if let Some(Dialog::Library(library)) = &session.dialog
        && random.below(2) == 1
    {
        return library_action(random, library);
    }
    let number = random.below(14);
    let is_on = random.below(2) == 1;
    let size = (1 + random.below(3)).to_string();
    let grid = RuleChange::Grid(if is_on { Grid::Hex } else { Grid::Square });
    let choice = RuleChange::Choose(one_of(random, &RULES));
    let rule = one_of(random, &[choice, grid, RuleChange::Wrap(is_on)]);
    let tool = one_of(random, &[Tool::Turn, Tool::Goal, Tool::Shape]);
    let adjustment = if is_on { Adjustment::More } else { Adjustment::Fewer };
    let wiring = one_of(
        random,
        &[
            WiringChange::Turn(number % 5, number / 3),
            WiringChange::Switches(adjustment.clone()),
            WiringChange::Lamps(adjustment.clone()),
            WiringChange::LabelSwitch(number % 3, "A & <B>".into()),
            WiringChange::LabelLamp(number, "Door".into()),
        ],
    );
    let path = one_of(random, &[PathKind::Solution, PathKind::Loop, PathKind::Tour]);
    let question =
        one_of(random, &[LabQuestion::Warden, LabQuestion::Search, LabQuestion::Proofs(1)]);
    let symmetry = match &session.screen {
        Screen::NullSets(null_sets) => Some(one_of(random, &Isometry::all(null_sets.moves()))),
        _ => None,
    };
    let actions: &[Action] = &[
        Action::Undo,
        Action::Redo,
        Action::Blur,
        Action::CloseDialog,
        Action::FullScreen(is_on),
        SettingsAction::Open.into(),
        PlayAction::Hint.into(),
        one_of(random, &[PlayAction::ShowLevels, PlayAction::EnlargeGoal]).into(),
        one_of(random, &[DailyAction::Today, DailyAction::ShowCalendar]).into(),
        PlayAction::ShowBestWin.into(),
        PlayAction::ExploreCopy.into(),
        ExploreAction::PlayCopy.into(),
        ExploreAction::Title(format!("Board {number}")).into(),
        ExploreAction::Setup(Setup::Rows(size.clone())).into(),
        ExploreAction::Setup(Setup::Rule(rule.clone())).into(),
        CubeAction::AskWhy.into(),
        WhyAction::ShowSample.into(),
        WorksheetAction::Print.into(),
        ChessboardAction::UseGameBoard.into(),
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
        EditAction::Setup(Setup::Rows(size.clone())).into(),
        EditAction::Setup(Setup::Rule(rule.clone())).into(),
        ImportAction::Paste("TH/HT".into()).into(),
        ImportAction::Paste("TTT/THT\nTQ/HH\nT_/HH".into()).into(),
        ImportAction::Choose(2).into(),
        ImportAction::Rule(RuleChange::Choose(RuleChoice::List)).into(),
        ImportAction::Rule(rule.clone()).into(),
        ImportAction::SwapFaces(true).into(),
        ImportAction::KeepAll.into(),
        ImportAction::Accept.into(),
        (if is_on { EditAction::Take(tool) } else { EditAction::Finish }).into(),
        PlayAction::Restart.into(),
        PlayAction::OpenLevel(number).into(),
        PlayAction::MarkMoves(is_on).into(),
        one_of(random, &[WinAction::Next, WinAction::TryForPar, WinAction::StudyNullSet]).into(),
        one_of(
            random,
            &[
                ReviewAction::Look(number % 3),
                ReviewAction::TryFromHere,
                ReviewAction::ExploreNullSet(0),
            ],
        )
        .into(),
        one_of(
            random,
            &[Action::from(PlayAction::ShowMenu), ShareAction::OpenSheet.into(), Action::CarryOn],
        ),
        SolveAction::Ask.into(),
        SolveAction::AddNullSet(number).into(),
        NewGameAction::Make.into(),
        solver::SetterAction::Options(OptionChange::ExactPar(size.clone())).into(),
        solver::SetterAction::MakePuzzle.into(),
        PlayAction::SolverCopy.into(),
        EditAction::Setup(Setup::Faces(adjustment)).into(),
        EditAction::Setup(Setup::Wiring(wiring)).into(),
        EditAction::TurnGoal(number).into(),
        SolverAction::Tick(number).into(),
        one_of(random, &[SolverAction::AskWhy, SolverAction::PlayCopy, SolverAction::ExploreCopy])
            .into(),
        StartAction::Choose(PuzzleKind::Dials).into(),
        (if is_on {
            StartAction::BeginSwitches
        } else {
            StartAction::BeginGrid(GridRule::ALL[number % 9])
        })
        .into(),
        PlayAction::Title(format!("A & B, {number}%")).into(),
        LibraryAction::Show.into(),
        solver::SetterAction::MakeWorksheet.into(),
        WorksheetAction::OtherPuzzles.into(),
        WorksheetAction::Count(size.clone()).into(),
        WorksheetAction::Back.into(),
        NullSetsAction::OpenKept(number).into(),
        NullSetsAction::OpenFound(number).into(),
        symmetry.map_or(NullSetsAction::Clear, NullSetsAction::Transform).into(),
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
        SetterAction::MoveEarlier(number % 4).into(),
        SetterAction::Group(number % 2, SetGroup { last: number % 3, name: "<Blocks>".into() })
            .into(),
        CheckAction::Open.into(),
        CheckAction::Type(format!("Ann: Hb{number}")).into(),
        FigureAction::PlainGrid(is_on).into(),
        FigureAction::Open.into(),
        FigureAction::Subject(one_of(random, &[Subject::Map, Subject::Strip, Subject::Sheet]))
            .into(),
        ChallengeAction::ShowAnswer.into(),
        ChallengeAction::StartAgain.into(),
        CubeAction::PickCorner(number).into(),
        CubeAction::Move(number).into(),
        CubeAction::ShowPath(path).into(),
        CubeAction::OpenExhibit(one_of(random, &EXHIBITS[..4])).into(),
        CubeAction::Layout(one_of(random, &LAYOUTS)).into(),
        CubeAction::Layout(Layout::Routes).into(),
        CubeAction::ShowAllGroups(is_on).into(),
        CubeAction::ShowOpening.into(),
        CubeAction::Build(is_on.then_some(number)).into(),
        (if is_on { CubeAction::AddMove } else { CubeAction::RemoveMove }).into(),
        CubeAction::Light(is_on.then_some(number)).into(),
        CubeAction::PointAtCorner(is_on.then_some(number)).into(),
        CubeAction::PlayHardest.into(),
        PlayAction::AskWhy.into(),
        WhyAction::Close.into(),
        WhyAction::Topic(one_of(random, &[Topic::Works, Topic::Finding, Topic::Shortest])).into(),
        WhyAction::Choose(is_on.then_some(number), Some(number)).into(),
        WhyAction::Operate(Operation::Add { from: number, to: 1 }).into(),
        WhyAction::Example(number).into(),
        (if is_on { FigureAction::Open } else { FigureAction::Save(Format::Svg) }).into(),
        ChessboardAction::FinishLaying.into(),
        ChessboardAction::ChooseBox(number).into(),
        ChessboardAction::Uncover.into(),
        ChessboardAction::Pass.into(),
        ChessboardAction::NewRound.into(),
        ChessboardAction::Role(one_of(random, &ROLES)).into(),
        ChessboardAction::Rule(rule).into(),
        (if is_on { LessonAction::Show } else { LessonAction::Practise }).into(),
        LessonAction::Answer(is_on).into(),
        Stroke::Choose(number as u8).into(),
        Stroke::Corner(number).into(),
        LabAction::Squares(size.clone()).into(),
        LabAction::Keys(size).into(),
        LabAction::Cubes(one_of(random, &[Cubes::Map, Cubes::Stacked])).into(),
        LabAction::Ask(question).into(),
        LabAction::PlayPlan.into(),
        LabAction::InBits(is_on).into(),
        LabAction::States(format!("{number}.01 0.{number:b}")).into(),
        LearnAction::Perform(if is_on {
            PerformanceAction::GoOn
        } else {
            PerformanceAction::Shuffle
        })
        .into(),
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

fn library_action(random: &mut Random, library: &Library) -> Action {
    let mut actions = vec![LibraryAction::Keep, LibraryAction::Name("Mine".into())];
    if !library.rows.is_empty() {
        let entry = one_of(random, &library.rows).entry;
        actions.extend([
            LibraryAction::RemoveAll(entry.section),
            LibraryAction::PutBackAll(entry.section),
            LibraryAction::Remove(entry.clone()),
            LibraryAction::PutBack(entry.clone()),
            LibraryAction::Open(entry),
        ]);
    }
    one_of(random, &actions).into()
}

/// Something that the user does, in the page or with the browser's own controls.
#[derive(Clone, Debug)]
pub enum Step {
    Act(Action),
    Visit(&'static str),
    Back,
    Forward,
}

impl Step {
    pub fn any(random: &mut Random, session: &Session) -> Self {
        match random.below(60) {
            0 => Self::Visit(one_of(random, &LINKS)),
            1 => Self::Act(Action::Follow(one_of(random, &LINKS).into())),
            2 => Self::Back,
            3 => Self::Forward,
            _ => Self::Act(any_action(random, session)),
        }
    }

    pub fn take(&self, page: &mut Page) {
        match self {
            Self::Act(action) => page.act(action.clone()),
            Self::Visit(link) => page.visit(link),
            Self::Back => page.back(),
            Self::Forward => page.forward(),
        }
    }
}
