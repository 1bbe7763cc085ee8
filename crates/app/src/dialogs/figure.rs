//! A figure, with its choices and a preview.

use crate::runtime::{self, sender};
use crate::widgets::{Choice, Field, FieldKind, button, checkbox, segmented, svg};
use coincube_draw::colour::Theme;
use coincube_session::Session;
use coincube_session::model::TextLimit;
use coincube_session::model::painting::Cubes;
use coincube_session::screens::common::figure::{
    FigureAction, FigureOptions, FigureSource, Format, Subject,
};

use yew::prelude::*;

const THEMES: [(&str, Theme); 2] = [("Light", Theme::Light), ("Dark", Theme::Dark)];

pub fn view(session: &Session, options: &FigureOptions) -> Html {
    let Some(source) = session.figure_source() else { return Html::default() };
    let is_graph = options.subject.is_graph();
    let choice =
        |it: Subject| Choice::new(name(it), it == options.subject, FigureAction::Subject(it));
    let choices: Vec<Choice> = source.subjects().into_iter().map(choice).collect();
    let has_choice = choices.len() > 1;
    html! {
        <div class={classes!("figure-maker", has_choice.then_some("has-choice"))}>
            <Preview options={options.clone()} />
            <div class="stack">
                if has_choice {
                    { segmented("Figure", choices) }
                }
                { if is_graph { graph_choices(options) } else { ink_choices(&source, options) } }
                <Field
                    label={if is_graph { "Caption" } else { "Title" }}
                    kind={if is_graph { FieldKind::Lines } else { FieldKind::Text }}
                    limit={TextLimit::Caption}
                    value={options.caption.clone()}
                    on_change={sender(FigureAction::Caption)}
                />
                <div class="row main">
                    { button("Save as PNG", FigureAction::Save(Format::Png)).primary() }
                    { button("Save as SVG", FigureAction::Save(Format::Svg)) }
                </div>
            </div>
        </div>
    }
}

fn graph_choices(options: &FigureOptions) -> Html {
    let theme =
        |(label, theme)| Choice::new(label, theme == options.theme, FigureAction::Theme(theme));
    html! {
        <div class="row tight">
            { segmented("Theme", THEMES.map(theme).to_vec()) }
            if let Some(has_marker) = options.has_marker {
                { checkbox("Show the marker", has_marker, sender(FigureAction::Marker)) }
            }
        </div>
    }
}

fn ink_choices(source: &FigureSource, options: &FigureOptions) -> Html {
    html! {
        <div class="row tight">
            { checkbox("Black and white", options.is_black_and_white, sender(FigureAction::BlackAndWhite)) }
            if source.offers_plain_grid(options.subject) {
                { checkbox("Letters in a plain grid", options.is_plain_grid, sender(FigureAction::PlainGrid)) }
            }
        </div>
    }
}

fn name(subject: Subject) -> &'static str {
    match subject {
        Subject::Board | Subject::Chessboard => "The board",
        Subject::Map => "Map of all moves",
        Subject::Solution => "The solution, on one board",
        Subject::Strip => "The solution, move by move",
        Subject::Set => "The set on the board",
        Subject::Sheet => "Sheet of null sets",
        Subject::Given => "The challenge’s sets",
        Subject::Graph | Subject::Plan(Cubes::One) => "One cube",
        Subject::Plan(Cubes::Map) => "The map",
        Subject::Plan(Cubes::EachKey) => "A cube for each key",
        Subject::Plan(Cubes::Stacked) => "The cubes, stacked",
        Subject::Regions => "The regions",
    }
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    options: FigureOptions,
}

/// A component, so that a figure of 65,536 corners is drawn again only when a choice changes.
#[function_component]
fn Preview(PreviewProps { options }: &PreviewProps) -> Html {
    let picture = runtime::session().figure_source().map(|source| source.picture(options));
    let Some(Ok(picture)) = picture else { return Html::default() };
    html! {
        <div role="img" aria-label="A preview of the figure">{ svg("preview", picture.svg) }</div>
    }
}
