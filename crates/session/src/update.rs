//! The reducer.
//!
//! An action goes to the feature that it names. Then the screen on show *settles*: it lets go of
//! whatever no longer applies, and names the jobs that its state now calls for. So a feature
//! never has to know which actions can change the game beneath it.

use crate::action::{Action, Report, Startup};
use crate::board::BoardState;
use crate::chessboard::lesson;
use crate::effect::{Effect, Effects};
use crate::formats::link::Addressed;
use crate::history::Source;
use crate::lab::Brush;
use crate::notice::{Lifetime, Notice};
use crate::null_sets::{NullSets, challenge, setter};
use crate::play::{daily, deal, hint, par, shelf, solve, win};
use crate::player::{Player, PlayerAction};
use crate::storage::{Errand, Stored};
use crate::why::Why;
use crate::work::{Kind, aside, library, saving, undo};
use crate::{Fold, Screen, Session, Tasks};
use crate::{board, chessboard, cube, edit, import, lab, learn, null_sets, play, player};
use crate::{embed, figure, navigation, settings, shapes, share, why, worksheet};

/// Applies `action`, and returns what is to be done about it, in order.
pub fn update(session: &mut Session, action: Action) -> Vec<Effect> {
    let action = match action {
        Action::SecondClick(action) if action.bears_repeating() => *action,
        Action::SecondClick(_) => return Vec::new(),
        action => action,
    };
    // The page may still show the controls of the screen that has just been left.
    if !action.suits(session.screen) || embed::refuses(session, &action) {
        return Vec::new();
    }
    if embed::needs_new_page(session, &action) {
        return vec![Effect::Reload];
    }
    let mut effects = Effects { list: Vec::new(), last_ticket: session.last_ticket };
    let screen_before = session.screen;
    let address_before = (Addressed::of(session), session.is_saved());
    // A link is written back in full, even where it changes nothing.
    let is_link = matches!(action, Action::Start(_) | Action::Navigate(_));
    // A link sets aside what it replaces as it opens.
    let may_lose_game = session.workspaces.source == Source::User && !is_link;
    let workspace_before = session.workspaces.present().clone();

    if action.ends_notices() {
        session.notices.clear();
    }
    if let Some(action) = deal::hold_back(session, action) {
        apply(session, action, &mut effects);
    }
    if may_lose_game {
        aside::keep_if_replaced(session, &workspace_before, &mut effects);
    }
    if session.screen == Screen::Why && session.game().hides_help {
        session.screen = Screen::Play;
    }
    if session.screen != screen_before {
        change_screen(session, screen_before, &mut effects);
    }
    if is_link {
        embed::show_solution_if_asked(session, &mut effects);
    }
    settle(session, &mut effects);

    if session.screen != screen_before && !is_link {
        effects.push(Effect::PushAddress);
    } else if is_link || (Addressed::of(session), session.is_saved()) != address_before {
        effects.push(Effect::UpdateAddress);
    }
    session.last_ticket = effects.last_ticket;
    if session.embedding.is_some() {
        effects.list.retain(embed::allows);
    }
    effects.list
}

