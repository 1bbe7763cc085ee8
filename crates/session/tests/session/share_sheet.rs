//! The one share sheet.

use crate::page::Page;
use coincube_session::model::notice::Clip;
use coincube_session::shell::{ShareAction, ShareSheet};

fn open_sheet(page: &mut Page) -> ShareSheet {
    page.act(ShareAction::OpenSheet);
    page.session.share_sheet().unwrap()
}

#[test]
fn it_leads_with_what_gives_no_move_away_unless_the_game_is_a_free_one() {
    let mut page = Page::open("");
    page.play("Hb1");
    let sheet = open_sheet(&mut page);
    assert!(sheet.chosen == Clip::PuzzleLink && !sheet.text.contains("moves="));
    page.back();
    page.play("Hc3");
    assert_eq!(open_sheet(&mut page).chosen, Clip::Result);

    page.visit("#/play?board=TTTT&moves=Hb1");
    assert!(open_sheet(&mut page).text.ends_with("moves=Hb1"));
}

#[test]
fn each_preview_is_just_what_is_copied() {
    let mut page = Page::open("#/play?board=TTT&moves=Hb1&title=%3Cb%3E");
    let choices = open_sheet(&mut page).choices;
    assert_eq!(choices, [Clip::Result, Clip::PuzzleLink, Clip::Link, Clip::Embed, Clip::Board]);
    for clip in choices {
        page.act(ShareAction::Choose(clip));
        page.act(ShareAction::Copy(clip));
        assert_eq!(page.session.share_sheet().unwrap().text, page.clipboard);
    }
}

#[test]
fn a_result_has_a_square_for_each_move_in_lines_of_ten() {
    // With a move for each of two coins and one for both, a move can leave the distance level.
    let mut page = Page::open("#/play?board=THH&rule=moves:a1,b1,c1%3Da1.b1");
    page.play("b1 b1 a1");
    assert_eq!(open_sheet(&mut page).text.lines().nth(2), Some("⬜⬜🟦"));

    page.visit(&format!("#/play?board={}&rule=single", "T".repeat(12)));
    page.win_on_par();
    let text = open_sheet(&mut page).text;
    assert!(text.contains(&format!("\n{}\n🟦🟦\n", "🟦".repeat(10))), "{text}");
}

#[test]
fn every_screen_offers_only_what_it_has() {
    use Clip::*;
    let screens: [(&str, &[Clip], bool, bool); 12] = [
        ("#/solver", &[Link], false, false),
        (
            "#/solver?board=TTT",
            &[
                Link,
                PuzzleLink,
                ChallengeLink,
                Embed,
                EmbeddedSolution,
                Board,
                Solution,
                SolutionAsGrid,
            ],
            true,
            true,
        ),
        ("#/play?view=why&board=TTT", &[Link], false, false),
        ("#/cube", &[Link, Embed], true, true),
        ("#/null-sets", &[Link, Embed], true, true),
        (
            "#/null-sets?task=4x4",
            &[NullSetChallengeLink, Link, EmbeddedChallenge, SetsAsGrids],
            true,
            true,
        ),
        ("#/null-sets?view=shapes", &[Link], true, true),
        ("#/chessboard", &[Link], true, false),
        ("#/chessboard?view=game", &[Link], true, false),
        ("#/chessboard?view=lab&squares=2&keys=2&plan=0011", &[Link, Plan], true, false),
        ("#/learn", &[Link], true, false),
        ("#/learn?chapter=11", &[Link], false, false),
    ];
    for (link, choices, has_figure, has_file) in screens {
        let sheet = open_sheet(&mut Page::open(link));

        assert_eq!(
            (&sheet.choices[..], sheet.has_figure, sheet.game.is_some()),
            (choices, has_figure, has_file),
            "{link}"
        );
    }
}
