//! How the player has done on the daily puzzles.

use super::Date;
use super::scores::{Score, Scored, Scores};

/// The rows of [`DailyStatistics::results`].
pub const RESULT_NAMES: [&str; 5] = ["On par", "1–2 over", "3–4 over", "5 or more", "With help"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyStatistics {
    /// Days that are solved, or begun.
    pub played: usize,
    pub solved: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// How many days ended in each way.
    pub results: [usize; RESULT_NAMES.len()],
}

impl DailyStatistics {
    pub fn of(scores: &Scores, under_way: &[Date], today: Option<Date>) -> Self {
        let mut statistics =
            Self { streak: today.map_or(0, |today| scores.streak(today)), ..Self::default() };
        let (mut run, mut next_of_run) = (0, None);
        for (day, score) in scores.days() {
            statistics.solved += 1;
            statistics.results[result_row(score)] += 1;
            if score.is_on_time {
                run = if next_of_run == Some(day) { run + 1 } else { 1 };
                next_of_run = day.next_day();
                statistics.best_streak = statistics.best_streak.max(run);
            }
        }
        let only_begun = under_way.iter().filter(|&&day| scores.get(Scored::Daily(day)).is_none());
        Self { played: statistics.solved + only_begun.count(), ..statistics }
    }
}

fn result_row(score: Score) -> usize {
    match score.over_par() {
        _ if score.was_helped => 4,
        0 => 0,
        1..=2 => 1,
        3..=4 => 2,
        _ => 3,
    }
}
