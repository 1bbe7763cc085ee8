//! Switches, dials and the nearest board, as a script would ask for them.

mod common;

use coincube_solver::{Board, Grid, Moves};
use common::{answers, errors, field, output_of, run};
use serde_json::{Value, json};
use std::collections::BTreeMap;

fn text(arguments: &str, input: &str) -> String {
    let output = run(arguments, input);
    assert!(output.status.success(), "{arguments}: {}", errors(&output));
    String::from_utf8(output.stdout).unwrap()
}

fn answer(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&text(&format!("{arguments} --json"), input)).unwrap()
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

/// A number for each cell, by its name.
type Numbers = BTreeMap<String, u64>;

/// A puzzle as plain numbers, so that answers are checked with none of the solver's arithmetic.
struct Model {
    faces: u64,
    start: Numbers,
    /// The cells that each move turns, by its name.
    moves: BTreeMap<String, Vec<String>>,
    /// The positions that the goal allows all the coins to share.
    targets: Vec<u64>,
}

impl Model {
    fn of(board: &str, flags: &[&str]) -> Self {
        let flag = |name| flags.iter().position(|it| *it == name).map(|at| flags[at + 1]);
        let faces: u64 = flag("--faces").unwrap_or("2").parse().unwrap();
        let grid = flag("--grid").map_or(Grid::Square, |grid| grid.parse().unwrap());
        let board = Board::parse_with_faces(board, faces as usize).unwrap().on_grid(grid).unwrap();
        let moves = Moves::new(&board, &flag("--rule").unwrap().parse().unwrap(), false).unwrap();
        let shown = |cell| (board.cell_name(cell), board.position(cell).unwrap() as u64);
        let turned = |id: usize| {
            let cells = moves.all()[id].cells.iter().map(|&cell| board.cell_name(cell));
            (moves.name(id), cells.collect())
        };
        Self {
            faces,
            start: board.coins().ones().map(shown).collect(),
            moves: (0..moves.all().len()).map(turned).collect(),
            targets: if flag("--goal") == Some("either") { (0..faces).collect() } else { vec![0] },
        }
    }

    fn wrong_after(&self, presses: &Value) -> usize {
        let mut now = self.start.clone();
        for cell in strings(presses).into_iter().flat_map(|name| &self.moves[name]) {
            now.insert(cell.clone(), (now[cell] + 1) % self.faces);
        }
        let wrong = |target: &u64| now.values().filter(|&shown| shown != target).count();
        self.targets.iter().map(wrong).min().unwrap()
    }

    fn is_refuted_by(&self, reply: &Value) -> bool {
        let cells = strings(&reply["witness"]);
        assert_eq!(
            reply["weights"].as_array().map(Vec::len),
            (self.faces > 2).then_some(cells.len())
        );
        let weight = |cell: &String| {
            let at = cells.iter().position(|it| it == cell);
            at.map_or(0, |at| reply["weights"][at].as_u64().unwrap_or(1))
        };
        let is_kept = |cells: &Vec<String>| cells.iter().map(weight).sum::<u64>() % self.faces == 0;
        let differs = |target: &u64| {
            let gaps =
                self.start.iter().map(|(cell, at)| weight(cell) * (self.faces + at - target));
            gaps.sum::<u64>() % self.faces != 0
        };
        self.moves.values().all(is_kept) && self.targets.iter().all(differs)
    }
}

#[test]
fn every_known_puzzle_gets_its_answer_with_moves_or_a_witness_that_hold() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("switch-puzzles.json")).unwrap();
    for case in cases {
        let (board, flags) = (case["board"].as_str().unwrap(), strings(&case["args"]));
        let output = output_of(&[&["solve", "-", "--json"], &flags[..]].concat(), board);
        assert!(output.status.success(), "{case}: {}", errors(&output));
        let (reply, model) = (answers(&output).remove(0), Model::of(board, &flags));

        assert_eq!((&reply["board"], &reply["faces"]), (&case["board"], &json!(model.faces)));
        assert_eq!(reply["length"], case["length"], "{case}");
        if case["length"].is_null() {
            assert!(model.is_refuted_by(&reply), "{case}: {reply}");
            assert_eq!(reply["solutions"], "0", "{case}");
        } else {
            assert_eq!(reply["status"], "shortest", "{case}");
            assert_eq!(reply["length"], strings(&reply["moves"]).len(), "{case}");
            assert_eq!(model.wrong_after(&reply["moves"]), 0, "{case}");
            assert!(
                case["solutions"].is_null() || case["solutions"] == reply["solutions"],
                "{case}"
            );
        }
        let nearest = &reply["nearest"];
        assert_eq!(nearest["wrong"], case["wrong"], "{case}");
        if !nearest.is_null() {
            assert_eq!(nearest["wrong"], model.wrong_after(&nearest["moves"]), "{case}");
            assert_eq!(nearest["wrong"], strings(&nearest["cells"]).len(), "{case}");
            assert_eq!(nearest["proved"], true, "{case}");
        }
    }
}

#[test]
fn a_witness_for_either_refutes_every_target() {
    for (board, faces) in [("001/000", "4"), ("100/003", "6"), ("20/00", "3")] {
        let flags = ["--rule", "whole-line", "--goal", "either", "--faces", faces];
        let reply = answer(&format!("solve - {}", flags.join(" ")), board);
        assert!(Model::of(board, &flags).is_refuted_by(&reply), "{reply}");
    }
}

