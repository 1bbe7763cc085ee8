use coincube_formats::Labels;
use coincube_formats::answers::{Assignment, Checked, Finding, grid};
use coincube_solver::{Board, Goal, Grid, Puzzle, Random};

fn assignment(board: &str, rule: &str) -> Assignment {
    let puzzle = Puzzle::new(board.parse().unwrap(), &rule.parse().unwrap(), false, Goal::Heads);
    Assignment { puzzle: puzzle.unwrap(), labels: Labels::default(), given: None }
}

fn summary(assignment: &Assignment, text: &str) -> Vec<String> {
    let line = |answer: Checked| {
        let moves = assignment.puzzle.moves();
        let read = answer.verdict.clone().map(|it| moves.names(&moves.net(&it.presses)).join(" "));
        format!("{}: {}", answer.heading(), read.unwrap_or_else(|why| why))
    };
    assignment.check(text).unwrap().into_iter().map(line).collect()
}

#[test]
fn an_answer_reads_the_same_however_it_is_typed() {
    let assignment = assignment("HTH/THT/HTH", "triple");
    for text in [
        "Ann: Hb2 Vb2",
        "Ann:Hb2.Vb2\r\n",
        "> Ann: hb2, then VB2.",
        "Ann: Hb2 (a2–c2) + Vb2 (b1–b3)",
        "Ann:\u{a0}Hb2 ×3; Vb2 x1",
        "Ann: Hb2,\nVb2",
        "Ann: 1. H b2 2) v B2",
        "Ann:\n- - -\n- H/V -\n- - -",
        "Ann:\n\nHb2 and Vb2\n",
        "Ann:\n. . .\n. HV .\n. . .",
        "Ann: -\t-\t-\r-\tVH\t-\r-\t-\t-",
        "Ann:\r\n...\r\n. HV .\r\n...\r\n\r\n",
    ] {
        assert_eq!(summary(&assignment, text), ["Ann: Hb2 Vb2"], "{text}");
    }
}

#[test]
fn several_answers_keep_their_names_and_a_bad_one_names_its_cause() {
    let text = "Ann:\nHb1\nHb2\n\nHb3\nBo:\nCy:\n. h .\n. . .\n. . .\n\n. . .\n\nH . .\n. . .\n. . .\n\n\
                . .\n. . .\n. . .\nDi: thanks";
    assert_eq!(
        summary(&assignment("HHH/HHH/HHH", "triple"), text),
        [
            "Ann: Hb1",
            "Ann: Hb2",
            "Line 5: Hb3",
            "Bo: ",
            "Cy: Hb1",
            "Line 12: The grid has 1 row, and the board has 3.",
            "Line 14: No H move can be played on a1.",
            "Line 18: Row 1 of the grid has 2 cells, and the board’s has 3.",
            "Di: “thanks” is not a move on this board.",
        ]
    );
}

#[test]
fn null_sets_that_semicolons_part_are_answers_of_their_own() {
    let text = "Ann: Hb1 Hb2 Hb3 Va2 Vb2 Vc2; Hc1 Hc2 Hc3 Vb2 Vc2 Vd2;\nBo: Hb1 Hb2; Hb3";
    let lengths = summary(&assignment("HHHH/HHHH/HHHH", "triple"), text)
        .into_iter()
        .map(|line| line.split(' ').count() - 1);
    assert_eq!(lengths.collect::<Vec<_>>(), [6, 6, 3]);
}

#[test]
fn too_much_is_refused() {
    let assignment = assignment("TTT", "triple");
    for text in ["Hb1\n".repeat(501), "Hb1 ×99 ".repeat(2000), " ".repeat(2 << 20), "\n".into()] {
        assert!(assignment.check(&text).is_err());
    }
}

#[test]
fn every_grid_that_is_written_reads_back() {
    let hexagon = "_H_H_/H_H_H/_H_H_".parse::<Board>().unwrap().on_grid(Grid::Hex).unwrap();
    let packed = Puzzle::new(hexagon, &"triangle".parse().unwrap(), false, Goal::Heads).unwrap();
    let mut random = Random::new(1);
    for assignment in [
        assignment("HHHH/_HH_/HHHH", "triple"),
        assignment("HHH/___/HHH", "plus"),
        assignment("HHHHH", "triple"),
        assignment("HHH/HHH", "whole-line"),
        Assignment { puzzle: packed, ..assignment("H", "single") },
    ] {
        let moves = assignment.puzzle.moves();
        for _ in 0..50 {
            let set: Vec<usize> = (0..moves.all().len()).filter(|_| random.below(2) == 0).collect();
            let text = grid::write(moves, &set).unwrap();
            let read = assignment.check(&text).unwrap().remove(0).verdict.expect(&text);
            assert_eq!(moves.net(&read.presses), set, "{text}");
        }
    }
    assert_eq!(grid::write(assignment("HH", "switches:A=a1").puzzle.moves(), &[0]), None);
}

#[test]
fn every_finding_on_a_set_agrees_with_brute_force() {
    let mut assignment = assignment("HHHH/HHHH/HHHH", "triple");
    let moves = assignment.puzzle.moves().clone();
    let set_of = |bits: usize| Vec::from_iter((0..14).filter(|id| bits >> id & 1 == 1));
    let null: Vec<usize> = (1..1 << 14).filter(|&it| moves.effect(&set_of(it)).is_zero()).collect();
    assignment.given = Some(vec![set_of(null[0])]);
    for bits in (1..1 << 14).step_by(97).chain(null.clone()) {
        let answer = assignment.check(&moves.names(&set_of(bits)).join(" ")).unwrap().remove(0);
        let expected = match null.iter().position(|&it| it == bits) {
            None => Finding::NotNull,
            Some(0) => Finding::MadeOf(vec![0]),
            Some(_) => Finding::New,
        };
        assert_eq!(answer.verdict.unwrap().finding, expected);
    }

    let [one, other] = [1, 2].map(|place| moves.names(&set_of(null[place])).join(" "));
    let answers =
        assignment.check(&format!("Ann: {one}\nAnn: {other}\nBo: {other}\nHb1 Hb1")).unwrap();
    let findings: Vec<Finding> =
        answers.into_iter().map(|it| it.verdict.unwrap().finding).collect();
    assert_eq!(findings, [Finding::New, Finding::NewButFollows, Finding::New, Finding::Empty]);
}

#[test]
fn under_either_face_the_coins_left_are_those_against_the_nearer_goal() {
    let puzzle =
        Puzzle::new("TTTTH".parse().unwrap(), &"single".parse().unwrap(), false, Goal::Either);
    let assignment = Assignment { puzzle: puzzle.unwrap(), ..assignment("H", "single") };
    assert_eq!(assignment.check("a1").unwrap().remove(0).verdict.unwrap().left, [0, 4]);
}
