//! Openings of four stones that leave both sides a fair chance, for the daily and for matches.

use super::board::{Point, read_points};
use crate::play::Rng;

/// From `engines gomoku-train openings`. Seeds and dates deal from this list, so it never changes.
const BALANCED: &str = include_str!("openings.txt");

/// Each opening, then each again under every other symmetry of the board.
pub fn nth(number: usize) -> Vec<Point> {
    let count = BALANCED.lines().count();
    let opening = BALANCED.lines().nth(number % count).and_then(read_points).unwrap_or_default();
    opening.into_iter().map(|point| point.mirrored((number / count) as u32)).collect()
}

pub fn dealt(seed: u32) -> Vec<Point> {
    nth(Rng::new(seed).index(BALANCED.lines().count() * 8))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::gomoku::board::write_points;
    use crate::games::gomoku::rules::Gomoku;
    use crate::play::TurnGame;

    #[test]
    fn all_are_legal_and_differ_under_every_symmetry() {
        let mut seen = std::collections::HashSet::new();
        for number in 0..BALANCED.lines().count() * 8 {
            let opening = write_points(&nth(number));
            assert_eq!(Gomoku::start(&format!("free friend black 0 {opening}")).unwrap().opening(), 4);
            assert!(seen.insert(opening));
        }
    }

    #[test]
    fn the_list_and_its_mirror_images_are_pinned() {
        let bytes = BALANCED.lines().flat_map(str::bytes);
        assert_eq!(
            bytes.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
            446_832_605
        );
        let first_stones: Vec<Point> = (0..8).map(|symmetry| nth(symmetry * 50)[0]).collect();
        assert_eq!(write_points(&first_stones), "c9 m9 c7 m7 g13 g3 i13 i3");
    }
}
