//! The one game that lay under Play, Null sets and Cube. Its steps become games, boards for
//! Explore, and challenges.

use super::split::{Documents, OldRecord, Part, split};
use super::{CHALLENGE, Migrated};
use crate::model::graph::{CubeView, Layout};
use crate::model::scores::{Scored, Scores};
use crate::model::{
    Content, Document, DocumentId, DocumentKind, Exploration, Game, HelpSeen, Origin, Problem,
    ProgressChange, ScreenName, Stage, calendar, fingerprint, levels, presets, puzzle_key,
};
use crate::store::Location;
use crate::store::params::write_puzzle;
use crate::store::record::Stored;
use crate::store::{Records, progress, with_prefix};
use coincube_formats::{MoveNames, Params, PuzzleSpec, file};

/// A step of the old undo list.
#[derive(Clone, Debug, PartialEq)]
struct OldStep {
    work: Exploration,
    help: HelpSeen,
    /// The game file that the step took off the shelf, which Undo would have put back.
    unshelved: Option<String>,
}

impl Content for OldStep {
    type View = ();

    fn stage(&self) -> Stage {
        self.work.game.stage()
    }

    fn before_last_move(&self) -> Option<Self> {
        Some(Self { work: self.work.before_last_move()?, help: self.help, unshelved: None })
    }
}

impl Stored for OldStep {
    fn write(&self) -> Params {
        self.work.write()
    }

    fn read(params: &Params, neighbour: Option<&Self>) -> Result<Self, Problem> {
        let Exploration { mut game, workbench } =
            Exploration::read(params, neighbour.map(|other| other.work.game.start()))?;
        let help = match (params.flag("shown")?, std::mem::take(&mut game.came_with_help)) {
            (true, _) => HelpSeen::Solution,
            (false, true) => HelpSeen::Hint,
            (false, false) => HelpSeen::Nothing,
        };
        let shortest = MoveNames::parse(params.text("shortest")).find_in(game.moves())?;
        let work = Exploration { game: game.proved_by(&shortest), workbench };
        Ok(Self { work, help, unshelved: params.get("file").map(String::from) })
    }
}

impl OldStep {
    /// A blank board was there for its shape or its null sets.
    fn is_blank(&self) -> bool {
        self.work.game.played().is_empty() && self.work.game.now().is_solved()
    }

    fn as_game(&self) -> Option<(DocumentId, Game)> {
        let game = &self.work.game;
        let id = scored(game).map_or_else(
            || id_of(DocumentKind::Game, &write_puzzle(game.start())),
            DocumentId::of_scored,
        );
        (!self.work.workbench.is_challenge() && !self.is_blank()).then(|| (id, game.clone()))
    }

    /// Null sets followed the user from game to game, so they go by the board's shape and rule.
    fn as_board(&self) -> Option<(DocumentId, Exploration)> {
        let id =
            id_of(DocumentKind::Board, &write_puzzle(&self.work.game.shape()).without(&["goal"]));
        let game = &self.work.game;
        // A copy in Explore is no level and no daily puzzle.
        let title = if scored(game).is_some() { "" } else { game.title() };
        let copy = Game::new(game.start().clone()).after(game.played()).titled(title);
        let board = self.work.with_game(copy.with_help_hidden(game.hides_help));
        (!self.work.workbench.is_challenge()).then_some((id, board))
    }

    fn as_challenge(&self) -> Option<(DocumentId, Exploration)> {
        let workbench = self.work.workbench.clone();
        Some((self.work.challenge_id()?, Exploration { workbench, ..self.work.as_set() }))
    }

    /// Whether `next` is one click of the editor away.
    fn is_edited_into(&self, next: &Self) -> bool {
        let [game, next] = [&self.work.game, &next.work.game];
        let [before, after] = [game.start().board(), next.start().board()];
        let is_own = |game: &Game| game.proof().is_none() && scored(game).is_none();
        let changed = (0..before.cells()).filter(|&cell| before.face(cell) != after.face(cell));
        game.played().is_empty()
            && is_own(game)
            && is_own(next)
            && (before.rows(), before.columns()) == (after.rows(), after.columns())
            && changed.take(2).count() == 1
    }
}

