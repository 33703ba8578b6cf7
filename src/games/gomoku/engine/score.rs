//! What a score stands for: chances, or a proved result, where a sooner win and a later loss score higher.

pub const WIN: i32 = 30_000;
/// Every score at least this far from zero is proved.
pub const PROVED: i32 = WIN - 1000;

/// The score of `Position::verdict`'s answer, `ply` moves below the root.
pub fn of_verdict(plies: i32, ply: i32) -> i32 {
    plies.signum() * (WIN - ply - plies.abs())
}

/// The other way round, at the root.
pub fn verdict(score: i32) -> Option<i32> {
    (score.abs() >= PROVED).then(|| score.signum() * (WIN - score.abs()))
}

/// The same result, counted from `plies` further down the tree.
pub fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVED { score + score.signum() * plies } else { score }
}

/// Of the side to move, in a hundred, where nothing is proved.
pub fn chances(score: i32) -> f64 {
    /// A score of this many is odds of e to 1.
    const SCALE: f64 = 200.0;
    100.0 / (1.0 + (-f64::from(score) / SCALE).exp())
}
