//! A page without a browser: it performs effects on plain values, with a clock of its own.

use coincube_session::board::{Gesture, Target};
use coincube_session::calendar::{self, Date};
use coincube_session::figure::FigureFile;
use coincube_session::notice::Fault;
use coincube_session::null_sets::{NullSetsAction, symmetries, symmetry_name};
use coincube_session::storage::{Device, Found, Stamp, Storage};
use coincube_session::task::{Call, Progress};
use coincube_session::{Action, Address, Effect, Fold, Report, Session, Startup, player, update};
use coincube_solver::{Board, Effort, Face, Random, solve};
use coincube_worker::jobs::answer;
use proptest::test_runner::{Config, RngSeed};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

pub const SITE: &str = "https://example.org/coins/";

#[derive(Clone, Default)]
pub struct Disk {
    pub items: BTreeMap<String, String>,
    pub is_full: bool,
    pub is_blocked: bool,
}

impl Disk {
    pub fn with(items: &[(&str, &str)]) -> Self {
        let items = items.iter().map(|&(key, value)| (key.into(), value.into())).collect();
        Self { items, ..Self::default() }
    }

    fn check(&self) -> Result<(), Fault> {
        if self.is_blocked { Err(Fault::StorageBlocked) } else { Ok(()) }
    }
}

impl Storage for Disk {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        self.check().map(|()| self.items.keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.check().ok().and(self.items.get(key).cloned())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        self.check()?;
        if self.is_full {
            return Err(Fault::StorageFull);
        }
        self.items.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Fault> {
        self.check().map(|()| drop(self.items.remove(key)))
    }
}

pub struct Page {
    pub session: Session,
    /// What all tabs share.
    pub disk: Disk,
    pub tab: Disk,
    pub address: String,
    /// The tab's history, for Back and Forward.
    visits: Vec<Address>,
    visit: usize,
    pub persistence_requests: usize,
    /// At first a Sunday.
    pub today: Date,
    pub clipboard: String,
    /// Each with its name.
    pub files: Vec<(&'static str, String)>,
    pub figures: Vec<FigureFile>,
    pub reloads: usize,
    pub prints: usize,
    /// The jobs under way. They get nowhere until `work` is called.
    pub jobs: Vec<Call>,
    /// How far a worker's clock moves each time that it is read.
    pub worker_tick: f64,
    timers: Vec<(u64, Report)>,
    now: u64,
    errands: u64,
    /// Stands in for the random part of a key.
    id: u64,
}

impl Page {
    /// Opens a link, and lets the solver finish what that starts.
    pub fn open(fragment: &str) -> Self {
        Self::open_with(fragment, Disk::default())
    }

    pub fn open_with(fragment: &str, disk: Disk) -> Self {
        let mut page = Self::start(fragment, disk);
        page.work();
        page
    }

    /// Opens a link, and leaves the solver busy.
    pub fn start(fragment: &str, disk: Disk) -> Self {
        Self::start_in_tab(Address::link(fragment), disk, Disk::default())
    }

    pub fn start_in_tab(address: Address, disk: Disk, tab: Disk) -> Self {
        Self::load(address, false, disk, tab)
    }

    fn load(address: Address, is_reload: bool, mut disk: Disk, mut tab: Disk) -> Self {
        static TABS: AtomicU64 = AtomicU64::new(0);
        let found = Found::on(&Device { shared: &mut disk, tab: &mut tab });
        let startup = Startup {
            site: SITE.into(),
            address: address.clone(),
            is_reload,
            is_framed: false,
            found,
        };
        let mut page = Self {
            session: Session::new(7),
            disk,
            tab,
            address: address.fragment.clone(),
            visits: vec![address],
            visit: 0,
            persistence_requests: 0,
            id: TABS.fetch_add(1, Ordering::Relaxed),
            today: calendar::date(2027, 1, 3).unwrap(),
            clipboard: String::new(),
            files: Vec::new(),
            figures: Vec::new(),
            reloads: 0,
            prints: 0,
            jobs: Vec::new(),
            worker_tick: 0.0,
            timers: Vec::new(),
            now: 0,
            errands: 0,
        };
        page.send(Action::Start(Box::new(startup)));
        page
    }

    /// Presses the button of this name on Null sets.
    pub fn transform(&mut self, name: &str) {
        let mut offered = symmetries(self.session.game().moves()).into_iter();
        self.act(NullSetsAction::Transform(offered.find(|&it| symmetry_name(it) == name).unwrap()));
    }