#[test]
fn a_count_of_solutions_has_all_its_digits() {
    // The 8×8 triple flip has 2^104 null sets.
    let board = "HHHHHHHH\n".repeat(8);
    assert_eq!(answer("solve -", &board)["solutions"], (1_u128 << 104).to_string());
    assert!(text("solve -", &board).contains("There are 2^104 solutions"));
}

#[test]
fn people_get_presses_in_groups_a_reason_and_the_nearest_board() {
    let solved = text("solve - --faces 4 --rule switches:Left=a1,Both=a1.b1", "13");
    assert_eq!(solved, "13\n\nThere is 1 solution.\n3 moves, proved shortest\nLeft ×2, Both\n");

    let stuck = text("solve - --faces 4 --rule switches:A=a1.a1,B=b1 --nearest", "11");
    for words in [
        "divided by 4:\n2×a1\nThe remainder is 2, and the goal needs 0.",
        "The nearest board has 1 dial wrong, proved fewest:\na1\n",
        "B ×3",
    ] {
        assert!(stuck.contains(words), "{stuck}");
    }
}

#[test]
fn only_an_unsolvable_board_has_a_nearest_one_and_time_cuts_its_search() {
    assert_eq!(answer("solve - --nearest", "TTT").get("nearest"), None);
    let row = |row: usize| {
        (0..40).map(move |at| if (row * at + at * at / 3) % 7 < 3 { 'T' } else { 'H' })
    };
    let large: String = (0..40).flat_map(|at| row(at).chain(['\n'])).collect();
    let reply = answer("solve - --rule whole-line --nearest --time 0", &large);
    assert_eq!(reply["nearest"]["proved"], false);
    assert!(reply["nearest"]["lower_bound"].as_u64() < reply["nearest"]["wrong"].as_u64());
}

#[test]
fn each_board_of_a_file_has_its_faces() {
    let output = run("solve - --each --rule single --json", "faces: 3\n12\nfaces: 5\n12\n\nHT");
    assert_eq!(field(&output, "faces"), json!([3, 5, null]));
    assert_eq!(field(&output, "length"), json!([3, 7, null]));
}

#[test]
fn analyse_counts_for_any_number_of_faces() {
    let alien_tiles =
        answer("analyse - --faces 3 --rule row-column --distances", &"0000\n".repeat(4));
    let known = [1, 16, 136, 784, 3211, 9136, 16186, 16288, 10411, 2712, 168];
    assert_eq!((&alien_tiles["faces"], &alien_tiles["distances"]), (&json!(3), &json!(known)));

    // Of four positions, a switch that turns its dial twice reaches two.
    let arguments = "analyse - --faces 4 --rule switches:A=a1.a1 --null-sets";
    let reply = answer(arguments, "0");
    assert_eq!((&reply["null_set_count"], &reply["classes"]), (&json!("2"), &json!("2")));
    assert_eq!(reply["null_sets"], json!([["A", "A"]]));
    let printed = text(arguments, "0");
    assert!(printed.contains("1 arrangement in 2^1 can be solved") && printed.contains("A ×2"));
}

#[test]
fn generated_dials_can_be_piped_into_solve() {
    for (size, faces, par) in [("3x4", 3, 4), ("2x2", 4, 1), ("5x1", 6, 5), ("1x4", 10, 9)] {
        let order =
            format!("generate --size {size} --faces {faces} --par {par} --rule plus --seed 1");
        let solved = answer("solve - --rule plus", &text(&order, ""));
        assert_eq!((&solved["faces"], &solved["length"]), (&json!(faces), &json!(par)), "{order}");
        assert_eq!(solved["board"], answer(&order, "")["board"]);
    }
}

#[test]
fn bad_switches_and_bad_faces_exit_with_2_and_their_cause() {
    let too_many: Vec<String> = (0..4097).map(|number| format!("S{number}=a1")).collect();
    let too_many = format!("rule: switches:{}\nHT", too_many.join(","));
    for (arguments, input, cause) in [
        ("solve -", too_many.as_str(), "too many switches"),
        ("solve - --rule switches:A-1=a1", "HT", "It needs a name"),
        ("solve - --rule switches:A=a1,A=b1", "HT", "Two switches have the name “A”"),
        ("solve - --rule switches:A=c1", "HT", "Switch A turns c1"),
        ("solve - --faces 3", "012/130", "Found 3 at row 2, column 2"),
        ("solve - --faces 3", "HT", "Found H at row 1, column 1"),
        ("solve - --faces 3 --goal 013", "012", "Found 3 at row 1, column 3"),
        ("solve - --faces 3 --tails 1", "012", "--tails is for two faces"),
        ("solve -", "0121/2201", "--faces 3 for"),
        ("solve - --faces 1", "00", "from 2 to 10"),
        ("analyse - --faces 11", "00", "from 2 to 10"),
        ("generate --size 40x40 --faces 3 --par 1", "", "1,024"),
        ("shapes --within 3x3 --faces 3", "", "two faces"),
        ("strategy --squares 2 --keys 2 --faces 3", "", "two faces"),
    ] {
        let output = run(arguments, input);
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(errors(&output).contains(cause), "{arguments}: {}", errors(&output));
    }
}
