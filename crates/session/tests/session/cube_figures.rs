//! Figures of the cube and of the lab's cubes.

use crate::page::Page;
use coincube_draw::colour::Theme;
use coincube_session::Action;
use coincube_session::model::painting::Cubes;
use coincube_session::screens::common::figure::{FigureAction, Format};
use coincube_session::screens::lab::LabAction;

fn opened(link: &str) -> Page {
    let mut page = Page::open(link);
    page.act(FigureAction::Open);
    page
}

fn saved(page: &mut Page) -> String {
    page.act(FigureAction::Save(Format::Svg));
    page.figures.pop().unwrap().picture.svg
}

#[test]
fn a_figure_has_a_caption_and_a_legend_on_either_ground() {
    let mut page = opened("#/cube?board=TTT/TTT/TTT&rule=plus");
    let light = saved(&mut page);
    assert!(!light.contains("fewest moves"));
    assert!(
        saved(&mut opened("#/cube?board=TTT&layout=layers")).contains("fewest moves to the goal")
    );
    for words in ["All 512 boards are connected.", ">c3<", ">goal<"] {
        assert!(light.contains(words), "{words}");
    }
    assert!(light.contains(r#"height="100%" fill="rgb(255,255,255)""#));
    page.act(FigureAction::Theme(Theme::Dark));
    assert!(saved(&mut page).contains(r#"height="100%" fill="rgb(14,20,32)""#));
}

#[test]
fn without_the_marker_a_figure_is_the_same_from_any_corner() {
    let [one, other] = ["TTT", "HTH"].map(|board| {
        let mut page = opened(&format!("#/cube?board={board}&rule=single"));
        let marked = saved(&mut page);
        page.act(FigureAction::Marker(false));
        [marked, saved(&mut page)]
    });
    assert_ne!(one[0], other[0]);
    assert_eq!(one[1], other[1]);
}

#[test]
fn a_caption_stays_text_and_a_long_one_is_wrapped() {
    let mut page = opened("#/cube");
    page.act(FigureAction::Caption(format!("<b>&\u{0}\n{}", "é".repeat(900))));
    let svg = saved(&mut page);
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>") && !svg.contains('\u{0}'));
    assert!(svg.matches("é</text>").count() > 5);
}

#[test]
fn the_choices_outlast_the_dialog_and_a_caption_keeps_its_lines() {
    let mut page = opened("#/cube");
    page.act(FigureAction::Caption("One\nTwo".into()));
    page.act(FigureAction::Marker(false));
    let before = saved(&mut page);
    assert!(before.contains(">One</text>") && before.contains(">Two</text>"));
    page.act(Action::CloseDialog);
    page.act(FigureAction::Open);
    assert_eq!(saved(&mut page), before);
}

#[test]
fn the_lab_saves_a_panel_for_each_key() {
    let mut page = Page::open("#/chessboard?view=lab");
    page.act(LabAction::NaturalPlan { may_pass: true });
    page.act(LabAction::Cubes(Cubes::EachKey));
    page.act(FigureAction::Open);
    let svg = saved(&mut page);
    for words in
        [">Key 0<", ">Key 2<", "3 squares and 3 keys, with a pass allowed. This plan works"]
    {
        assert!(svg.contains(words), "{words}");
    }
}

#[test]
fn a_light_figure_of_the_build_up_has_clear_edges_and_numbers_every_step() {
    let svg = saved(&mut opened("#/cube?board=HHH/HHH/HHH&build=8"));
    // Labels have this size. The loop that the last move closes has six steps.
    let labels: Vec<&str> = svg.split(r#"font-size="11.5""#).skip(1).collect();
    for step in 1..=6 {
        let is_number = |label: &&str| label.split(['>', '<']).nth(1) == Some(&step.to_string());
        assert!(labels.iter().any(is_number), "step {step}");
    }
    for rest in svg.split(r#"stroke-opacity=""#).skip(1) {
        let opacity: f32 = rest.split('"').next().unwrap().parse().unwrap();
        assert!(opacity >= 0.15, "{opacity}");
    }
}
