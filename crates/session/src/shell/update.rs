//! The reducer.
//!
//! An action goes to the screen or dialog that it names. Then the screen on show *reconciles*: it
//! lets go of whatever no longer applies, and names the jobs that its state now calls for. Last,
//! the shell sees to storage and to the address.

use super::browser_history::AddressCause;
use super::{Action, Clock, Dialog, Report, Screen, Session, Startup};
use crate::model::notice::{Lifetime, Notice};
use crate::screens::common::{Effect, Go, Timer, board, player};
use crate::store::StorageRequest;
use crate::tasks::{AnyTask, EventKind, JobRequest, TaskEvent, Ticket};
use std::mem::take;

/// Work that ends within this shows no progress.
const BLINK_MILLISECONDS: u32 = 250;

/// Applies `action`, and returns what is to be done about it, in order.
pub fn update(session: &mut Session, action: Action, clock: Clock) -> Vec<Effect> {
    let action = match action {
        Action::SecondClick(action) if action.bears_repeating() => *action,
        Action::SecondClick(_) => return Vec::new(),
        action => action,
    };
    if session.embedding_refuses(&action) {
        return Vec::new();
    }
    if session.needs_new_page(&action) {
        return vec![Effect::Reload];
    }
    if let Some(fault) = session.refusal_that_stops(&action) {
        session.context.notices.post(fault);
        return Vec::new();
    }
    session.now = clock.milliseconds;
    session.context.today = clock.today;
    if action.ends_notices() {
        session.context.notices.clear();
    }

    let cause = AddressCause::of(&action, &session.screen);
    session.close_menu_after(&action);
    session.apply_or_hold_back(action);
    session.reconcile();
    session.update_address(cause);
    session.take_effects()
}

impl Session {
    pub(super) fn is_making_puzzle(&self) -> bool {
        match &self.screen {
            Screen::Play(play) => play.is_making_puzzle(),
            Screen::Solver(solver) => solver.is_making_puzzle(),
            _ => false,
        }
    }

    /// An action that is meant for the puzzle being made waits for it.
    fn apply_or_hold_back(&mut self, action: Action) {
        if action.use_of_puzzle().is_none() || !self.is_making_puzzle() {
            self.apply(action);
        } else if !self.waiting.contains(&action) {
            self.waiting.push(action);
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Start(startup) => self.start(*startup),
            Action::Navigate(address) => self.on_navigate(&address),
            Action::Follow(fragment) => self.open_link(&fragment),
            Action::CarryOn => self.show_screen(self.location.screen),
            Action::Leave => self.save(),
            Action::Blur | Action::SecondClick(_) | Action::Dismiss => {}
            Action::Fold(fold, is_open) => self.context.set_open(fold, is_open),
            Action::FullScreen(is_full) => {
                let has_graph = matches!(self.screen, Screen::Cube(_) | Screen::Lab(_));
                self.context.controls.is_full_screen = is_full && has_graph;
            }
            Action::CloseDialog => self.dialog = None,
            Action::Camera(camera) => self.context.controls.camera = camera,
            Action::Check(action) => self.update_checking(action),
            Action::Share(action) => self.share(action),
            Action::Figure(action) => self.update_figure(action),
            Action::Import(action) => self.update_import(action),
            Action::Settings(action) => self.update_settings(action),
            Action::Library(action) => self.update_library(action),
            Action::Calendar(action) => self.update_calendar(action),
            Action::Report(report) => self.on_report(report),
            action => {
                if let Some(go) = self.update_screen(action) {
                    self.go(go);
                }
            }
        }
    }

    fn update_screen(&mut self, action: Action) -> Option<Go> {
        let context = &mut self.context;
        match (action, &mut self.screen) {
            (Action::Undo, screen) => screen.controller_mut().undo(context),
            (Action::Redo, screen) => screen.controller_mut().redo(context),
            (Action::Player(action), screen) => {
                player::update(screen.controller_mut(), action, context)
            }
            (Action::Paint(stroke), Screen::Lab(lab)) => lab.paint(stroke),
            (Action::Paint(stroke), Screen::Learn(learn)) => learn.paint(stroke),
            (Action::Board(gesture), screen) => {
                return board::update(screen.controller_mut(), gesture, context);
            }
            (Action::Explore(action), screen) => {
                let view = screen.name();
                return screen.explore_board()?.update(action, view, context);
            }
            (Action::Play(action), Screen::Play(play)) => return play.update(action, context),
            (Action::Solver(action), Screen::Solver(it)) => return it.update(action, context),
            (Action::SolverStart(action), Screen::SolverStart(it)) => {
                return it.update(action, context);
            }
            (Action::Transfer(action), Screen::Transfer(it)) => it.update(action, context),
            (Action::Why(action), Screen::Why(why)) => return why.update(action, context),
            (Action::Worksheet(action), Screen::Worksheet(it)) => {
                return it.update(action, context);
            }
            (Action::Cube(action), Screen::Cube(cube)) => return cube.update(action, context),
            (Action::NullSets(action), Screen::NullSets(it)) => return it.update(action, context),
            (Action::Shapes(action), Screen::Shapes(it)) => return it.update(action, context),
            (Action::Chessboard(action), Screen::Chessboard(it)) => {
                return it.update(action, context);
            }
            (Action::Lab(action), Screen::Lab(lab)) => return lab.update(action, context),
            (Action::Learn(action), Screen::Learn(learn)) => return learn.update(action, context),
            _ => {}
        }
        None
    }