fn apply(session: &mut Session, action: Action, effects: &mut Effects) {
    match action {
        Action::Start(startup) => start(session, &startup, effects),
        Action::Navigate(address) => {
            embed::follow(session, &address);
            navigation::open(session, &address, effects);
        }
        Action::Leave => {
            effects.push(Effect::FlushAddress);
            saving::save(session, effects);
        }
        Action::SecondClick(_) | Action::Dismiss => {}
        // The game is out of reach there, and the only thing to take back is a step.
        Action::Undo | Action::KeepUndoing if session.screen == Screen::Why => {
            player::update(session, PlayerAction::Previous, effects)
        }
        Action::Redo | Action::KeepRedoing if session.screen == Screen::Why => {
            player::update(session, PlayerAction::Next, effects)
        }
        Action::Undo => undo::undo(session, effects),
        Action::Redo => undo::redo(session, effects),
        Action::KeepUndoing => undo::keep_undoing(session, effects),
        Action::KeepRedoing => undo::keep_redoing(session, effects),
        Action::Fold(fold, is_open) => unfold(session, fold, is_open, effects),
        Action::CloseDialog => session.dialog = None,

        Action::Board(gesture) => board::update(session, gesture, effects),
        Action::Player(action) => player::update(session, action, effects),
        Action::Edit(edit) => edit::update(session, edit),
        Action::Paint(stroke) if session.screen == Screen::Lab => lab::paint(session, stroke),
        Action::Paint(stroke) => learn::paint(session, stroke),
        Action::Share(action) => share::update(session, action, effects),
        Action::Figure(action) => figure::update(session, action, effects),
        Action::Import(action) => import::update(session, action, effects),
        Action::Settings(action) => settings::update(session, action, effects),
        Action::Library(action) => library::update(session, action, effects),

        Action::Play(action) => play::update(session, action, effects),
        Action::Hint => hint::ask(session),
        Action::Solve(action) => solve::update(session, action, effects),
        Action::Deal(action) => deal::update(session, action),
        Action::Daily(action) => daily::update(session, action, effects),
        Action::Win(action) => win::update(session, action, effects),
        Action::Shelf(action) => shelf::update(session, action, effects),
        Action::Why(action) => why::update(session, action),
        Action::Worksheet(action) => worksheet::update(session, action),
        Action::NullSets(action) => null_sets::update(session, action, effects),
        Action::Challenge(action) => challenge::update(session, action, effects),
        Action::Setter(action) => setter::update(session, action, effects),
        Action::Shapes(action) => shapes::update(session, action, effects),
        Action::Cube(action) => cube::update(session, action),
        Action::Chessboard(action) => chessboard::update(session, action),
        Action::Lesson(action) => lesson::update(session, action),
        Action::Lab(action) => lab::update(session, action),
        Action::Learn(action) => learn::update(session, action),

        Action::Report(report) => hear(session, report, effects),
    }
}

fn hear(session: &mut Session, report: Report, effects: &mut Effects) {
    let tasks = &mut session.tasks;
    match report {
        Report::Par(event) => par::hear(session, event, effects),
        Report::Hint(event) => hint::hear(session, event, effects),
        Report::Solve(event) => solve::hear(session, event, effects),
        Report::Deal(event) => {
            for waiting in deal::hear(session, event, effects) {
                apply(session, waiting, effects);
            }
        }
        Report::Worksheet(event) => worksheet::hear(session, event, effects),
        Report::Strategy(event) => lab::hear(session, event, effects),
        Report::Read(event) => import::hear(session, event, effects),
        // These change nothing else: screens read their output where it lies.
        Report::Facts(event) => _ = tasks.facts.update(event, effects),
        Report::NullBasis(event) => _ = tasks.null_basis.update(event, effects),
        Report::Shapes(event) => _ = tasks.shapes.update(event, effects),
        Report::Distances(event) => _ = tasks.distances.update(event, effects),
        Report::Explanation(event) => _ = tasks.explanation.update(event, effects),
        Report::Routes(event) => _ = tasks.routes.update(event, effects),
        Report::MostKeys(event) => _ = tasks.most_keys.update(event, effects),

        Report::Tick(ticket) => player::tick(session, ticket, effects),
        Report::Today(date) => daily::hear_date(session, date),
        Report::Pointer(pointer) => session.pointer = pointer,
        Report::TimeToSave => saving::save(session, effects),
        Report::Stored(stored) => hear_storage(session, stored, effects),
        Report::StorageChanged => {
            effects.push(Effect::Storage(Errand::ReclaimWork));
            effects.push(Effect::Storage(Errand::ReadProgress));
            shelf::refresh(session, effects);
            library::refresh(session, effects);
        }
        Report::Persistent(is_persistent) => session.is_storage_persistent = Some(is_persistent),
        Report::Copied(clip) => session.notices.post(Notice::Copied(clip)),
        Report::Drawn => session.notices.end(Lifetime::WhileDrawing),
        Report::Failed(fault) => {
            session.notices.end(Lifetime::WhileDrawing);
            session.notices.post(fault);
        }
    }
}

fn hear_storage(session: &mut Session, stored: Stored, effects: &mut Effects) {
    match stored {
        Stored::Setting(fault) => settings::hear(session, fault),
        Stored::Progress { chapters, sets, scores } => {
            session.scores.merge(&scores);
            session.learn.add_finished(&chapters);
            session.progress = sets;
        }
        Stored::Shelf(listed) => session.play.shelf.show(listed),
        Stored::Shelved { added, repeats } => {
            session.notices.post(Notice::Shelved { added, repeats });
            import::hear_shelved(session, None);
            shelf::refresh(session, effects);
        }
        Stored::Work(listed) => library::hear_list(session, listed),
        Stored::WorkSaved(kind, saved) => saving::hear(session, kind, saved),
        Stored::Everything(records) => library::export(session, records, effects),
        Stored::Restored(restored) => {
            library::hear_restored(session, *restored, effects);
            shelf::refresh(session, effects);
        }
        // Whatever was said of the errand, it did not happen.
        Stored::Failed(fault) => {
            import::hear_shelved(session, Some(fault.to_string()));
            session.notices.clear();
            session.notices.post(fault);
            shelf::refresh(session, effects);
        }
    }
}

