//! The words of particular hints. `claims` checks that all hints are true.

use crate::claims::follow_hints;
use crate::page::Page;
use coincube_session::Action;
use coincube_session::model::technique::Idea;
use coincube_session::screens::play::PlayAction;

fn shown_hint(page: &mut Page) {
    page.act(PlayAction::Hint);
    page.act(PlayAction::Hint);
}

#[test]
fn hints_give_their_reasons() {
    for (query, nudge, reason) in [
        (
            "THHT",
            "slide one ringed tail onto the other. 2 moves to go",
            "slide the tail on a1 onto the one on d1, and both vanish. Play Hb1 (a1–c1), and play Hc1 (b1–d1).",
        ),
        (
            "HHHH/HTHH/HHHH/HHHH",
            "5 moves together",
            "a lone-coin recipe: 5 moves that turn only b2. First play ",
        ),
        ("HTH/THT/HTH", "two lines cross", "cross at b2, which turns twice"),
        (
            "TTT/HHH/HHH&moves=Hb2",
            "led away from the goal",
            "your last move raised the distance from the goal from 1 to 2 moves. Press Undo.",
        ),
        ("HHH&goal=tails", "turns only heads", "3 heads lie in a line"),
        (
            "TTT/TTT/HHH/HHH/TTT&moves=Hb1.Hb4.Hb2",
            "led away from the goal",
            "move 2 raised the distance from the goal from 2 to 3 moves. Play Hb4 (a4–c4).",
        ),
    ] {
        let mut page = Page::open(&format!("#/play?board={query}"));
        page.act(PlayAction::Hint);
        page.says(nudge);
        page.act(PlayAction::Hint);
        page.says(reason);
    }
}

#[test]
fn a_technique_stays_on_show_until_it_is_played_or_left() {
    let mut page = Page::open("#/play?board=THHT/HHHH/HHHH");
    shown_hint(&mut page);
    page.play("Hc1");
    page.says("that is part of it. Play Hb1 (a1–c1).");
    page.act(Action::Undo);
    page.says("Play Hb1 (a1–c1), and play Hc1 (b1–d1).");
    page.play("Va2");
    assert_eq!(page.play_screen().hint(), None);
}

#[test]
fn a_hint_blames_the_move_that_raised_the_distance_and_no_good_one() {
    let board = "HHTHTT/HHHHHT/THHHTH/THTTHH/THTTHH/HTTHHH";
    let mut page = Page::open(&format!("#/play?board={board}&moves=Va4.Vd5.Hc6.Ub4"));
    shown_hint(&mut page);
    page.says("your last move raised the distance from the goal from 7 to 8 moves. Press Undo.");
    page.act(Action::Undo);
    assert!(!follow_hints(&mut page).contains(&Idea::TakeBack));
    page.says("Solved in 10 moves");
}

#[test]
fn a_hint_says_undo_only_where_undo_takes_back_the_move() {
    let mut page = Page::open("#/play?board=TTT/HHH/HHH");
    page.play("Hb2");
    page.act(PlayAction::Title("Mine".into()));
    shown_hint(&mut page);
    page.says("from 1 to 2 moves. Play Hb2 (a2–c2).");
}

#[test]
fn a_line_across_the_edge_is_given_coin_by_coin_where_its_ends_mean_another() {
    let mut page = Page::open("#/play?board=TTHT/HHHH/HHHH/HHHH&wrap=1");
    shown_hint(&mut page);
    page.says("Play Ha1 (tap d1, a1, b1).");
    page.tap("d1 a1 b1");
    page.says("Solved");
}

#[test]
fn a_move_that_no_taps_pick_out_has_a_button() {
    let mut page = Page::open("#/play?board=TTT&rule=moves:a1.b1,a1.c1,b1.c1,a1.b1.c1");
    shown_hint(&mut page);
    page.says("Press “Play Ca1”.");
}
