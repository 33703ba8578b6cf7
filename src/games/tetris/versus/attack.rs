//! How many rows a clear sends.

use super::super::scoring::{Feat, Spin};

/// By how many clears came just before. Longer combos send as much as the last.
const COMBO: [u32; 13] = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_CLEAR: u32 = 10;

pub fn attack(feat: Feat) -> u32 {
    let lines = match feat.spin {
        Spin::None => [0, 0, 1, 2, 4],
        Spin::Mini => [0, 0, 1, 6, 0],
        Spin::Full => [0, 2, 4, 6, 0],
    }[feat.lines];
    let combo = COMBO[(feat.combo as usize).min(COMBO.len() - 1)];
    lines + combo + u32::from(feat.back_to_back) + if feat.perfect { PERFECT_CLEAR } else { 0 }
}
