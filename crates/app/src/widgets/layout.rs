//! The frame of a screen, and its sections.

use super::progress::solver_failure;
use crate::runtime::sender;
use coincube_session::model::ScreenName;
use coincube_session::screens::common::Fold;
use coincube_session::{Action, Dialog, Session};
use web_sys::HtmlDetailsElement;
use yew::prelude::*;

/// A bar above the stage, and beside them a panel that begins with the screen's one status.
#[derive(Default)]
pub struct Frame {
    /// The screen's class. Nothing of its own is carried over from a frame with another name.
    pub name: &'static str,
    pub is_won: bool,
    pub bar: Html,
    pub stage: Html,
    pub panel: Html,
}

impl Frame {
    pub fn view(self, session: &Session) -> Html {
        let class = classes!("screen", self.name, self.is_won.then_some("won"));
        // That dialog shows the solver's failure itself, since it covers the panel.
        let is_importing = matches!(session.dialog, Some(Dialog::Import(_)));
        html! {
            <div {class}>
                <div key={self.name} class="stage">
                    <div class="bar">{ self.bar }</div>
                    { self.stage }
                </div>
                // A screen reader announces changes only in a live region that it knew before.
                <div key="panel" class="panel">
                    <p key="status" class="status" role="status">{ session.status().to_string() }</p>
                    <key="failure">{ for (!is_importing).then(|| solver_failure(session)) }</>
                    <key={self.name}>{ self.panel }</>
                </div>
            </div>
        }
    }
}

/// A section that opens and closes. Its content is drawn only while it is open, and an embedded
/// page has none.
pub fn fold(
    session: &Session,
    fold: Fold,
    title: &'static str,
    content: impl FnOnce() -> Html,
) -> Html {
    if session.embedding.is_some() {
        return Html::default();
    }
    let is_open = session.context.is_open(fold);
    let ontoggle = sender(move |event: Event| {
        Action::Fold(fold, event.target_unchecked_into::<HtmlDetailsElement>().open())
    });
    html! {
        <details open={is_open} {ontoggle}>
            <summary>{ title }</summary>
            if is_open {
                <div class="stack">{ content() }</div>
            }
        </details>
    }
}

/// Links between the screens that share a tab.
pub fn view_links(
    label: &'static str,
    views: &[(&'static str, ScreenName)],
    current: ScreenName,
) -> Html {
    let view = |&(name, screen): &(&'static str, ScreenName)| {
        let current = (screen == current).then_some("page");
        html! { <a class="segment" href={screen.href()} aria-current={current}>{ name }</a> }
    };
    html! {
        <div class="score">
            <nav class="segments" aria-label={label}>{ for views.iter().map(view) }</nav>
        </div>
    }
}

pub fn aside(text: impl Into<AttrValue>) -> Html {
    html! { <p class="aside">{ text.into() }</p> }
}

/// For a dialog, which lies over the page's own status line.
pub fn news(session: &Session) -> Html {
    html! { <p class="aside outcome" aria-live="polite">{ session.news().to_string() }</p> }
}

pub fn alert(message: &impl ToString) -> Html {
    html! { <p class="alert" role="alert">{ message.to_string() }</p> }
}