    fn start(&mut self, Startup { site, address, is_framed, platform, stored }: Startup) {
        self.context.site = site;
        self.platform = platform;
        if !self.start_embedded(&address, is_framed) {
            self.open_store(stored);
        }
        let was_empty = !self.store.has_documents();
        self.start_at(&address);
        self.explain_empty_app(was_empty);
    }

    fn on_report(&mut self, report: Report) {
        let context = &mut self.context;
        match report {
            Report::Task(event) => self.on_task_event(&event),
            Report::Timer(Timer::SlowJob(ticket)) => {
                self.on_task_event(&TaskEvent { ticket, kind: EventKind::Slow })
            }
            Report::Timer(Timer::PlayerStep(ticket)) => {
                player::on_timer(self.screen.controller_mut(), ticket, context)
            }
            Report::Timer(Timer::Save) => self.save(),
            Report::NewDay => {}
            Report::Pointer(pointer) => context.pointer = pointer,
            Report::Storage(reply) => self.on_storage_reply(reply),
            Report::StorageChanged => context.effects.push(Effect::Storage(StorageRequest::Read)),
            Report::Persistent(is_persistent) => self.is_storage_persistent = Some(is_persistent),
            Report::Copied(clip) => context.notices.post(Notice::Copied(clip)),
            Report::Drawn => context.notices.end(Lifetime::WhileDrawing),
            Report::Failed(fault) => {
                context.notices.end(Lifetime::WhileDrawing);
                context.notices.post(fault);
            }
        }
    }

    fn reconcile(&mut self) {
        self.reconcile_import();
        self.reconcile_screen();
        self.reconcile_checking();
        self.note_answer_seen();
        self.note_chapter_done();
        if !self.is_making_puzzle() {
            self.waiting.clear();
        }
        board::reconcile(self.screen.controller(), &mut self.context);
        player::reconcile(self.screen.controller(), &mut self.context);
        self.reconcile_saving();
        self.reconcile_library();
        self.reconcile_solver_failure();
        self.reconcile_status();
    }

    /// A screen may ask to go on to the puzzle that it has made. What waited for that then happens.
    fn reconcile_screen(&mut self) {
        while let Some(go) = self.screen.controller_mut().reconcile(&mut self.context) {
            let waiting = take(&mut self.waiting);
            // The user may have opened a dialog while they waited.
            let dialog = self.dialog.take();
            self.go(go);
            self.dialog = dialog;
            for action in waiting {
                self.reconcile_screen();
                self.apply(action);
            }
        }
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        let alive: Vec<Ticket> =
            tasks(&mut self.screen, &mut self.dialog).iter().map(|task| task.ticket()).collect();
        self.context.jobs.cancel_all_but(&alive);

        let mut effects = Vec::new();
        for request in self.context.jobs.take_requests() {
            if let JobRequest::Start(call) = &request {
                effects.push(Effect::Wait {
                    milliseconds: BLINK_MILLISECONDS,
                    timer: Timer::SlowJob(call.ticket),
                });
            }
            effects.push(Effect::Job(request));
        }
        effects.append(&mut self.context.effects);
        effects.retain(|effect| self.embedding_allows(effect));
        effects
    }
}

/// Every task that exists.
pub(super) fn tasks<'a>(
    screen: &'a mut Screen,
    dialog: &'a mut Option<Dialog>,
) -> Vec<&'a mut dyn AnyTask> {
    let mut tasks = screen.controller_mut().tasks();
    if let Some(Dialog::Import(import)) = dialog {
        tasks.push(&mut import.task);
        tasks.push(&mut import.decoding);
    }
    tasks
}
