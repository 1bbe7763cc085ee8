//! Pages that are embedded in other sites.

use crate::page::{Page, SITE};
use coincube_session::model::notice::Clip;
use coincube_session::screens::import::ImportAction;
use coincube_session::screens::null_sets::{ChallengeAction, NullSetsAction};
use coincube_session::screens::play::PlayAction;
use coincube_session::shell::ShareAction;
use coincube_session::{Action, Address};

const CROSS: &str = "#/play?board=HTH/THT/HTH";

/// The fragment in the code that `clip` copies.
fn source(page: &mut Page, clip: Clip) -> String {
    page.act(ShareAction::Copy(clip));
    let source = page.clipboard.split('"').nth(1).unwrap();
    source.strip_prefix(SITE).unwrap().replace("&amp;", "&")
}

#[test]
fn an_embedded_page_neither_reads_nor_changes_what_the_visitor_has_stored() {
    let mut own = Page::open("#/null-sets?task=4x4");
    own.act(ChallengeAction::ShowAnswer);
    own.act(NullSetsAction::Keep);
    let stored = own.disk.items.clone();

    let mut challenge = Page::open_with("#/null-sets?task=4x4&embed=1", own.disk);
    assert_eq!(challenge.null_sets().left_to_find(), Some(2));
    challenge.act(ChallengeAction::ShowAnswer);
    challenge.act(NullSetsAction::Keep);
    challenge.act(ChallengeAction::StartAgain);

    let link = format!("{CROSS}&embed=1");
    let mut puzzle = Page::open_with(&link, challenge.disk);
    puzzle.act(ImportAction::Paste("TTT".into()));
    puzzle.play("Hb2 Vb2");
    puzzle.says("Solved");
    puzzle.act(Action::Leave);
    assert_eq!((&puzzle.disk.items, puzzle.tab.items.len()), (&stored, 0));
    assert_eq!(
        (&puzzle.history.entries[..], puzzle.persistence_requests),
        (&[Address::link(&link)][..], 0)
    );
    let way_out = puzzle.session.way_out();
    assert!(way_out.contains("moves=Hb2.Vb2") && !way_out.contains("embed"), "{way_out}");
}

#[test]
fn the_code_opens_a_fresh_puzzle_or_its_solution_and_keeps_a_title_as_text() {
    let mut setter = Page::open(CROSS);
    setter.act(PlayAction::Title(r#""><script>"#.into()));
    setter.play("Hb1");
    let puzzle = Page::open(&source(&mut setter, Clip::Embed));
    assert!(setter.clipboard.contains(r#"title="&quot;&gt;&lt;script&gt;""#));
    assert!(puzzle.session.embedding.is_some() && puzzle.game().played().is_empty());
    assert_eq!(puzzle.play_screen().route(), None);

    setter.act(PlayAction::Restart);
    setter.act(PlayAction::SolverCopy);
    let solution = Page::open(&source(&mut setter, Clip::EmbeddedSolution));
    assert_eq!(solution.play_screen().route().unwrap().moves.len(), 2);
    let hidden = Page::open(&format!("{CROSS}&challenge=1&embed=1&solve=1"));
    assert_eq!(hidden.play_screen().route(), None);
}

#[test]
fn going_between_the_app_and_an_embedded_page_loads_a_new_page() {
    let mut page = Page::open(CROSS);
    page.visit("#/play?board=TTT&embed=1");
    assert_eq!(page.reloads, 1);
    assert_eq!((page.session.embedding.is_some(), page.board()), (true, "TTT".into()));
    page.visit(CROSS);
    assert_eq!(page.reloads, 2);
    assert_eq!((page.session.embedding, page.board()), (None, "HTH/THT/HTH".into()));
}
