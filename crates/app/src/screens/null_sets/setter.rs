//! "Set a challenge".

use crate::runtime::sender;
use crate::widgets::{
    Choice, Field, FieldKind, Icon, Select, SetThumbnail, aside, button, icon_button, keyed,
    progress, segmented, title_field,
};
use coincube_session::model::workbench::{Group, label};
use coincube_session::model::{Exploration, Given, SetGroup, TextLimit};
use coincube_session::screens::common::explore::ExploreAction;
use coincube_session::screens::null_sets::{NullSets, SetterAction};
use coincube_session::shell::CheckAction;
use coincube_solver::counted;
use yew::prelude::*;

const GIVEN: [(&str, Given); 2] =
    [("Choose them for me", Given::Chosen), ("Those ticked above", Given::Ticked)];
const MAX_PREVIEWED_SETS: usize = 26;

pub fn view(screen: &NullSets) -> Html {
    let given = screen.given();
    let choices = GIVEN.map(|(label, it)| Choice::new(label, it == given, SetterAction::Give(it)));
    html! {
        <>
            { title_field("Title", screen.board.game().title(), sender(ExploreAction::Title)) }
            <Field
                label="Question"
                kind={FieldKind::Lines}
                limit={TextLimit::Question}
                value={screen.workbench().question().to_owned()}
                on_change={sender(SetterAction::Question)}
            />
            <div class="field">
                <span>{ "Sets to give" }</span>
                { segmented("Sets to give", choices.to_vec()) }
            </div>
            if given == Given::Chosen {
                <Field
                    label="Sets to find"
                    value={screen.to_find().to_string()}
                    on_change={sender(SetterAction::ToFind)}
                />
            }
            { progress("Finding null sets", screen.basis.progress()) }
            { screen.made_challenge().map_or_else(aside, |(made, left)| outcome(screen, &made, left)) }
        </>
    }
}

fn outcome(screen: &NullSets, made: &Exploration, left: usize) -> Html {
    let given = &made.workbench.kept;
    let picture = |(place, set): (usize, &Vec<usize>)| {
        let earlier = icon_button(
            format!("Move {} earlier", label(place)),
            Icon::Left,
            SetterAction::MoveEarlier(place),
        );
        html! {
            <li>
                <SetThumbnail moves={made.game.moves().clone()} set={set.clone()} />
                { for (place > 0).then_some(earlier) }
                <b>{ label(place) }</b>
            </li>
        }
    };
    let mut groups = made.workbench.groups_of(given.len());
    let first_free = groups.last().map_or(0, |group| group.places.end);
    if first_free < given.len() {
        let last = screen.unnamed_group_end.filter(|last| (first_free..given.len()).contains(last));
        groups.push(Group {
            places: first_free..last.map_or(given.len(), |last| last + 1),
            name: "",
        });
    }
    let row = |(place, group)| keyed(place, group_row(place, group, given.len()));
    html! {
        <>
            { aside(format!("Readers get {}, and must find {left}.", counted(given.len(), "set"))) }
            <ol class="given-sets">{ for given.iter().enumerate().take(MAX_PREVIEWED_SETS).map(picture) }</ol>
            <>{ for groups.iter().enumerate().map(row) }</>
            <div class="row main">
                { button("Try it", SetterAction::Try).primary() }
                { button("Check answers", CheckAction::Open) }
            </div>
            { aside("Share, at the top, has its link, its embed code, its figure and its sets as text.") }
        </>
    }
}

/// Reads as "a to [d] are [the 3×3 blocks]".
fn group_row(place: usize, Group { places, name }: &Group, count: usize) -> Html {
    let (first, last) = (label(places.start), places.end - 1);
    let change =
        move |last: usize, name: String| SetterAction::Group(place, SetGroup { last, name });
    let end = |end: usize| Choice::new(label(end), end == last, change(end, name.to_string()));
    html! {
        <div class="group-row" role="group" aria-label={format!("The group from {first}")}>
            <span>{ format!("{first} to") }</span>
            <Select label="Last set" choices={(places.start..count).map(end).collect::<Vec<Choice>>()} />
            <span>{ "are" }</span>
            <Field
                label="Name of the group"
                kind={FieldKind::Text}
                placeholder="name a group"
                value={name.to_string()}
                on_change={sender(move |name| change(last, name))}
            />
        </div>
    }
}
