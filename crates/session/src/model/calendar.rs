//! Days of the user's own calendar, which name the daily puzzles.

use std::ops::RangeInclusive;
pub use time::Date;

const TITLE: &str = "Daily puzzle, ";
/// A date's seed has eight digits.
const YEARS: RangeInclusive<i32> = 2000..=9998;

/// `month` and `day` count from 1.
pub fn date(year: i32, month: u8, day: u8) -> Option<Date> {
    Date::from_calendar_date(year, month.try_into().ok()?, day)
        .ok()
        .filter(|_| YEARS.contains(&year))
}

/// Reads `2026-12-27`.
pub(crate) fn parse(text: &str) -> Option<Date> {
    let (year, rest) = text.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    date(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
}

pub(crate) fn from_julian_day(day: i32) -> Option<Date> {
    Date::from_julian_day(day).ok().filter(|date| YEARS.contains(&date.year()))
}

pub(crate) fn title(date: Date) -> String {
    format!("{TITLE}{date}")
}

/// Release 04b194c knew a daily puzzle only by its title.
pub(crate) fn date_in_title(title: &str) -> Option<Date> {
    parse(title.strip_prefix(TITLE)?)
}

/// As in "Sunday 27 December".
pub fn in_words(date: Date) -> String {
    format!("{} {} {}", date.weekday(), date.day(), date.month())
}

/// The days of the month that `date` is in.
pub fn month_of(date: Date) -> impl Iterator<Item = Date> {
    (1..).map_while(move |day| date.replace_day(day).ok())
}

pub(crate) fn month_before(date: Date) -> Option<Date> {
    month_of(date).next()?.previous_day().filter(|day| YEARS.contains(&day.year()))
}

pub(crate) fn month_after(date: Date) -> Option<Date> {
    month_of(date).last()?.next_day()
}

/// Whether a day's puzzle can be played yet. A friend to the east may send tomorrow's.
pub(crate) fn has_come(date: Date, today: Option<Date>) -> bool {
    today.and_then(Date::next_day).is_some_and(|tomorrow| date <= tomorrow)
}

/// Whether a win counts towards a streak. A game that is begun before midnight may end after it.
pub(crate) fn is_on_time(date: Date, today: Option<Date>) -> bool {
    has_come(date, today) && today <= date.next_day()
}
