//! Which puzzle each day has. A date keeps its puzzle for ever, so to change anything here, begin
//! another series on a later date.

use super::{Date, calendar, presets};
use coincube_formats::{Params, PuzzleSpec};
use coincube_solver::Puzzle;
use coincube_worker::jobs::{Generate, Odds, Par};

/// 27 December 2026, as a Julian day. The calendar also has the days before it, with no number.
const FIRST_NUMBERED_DAY: i32 = 2_461_402;
/// 2 January 2027, as a Julian day. Every day before it is a plain 5×5.
const FIRST_DAY_WITH_CHARACTER: i32 = 2_461_408;

/// What a weekday's puzzles are like.
struct Character {
    name: &'static str,
    par: usize,
    odds: Odds,
    /// Its shapes, with their rules and goals, as a link writes them. They take turns by the week.
    shapes: &'static [&'static str],
}

/// From Monday.
const WEEK: [Character; 7] = [
    Character {
        name: "Gentle Monday",
        par: 4,
        odds: Odds { least: 4, most: 20 },
        shapes: &[
            "board=HH_HH/HHHHH/HHHHH/_HHH_/__H__",
            "board=HHHHHH/HHHHHH/HHHHHH/HHHHHH",
            "board=__H__/_HHH_/HHHHH/HHHHH/HHHHH",
            "board=_HHHH_/HHHHHH/HHHHHH/_HHHH_",
            "board=_HHH_/HHHHH/HHHHH/HHHHH/_HHH_",
            "board=__HH__/_HHHH_/HHHHHH/HHHHHH/_HHHH_/__HH__",
        ],
    },
    Character {
        name: "Triangle Tuesday",
        par: 6,
        odds: Odds { least: 16, most: 100 },
        shapes: &[
            "rule=triangle&grid=hex&board=__H_H_H__/_H_H_H_H_/H_H_H_H_H/_H_H_H_H_/__H_H_H__",
            "rule=triangle&grid=hex&board=______H______/_____H_H_____/____H_H_H____/___H_H_H_H___/__H_H_H_H_H__/_H_H_H_H_H_H_/H_H_H_H_H_H_H",
            "rule=triangle&grid=hex&board=___H_H_H_H___/__H_H_H_H_H__/_H_H_H_H_H_H_/H_H_H_H_H_H_H",
            "rule=triangle&grid=hex&board=__H_H_H_H__/_H_H_H_H_H_/H_H_H_H_H_H/_H_H_H_H_H_/__H_H_H_H__",
            "rule=triangle&grid=hex&board=___H_H___/__H_H_H__/_H_H_H_H_/H_H_H_H_H/_H_H_H_H_/__H_H_H__/___H_H___",
        ],
    },
    Character {
        name: "Lights Out Wednesday",
        par: 6,
        odds: Odds { least: 50, most: 200 },
        shapes: &[
            "rule=plus&board=HHHHH/HHHHH/HHHHH/HHHHH/HHHHH",
            "rule=plus&board=___H___/__HHH__/_HHHHH_/HHHHHHH/_HHHHH_/__HHH__/___H___",
            "rule=plus&board=HHHHHH/HHHHHH/HHHHHH/HHHHHH",
            "rule=plus&board=_HHHH_/HHHHHH/HHHHHH/HHHHHH/HHHHHH/_HHHH_",
        ],
    },
    Character {
        name: "Picture Thursday",
        par: 6,
        odds: Odds { least: 110, most: 330 },
        // A heart, a face, a tree, a cup, a crown and an arrow.
        shapes: &[
            "board=HHHHH/HHHHH/HHHHH/HHHHH/HHHHH/HHHHH&goal=HHHHH/HTHTH/TTTTT/TTTTT/HTTTH/HHTHH",
            "board=HHHHHH/HHHHHH/HHHHHH/HHHHHH/HHHHHH&goal=HTHHTH/HTHHTH/HHHHHH/THHHHT/HTTTTH",
            "board=HHHHH/HHHHH/HHHHH/HHHHH/HHHHH/HHHHH&goal=HHTHH/HTTTH/HHTHH/HTTTH/TTTTT/HHTHH",
            "board=HHHHH/HHHHH/HHHHH/HHHHH/HHHHH/HHHHH&goal=TTTTT/TTTTT/HTTTH/HHTHH/HHTHH/HTTTH",
            "board=HHHHHHH/HHHHHHH/HHHHHHH/HHHHHHH&goal=THHTHHT/TTHTHTT/TTTTTTT/HTTTTTH",
            "board=HHHHH/HHHHH/HHHHH/HHHHH/HHHHH/HHHHH&goal=HHTHH/HTTTH/THTHT/HHTHH/HHTHH/HHTHH",
        ],
    },
    Character {
        name: "Dial Friday",
        par: 8,
        odds: Odds { least: 150, most: 500 },
        shapes: &[
            "faces=3&rule=plus&board=0000/0000/0000/0000",
            "faces=3&board=_00_/0000/0000/0000/_00_",
            "faces=3&rule=plus&board=00000/00000/00000",
            "faces=3&board=00000/00000/00000/00000",
            "faces=3&rule=plus&board=_000_/00000/00000/00000/_000_",
        ],
    },
    Character {
        name: "Doughnut Saturday",
        par: 8,
        odds: Odds { least: 10_000, most: 200_000 },
        shapes: &[
            "wrap=1&board=HHHHHH/HHHHHH/HHHHHH/HHHHHH/HHHHHH/HHHHHH",
            "wrap=1&board=HHHHHHH/HHHHHHH/HHHHHHH/HHHHHHH/HHHHHHH",
            "wrap=1&board=HHHHH/HHHHH/HHHHH/HHHHH/HHHHH/HHHHH",
        ],
    },
    Character {
        name: "Hard Sunday",
        par: 10,
        odds: Odds { least: 6_000, most: 200_000 },
        shapes: &[
            "board=__HHH__/__HHH__/HHHHHHH/HHHHHHH/HHHHHHH/__HHH__/__HHH__",
            "board=HH___HH/HHH_HHH/HHHHHHH/_HHHHH_/HHHHHHH/HH___HH",
            "board=__HHH__/_HHHHH_/HH_H_HH/HHHHHHH/HHHHHHH/H_H_H_H",
            "board=__HHH__/_HHHHH_/HHHHHHH/HHHHHHH/HHHHHHH/_HHHHH_/__HHH__",
            "board=HHHHHHH/HHHHHHH/HHHHHHH/HHHHHHH/HHHHHHH/HHHHHHH/HHHHHHH",
        ],
    },
];

