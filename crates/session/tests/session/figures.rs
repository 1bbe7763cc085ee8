//! Figures of coins.

use crate::page::Page;
use coincube_session::screens::common::figure::{FigureAction, Format, Subject};
use coincube_session::screens::play::SolveAction;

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
    let mut page = Page::open("#/play?board=HTH/THT/HTH");
    assert_eq!(page.session.figure_source().unwrap().subjects(), [Subject::Board, Subject::Map]);
    page.act(SolveAction::Ask);
    page.act(FigureAction::OpenOnCoins);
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
    page.act(FigureAction::OpenOnCoins);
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
    page.act(FigureAction::OpenOnCoins);
    let texts = saved(&mut page, Subject::Sheet);
    assert_eq!(["e", "f", "g = a + b"].map(|name| count(&texts, name)), [1, 1, 1]);
}
