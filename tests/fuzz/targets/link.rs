//! Whatever a link opens, the link that it shares opens the same.

#![no_main]

use coincube_session::{Action, Address, Clock, Session, Startup, update};

fn opened(link: &str) -> Session {
    let startup = Startup { address: Address::link(link), ..Startup::default() };
    let mut session = Session::new(1);
    update(&mut session, Action::Start(Box::new(startup)), Clock::default());
    session
}

libfuzzer_sys::fuzz_target!(|link: &str| {
    let shared = opened(link).link();
    let again = opened(&shared.to_string());
    assert_eq!(again.context.notices.fault(), None);
    assert_eq!(again.link(), shared);
});
