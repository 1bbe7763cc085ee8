//! Any text of 1 MiB is read or refused within 64 MB. This counts the memory of its whole process,
//! so it is a program of its own.

use coincube_import::{Options, read};
use coincube_solver::MAX_TEXT_BYTES;
use peak_alloc::PeakAlloc;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

include!("../benches/texts.rs");

/// The benchmark reads all the patterns, and this test only the first few.
const COSTLIEST: usize = 3;

#[test]
fn the_costliest_texts_are_read_or_refused_within_64_mb() {
    for &pattern in PATTERNS.iter().take(COSTLIEST) {
        let text = text_of(pattern, MAX_TEXT_BYTES);
        ALLOCATOR.reset_peak_usage();
        drop(read(&text, &Options::default()));
        assert!(ALLOCATOR.peak_usage() < 64_000_000, "{pattern:?}: {}", ALLOCATOR.peak_usage());
    }
}
