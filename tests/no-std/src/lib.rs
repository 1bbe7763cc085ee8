//! If the solver or anything below it linked std, its panic handler would clash with this one.

#![cfg(target_arch = "wasm32")]
#![no_std]

use coincube_solver::{Board, Effort, Face, Goal, Puzzle, Rule, solve};

#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// Exported, so that the linker keeps the solver.
#[unsafe(no_mangle)]
pub extern "C" fn fewest_moves_from_all_tails(side: usize) -> usize {
    let board = Board::new(side, side).unwrap().all(Face::Tails);
    let puzzle = Puzzle::new(board, &Rule::default(), false, Goal::Heads).unwrap();
    solve(&puzzle, Effort::Standard, &mut ()).solution().map_or(0, |solution| solution.moves.len())
}
