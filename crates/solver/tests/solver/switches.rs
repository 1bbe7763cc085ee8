//! Named switches, and the rules `whole-line` and `triangle`.

use crate::{assert_mentions, board, hex_puzzle, puzzle, rectangle, rule};
use coincube_solver::{
    Board, Effort, Facts, Grid, Isometry, Moves, Order, Rule, RuleError, count_distances, generate,
    null_basis, shortest_routes, solve,
};

fn names(moves: &Moves) -> String {
    moves.names(&Vec::from_iter(0..moves.all().len())).join(" ")
}

#[test]
fn the_rules_are_read_and_written() {
    for (read, written) in [
        (" Whole-Line ", "whole-line"),
        ("TRIANGLE", "triangle"),
        ("switches:", "switches:"),
        ("Switches: Left = A1 + b1; 2=c1 c1\nÖl=", "switches:Left=a1.b1,2=c1.c1,Öl="),
    ] {
        assert_eq!(rule(read).to_string(), written);
        assert_eq!(rule(read), rule(written));
    }
}

#[test]
fn bad_switches_name_their_cause() {
    let text = String::from;
    let many = |count| {
        format!("switches:{}", String::from_iter((0..count).map(|at| format!("S{at}=a1,"))))
    };
    let too_many = many(4097);
    for (rule, error, facts) in [
        (
            "switches:A=a1,b1",
            RuleError::SwitchName { number: 2, text: text("b1") },
            &["2", "b1"][..],
        ),
        ("switches:A B=a1", RuleError::SwitchName { number: 1, text: text("A B=a1") }, &["A B"]),
        ("switches:=a1", RuleError::SwitchName { number: 1, text: text("=a1") }, &["name"]),
        ("switches:A=a1,A=b1", RuleError::RepeatedName(text("A")), &["“A”"]),
        (
            "switches:Up=7",
            RuleError::SwitchCell { name: text("Up"), text: text("7") },
            &["Up", "7"],
        ),
        (&too_many, RuleError::TooManySwitches, &["4,096"]),
    ] {
        assert_eq!(rule.parse::<Rule>(), Err(error.clone()));
        assert_mentions(error, facts);
    }
    assert_eq!(puzzle("T", &many(4096)).moves().all().len(), 4096);
    let named = |length| format!("switches:{}=a1", "x".repeat(length)).parse::<Rule>();
    assert!(named(24).is_ok() && named(25).is_err());
}

#[test]
fn a_rule_that_does_not_fit_the_board_is_refused() {
    let refusal = |board: &Board, text| Moves::new(board, &rule(text), false).unwrap_err();
    for (switches, cell) in [("switches:A=a1.b1", "b1"), ("switches:A=a2", "a2")] {
        let error = refusal(&board("H_H"), switches);
        assert_eq!(error, RuleError::SwitchOffBoard { name: "A".into(), cell: cell.into() });
        assert_mentions(error, &["A", cell]);
    }
    assert_eq!(refusal(&board("HH/HH"), "triangle"), RuleError::HexOnly);
    let hex = Board::filled(2, 4, Grid::Hex).unwrap();
    assert_mentions(refusal(&hex, "whole-line"), &["whole-line", "square"]);
}

#[test]
fn a_switch_turns_a_coin_as_often_as_it_lists_it() {
    let switches = rule("switches:Twice=b1.a1.b1,Idle=,a1=b1.b1,Other=a1.a1.b1");
    let on = |faces| Moves::new(&board("HH").with_faces(faces).unwrap(), &switches, false).unwrap();
    let (coins, dials) = (on(2), on(3));
    assert_eq!((names(&coins), names(&dials)), ("Twice Other".into(), "Twice a1 Other".into()));
    assert_eq!((&coins.all()[0].cells, &dials.all()[0].cells), (&vec![0], &vec![0, 1, 1]));
    assert_eq!(
        ["Other", "a1", "Idle", "other"].map(|name| dials.named(name)),
        [Some(2), Some(1), None, None]
    );
    assert_eq!((dials.turning(&[0, 1, 0]), dials.through(1)), (Some(2), &[0, 1, 2][..]));
}

#[test]
fn two_switches_that_do_the_same_stay_two() {
    let twins = puzzle("TT", "switches:A=a1,B=a1,C=b1,D=b1");
    let moves = twins.moves();
    assert_eq!(Facts::of(moves).null_sets.to_u64(), Some(4));
    assert_eq!(null_basis(moves, &mut ()).unwrap().sets, [[0, 1], [2, 3]]);
    let answer = solve(&twins, Effort::Standard, &mut ());
    assert_eq!(answer.solution().unwrap().to_string(), "2 moves, proved shortest");
    assert_eq!(shortest_routes(&twins, 100, &mut ()).unwrap().solutions, 4);
    assert_eq!(count_distances(&twins, &mut ()).unwrap(), [1, 2, 1]);
    let mut unique = Order::new(1, 1);
    unique.unique = true;
    assert!(generate(&twins, unique, &mut ()).moves.is_empty());
    let images = Isometry::all(moves).into_iter().filter_map(|it| it.apply(moves, &[0, 1]));
    assert_eq!(images.max(), Some(vec![2, 3]));
}

#[test]
fn whole_lines_and_triangles_turn_the_coins_that_they_should() {
    let lines = puzzle("H_H/HHH", "whole-line");
    let moves = lines.moves();
    assert_eq!(names(moves), "Ha1 Ha2 Va1 Vb2 Vc1");
    assert_eq!(moves.all()[moves.named("Hc1").unwrap()].cells, [0, 2]);
    assert_eq!(rectangle(1, 1, "whole-line").moves().all().len(), 1);

    let triangles = hex_puzzle("__H__/_H_H_/H_H_H", "triangle");
    let cells: Vec<&[usize]> = triangles.moves().all().iter().map(|it| &it.cells[..]).collect();
    assert_eq!(cells, [[2, 6, 8], [6, 10, 12], [6, 8, 12], [8, 12, 14]]);
}
