//! The player's best result on each level and each daily puzzle.

use super::levels::{self, Level};
use super::{Date, calendar, daily};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Under the triple flip, every solution's length has one parity. So this is the least miss.
const NEAR_PAR: usize = 2;
pub const MAX_STARS: usize = 3;

/// A puzzle whose result is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scored {
    Level(&'static Level),
    Daily(Date),
}

impl Scored {
    /// The title that its game starts with.
    pub(crate) fn title(self) -> String {
        match self {
            Self::Level(level) => level.name().into(),
            Self::Daily(date) => calendar::title(date),
        }
    }

    pub fn par(self) -> usize {
        match self {
            Self::Level(level) => level.par,
            Self::Daily(date) => daily::par(date),
        }
    }

    pub(crate) fn with_key(key: &str) -> Option<Self> {
        match key.split_once('.')? {
            ("level", id) => levels::all().iter().find(|level| level.id == id).map(Self::Level),
            // A date that is written in any other way would have another key.
            (_, date) => calendar::parse(date).map(Self::Daily).filter(|day| day.key() == key),
        }
    }

    pub(crate) fn key(self) -> String {
        match self {
            Self::Level(level) => format!("level.{}", level.id),
            Self::Daily(date) => format!("daily.{date}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: usize,
    /// `None` if the solver had not yet said.
    pub par: Option<usize>,
    pub was_helped: bool,
    pub saw_solution: bool,
    /// A daily puzzle was solved on its day or the next, and so counts towards a streak.
    pub is_on_time: bool,
}

impl Score {
    /// One for a solution, two for one near par, and three for par with no help.
    /// Following Solve comes near par with no effort, and so earns one.
    pub fn stars(self) -> usize {
        match self.par.filter(|_| !self.saw_solution) {
            Some(par) if self.moves <= par && !self.was_helped => MAX_STARS,
            Some(par) if self.moves <= par + NEAR_PAR => 2,
            _ => 1,
        }
    }

    pub(crate) fn over_par(self) -> usize {
        self.par.map_or(0, |par| self.moves.saturating_sub(par))
    }

    #[must_use]
    pub(crate) fn best_with(self, other: Self) -> Self {
        // Both are for one puzzle, so a win that came before its par takes the other's.
        let mine = Self { par: self.par.or(other.par), ..self };
        let theirs = Self { par: other.par.or(self.par), ..other };
        let rank = |score: &Self| (score.stars(), Reverse(score.moves), !score.was_helped);
        let best = std::cmp::max_by_key(theirs, mine, rank);
        Self { is_on_time: self.is_on_time || other.is_on_time, ..best }
    }
}

/// Scores by their keys. Those of levels that have since been changed are kept, and not shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores(pub(crate) BTreeMap<String, Score>);

impl Scores {
    pub fn get(&self, puzzle: Scored) -> Option<Score> {
        self.0.get(&puzzle.key()).copied()
    }

    pub fn stars(&self, puzzle: Scored) -> usize {
        self.get(puzzle).map_or(0, Score::stars)
    }

    pub fn stars_in(&self, levels: impl IntoIterator<Item = &'static Level>) -> usize {
        levels.into_iter().map(|level| self.stars(Scored::Level(level))).sum()
    }

    /// The levels that are solved, in their order.
    pub fn levels(&self) -> impl Iterator<Item = (&'static Level, Score)> {
        levels::all().iter().filter_map(|level| Some((level, self.get(Scored::Level(level))?)))
    }

    /// The days that are solved, from the earliest.
    pub(crate) fn days(&self) -> impl Iterator<Item = (Date, Score)> {
        let with_day = |(key, &score): (&String, &Score)| {
            Some((calendar::parse(key.strip_prefix("daily.")?)?, score))
        };
        self.0.iter().filter_map(with_day)
    }

    pub fn first_unsolved(&self) -> Option<&'static Level> {
        levels::all().iter().find(|level| self.get(Scored::Level(level)).is_none())
    }

    /// How many of the `other` scores are new, or better than these.
    pub(crate) fn gains_from(&self, other: &Self) -> usize {
        let is_gain = |&(key, &theirs): &(&String, &Score)| {
            self.0.get(key).is_none_or(|&mine| mine.best_with(theirs) != mine)
        };
        other.0.iter().filter(is_gain).count()
    }

    /// Returns whether it betters what was there.
    pub(crate) fn add(&mut self, key: &str, score: Score) -> bool {
        let old = self.0.get(key).copied();
        let best = old.map_or(score, |old| old.best_with(score));
        self.0.insert(key.into(), best);
        old != Some(best)
    }

    /// The streak that has ended the day before yesterday, and that yesterday's puzzle would carry on.
    pub fn streak_to_save(&self, today: Date) -> Option<(Date, usize)> {
        let yesterday = today.previous_day()?;
        let days = self.streak(yesterday);
        (days > 0 && self.get(Scored::Daily(yesterday)).is_none()).then_some((yesterday, days))
    }

    /// The days in a row up to `today`. Today's puzzle breaks no streak while it can still be played.
    pub fn streak(&self, today: Date) -> usize {
        let counts = |day: &Date| self.get(Scored::Daily(*day)).is_some_and(|it| it.is_on_time);
        let days = std::iter::successors(Some(today), |day| day.previous_day());
        days.skip(usize::from(!counts(&today))).take_while(counts).count()
    }
}