fn start(session: &mut Session, startup: &Startup, effects: &mut Effects) {
    session.site = startup.site.clone();
    if embed::start(session, startup) {
        return navigation::open(session, &startup.address, effects);
    }
    session.take_records(&startup.found, effects);
    saving::restore(session, &startup.found, effects);
    navigation::start(session, startup, effects);
    effects.push(Effect::ReadDate);
}

fn unfold(session: &mut Session, fold: Fold, is_open: bool, effects: &mut Effects) {
    if !is_open {
        session.open_folds.remove(fold);
    } else if session.open_folds.insert(fold) && fold == Fold::Shelf {
        shelf::open(session, effects);
    }
}

/// A screen opens afresh, but for the user's work.
fn change_screen(session: &mut Session, left: Screen, effects: &mut Effects) {
    // It may have been printed without our knowing.
    if left == Screen::Worksheet {
        aside::keep_copy(session, Kind::Worksheet, effects);
    }
    session.tasks = Tasks::default();
    effects.push(Effect::CancelAllJobs);
    session.board = BoardState::default();
    session.player = Player::default();
    session.brush = Brush::default();
    session.last_figure = None;
    session.open_folds.clear();
    if session.screen == Screen::Cube {
        session.open_folds.insert(Fold::Distances);
    }

    if left == Screen::Why {
        session.why = Why::default();
    }
    // A solution waits on Play while it is being explained.
    let is_round_trip =
        [left, session.screen].iter().all(|it| matches!(it, Screen::Play | Screen::Why));
    // A puzzle that is ordered on Shapes is made on Play.
    if !is_round_trip && left != Screen::Shapes {
        session.play.leave();
    }
    session.worksheet.is_print_due = false;
    session.null_sets = NullSets::default();

    session.chessboard.leave();
    session.lab.leave();
}

fn settle(session: &mut Session, effects: &mut Effects) {
    // Storage can bring a view back without a visit to the cube.
    if session.screen != Screen::Cube {
        session.cube.leave();
    }
    session.learn.is_presenting &= session.screen == Screen::Learn;
    match session.screen {
        Screen::Play => play::settle(session, effects),
        Screen::Why => why::settle(session, effects),
        Screen::Worksheet => worksheet::settle(session, effects),
        Screen::NullSets => null_sets::settle(session, effects),
        Screen::Shapes => shapes::settle(session, effects),
        Screen::Cube => cube::settle(session, effects),
        Screen::Chessboard => chessboard::settle(session),
        Screen::Lab => lab::settle(session, effects),
        Screen::Learn | Screen::Story => learn::settle(session, effects),
    }
    import::settle(session, effects);
    board::settle(session);
    player::settle(session, effects);
    saving::settle(session, effects);
    // A win, and the tour's task and explanation, stay in view whatever else is said.
    let is_won = session.screen == Screen::Play && session.game().is_won();
    if session.notices.has_unplaced_news() && !is_won && !session.screen.has_tour() {
        session.notices.place_over(standing(session));
    }
}

/// What the screen has to say of itself.
fn standing(session: &Session) -> String {
    match session.screen {
        Screen::Play => play::status(session),
        Screen::Why => why::status(session),
        Screen::Worksheet => worksheet::status(session),
        Screen::NullSets => null_sets::status(session),
        Screen::Shapes => shapes::status(session),
        Screen::Cube => cube::status(session),
        Screen::Chessboard => chessboard::status(session),
        Screen::Lab => lab::status(session),
        Screen::Learn | Screen::Story => learn::status(session),
    }
}

impl Session {
    /// The one sentence or two in the status line.
    pub fn status(&self) -> String {
        self.notices.beside(standing(self))
    }

    /// Whether storage has taken every save, so that it is never behind the address.
    pub fn is_saved(&self) -> bool {
        self.saving.fault().is_none()
    }
}
