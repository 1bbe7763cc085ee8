//! Stars and streaks on their way to another device, or arriving from one.

use crate::widgets::{Frame, aside, button, fact, optional, stars, svg, thumbnail};
use coincube_draw::picture;
use coincube_session::Session;
use coincube_session::model::levels::Level;
use coincube_session::model::scores::{Score, Scores};
use coincube_session::model::{DailyStatistics, Date, ScreenName, levels};
use coincube_session::screens::transfer::{Transfer, TransferAction, TransferStatus};
use coincube_session::shell::ShareAction;
use yew::prelude::*;

const MAX_PICTURED_LEVELS: usize = 4;
const ABOUT: &str = "The link itself holds your results, so nothing is uploaded. To move games and \
                     settings too, use “Export everything” in the Library.";

pub fn frame(session: &Session, transfer: &Transfer) -> Frame {
    let context = &session.context;
    let status = transfer.status(context);
    let title = match transfer {
        Transfer::Outgoing => "Send your progress to another device",
        Transfer::Incoming { .. } => "Progress from another device",
    };
    let code =
        (status == TransferStatus::Scan).then(|| picture::qr_code(&Transfer::address(context)));
    let stage = html! {
        <div class="parcel">
            if let Some(code) = code.flatten() {
                <div role="img" aria-label="A QR code of the link">{ svg("qr-code", code) }</div>
            } else {
                { furthest_levels(transfer.scores(context)) }
            }
            { contents(transfer.scores(context), context.today) }
        </div>
    };
    let home =
        html! { <a class="button primary" href={ScreenName::Home.href()}>{ "Go to Home" }</a> };
    let controls = match status {
        TransferStatus::NothingToSend | TransferStatus::Offer(0) | TransferStatus::Merged(_) => {
            home
        }
        TransferStatus::Offer(_) => {
            button("Add to this device", TransferAction::Merge).primary().into()
        }
        TransferStatus::Scan | TransferStatus::TooLongToScan => html! {
            <>
                <div class="row main">
                    { button("Send it as a link", ShareAction::OpenSheet).primary() }
                </div>
                { aside(ABOUT) }
            </>
        },
    };
    let panel = html! { <>{ controls }{ optional(transfer.left_out().map(aside)) }</> };
    Frame { name: "transfer", bar: html! { <h2>{ title }</h2> }, stage, panel, ..Frame::default() }
}

fn furthest_levels(scores: &Scores) -> Html {
    let tile = |(level, score): (&Level, Score)| {
        html! {
            <li>
                { thumbnail(level.emblem(), level.wraps, level.look) }
                { format!("Level {}", level.number) }
                { stars(score.stars()) }
            </li>
        }
    };
    let earlier = scores.levels().count().saturating_sub(MAX_PICTURED_LEVELS);
    html! { <ul class="furthest">{ for scores.levels().skip(earlier).map(tile) }</ul> }
}

fn contents(scores: &Scores, today: Option<Date>) -> Html {
    let days = DailyStatistics::of(scores, &[], today);
    let facts = [
        (scores.levels().count(), "Levels solved"),
        (scores.stars_in(levels::all()), "Stars for levels"),
        (days.solved, "Days solved"),
        (days.streak, "Current streak"),
        (days.best_streak, "Best streak"),
    ];
    html! { <ul class="numbers">{ for facts.map(|(count, name)| fact(count.into(), name)) }</ul> }
}
