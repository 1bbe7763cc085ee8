//! A graph's figure, with its choices and a preview.

use crate::runtime::{self, sender};
use crate::widgets::{Choice, Field, FieldKind, button, checkbox, segmented, svg};
use coincube_draw::colour::Theme;
use coincube_session::figure::{self, FigureAction, FigureOptions};
use coincube_session::share::Format;
use yew::prelude::*;

const THEMES: [(&str, Theme); 2] = [("Light", Theme::Light), ("Dark", Theme::Dark)];

pub fn view(options: &FigureOptions) -> Html {
    let theme =
        |(label, theme)| Choice::new(label, theme == options.theme, FigureAction::Theme(theme));
    html! {
        <div class="figure-maker">
            <Preview options={options.clone()} />
            <div class="stack">
                <div class="row tight">
                    { segmented("Theme", THEMES.map(theme).to_vec()) }
                    if let Some(has_marker) = options.has_marker {
                        { checkbox("Show the marker", has_marker, sender(FigureAction::Marker)) }
                    }
                </div>
                <Field
                    label="Caption"
                    kind={FieldKind::Lines}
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

#[derive(PartialEq, Properties)]
struct PreviewProps {
    options: FigureOptions,
}

/// A component, so that a figure of 65,536 corners is drawn again only when a choice changes.
#[function_component]
fn Preview(PreviewProps { options }: &PreviewProps) -> Html {
    let picture = figure::picture(&runtime::session(), options);
    html! {
        <div role="img" aria-label="A preview of the figure">{ svg("preview", picture.svg) }</div>
    }
}
