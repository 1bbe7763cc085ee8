//! Lists in code, JSON and LaTeX.

use super::{assert_each, read_all, read_with};
use coincube_import::{Options, Width};

const PLUS: &str = "HTH/TTT/HTH";

#[test]
fn a_list_is_found_in_each_language() {
    assert_each([
        "int lamps[] = {\n  0, 1, 0,\n  1, 1, 1,\n  0, 1, 0\n};",
        "let lamps: [[u8; 3]; 3] = [[0u8, 1, 0], [1, 1, 1], [0, 1, 0]];",
        "let lamps = vec![vec![0, 1, 0], vec![1, 1, 1], vec![0, 1, 0]];",
        "lamps := [][]int{{0, 1, 0}, {1, 1, 1}, {0, 1, 0}}",
        "lamps = ((0, 1, 0), (1, 1, 1), (0, 1, 0))",
        "import numpy as np\n\nlamps = np.array([[0, 1, 0], [1, 1, 1], [0, 1, 0]])\nprint(lamps[0][1])",
        "m <- rbind(c(0, 1, 0), c(1, 1, 1), c(0, 1, 0))",
        "A = [0 1 0\n     1 1 1\n     0 1 0];",
        "row1 = [0, 1, 0]\nrow2 = [1, 1, 1]\nrow3 = [0, 1, 0]",
        "lamps = [\n  '.#.',\n  '###',\n  '.#.',\n]",
        "[['.', '#', '.'], ['#', '#', '#'], ['.', '#', '.']]",
        "lamps = \"\"\"\n010\n111\n010\n\"\"\"",
        "int main() {\n  int dx[] = {0, 1, 0, -1};\n  int g[3][3] = {{0,1,0},{1,1,1},{0,1,0}};\n  press(0, 1);\n  press(1, 1);\n  return 0;\n}",
        "dirs = [(0, 1), (1, 0)]\nlamps = [[0,1,0],[1,1,1],[0,1,0]]\nfor i in range(0, 1):\n    x = 1",
        "{\"board\": [[0,1,0],[1,1,1],[0,1,0]], \"solution\": [[0,0,0],[0,1,0],[0,0,0]]}",
        "\\[ A = \\begin{pmatrix}\n0 & 1 & 0 \\\\\n1 & 1 & 1 \\\\\n0 & 1 & 0\n\\end{pmatrix} \\]",
        "$\\left[ \\begin{array}{ccc} 0 & 1 & 0 \\\\ 1 & 1 & 1 \\\\ 0 & 1 & 0 \\end{array} \\right]$",
        "\\begin{tabular}{|c|c|c|}\n\\hline\nH & T & H \\\\ \\hline\nT & T & T \\\\ \\hline\nH & T & H \\\\ \\hline\n\\end{tabular}",
        "> [[0,1,0],\n>  [1,1,1],\n>  [0,1,0]]",
        "Friday's puzzle :-(\n[[0,1,0],[1,1,1],[0,1,0]]",
    ].map(|text| (text, PLUS)));
}

#[test]
fn other_code_is_neither_a_board_nor_a_setting() {
    for code in [
        "def __init__(self, size=5, wrap=False):",
        "struct Board { width: usize, height: usize }",
        "struct Board {\n  width: usize,\n}",
        "const target = event.target;",
        "size = len(a)",
        "board :: [[Int]]",
        "board = [row1, row2, row3]",
        "let empty = [[0; 3]; 3];",
    ] {
        assert_each([(format!("{code}\na = [[0,1,0],[1,1,1],[0,1,0]]").as_str(), PLUS)]);
    }
    assert_each([("[[1,0,1],\n[0,1,1],\n[0]*3]", "*3")]);
}