    pub fn reload(&mut self) {
        self.reload_at(self.bar());
    }

    /// A browser reloads the address that it had before the page heard of it.
    pub fn reload_at(&mut self, address: Address) {
        self.send(Action::Leave);
        let page = Self::load(address, true, self.disk.clone(), self.tab.clone());
        *self = Self { visits: self.visits.clone(), visit: self.visit, ..page };
        self.work();
    }

    /// Ends the browser with no warning, and comes back to the plain address.
    pub fn restart(&mut self) {
        self.wait(0);
        *self = Self::open_with("", self.disk.clone());
    }

    /// Lets this tab see what `other` has stored.
    pub fn hear_from(&mut self, other: &mut Self) {
        other.wait(0);
        self.disk = other.disk.clone();
        self.act(Report::StorageChanged);
    }

    pub fn bar(&self) -> Address {
        self.visits[self.visit].clone()
    }

    pub fn back(&mut self) {
        self.go_to_visit(self.visit.saturating_sub(1));
    }

    pub fn forward(&mut self) {
        self.go_to_visit((self.visit + 1).min(self.visits.len() - 1));
    }

    fn go_to_visit(&mut self, visit: usize) {
        self.visit = visit;
        self.address = self.bar().fragment;
        self.act(Action::Navigate(self.bar()));
    }

    fn add_visit(&mut self, address: Address) {
        self.visits.truncate(self.visit + 1);
        self.visits.push(address);
        self.visit += 1;
    }

    fn write_address(&mut self) {
        self.address = self.session.link();
        let is_own = self.session.is_saved();
        self.visits[self.visit] = Address { fragment: self.address.clone(), is_own };
    }

    /// Sends both clicks of a double click, as they would land.
    pub fn double_click(&mut self, first: impl Into<Action>, second: impl Into<Action>) {
        self.act(first);
        self.act(Action::SecondClick(Box::new(second.into())));
    }

    /// Applies an action, and leaves any job that it starts running.
    pub fn send(&mut self, action: impl Into<Action>) {
        let effects = update(&mut self.session, action.into());
        let reports: Vec<Report> = effects.into_iter().filter_map(|it| self.perform(it)).collect();
        for report in reports {
            self.send(report);
        }
    }

    /// Applies an action, and waits for the solver.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.send(action);
        self.work();
        self.wait(0);
    }

    fn perform(&mut self, effect: Effect) -> Option<Report> {
        match effect {
            Effect::StartJob(call) => self.jobs.push(call),
            Effect::FreeWorker(ticket) | Effect::CancelJob(ticket) => {
                self.jobs.retain(|call| call.ticket != ticket);
            }
            Effect::CancelAllJobs => self.jobs.clear(),
            Effect::Wait { milliseconds, report } => {
                self.timers.push((self.now + u64::from(milliseconds), report));
            }
            Effect::ReadDate => return Some(Report::Today(self.today)),
            Effect::Storage(errand) => {
                self.errands += 1;
                let stamp = Stamp {
                    milliseconds: 1_800_000_000_000 + self.now + self.errands,
                    random: self.id,
                };
                let mut device = Device { shared: &mut self.disk, tab: &mut self.tab };
                return errand.run(&mut device, stamp).map(Report::Stored);
            }
            Effect::AskToPersist => {
                self.persistence_requests += 1;
                return Some(Report::Persistent(true));
            }
            Effect::UpdateAddress if self.session.notices.has_bad_link() => {}
            Effect::UpdateAddress => self.write_address(),
            Effect::PushAddress => {
                self.add_visit(Address::default());
                self.write_address();
            }
            Effect::FlushAddress | Effect::ApplySettings(_) => {}
            Effect::Copy { clip, text } => {
                self.clipboard = text;
                return Some(Report::Copied(clip));
            }
            Effect::SaveText { file_name, text } => self.files.push((file_name, text)),
            Effect::Reload => self.reloads += 1,
            Effect::SaveFigure(figure) => self.figures.push(*figure),
            Effect::Print => self.prints += 1,
        }
        None
    }

