//! Par, hints and Solve: three jobs whose answers are pooled.

use crate::screens::route::Route;
use crate::store::{Store, both, set_to, setter};
use crate::work::{Work, solving, use_job};
use coincube_session::Game;
use coincube_session::advice::{Advice, Hint};
use coincube_solver::{Answer, Effort, Solution, counted};
use coincube_worker::{Job, Sent};
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

/// Solve keeps improving an unproved answer for this long, unless it is stopped.
const SOLVE_MILLISECONDS: u32 = 60_000;

pub struct Guidance {
    pub par: Option<Solution>,
    /// Empty unless the board has no solution.
    pub witness: Vec<usize>,
    pub hint: Option<Hint>,
    /// The solution on show.
    pub route: Option<Route>,
    /// The best solution from where Solve was pressed.
    best: Option<Solution>,
    pub is_asked: bool,
    pub is_improving: bool,
    pub progress: Html,
    pub play: Callback<usize>,
    pub ask_hint: Callback<()>,
    pub solve: Callback<()>,
    /// Stops improving, so that the moves stay put while they are played.
    pub hold: Callback<()>,
    /// Shows another solution.
    pub switch: Callback<Vec<usize>>,
    pub close: Callback<()>,
}

/// Where Solve was pressed, and the moves once they are held.
type Asked = (Rc<Game>, Option<Vec<usize>>);

#[hook]
fn use_lesson(advice: &Rc<RefCell<Advice>>, game: Option<Rc<Game>>, job: Option<Job>) -> Work {
    let work = use_job(job.clone());
    use_memo((job, work.outcome.clone()), |_| {
        if let Some((game, solution)) = game.zip(work.answer().and_then(Answer::solution)) {
            advice.borrow_mut().learn(&game, solution);
        }
    });
    work
}

#[hook]
pub fn use_guidance(store: &Store) -> Guidance {
    let (game, advice) = (store.game(), use_mut_ref(Advice::default));
    let (asked, hinted) =
        (use_state(|| None::<Asked>), use_state(|| None::<(Rc<Game>, usize, bool)>));
    let is_on_route = |(base, held): &Asked| {
        game.progress(base, &held.as_ref().map_or_else(Vec::new, |held| game.reordered(base, held)))
            .is_some()
    };
    let open = (*asked).clone().filter(is_on_route).filter(|_| !game.is_challenge);
    let (step, needs_solve) = hinted
        .as_ref()
        .filter(|hinted| hinted.0 == game)
        .map_or((0, false), |hinted| (hinted.1, hinted.2));
    let close = both(set_to(&asked, None), set_to(&hinted, None));
    use_effect_with((asked.is_some() && open.is_none(), hinted.is_some() && step == 0), {
        let (drop_solution, drop_hint) = (set_to(&asked, None), set_to(&hinted, None));
        move |&(has_left, has_moved)| {
            [(has_left, drop_solution), (has_moved, drop_hint)]
                .iter()
                .filter(|each| each.0)
                .for_each(|each| each.1.emit(()))
        }
    });

    let start = use_memo(game.start().clone(), |start| Rc::new(Game::new(start.clone())));
    let par_work = use_lesson(&advice, Some((*start).clone()), Some(solving(game.start())));
    let hint_work =
        use_lesson(&advice, Some(game.clone()), needs_solve.then(|| solving(game.now())));
    let base = open.as_ref().map(|open| open.0.clone());
    let job = base.as_ref().map(|base| Job::Solve {
        puzzle: Sent(base.now().clone()),
        effort: Effort::UntilStopped,
        milliseconds: Some(SOLVE_MILLISECONDS),
    });
    let solve_work = use_lesson(&advice, base.clone(), job);

    let advice = advice.borrow();
    let has_answered = |work: &Work| work.outcome.is_some() || work.was_stopped;
    let best = base
        .as_ref()
        .filter(|_| has_answered(&solve_work))
        .and_then(|base| advice.for_position(base));
    let route = open.and_then(|(base, held)| {
        Route::new(
            &game,
            &base,
            game.reordered(&base, held.as_ref().or(best.as_ref().map(|best| &best.moves))?),
        )
    });
    let is_hint_ready = step > 0 && !hint_work.is_running && !hint_work.has_failed();
    let hint = is_hint_ready
        .then(|| advice.for_position(&game))
        .flatten()
        .and_then(|way| Hint::new(&game, &way, step));
    let witness = [&par_work, &solve_work].iter().find_map(|work| match work.answer()? {
        Answer::Unsolvable { witness } => Some(witness.clone()),
        Answer::Solvable(_) => None,
    });

    let held =
        base.clone().zip(route.as_ref()).map(|(base, route)| (base, Some(route.moves.to_vec())));
    let hold = if held.is_some() {
        both(solve_work.stop.clone(), set_to(&asked, held))
    } else {
        Callback::noop()
    };
    let is_shown = route.is_some();
    let play = store.with(move |session, index: usize| session.play(index, is_shown));
    let clear_notice = store.act(|_| ());
    let needs_solve =
        needs_solve || (step == 0 && (par_work.is_running || !advice.is_followed(&game)));
    let next_hint =
        Some((game.clone(), if hint_work.is_running { step } else { step + 1 }, needs_solve));
    let again = if solve_work.is_running { Callback::noop() } else { solve_work.retry.clone() };
    let switch = {
        let (set, store) = (setter(&asked), store.clone());
        Callback::from(move |moves: Vec<usize>| {
            let Some(base) = base.clone() else { return };
            set.emit(Some((base.clone(), Some(moves))));
            store.act(move |session| session.replay(&base, &[])).emit(());
        })
    };
    Guidance {
        par: advice.par(&game),
        witness: witness.unwrap_or_default(),
        hint,
        route,
        best,
        is_asked: asked.is_some() || step > 0,
        is_improving: solve_work.is_running,
        progress: html! {
            <>
                { solve_work.view("Searching") }
                { hint_work.view("Thinking") }
                if par_work.has_failed() && !solve_work.has_failed() && !hint_work.has_failed() && !is_shown {
                    { par_work.view("") }
                }
            </>
        },
        play: both(hold.clone(), play),
        ask_hint: both(
            clear_notice.clone(),
            both(set_to(&asked, None), set_to(&hinted, next_hint)),
        ),
        solve: both(
            both(clear_notice, again),
            both(set_to(&hinted, None), set_to(&asked, Some((game, None)))),
        ),
        hold,
        switch: both(solve_work.stop.clone(), switch),
        close,
    }
}

impl Guidance {
    pub fn describe_solution(&self) -> Option<String> {
        let (route, best) = self.route.as_ref().zip(self.best.as_ref())?;
        let other =
            format!("This solution has {}. The best has ", counted(route.moves.len(), "move"));
        let step = if (1..route.moves.len()).contains(&route.at) {
            format!(" {} to go.", route.moves.len() - route.at)
        } else {
            String::new()
        };
        Some(format!(
            "{}{best}.{step}",
            if route.moves.len() == best.moves.len() { "" } else { &other }
        ))
    }

    pub fn no_solution(&self) -> Option<String> {
        Some(match self.witness.len() {
            0 => return None,
            1 => "No solution. The ringed coin must change, and no move turns it.".into(),
            count => format!(
                "No solution. Every move turns an even number of the {count} ringed coins, but an odd number of them must change."
            ),
        })
    }
}
