//! The same files, as spreadsheets, editors and other systems save them.

use super::{assert_each, readings};
use coincube_import::decode;

const SAMPLES: [&str; 7] = [
    "T,H,H,T\nH,T,T,H\nH,H,T,T\n",
    ",a,b,c,d\n1,1,0,0,1\n2,0,1,1,0\n3,0,0,1,1\n",
    "c1,c2,c3,c4\ntrue,false,false,true\nfalse,true,true,false\nfalse,false,true,true\n",
    "name,board,rule\nEasy,TH/HT,plus\nHard,TTT/HHT,single\n",
    "faces,4\n,a,b,c\n1,2,0,1\n2,0,2,3\n3,1,1,0\n",
    "name,board,faces\nEasy,201/120,3\nHard,33/01,4\n",
    "wrap,yes\nTarget\n0,1,0\n0,0,1\nStart\n1,0,0\n0,0,1\n",
];

/// Each board with its settings.
fn puzzles(bytes: &[u8]) -> Vec<String> {
    let entries = readings(&decode(bytes).unwrap()).entries.into_iter();
    let readings = entries
        .map(|entry| entry.reading.unwrap_or_else(|why| panic!("{:?}: {why}", decode(bytes))));
    readings
        .map(|it| {
            format!(
                "{} {:?}",
                it.board,
                (
                    it.rule.map(|rule| rule.to_lowercase()),
                    it.goal.map(|goal| goal.to_string()),
                    it.wrap
                )
            )
        })
        .collect()
}

#[test]
fn every_variant_gives_the_clean_files_puzzles() {
    for sample in SAMPLES {
        let quoted = |line: &str| format!("\"{}\"\n", line.replace(',', "\",\""));
        let utf16 = format!("\u{FEFF}{sample}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [
            sample.replace(',', ";"),
            sample.replace(',', "\t"),
            sample.replace(',', ", "),
            sample.lines().map(quoted).collect(),
            sample.to_uppercase(),
            sample.to_lowercase(),
            sample.replace('\n', "\r\n"),
            sample.replace('\n', "\r"),
            sample.replace('\n', ",\n"),
            format!("\u{FEFF}{sample}"),
            format!("\n\n{sample},,,\n,,,\n"),
            format!("Monday's puzzles,,,\n,,,\n{sample}"),
            format!("sep=,\n{sample}"),
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(puzzles(&bytes), puzzles(sample.as_bytes()), "{:?}", decode(&bytes));
        }
    }
}

#[test]
fn a_name_with_markup_or_a_line_break_costs_no_board_and_no_rule() {
    for name in ["<b>Easy</b>", "\"Very\neasy\""] {
        assert_eq!(
            puzzles(SAMPLES[3].replace("Easy", name).as_bytes()),
            puzzles(SAMPLES[3].as_bytes())
        );
    }
}

#[test]
fn whole_numbers_may_have_a_point_and_a_stray_column_is_named() {
    assert_each([
        (",a,b\n1.0,1.0,0.0\n2.0,0.0,0.0", "TH/HH"),
        (r#"{"width": 2.0, "board": [1.0, 0.0, 0.0, 0.0]}"#, "TH/HH"),
        ("TRUE\tFALSE\tRemarks\nFALSE\tFALSE\tchecked", "Remarks at row 1, column 3"),
    ]);
}
