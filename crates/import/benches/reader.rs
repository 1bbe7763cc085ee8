//! Prints the time and the memory that each costly text takes at 1 MiB, and how many times longer
//! that is than at a tenth of the size. A ratio near 10 is linear time. An argument
//! keeps only the texts whose patterns hold it.

use coincube_import::{Options, read};
use coincube_solver::MAX_TEXT_BYTES;
use peak_alloc::PeakAlloc;
use std::time::Instant;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

include!("texts.rs");

const ROUNDS: usize = 3;

fn best_seconds(text: &str) -> f64 {
    let seconds = |_| {
        let start = Instant::now();
        drop(read(text, &Options::default()));
        start.elapsed().as_secs_f64()
    };
    (0..ROUNDS).map(seconds).fold(f64::INFINITY, f64::min)
}

fn main() {
    println!("seconds  ratio     MB  text");
    // Cargo adds `--bench` to the arguments.
    let wanted = std::env::args().skip(1).find(|it| it != "--bench").unwrap_or_default();
    for &pattern in PATTERNS.iter().filter(|pattern| pattern.concat().contains(&wanted)) {
        let at_a_tenth = best_seconds(&text_of(pattern, MAX_TEXT_BYTES / 10));
        ALLOCATOR.reset_peak_usage();
        let seconds = best_seconds(&text_of(pattern, MAX_TEXT_BYTES));
        let megabytes = ALLOCATOR.peak_usage() as f64 / 1e6;
        println!(
            "{seconds:7.3} {:6.1} {megabytes:6.1}  {:.70}",
            seconds / at_a_tenth,
            format!("{pattern:?}")
        );
    }
}
