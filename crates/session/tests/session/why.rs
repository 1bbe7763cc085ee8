//! "Why?": the counts, the elimination and the proof that none is shorter.

use crate::page::{Page, seeded};
use coincube_session::Action;
use coincube_session::model::elimination::{Operation, Outcome};
use coincube_session::model::graph::PathKind;
use coincube_session::model::question::Topic;
use coincube_session::model::words::run_of;
use coincube_session::model::{HelpSeen, ScreenName};
use coincube_session::screens::common::player::PlayerAction;
use coincube_session::screens::cube::CubeAction;
use coincube_session::screens::play::{PlayAction, SolveAction};
use coincube_session::screens::why::finding::Finding;
use coincube_session::screens::why::{WhyAction, about_census};
use coincube_solver::{Board, Face, Facts, Goal, Puzzle, Span};
use proptest::prelude::*;

const FOUR_BY_FOUR: &str = "#/play?board=HTTH/THHH/THTH/TTTT";
const UNSOLVABLE: &str = "#/play?board=THH/HHH/HHH";

fn asked(link: &str, topic: Topic) -> Page {
    let mut page = Page::open(link);
    page.act(SolveAction::Ask);
    page.act(PlayAction::AskWhy);
    page.act(WhyAction::Topic(topic));
    page
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let rules = prop::sample::select(vec!["triple", "plus", "line:2:HV", "single"]);
    let cells = prop::collection::vec(0..7_u8, 12);
    (3..=4_usize, cells, rules, any::<bool>()).prop_filter_map(
        "no coins",
        |(columns, cells, rule, either)| {
            let face = |row: usize, column: usize| match cells[row * 4 + column] {
                0 => None,
                1..=3 => Some(Face::Heads),
                _ => Some(Face::Tails),
            };
            let goal = if either { Goal::Either } else { Goal::Heads };
            Puzzle::new(Board::from_fn(3, columns, face).ok()?, &rule.parse().unwrap(), false, goal)
                .ok()
        },
    )
}

/// Some cannot be done, and some undo earlier ones.
fn operations() -> impl Strategy<Value = Vec<Operation>> {
    let operation = (any::<bool>(), 0..13_usize, 0..15_usize).prop_map(|(is_pivot, row, other)| {
        if is_pivot {
            Operation::Pivot { row, column: other }
        } else {
            Operation::Add { from: row, to: other }
        }
    });
    prop::collection::vec(operation, 0..30)
}

proptest! {
#![proptest_config(seeded(150))]

#[test]
fn whatever_the_user_does_elimination_ends_in_a_true_solution_or_witness(
    puzzle in puzzles(),
    chosen in operations(),
) {
    let moves = puzzle.moves();
    let goal = &puzzle.goal_boards()[0];
    let wrong = goal.tails().xor(puzzle.board().tails());
    let finding = Finding::new(&puzzle, goal, &chosen);
    let turns_oddly = |coins: &coincube_solver::Bits, id: usize| moves.effect(&[id]).overlap(coins) % 2 == 1;
    // Every row, at every step, is the sum of the equations of its coins.
    for row in (0..finding.steps()).flat_map(|steps| &finding.matrix_after(steps).rows) {
        prop_assert_eq!(row.is_odd, row.coins.overlap(&wrong) % 2 == 1);
        prop_assert!((0..moves.all().len()).all(|id| row.moves.get(id) == turns_oddly(&row.coins, id)));
    }
    let last = finding.matrix_after(finding.steps());
    match &finding.outcome {
        Outcome::Solution(solution) => {
            prop_assert_eq!(&moves.play(puzzle.board(), solution), goal);
            let mut span = Span::default();
            for free in finding.free_moves(finding.steps()) {
                prop_assert!(moves.effect(&last.null_set(free)).is_zero());
                span.add(&moves.set(&last.null_set(free)));
            }
            prop_assert_eq!(span.rank(), Facts::of(moves).nullity());
        }
        Outcome::Contradiction(row) => {
            let witness = &last.rows[*row].coins;
            prop_assert_eq!(witness.overlap(&wrong) % 2, 1);
            prop_assert!((0..moves.all().len()).all(|id| !turns_oddly(witness, id)));
        }
    }
}

}

#[test]
fn it_is_offered_beside_every_answer_and_nowhere_else() {
    let is_offered = |page: &Page| page.play_screen().question().is_some();
    let mut page = Page::open(FOUR_BY_FOUR);
    assert!(!is_offered(&page));
    page.act(PlayAction::AskWhy);
    assert_eq!(page.screen(), ScreenName::Play);
    page.win_on_par();
    assert!(is_offered(&page));
    assert!(is_offered(&Page::open(UNSOLVABLE)));

    let mut page = Page::open("#/cube");
    page.act(CubeAction::ShowPath(PathKind::Tour));
    assert_eq!(page.cube().question(), None);
    page.act(CubeAction::ShowPath(PathKind::Solution));
    page.act(CubeAction::AskWhy);
    page.says("how often the solution turns that coin");
    page.act(WhyAction::Close);
    assert_eq!(page.screen(), ScreenName::Cube);

    let page = Page::open(&format!("{FOUR_BY_FOUR}&challenge=1&view=why"));
    assert_eq!(page.screen(), ScreenName::Play);
}

