//! What the exact sweeps' vector loops share.

use wide::u8x16;

/// As much as a cache line holds, and enough work to hide the cost of finding it.
pub(super) type Line = [u8x16; 4];

/// An array of `$each` for four values of `$at`. A build for size would not unroll a loop.
macro_rules! four {
    ($at:ident => $each:expr) => {
        [
            {
                let $at = 0;
                $each
            },
            {
                let $at = 1;
                $each
            },
            {
                let $at = 2;
                $each
            },
            {
                let $at = 3;
                $each
            },
        ]
    };
}
pub(super) use four;

pub(super) const LANES: u8x16 =
    u8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);

/// A loop that moves the bytes of its vectors about.
pub(super) trait Kernel {
    fn run(self, shuffle: impl Fn(u8x16) -> u8x16);
}

/// Runs `kernel` with the shuffle that takes byte `lane` to `lane ^ flips`.
// A browser optimises a function only between calls, so this must not merge into a long one.
#[inline(never)]
#[cfg(any(target_feature = "simd128", target_feature = "ssse3", target_feature = "neon"))]
pub(super) fn run_shuffled(kernel: impl Kernel, flips: usize) {
    let from = LANES ^ u8x16::splat(flips as u8 % 16);
    if flips.is_multiple_of(16) {
        kernel.run(|bytes| bytes);
    } else {
        kernel.run(|bytes| bytes.shuffle(from));
    }
}

/// Plain x86-64 has only fixed shuffles, so each of the sixteen gets its own loop.
#[cfg(not(any(target_feature = "simd128", target_feature = "ssse3", target_feature = "neon")))]
pub(super) fn run_shuffled<K: Kernel>(kernel: K, flips: usize) {
    macro_rules! fixed {
        ($($flips:literal)*) => {
            [$(|kernel| kernel.run(|bytes| {
                u8x16::from_array(core::array::from_fn(|lane| bytes.as_array()[lane ^ $flips]))
            })),*]
        };
    }
    let loops: [fn(K); 16] = fixed!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
    loops[flips % 16](kernel);
}