    /// Really runs a job, and returns the actions that its replies would bring.
    pub fn replies(&self, call: &Call) -> Vec<Action> {
        let now = Cell::new(0.0);
        let clock = || now.replace(now.get() + self.worker_tick);
        let actions = RefCell::new(Vec::new());
        let hear = |text: String| actions.borrow_mut().push(call.action_for(Ok(&text)));
        answer(&call.request.to_text(), &clock, &hear);
        actions.into_inner()
    }

    /// Runs every job to its end.
    pub fn work(&mut self) {
        while let Some(call) = self.jobs.first().cloned() {
            for reply in self.replies(&call) {
                self.send(reply);
            }
            assert!(!self.jobs.contains(&call), "a finished job keeps its worker");
        }
    }

    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + milliseconds;
        loop {
            self.timers.sort_by_key(|&(due, _)| due);
            if self.timers.first().is_none_or(|&(due, _)| due > end) {
                break;
            }
            let (due, report) = self.timers.remove(0);
            self.now = self.now.max(due);
            self.send(report);
        }
        self.now = self.now.max(end);
    }

    pub fn follow(&mut self, fragment: &str) {
        self.add_visit(Address::link(fragment));
        self.go_to_visit(self.visit);
    }

    pub fn unfold(&mut self, fold: Fold) {
        self.act(Action::Fold(fold, true));
    }

    /// Presses the one button beside a task's progress.
    pub fn press(&mut self, progress: Option<Progress>) {
        match progress.expect("the task shows nothing") {
            Progress::Slow { stop: action, .. }
            | Progress::Stopped { retry: action }
            | Progress::Failed { retry: action, .. } => self.send(action),
        }
    }

    pub fn coins(&self) -> &Board {
        self.session.board.surface.as_ref().expect("no board is on show").puzzle.board()
    }

    pub fn board(&self) -> String {
        self.coins().to_string()
    }

    pub fn cell(&self, name: &str) -> usize {
        let board = self.coins();
        (0..board.cells()).find(|&cell| board.cell_name(cell) == name).expect("no such cell")
    }

    pub fn tap_cell(&mut self, cell: usize) {
        self.send(Gesture::Press(Some(cell)));
        self.send(Gesture::Release(Some(cell)));
        self.act(Gesture::Click(Target::Cell(cell)));
    }

    /// Taps cells such as "a1 c1".
    pub fn tap(&mut self, names: &str) {
        for name in names.split(' ') {
            self.tap_cell(self.cell(name));
        }
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        let end = self.cell(to);
        self.send(Gesture::Press(Some(self.cell(from))));
        self.send(Gesture::Hover(Some(end)));
        self.send(Gesture::Release(Some(end)));
        self.act(Gesture::Click(Target::Cell(end)));
    }

    /// Plays moves such as "Hb1 Va2" by their letter keys, and such as "b2" by picking them.
    pub fn play(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            let letter = name.chars().next().unwrap();
            if letter.is_ascii_uppercase() {
                self.act(Gesture::Letter(self.cell(&name[1..]), letter));
            } else {
                let id = self.session.game().moves().named(name).unwrap();
                self.act(Gesture::Pick(Target::Move(id)));
            }
        }
    }

    /// Plays a best solution by hand, with no help.
    pub fn win_on_par(&mut self) {
        let now = self.session.game().now().clone();
        let answer = solve(&now, Effort::Standard, &mut ());
        self.play(&now.moves().names(&answer.solution().unwrap().moves).join(" "));
    }

    /// The player's position and length, while it is open.
    pub fn position(&self) -> Option<(usize, usize)> {
        player::track(&self.session).map(|track| (track.at, track.length()))
    }

    pub fn status(&self) -> String {
        self.session.status()
    }

    pub fn alert(&self) -> Option<String> {
        self.session.notices.fault().map(Fault::to_string)
    }

    #[track_caller]
    pub fn says(&self, words: &str) {
        assert!(self.status().contains(words), "wanted “{words}” in “{}”", self.status());
    }

    #[track_caller]
    pub fn warns(&self, words: &str) {
        let alert = self.alert().unwrap_or_default();
        assert!(alert.contains(words), "wanted “{words}” in “{alert}”");
    }
}

/// A link to play the same random board for the same size.
pub fn random_game(rows: usize, columns: usize) -> String {
    let mut random = Random::new(1);
    let face = |_, _| Some([Face::Heads, Face::Tails][random.below(2)]);
    format!("#/play?board={}", Board::from_fn(rows, columns, face).unwrap())
}

/// For a property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