#[test]
fn tails_are_turned_an_odd_number_of_times_and_a_coin_shows_its_equation() {
    let mut page = asked(FOUR_BY_FOUR, Topic::Works);
    let turns = page.why().shown().turns;
    assert!((0..16).all(|cell| (turns[cell] % 2 == 1) == page.coins().tails().get(cell)));
    page.tap("b1");
    assert_eq!(page.status(), "b1 is turned once: an odd number, so it changes.");
    let shown = page.why().shown();
    let equation = shown.equation.unwrap();
    let terms: Vec<String> = equation.terms.iter().map(|it| it.label(page.game())).collect();
    assert_eq!((terms.join(" ").as_str(), equation.total), ("Hb1 Hc1 Vb2 Dc2", 1));
    assert_eq!((shown.bold.len(), shown.thin.len()), (1, 3));
}

#[test]
fn it_explains_the_position_that_was_solved_and_leaves_the_game_alone() {
    let mut page = Page::open(&format!("{FOUR_BY_FOUR}&moves=Hb1"));
    let position = page.board();
    page.act(SolveAction::Ask);
    page.act(PlayerAction::Next);
    page.act(PlayAction::AskWhy);
    assert_eq!(page.board(), position);
    page.act(WhyAction::Topic(Topic::Finding));
    page.act(PlayerAction::Seek(3));
    page.act(Action::Undo);
    assert_eq!(page.position().map(|(at, _)| at), Some(2));
    page.back();
    assert_eq!((page.screen(), page.game().played().len()), (ScreenName::Play, 2));
}

#[test]
fn a_win_is_explained_with_the_players_own_moves_and_stays_unaided() {
    let mut page = Page::open("#/play?board=TTT/TTT/HHH&moves=Va2.Vb2.Vc2.Hb3");
    page.act(PlayAction::AskWhy);
    page.act(WhyAction::Topic(Topic::Shortest));
    page.says("Your solution has 4 moves. The best has 2 moves, proved shortest");
    page.act(WhyAction::Close);
    page.says("Solved in 4 moves: 2 over the par of 2.");
    assert_eq!(Page::open(&format!("{FOUR_BY_FOUR}&view=why")).help_seen(), HelpSeen::Solution);
}

#[test]
fn the_player_steps_to_a_solution_whose_free_moves_are_null_sets() {
    let mut page = asked(FOUR_BY_FOUR, Topic::Finding);
    assert_eq!(page.position(), Some((0, 17)));
    page.act(PlayerAction::Seek(17));
    page.says("It leaves out the 8 free moves");
    let puzzle = page.game().now().clone();
    assert!(puzzle.after(&page.why().shown().thin).is_solved());
    page.act(WhyAction::Choose(None, Some(23)));
    page.says("is free");
    assert!(puzzle.moves().effect(&page.why().shown().thin).is_zero());
}

#[test]
fn a_row_that_reads_zero_equals_one_rings_its_witness() {
    let mut page = asked(UNSOLVABLE, Topic::Finding);
    page.act(PlayerAction::Seek(99));
    page.says("reads 0 = 1");
    assert!(page.why().shown().ringed.contains(&0));
}

#[test]
fn the_users_own_operations_take_over_and_outlast_a_reload_and_a_link() {
    let mut page = asked(FOUR_BY_FOUR, Topic::Finding);
    page.act(PlayerAction::Next);
    page.act(WhyAction::Operate(Operation::Add { from: 3, to: 3 }));
    page.act(WhyAction::Operate(Operation::Add { from: 3, to: 7 }));
    page.says("Row d1 is added to row d2");
    assert!(page.link().ends_with("&topic=finding&operations=pivot.0.0,add.3.7&steps=2"));
    page.tap("d2");
    page.says("the sum of the equations of the 2 ringed coins");
    Page::open(&page.link()).says("Row d1 is added to row d2");
    page.reload();
    page.says("Row d1 is added to row d2");
    page.restart();
    assert_eq!(page.screen(), ScreenName::Play);
}

#[test]
fn a_large_matrix_is_not_drawn_and_says_so() {
    let page = asked(&format!("#/play?board={}", ["TTTHHHH"; 7].join("/")), Topic::Finding);
    page.says("49 rows and 120 columns, too many to draw");
    assert_eq!(page.position(), None);
}

#[test]
fn the_4x4_has_256_solutions_and_any_bar_opens_one() {
    let mut page = asked(FOUR_BY_FOUR, Topic::Shortest);
    page.says("5 moves, proved shortest: all 256 solutions are in the chart");
    page.act(WhyAction::Example(11));
    page.says("solutions of 11 moves");
    let shown = page.why().shown();
    assert!(shown.thin.len() == 11 && page.game().now().after(&shown.thin).is_solved());
}

