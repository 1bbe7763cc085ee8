//! What the levels are like, and their order. To see the measured difficulty of each, run
//! `cargo test -p coincube-session chapters_rise -- --nocapture`.

use crate::claims::follow_hints;
use crate::difficulty::{difficulty, par};
use crate::page::{Disk, Page};
use coincube_session::model::levels::{self, CHAPTERS, Level};
use coincube_session::model::technique::Idea;
use coincube_session::model::{Look, ScreenName};
use coincube_solver::{Facts, Goal, Grid, Moves, Puzzle, Rule, RuleKind};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// The triple flip on squares, to all heads. Every other kind is a change of pace.
    Plain,
    Hexagons,
    Ring,
    Picture,
    LightsOut,
    Switches,
    Dials,
    OtherRule,
}

fn start(level: &Level) -> Puzzle {
    level.game().start().clone()
}

fn kind(level: &Level) -> Kind {
    let puzzle = start(level);
    let moves = puzzle.moves();
    match level.look {
        Look::Dials(_) => Kind::Dials,
        Look::Lamps => Kind::Switches,
        _ if level.board.grid() == Grid::Hex => Kind::Hexagons,
        _ if moves.is_ring() => Kind::Ring,
        _ if *puzzle.goal() != Goal::Heads => Kind::Picture,
        _ if moves.rule().kind() == RuleKind::Plus => Kind::LightsOut,
        _ if *moves.rule() != Rule::default() || moves.wraps() => Kind::OtherRule,
        _ => Kind::Plain,
    }
}

/// Whether each move in turn is the last one left to decide for some coin.
fn needs_no_guess(moves: &Moves) -> bool {
    let mut undecided: BTreeSet<usize> = (0..moves.all().len()).collect();
    loop {
        let only_way = |coin: usize| {
            let left: Vec<_> =
                moves.through(coin).iter().filter(|id| undecided.contains(id)).collect();
            (left.len() == 1).then(|| *left[0])
        };
        match moves.shape().coins().ones().find_map(only_way) {
            Some(id) => undecided.remove(&id),
            None => return undecided.is_empty(),
        };
    }
}

#[test]
fn the_file_holds_different_levels_in_their_chapters_order() {
    let file = include_str!("../../data/levels.coincube");
    let readings = coincube_import::read(file, &Default::default()).unwrap();
    let boards: Vec<_> = readings.entries.into_iter().map(|it| it.reading.unwrap().board).collect();
    assert!(boards.iter().eq(levels::all().iter().map(|level| &level.board)));
    assert!(boards.len() >= 120);

    assert!(CHAPTERS.iter().flat_map(|chapter| chapter.levels()).eq(levels::all()));
    let names: BTreeSet<&str> = levels::all().iter().map(Level::name).collect();
    assert_eq!(names.len(), boards.len());
    for level in levels::all() {
        let link = ScreenName::Play.link(&level.game().saved().write()).to_string();
        assert_eq!(Page::start(&link, Disk::default()).play_screen().level(), Some(level));
        assert!(!level.tip().is_empty());
    }
}

/// Stored stars go by the puzzle, links by the name too, and a link with progress by the serial.
#[test]
fn every_released_level_keeps_its_puzzle_its_name_and_its_serial() {
    let mut now: Vec<(usize, String)> =
        levels::all().iter().map(|it| (it.serial, it.game().saved().write().to_string())).collect();
    now.sort();
    assert!(now.windows(2).all(|pair| pair[0].0 < pair[1].0));
    for line in include_str!("../fixtures/levels-1.txt").lines() {
        let (serial, link) = line.split_once(' ').unwrap();
        assert!(now.contains(&(serial.parse().unwrap(), link.into())), "{line}");
    }
}