fn days_from_monday(date: Date) -> usize {
    date.weekday().number_days_from_monday().into()
}

fn character(date: Date) -> Option<&'static Character> {
    (date.to_julian_day() >= FIRST_DAY_WITH_CHARACTER).then(|| &WEEK[days_from_monday(date)])
}

/// Whether the day is of the series whose rules change with the weekday.
pub(crate) fn has_character(date: Date) -> bool {
    character(date).is_some()
}

/// From 1.
pub fn number(date: Date) -> Option<usize> {
    usize::try_from(date.to_julian_day() - FIRST_NUMBERED_DAY).ok().map(|days| days + 1)
}

/// The line above the day's name, as in "Daily No. 10 · 5 January".
pub fn label(date: Date) -> String {
    match (number(date), character(date)) {
        (None, _) => "Daily puzzle".into(),
        (Some(number), None) => format!("Daily No. {number}"),
        (Some(number), Some(_)) => format!("Daily No. {number} · {} {}", date.day(), date.month()),
    }
}

/// As in "Triangle Tuesday". A day with no character goes by its date.
pub fn name(date: Date) -> String {
    character(date).map_or_else(|| calendar::in_words(date), |character| character.name.into())
}

pub fn par(date: Date) -> usize {
    const PLAIN_MONDAYS_PAR: usize = 4;
    character(date).map_or(PLAIN_MONDAYS_PAR + days_from_monday(date) / 2, |it| it.par)
}

/// The day's shape, rule and goal, with every coin showing heads.
pub fn shape(date: Date) -> Puzzle {
    let Some(Character { shapes, .. }) = character(date) else {
        return presets::plain_daily_shape();
    };
    let week = (date.to_julian_day() - FIRST_DAY_WITH_CHARACTER) as usize / WEEK.len();
    let params = Params::parse(shapes[week % shapes.len()]);
    let puzzle = params.and_then(|params| Ok(PuzzleSpec::read(&params)?.lay_out(None)?));
    puzzle.expect("a day's rule fits its shape")
}

/// The job that makes the day's puzzle.
pub fn job(date: Date) -> Generate {
    let (year, month, day) = date.to_calendar_date();
    Generate {
        like: shape(date),
        par: Par::Exactly(par(date)),
        unique: false,
        seed: year as u64 * 10_000 + month as u64 * 100 + u64::from(day),
        count: 1,
        symmetric: character(date).map(|character| character.odds),
    }
}
