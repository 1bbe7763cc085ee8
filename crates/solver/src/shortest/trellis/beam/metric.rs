//! What a beam ranks its paths by.

/// A cost in fixed point, so that sums are exact and the same on every machine.
pub type Metric = i32;

/// The cost of one move.
pub const ONE_MOVE: Metric = 1 << 10;

/// Above every metric. As a least metric, it says that there was no path.
pub const INFINITE: Metric = Metric::MAX;

/// One coin's part of the metrics of a move's two branches. Both are indexed by whether earlier
/// moves have turned the coin.
#[derive(Clone, Copy)]
pub struct EdgeMetric {
    pub skip: [Metric; 2],
    pub take: [Metric; 2],
}

/// The fewest whole moves that cost at least `metric`.
pub fn whole_moves(metric: Metric) -> usize {
    (metric.max(0) as usize).div_ceil(ONE_MOVE as usize)
}