#[test]
fn comments_in_code_are_not_boards() {
    let list = "a = [[0,1,0],[1,1,1],[0,1,0]]";
    for comment in [
        "/*\n * 1 1 1\n * 0 0 0\n */",
        "/* [[1,1],[0,0]] */",
        "// old = [[1,1,1],[0,0,0]]",
        "# 1 1 1\n# 0 0 0",
        "% [1 1 1; 0 0 0]",
        "-- {{1,1,1},{0,0,0}}",
        "\"\"\"Solves\n111\n000\n\"\"\"",
        "// it's a puzzle (unclosed",
    ] {
        let texts = [format!("{comment}\n{list}"), format!("{list}\n{comment}")];
        assert_each(texts.iter().map(|text| (text.as_str(), PLUS)));
    }
    assert_each([
        ("[0, 1, 0, // top\n 1, 1, 1, /* 1, */\n // 0, 0, 0,\n 0, 1, 0]", PLUS),
        ("# [[1,1],[0,0]]\nHTH\nTTT\nHTH", PLUS),
    ]);
}

#[test]
fn a_flat_list_takes_its_width_from_a_size_beside_it() {
    assert_each([
        ("{\"size\": 3, \"cells\": [0,1,0,1,1,1,0,1,0]}", PLUS),
        ("{\"cells\": [0,1,0,1,1,1,0,1,0], \"size\": {\"width\": 3, \"height\": 3}}", PLUS),
        ("{\"rows\": 2, \"cells\": [0,1,0,1,1,1]}", "HTH/TTT"),
        ("{\n\"cols\": 2,\n\"cells\": [\n0,\n1,\n1,\n1\n]\n}", "HT/TT"),
        ("{\"width\": 3, \"cells\": [0,1,0,1,1,1,0,\n1,0]}", PLUS),
        ("n = 3\nb = [0,1,0,1,1,1,0,1,0]", PLUS),
        ("const WIDTH: usize = 3;\nconst B: [u8; 6] = [0,1,0,1,1,1];", "HTH/TTT"),
        ("const size = 3, b = [0,1,0,1,1,1,0,1,0];", PLUS),
        ("// 3x3\nb = [0,1,0,1,1,1,0,1,0]", PLUS),
        ("np.array([1,0,1,1,0,0]).reshape(2,3)", "THT/THH"),
        ("int b[2][3] = {1,0,1,1,0,0};", "THT/THH"),
        ("#define COLS 3\nint b[ROWS][COLS] = {1,0,1,1,0,0};", "THT/THH"),
        ("3 3\n0 1 0 1 1 1 0 1 0", PLUS),
    ]);
}

#[test]
fn a_row_that_is_no_flat_square_is_one_row() {
    assert_each([
        ("[1,0,1,1]", "THTT"),
        ("[1,0,1,1,0,0]", "THTTHH"),
        ("{\"par\": 3, \"board\": [1,0,1,1,0,0]}", "THTTHH"),
        ("010111010", "HTHTTTHTH"),
        ("{\"board\": \"010111010\"}", "HTHTTTHTH"),
        ("[[0,1,0,1,1,1,0,1,0]]", "HTHTTTHTH"),
        ("[0,1,0,\n1,1,\n0,1,0]", "not equally long"),
    ]);
}

#[test]
fn the_user_may_give_the_width() {
    let options = Options { width: Some(Width::Cells(3)), ..Options::default() };
    for (text, outcome) in [
        ("[0,1,0,1,1,1,0,1,0]", PLUS),
        ("010111010", PLUS),
        ("WIDTH = 600\nb = [[0,1,0],[1,1,1],[0,1,0]]", PLUS),
        ("[0,1,0,1,1,1,\n0,1,0,1,1,1]", "HTH/TTT/HTH/TTT"),
        ("[0,1,0,1]", "Line 1: 4 cells cannot be cut into rows of 3."),
        (
            "01\n11",
            "Line 1: The width is given as 3, but the board is 2×2. Correct it, or delete it.",
        ),
    ] {
        assert_eq!(read_with(text, &options), outcome);
    }
}

#[test]
fn each_flat_list_of_a_pack_is_a_board() {
    for text in [
        "[[0,1,0,\n1,1,1,\n0,1,0],\n[1,1,1,\n0,0,0,\n1,1,1]]",
        "[{\"size\": 3, \"b\": [0,1,0,1,1,1,0,1,0]}, {\"size\": 3, \"b\": [1,1,1,0,0,0,1,1,1]}]",
        "size = 3\na = [0,1,0,1,1,1,0,1,0]\nb = [1,1,1,0,0,0,1,1,1]",
    ] {
        assert_eq!(read_all(text), [PLUS, "TTT/HHH/TTT"], "{text}");
    }
}
