//! A figure, with its choices and a preview.

use crate::runtime::{self, sender};
use crate::widgets::{Choice, Field, FieldKind, button, checkbox, segmented, svg};
use coincube_draw::colour::Theme;
use coincube_session::Session;
use coincube_session::model::TextLimit;
use coincube_session::screens::common::figure::{
    FigureAction, FigureOptions, FigureSource, Format, Subject,
};

use yew::prelude::*;

const THEMES: [(&str, Theme); 2] = [("Light", Theme::Light), ("Dark", Theme::Dark)];

pub fn view(session: &Session, options: &FigureOptions) -> Html {
    let is_graph = options.subject == Subject::Graph;
    html! {
        <div class={classes!("figure-maker", (!is_graph).then_some("has-choice"))}>
            <Preview options={options.clone()} />
            <div class="stack">
                { if is_graph { graph_choices(options) } else { coins_choices(session, options) } }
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

fn coins_choices(session: &Session, options: &FigureOptions) -> Html {
    let Some(FigureSource::Coins(coins)) = session.figure_source() else { return Html::default() };
    let choice = |subject: Subject| {
        let name = match subject {
            Subject::Board | Subject::Graph => "The board",
            Subject::Map => "Map of all moves",
            Subject::Solution => "The solution, on one board",
            Subject::Strip => "The solution, move by move",
            Subject::Set => "The set on the board",
            Subject::Sheet => "Sheet of null sets",
        };
        Choice::new(name, subject == options.subject, FigureAction::Subject(subject))
    };
    let on_tick = sender(FigureAction::BlackAndWhite);
    html! {
        <>
            { segmented("Figure", coins.subjects().into_iter().map(choice).collect()) }

            { checkbox("Black and white", options.is_black_and_white, on_tick) }
        </>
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