fn id_of(kind: DocumentKind, puzzle: &Params) -> DocumentId {
    DocumentId::new(kind, fingerprint(&puzzle.to_string()))
}

/// The old release went by the title. A daily puzzle must also be a 5×5 that the generator made,
/// since any game could be given its title.
fn scored(game: &Game) -> Option<Scored> {
    if let Some(date) = calendar::date_in_title(game.title()) {
        let is_daily = game.proof().is_some() && game.shape() == presets::plain_daily_shape();
        return is_daily.then_some(Scored::Daily(date));
    }
    let level = levels::all().iter().find(|level| level.name() == game.title())?;
    let is_level = !game.hides_help && level.id == write_puzzle(game.start()).to_string();
    is_level.then_some(Scored::Level(level))
}

#[derive(Default)]
struct Collected {
    games: Documents<Game>,
    boards: Documents<Exploration>,
    challenges: Documents<Exploration>,
}

pub(super) fn migrate(migrated: &mut Migrated, old: &Records, scores: &Records, cube: CubeView) {
    let records = migrated.take_work::<OldStep>(old, "game");
    let mut collected = Collected::default();
    add_challenge_progress(migrated, old, &mut collected.challenges);
    if !records.is_empty() {
        let scores = progress::read(scores).scores;
        for record in &records {
            add_games(migrated, record, &scores, &mut collected.games);
            add_boards(migrated, record, cube, &mut collected.boards);
            add_challenges(migrated, record, &mut collected.challenges);
            add_unshelved(record, &mut collected);
        }
    }
    add_layout(&mut migrated.location, cube, &mut collected.boards);
    migrated.add(collected.games);
    migrated.add(collected.boards);
    migrated.add(collected.challenges);
}

fn add_games(
    migrated: &mut Migrated,
    record: &OldRecord<OldStep>,
    scores: &Scores,
    games: &mut Documents<Game>,
) {
    let mut parts = split(record, OldStep::as_game, OldStep::is_edited_into);
    let steps: Vec<&OldStep> = record.history.steps().collect();
    for Part { document, place, .. } in &mut parts {
        let game = document.present().clone();
        let mut changes = Vec::new();
        if steps[*place].help != HelpSeen::Nothing {
            changes.push(ProgressChange::Help(
                puzzle_key(&PuzzleSpec::of(game.start())),
                steps[*place].help,
            ));
        }
        match scored(&game) {
            // A win that earned no score came in a link, and is somebody else's.
            Some(puzzle) if game.is_won() && scores.get(puzzle).is_none() => {
                document.id = id_of(DocumentKind::Game, &game.saved().write());
            }
            Some(puzzle) => {
                document.origin = Origin::Scored(puzzle);
                let best = scores.get(puzzle).map(|score| score.moves);
                let wins = document.history.steps().filter(|step| step.is_won());
                let win = wins.filter(|step| Some(step.played().len()) == best).last();
                changes.extend(win.map(|win| ProgressChange::Win(puzzle.key(), win.saved().moves)));
            }
            None => {
                document.is_customised = document.is_touched && !game.lasting_title().is_empty()
            }
        }
        for (key, text) in changes.iter().map(progress::write) {
            migrated.records.entry(key).or_insert(text.into());
        }
    }
    games.add_all(parts, &mut migrated.location);
}

fn add_boards(
    migrated: &mut Migrated,
    record: &OldRecord<OldStep>,
    cube: CubeView,
    boards: &mut Documents<Exploration>,
) {
    let was_exploring = record.is_in_hand && migrated.location.screen.is_explore_view();
    let is_board = |step: &OldStep| {
        let is_on_show = was_exploring && std::ptr::eq(step, &*record.history.present);
        step.work.workbench.has_work() || step.is_blank() || is_on_show
    };
    let identify = |step: &OldStep| step.as_board().filter(|_| is_board(step));
    let leads_to = |step: &OldStep, next: &OldStep| {
        let sets = &step.work.workbench;
        sets.kept.is_empty() && sets.draft.is_empty() && step.is_edited_into(next)
    };
    let mut parts = split(record, identify, leads_to);
    for Part { document, is_in_hand, .. } in &mut parts {
        // A link to a blank board of the same shape may have come after the sets.
        document.is_customised = document.history.steps().any(|step| step.workbench.has_work());
        if *is_in_hand && was_exploring {
            document.view.cube = cube;
        }
    }
    boards.add_all(parts, &mut migrated.location);
}

