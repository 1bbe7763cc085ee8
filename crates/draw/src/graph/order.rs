//! Sorting corners.

use super::Corner;

/// No scene has corners with larger numbers than fit in this many bits.
const CORNER_BITS: u32 = 16;

/// Sorts by a `key` from 0 to 1. Each type that is sorted adds kilobytes to the page, so this
/// packs key and corner into the one that is sorted already.
pub(super) fn sort_corners(corners: &mut [Corner], key: &dyn Fn(Corner) -> f32) {
    for corner in corners.iter_mut() {
        *corner |= usize::from((key(*corner) * f32::from(u16::MAX)) as u16) << CORNER_BITS;
    }
    corners.sort_unstable();
    corners.iter_mut().for_each(|corner| *corner &= (1 << CORNER_BITS) - 1);
}
