//! Where the user was, as storage holds it.

use super::params::Params;
use super::{view, worksheet};
use crate::work::Place;
use crate::{Problem, Screen};

const SCREENS: [(&str, Screen); 9] = [
    ("play", Screen::Play),
    ("worksheet", Screen::Worksheet),
    ("null-sets", Screen::NullSets),
    ("shapes", Screen::Shapes),
    ("cube", Screen::Cube),
    ("chessboard", Screen::Chessboard),
    ("story", Screen::Story),
    ("lab", Screen::Lab),
    ("learn", Screen::Learn),
];

pub(crate) fn write(place: Place) -> String {
    let params = Params::versioned().with_choice("screen", &SCREENS, place.screen);
    worksheet::write_wish(place.wish, view::write(place.view, params)).to_string()
}

pub(crate) fn read(record: &str) -> Result<Place, Problem> {
    let params = Params::parse(record)?;
    Ok(Place {
        screen: params.choice("screen", &SCREENS)?.unwrap_or_default(),
        view: view::read(&params)?,
        wish: worksheet::read_wish(&params)?,
    })
}
