//! A solver that does not load, stalls or crashes.

use crate::page::{Disk, Page};
use coincube_session::model::graph::PathKind;
use coincube_session::model::notice::Fault;
use coincube_session::screens::cube::CubeAction;
use coincube_session::screens::play::PlayAction;
use coincube_session::tasks::{EventKind, TaskEvent, TaskProgress};

const CROSS: &str = "board=HTH/THT/HTH";

fn fail_every_job(page: &mut Page, fault: &Fault) {
    for call in page.jobs.clone() {
        page.send(TaskEvent { ticket: call.ticket, kind: EventKind::Failed(fault.clone()) });
    }
}

fn fault_on_show(page: &Page) -> Option<Fault> {
    match page.session.solver_failure()? {
        TaskProgress::Failed { fault, .. } => Some(fault),
        other => panic!("{other:?} is not a failure"),
    }
}

#[test]
fn one_retry_serves_every_job_that_the_solver_took_with_it() {
    for fault in [Fault::SolverNotLoaded, Fault::SolverStalled, Fault::SolverCrashed] {
        let mut page = Page::start(&format!("#/cube?{CROSS}"), Disk::default());
        page.send(CubeAction::ShowPath(PathKind::Solution));
        let jobs = page.jobs.len();
        assert!(jobs > 1);
        fail_every_job(&mut page, &fault);
        assert_eq!(fault_on_show(&page), Some(fault));

        page.press(page.session.solver_failure());
        assert_eq!((page.jobs.len(), fault_on_show(&page)), (jobs, None));
    }
}

#[test]
fn hint_tries_again_without_skipping_a_step_and_its_answer_ends_the_failure() {
    let mut page = Page::start(&format!("#/play?{CROSS}"), Disk::default());
    page.send(PlayAction::Hint);
    fail_every_job(&mut page, &Fault::SolverStalled);
    page.act(PlayAction::Hint);
    assert!(!page.play_screen().hint().unwrap().shows_moves);
    assert_eq!(fault_on_show(&page), None);
    assert!(page.play_screen().tasks.par.output().is_some());
}

#[test]
fn jobs_that_answer_and_then_crash_do_not_restart_each_other_for_ever() {
    let mut page = Page::start(&format!("#/play?{CROSS}"), Disk::default());
    page.send(PlayAction::Hint);
    for _ in 0..10 {
        let Some(ticket) = page.jobs.first().map(|call| call.ticket) else { break };
        page.send(TaskEvent { ticket, kind: EventKind::Message(r#"{"Progress":0.5}"#.into()) });
        page.send(TaskEvent { ticket, kind: EventKind::Failed(Fault::SolverCrashed) });
    }
    assert_eq!((page.jobs.len(), fault_on_show(&page)), (0, Some(Fault::SolverCrashed)));
}
