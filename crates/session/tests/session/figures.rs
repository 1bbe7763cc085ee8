//! Figures of coins, of the chessboard and of plans.

use crate::page::Page;
use coincube_session::model::painting::Cubes;
use coincube_session::screens::common::figure::{FigureAction, Format, Subject};
use coincube_session::screens::learn::LearnAction;

/// The texts in the figure.
fn saved(page: &mut Page, subject: Subject) -> Vec<String> {
    page.act(FigureAction::Subject(subject));
    page.act(FigureAction::Save(Format::Svg));
    let svg = &page.figures.last().unwrap().picture.svg;
    let texts = svg.split("</text>").filter_map(|before| before.rsplit_once('>'));
    texts.map(|(_, text)| text.to_owned()).collect()
}

fn count(texts: &[String], wanted: &str) -> usize {
    texts.iter().filter(|text| *text == wanted).count()
}

#[test]
fn a_strip_has_a_panel_for_each_move_and_one_for_the_end() {
    let mut page = Page::open("#/solver?board=HTH/THT/HTH");
    page.act(FigureAction::Open);
    page.act(FigureAction::Caption("<Cross>".into()));
    let texts = saved(&mut page, Subject::Strip);
    for text in ["&lt;Cross&gt;", "1. Hb2", "2. Vb2", "Solved", "H", "V"] {
        assert_eq!(count(&texts, text), 1, "{text}");
    }
    assert_eq!(count(&texts, "T"), 4 + 3);
}

#[test]
fn the_map_has_every_move_and_can_be_black_and_white() {
    let mut page = Page::open("#/null-sets?view=shapes&board=HHHH/_HH_/HHHH");
    page.act(FigureAction::Open);
    page.act(FigureAction::BlackAndWhite(true));
    let texts = saved(&mut page, Subject::Map);
    assert_eq!(["H", "V", "D", "U"].map(|letter| count(&texts, letter)), [4, 2, 2, 2]);
    let svg = &page.figures[0].picture.svg;
    for colour in svg.split("=\"#").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(colour.len() == 3 && colour.chars().all(|it| colour.starts_with(it)), "{colour}");
    }
}

#[test]
fn a_sheet_names_each_set_and_each_combination() {
    let mut page = Page::open("#/null-sets?task=4x4&shelf=Hb1.Hb2.Hb3.Hc1.Hc2.Hc3.Va2.Vd2");
    page.act(FigureAction::Open);
    let texts = saved(&mut page, Subject::Sheet);
    assert_eq!(["e", "f", "g = a + b"].map(|name| count(&texts, name)), [1, 1, 1]);
}

#[test]
fn the_map_of_a_pattern_shows_the_coins_that_each_move_turns() {
    for (rule, coins_turned) in [("plus", [3, 4, 5]), ("block", [4, 6, 9])] {
        for (board, dot) in [("HHH/HHH/HHH".into(), "<circle"), (["HHHHHHH"; 7].join("/"), "h.01")]
        {
            let mut page = Page::open(&format!("#/solver?board={board}&rule={rule}"));
            page.act(FigureAction::Open);
            saved(&mut page, Subject::Map);
            let svg = &page.figures[0].picture.svg;
            let drawn = |name: &str| {
                let id = page.game().moves().named(name).unwrap();
                let (_, rest) = svg.split_once(&format!(r#"data-move="{id}""#)).unwrap();
                rest.split_once("</g>").unwrap().0.matches(dot).count()
            };
            assert_eq!(["a1", "b1", "b2"].map(drawn), coins_turned, "{rule} on {board}");
        }
    }
}

#[test]
fn a_png_of_coins_is_large_enough_to_print() {
    for board in ["HTH", "HHHH/HTTT/HHHH/HHHH"] {
        let mut page = Page::open(&format!("#/solver?board={board}"));
        for subject in [Subject::Board, Subject::Map] {
            page.save_figure(subject, Format::Png);
            let figure = page.figures.pop().unwrap();
            let pixels = figure.picture.width.max(figure.picture.height) as f64 * figure.scale;
            assert!((2400.0..4000.0).contains(&pixels), "{pixels}");
        }
    }
}

#[test]
fn the_plain_grid_has_letters_and_no_coins_or_strokes() {
    let mut page = Page::open("#/solver?board=HTH/THT/HTH");
    page.act(FigureAction::Open);
    page.act(FigureAction::PlainGrid(true));
    let texts = saved(&mut page, Subject::Solution);
    assert_eq!([count(&texts, "HV"), count(&texts, "T")], [1, 0]);
    let svg = &page.figures[0].picture.svg;
    assert!(!svg.contains("data-move") && !svg.contains("<circle"));
}

#[test]
fn the_chessboard_is_drawn_with_its_key_its_flip_and_its_regions() {
    let mut page = Page::open("#/chessboard?view=story&chapter=10&step=4");
    page.act(LearnAction::ShowAnswer);
    page.act(FigureAction::Open);
    let texts = saved(&mut page, Subject::Chessboard).join(" ");
    assert!(texts.contains("The key is under c1.") && texts.contains("flipped"), "{texts}");
    let texts = saved(&mut page, Subject::Regions);
    assert_eq!(texts.iter().filter(|text| text.starts_with("Region ")).count(), 2);
}

#[test]
fn a_plan_is_drawn_as_a_map_or_as_a_cube_for_each_key_whatever_is_on_show() {
    let mut page = Page::open("#/chessboard?view=lab&squares=3&keys=3&plan=00122101&bits=1");
    page.act(FigureAction::Open);
    for (cubes, copies) in [(Cubes::One, 1), (Cubes::Map, 1), (Cubes::EachKey, 3)] {
        let texts = saved(&mut page, Subject::Plan(cubes));
        let labels = texts.iter().filter(|text| text.ends_with("011"));
        assert_eq!(labels.count(), copies, "{cubes:?}: {texts:?}");
    }
}
