//! Every score, packed into a link for another device. `docs/formats.md` gives the format.

use super::params::MAX_COUNT;
use crate::model::scores::{Score, Scored, Scores};
use crate::model::{Date, Problem, calendar, fingerprint, levels};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use coincube_formats::Params;

const CHECK_DIGITS: usize = 6;
const DAMAGED: &str = "Part of it is missing or changed. Copy the whole link again.";

/// A packed score has these flags, and above them the moves over par.
const HELPED: usize = 1;
const SAW_SOLUTION: usize = 2;
const ON_TIME: usize = 4;
const FLAG_BITS: usize = 3;

/// How many numbers are skipped, and then the packed scores of the numbers that follow.
/// A level's number is its serial, and a day's is its Julian day.
type Run = (usize, Vec<usize>);

#[derive(Clone, Debug, PartialEq)]
pub struct LinkedScores {
    pub scores: Scores,
    /// Scores for levels that this release lacks, or for days that are still to come.
    pub left_out: usize,
}

pub(crate) fn is_in(params: &Params) -> bool {
    params.has_any(&["check", "scores"])
}

pub(crate) fn write(scores: &Scores) -> Params {
    let won: Vec<(usize, usize)> =
        scores.levels().map(|(level, score)| (level.serial, pack(score))).collect();
    let last_serial = won.iter().map(|&(serial, _)| serial).max().unwrap_or(0);
    let with_serial = |serial: usize| won.iter().copied().find(|&(other, _)| other == serial);
    let levels = (0..=last_serial).filter_map(with_serial).collect();
    let days = scores.days().map(|(day, score)| (day.to_julian_day() as usize, pack(score)));
    let runs = [runs(levels), runs(days.collect())];
    let bytes = postcard::to_allocvec(&runs).expect("lists of numbers can always be written");
    let text = URL_SAFE_NO_PAD.encode(bytes);
    // The check comes first, so that it outlasts a link that is cut short.
    Params::versioned().with("check", check(&text)).with("scores", text)
}

pub(crate) fn read(params: &Params, today: Option<Date>) -> Result<LinkedScores, Problem> {
    let text = params.text("scores");
    let bytes = URL_SAFE_NO_PAD.decode(text).ok().filter(|_| params.text("check") == check(text));
    let runs = bytes.and_then(|bytes| postcard::from_bytes::<[Vec<Run>; 2]>(&bytes).ok());
    let [levels, days] = runs.ok_or(DAMAGED)?;

    let level = |serial: u64| {
        levels::all().iter().find(|level| level.serial as u64 == serial).map(Scored::Level)
    };
    let day = |number: u64| {
        let date = calendar::from_julian_day(number.try_into().ok()?)?;
        calendar::has_come(date, today).then_some(Scored::Daily(date))
    };
    let levels = entries(&levels).into_iter().map(|(number, packed)| (level(number), packed));
    let days = entries(&days).into_iter().map(|(number, packed)| (day(number), packed));
    let mut linked = LinkedScores { scores: Scores::default(), left_out: 0 };
    for (puzzle, packed) in levels.chain(days) {
        match puzzle {
            Some(puzzle) => _ = linked.scores.add(&puzzle.key(), unpack(packed, puzzle)),
            None => linked.left_out += 1,
        }
    }
    Ok(linked)
}

fn check(text: &str) -> String {
    let hash = fingerprint(text);
    hash[hash.len() - CHECK_DIGITS..].into()
}

/// The numbers must rise.
fn runs(packed: Vec<(usize, usize)>) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut next = 0;
    for (number, score) in packed {
        match runs.last_mut() {
            Some((_, scores)) if number == next => scores.push(score),
            _ => runs.push((number - next, vec![score])),
        }
        next = number + 1;
    }
    runs
}

fn entries(runs: &[Run]) -> Vec<(u64, usize)> {
    let mut entries = Vec::new();
    let mut next = 0;
    for (skipped, scores) in runs {
        next += (*skipped).min(u32::MAX as usize) as u64;
        entries.extend((next..).zip(scores.iter().copied()));
        next += scores.len() as u64;
    }
    entries
}

fn pack(score: Score) -> usize {
    let flag = |is_set: bool, flag: usize| if is_set { flag } else { 0 };
    score.over_par() << FLAG_BITS
        | flag(score.was_helped, HELPED)
        | flag(score.saw_solution, SAW_SOLUTION)
        | flag(score.is_on_time, ON_TIME)
}

fn unpack(packed: usize, puzzle: Scored) -> Score {
    Score {
        moves: (puzzle.par() + (packed >> FLAG_BITS)).min(MAX_COUNT),
        par: Some(puzzle.par()),
        was_helped: packed & (HELPED | SAW_SOLUTION) != 0,
        saw_solution: packed & SAW_SOLUTION != 0,
        is_on_time: packed & ON_TIME != 0 && matches!(puzzle, Scored::Daily(_)),
    }
}