#[test]
fn a_larger_board_gives_a_reason_for_every_smaller_number() {
    let board = "THTHHTTH/HHTTHTHH/THHHTHTH/HTHTTHHT/HHTHHTHT/THHTHHTH/HTTHTHHH/THHTHTHT";
    let page = asked(&format!("#/play?board={board}"), Topic::Shortest);
    page.says("proved shortest: every smaller number is ruled out");
    let reasons = page.why().reasons_in_words();
    let titles: Vec<&str> = reasons.iter().map(|reason| reason.title).collect();
    assert_eq!(titles, ["Too few", "Odd or even", "Ruled out by search"]);
    assert_eq!(
        reasons[0].text,
        "27 coins must change, and a move turns at most 3. So 8 moves can turn no more than 24."
    );
    assert!(reasons[1].lengths.starts_with("10, 12"), "{reasons:?}");
}

#[test]
fn a_link_cannot_pass_off_a_wrong_solution_or_a_bad_operation() {
    let link = format!("{FOUR_BY_FOUR}&view=why");
    let page = Page::open(&format!(
        "{link}&solution=Hb1&from=9&topic=finding&operations=add.0.99&steps=999"
    ));
    assert_eq!(page.why().solution().map(<[usize]>::len), Some(5));
    assert_eq!(page.position(), Some((17, 17)));
    Page::open(&format!("{link}&operations=swap.1.2")).warns("“swap.1.2” is not a row operation");
}

#[test]
fn elimination_leads_on_to_the_answer_and_the_solution_is_still_there_afterwards() {
    let mut page = Page::open("#/play");
    page.act(SolveAction::Ask);
    page.act(PlayAction::AskWhy);
    page.act(WhyAction::Topic(Topic::Finding));
    page.act(PlayerAction::Seek(usize::MAX));
    page.says("Add the null set of Hc3 to get the one of 2.");
    page.act(WhyAction::Close);
    assert_eq!(page.position(), Some((0, 2)));
}

#[test]
fn a_large_board_with_few_solutions_has_them_all_measured() {
    for (side, expected) in [(12, "it is the only solution there is"), (19, "all 65,536 solutions")]
    {
        let board = vec!["T".repeat(side); side].join("/");
        let page = asked(&format!("#/play?board={board}&rule=plus"), Topic::Shortest);
        page.says(expected);
        assert!(!about_census(&page.why().explanation().unwrap().census).contains("too many"));
    }
}

#[test]
fn with_either_face_as_the_goal_each_sentence_says_which_face_it_is_about() {
    let mut page = asked("#/play?board=THT/HHT/TTH&rule=plus&goal=either", Topic::Shortest);
    page.says("both solutions are in the chart");
    let about = about_census(&page.why().explanation().unwrap().census);
    assert!(about.ends_with("no null sets, so each face has just one solution."), "{about}");
    page.act(WhyAction::Topic(Topic::Finding));
    page.act(PlayerAction::Seek(usize::MAX));
    page.says("there is no other for all ");

    let mut page = asked("#/play?board=THHHH&goal=either", Topic::Works);
    page.says("must change for either face");
    page.act(WhyAction::Topic(Topic::Finding));
    page.act(PlayerAction::Seek(usize::MAX));
    page.says("all tails");
}

#[test]
fn moves_that_cancel_are_accounted_for() {
    let mut page = Page::open("#/play?board=TTT/HHH/HHH&moves=Va2.Vb2.Db2.Db2.Vc2.Hb2.Hb3");
    page.says("Solved in 7 moves");
    page.act(PlayAction::AskWhy);
    page.says("Of the 7 moves played, 2 cancel in pairs, which leaves 5.");
    page.act(WhyAction::Topic(Topic::Shortest));
    Page::open(&page.link()).says("which leaves 5. The best has 1 move");
}

#[test]
fn an_equation_says_how_its_own_rule_names_moves() {
    for (query, naming, term) in [
        ("TTT", "its direction and its middle coin", "Hb1"),
        ("TTH&rule=plus", "the coin that it is played on", "a1"),
        ("TTH&rule=moves:a1.b1,a1.c1", "followed by the coins that it turns", "Aa1 (a1 b1)"),
    ] {
        let mut page = asked(&format!("#/play?board={query}"), Topic::Works);
        page.tap("a1");
        let equation = page.why().shown().equation.unwrap();
        assert!(equation.note(page.game(), page.why().look()).unwrap().contains(naming));
        assert_eq!(equation.terms[0].label(page.game()), term);
    }
}

#[test]
fn dots_in_a_list_of_lengths_stand_only_for_even_steps() {
    assert_eq!(run_of(&[9, 11, 13, 14]), "9, 11, 13, 14");
    assert_eq!(run_of(&[9, 11, 12, 13, 14]), "9, 11 to 14");
    assert_eq!(run_of(&[3, 5, 7, 9, 11, 12]), "3, 5 … 11, 12");
}
