//! Checking readers' answers on the page. `formats` has the tests of how they are read.

use crate::page::Page;
use coincube_session::Action;
use coincube_session::model::notice::Clip;
use coincube_session::screens::common::Fold;
use coincube_session::shell::{CheckAction, ShareAction};

fn verdicts(page: &mut Page, answers: &str) -> Vec<String> {
    page.act(CheckAction::Open);
    page.act(CheckAction::Type(answers.into()));
    page.act(ShareAction::Copy(Clip::Verdicts));
    page.clipboard.lines().map(String::from).collect()
}

#[test]
fn answers_to_a_puzzle_are_compared_with_par() {
    let mut page = Page::open("#/solver?board=HTH/THT/HTH");
    let lines = verdicts(&mut page, "Ann: Hb2 Vb2\nBo: Hb1 Hb3 Va2 Vc2\nCy: Hb2\nDi: Hq9");
    assert_eq!(
        lines,
        [
            "Ann: Solves it in 2 moves, on par.",
            "Bo: Solves it in 4 moves, 2 over the par of 2.",
            "Cy: Does not solve it. After 1 move, these are left wrong: b1 b2 b3.",
            "Di: Not checked. “Hq9” is not a move on this board."
        ]
    );
}

#[test]
fn answers_to_a_challenge_are_null_and_new_or_made_of_the_given_sets() {
    let mut page = Page::open("#/null-sets?task=4x4");
    let lines = verdicts(&mut page, "Ann: Hb1 Hb2 Hb3 Hc1 Hc2 Hc3 Va2 Vd2\nBo: Hb1");
    assert_eq!(
        lines,
        [
            "Ann: A null set of 8 moves, but not new: it is a + b.",
            "Bo: Not a null set. It leaves these turned: a1 b1 c1."
        ]
    );
}

#[test]
fn the_setter_checks_against_the_challenge_that_is_being_set_and_keeps_the_text() {
    let mut page = Page::open("#/null-sets?board=HHHHH/HHHHH/HHHHH");
    page.unfold(Fold::Setter);
    let lines = verdicts(&mut page, "Ann: Hb1 Hb2 Hb3 Va2 Vb2 Vc2");
    page.act(Action::CloseDialog);
    page.clipboard.clear();
    page.act(CheckAction::Open);
    page.act(ShareAction::Copy(Clip::Verdicts));
    assert_eq!(page.clipboard, lines[0]);
    assert_eq!(lines, ["Ann: A null set of 6 moves, but not new: it is a."]);
}