/// The cube's layout outlasted its screen, so it goes to the board that Explore will show.
fn add_layout(location: &mut Location, cube: CubeView, boards: &mut Documents<Exploration>) {
    // Routes would give away the solution of a board that they were not asked for.
    let layout = cube.layout.filter(|&layout| layout != Layout::Routes);
    if layout.is_none() || location.screen.is_explore_view() {
        return;
    }
    let id = location.in_hand.entry(DocumentKind::Board).or_insert_with(|| {
        let first = Exploration::new(presets::first_board());
        boards.add(Document::new(DocumentId::first(DocumentKind::Board), Origin::App, first), 0)
    });
    if let Some((board, _)) = boards.0.iter_mut().find(|(board, _)| board.id == *id) {
        board.view.cube.layout = layout;
    }
}

/// The progress in each challenge was stored by itself, so it decides what the user has found.
fn add_challenge_progress(
    migrated: &mut Migrated,
    old: &Records,
    challenges: &mut Documents<Exploration>,
) {
    for (link, text) in with_prefix(old, CHALLENGE) {
        let challenge = match link.strip_prefix('.') {
            Some(link) => Params::parse(link).and_then(|params| Exploration::read(&params, None)),
            None => Ok(Exploration::four_by_four()),
        };
        let (Ok(mut challenge), Ok(progress)) = (challenge, Params::parse(text)) else { continue };
        let Some(id) = challenge.challenge_id() else { continue };
        let moves = challenge.game.moves().clone();
        for set in MoveNames::parse_sets(progress.text("shelf")) {
            // The old release left out a damaged set too.
            let _ = set.find_in(&moves).and_then(|set| challenge.workbench.keep(&moves, &set));
        }
        let mut document = Document::new(id, Origin::EarlierRelease, challenge);
        document.is_touched = true;
        challenges.add(document, 0);
        migrated.replaced.push(format!("{CHALLENGE}{link}"));
    }
}

fn add_challenges(
    migrated: &mut Migrated,
    record: &OldRecord<OldStep>,
    challenges: &mut Documents<Exploration>,
) {
    let mut parts = split(record, OldStep::as_challenge, |_, _| false);
    for Part { document, .. } in &mut parts {
        let own = challenges.0.iter().find(|(own, _)| own.id == document.id);
        let is_own = |set| own.is_some_and(|(own, _)| own.present().workbench.kept.contains(set));
        // A friend's link could show sets that the user has not found.
        if !document.present().workbench.found().iter().all(is_own) {
            document.id = id_of(DocumentKind::Challenge, &document.present().write());
        }
    }
    challenges.add_all(parts, &mut migrated.location);
    let is_on_show = record.is_in_hand && record.history.present.work.workbench.is_challenge();
    if is_on_show && migrated.location.screen == ScreenName::NullSets {
        migrated.location.screen = ScreenName::Challenge;
    }
}

/// A puzzle that was taken off the shelf could still be had by Undo, so it is not dropped.
fn add_unshelved(record: &OldRecord<OldStep>, collected: &mut Collected) {
    let done = record.history.past.iter().chain([&record.history.present]);
    for text in done.filter_map(|step| step.unshelved.as_deref()) {
        let Ok(work) =
            file::read_game(text).and_then(|saved| Exploration::from_saved(&saved, None))
        else {
            continue;
        };
        let name = |kind: DocumentKind| DocumentId::new(kind, fingerprint(text));
        let game =
            Document::new(name(DocumentKind::Game), Origin::EarlierRelease, work.game.clone());
        collected.games.add(game, record.saved_at);
        if work.workbench.has_work() && !work.workbench.is_challenge() {
            let board = Document::new(name(DocumentKind::Board), Origin::EarlierRelease, work);
            collected.boards.add(board, record.saved_at);
        }
    }
}