#[test]
fn every_level_is_won_on_its_proved_par_by_the_ideas_that_are_taught() {
    let mut long_and_reasoned = 0;
    for level in levels::all() {
        let puzzle = start(level);
        let moves = puzzle.moves();
        assert_eq!(par(&puzzle), level.par, "{}", level.name());
        let mut page = Page::open("#/play");
        page.open_level(level.number);
        let ideas = follow_hints(&mut page);
        assert_eq!(page.game().played().len(), level.par);

        // A sweep says where to look, but not which of the lines from there to play.
        let is_seen = |idea: &Idea| ![Idea::Sweep, Idea::Step, Idea::Press].contains(idea);
        let is_reasoned = ideas.iter().all(is_seen) || needs_no_guess(moves);
        long_and_reasoned += usize::from((8..=14).contains(&level.par) && is_reasoned);
        if kind(level) != Kind::Plain {
            continue;
        }

        let is_all_tails =
            |id: &usize| moves.all()[*id].cells.iter().all(|&cell| level.board.tails().get(cell));
        let mut obvious = (0..moves.all().len()).filter(is_all_tails).peekable();
        let has_idea = match (level.chapter.id, level.chapter.idea) {
            ("lines" | "sweeping", Some(idea)) => {
                ideas[0] == idea && ideas.iter().all(|used| [idea, Idea::Clear].contains(used))
            }
            (_, Some(idea)) => ideas.contains(&idea),
            ("perfect", _) => Facts::of(moves).is_perfect(),
            ("detours", _) => {
                obvious.peek().is_some() && obvious.all(|id| par(&puzzle.after(&[id])) > level.par)
            }
            _ => is_reasoned && level.par >= 8,
        };
        assert!(has_idea && !ideas.contains(&Idea::Step), "{}: {ideas:?}", level.name());
    }
    assert!(long_and_reasoned >= 20, "{long_and_reasoned}");
}

#[test]
fn changes_of_pace_come_early_and_all_the_way_through() {
    let kinds: Vec<Kind> = levels::all().iter().map(kind).collect();
    assert!(kinds.windows(4).all(|run| run.iter().any(|&kind| kind != Kind::Plain)));
    for third in kinds.chunks(kinds.len().div_ceil(3)) {
        use Kind::*;
        for wanted in [Hexagons, Ring, Picture, LightsOut, Switches, Dials] {
            assert!(third.contains(&wanted), "{wanted:?}");
        }
    }
}

#[test]
fn chapters_rise_in_measured_difficulty_and_so_do_the_levels_in_each() {
    let mut means = Vec::new();
    for chapter in &CHAPTERS {
        let measured: Vec<(&Level, f64)> =
            chapter.levels().map(|level| (level, difficulty(&start(level)))).collect();
        for (level, bits) in &measured {
            println!("{:3} {:16} par {:2} {bits:5.1}", level.number, level.name(), level.par);
        }
        // The first level is the chapter's lesson.
        for is_plain in [true, false] {
            let strand = measured[1..].iter().filter(|it| (kind(it.0) == Kind::Plain) == is_plain);
            assert!(
                strand.map(|(_, bits)| bits).is_sorted_by(|a, b| *a - 1e-9 <= **b),
                "{}",
                chapter.name
            );
        }
        means.push(measured.iter().map(|(_, bits)| bits).sum::<f64>() / measured.len() as f64);
        println!("{}: {:.1}\n", chapter.name, means[means.len() - 1]);
    }
    assert!(means.is_sorted(), "{means:?}");
}

#[test]
fn the_measure_agrees_with_a_count_by_hand() {
    // One move mends two coins, and has the weight 16. The other mends one and spoils one.
    let puzzle = |board: &str| {
        Puzzle::new(board.parse().unwrap(), &"line:2".parse().unwrap(), false, Goal::Heads).unwrap()
    };
    assert!((difficulty(&puzzle("TTH")) - (17.0_f64 / 16.0).log2()).abs() < 1e-9);
    assert!((difficulty(&puzzle("THT")) - difficulty(&puzzle("TTH"))).abs() < 1e-9);
}
