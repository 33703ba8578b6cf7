//! Groups the splitter's chunks into a few files.
//!
//! The splitter makes a chunk for every set of parts that shares some code, which comes to hundreds. Each
//! would cost a request and compress badly. A chunk that is loaded but not needed does no harm, so chunks
//! with similar users travel together.

use std::collections::BTreeSet;

/// What one more file costs a part that needs it, in bytes of unoptimised wasm.
const FILE_COST: i64 = 4_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bundle {
    pub chunks: Vec<String>,
    /// The parts that need at least one of the chunks.
    pub users: BTreeSet<String>,
    pub size: usize,
}

impl Bundle {
    /// The bytes saved, over one cold load of every part, by joining two bundles.
    fn gain(&self, other: &Bundle) -> i64 {
        let common = self.users.intersection(&other.users).count();
        FILE_COST * common as i64 - (self.waste_in(other) + other.waste_in(self)) as i64
    }

    /// The bytes of this bundle that would reach users of `other` who do not need them.
    fn waste_in(&self, other: &Bundle) -> usize {
        self.size * other.users.difference(&self.users).count()
    }

    /// A part's own code must never reach a player who opened another.
    fn may_join(&self, other: &Bundle) -> bool {
        (self.users.len() > 1 && other.users.len() > 1) || self.users == other.users
    }
}

/// Joins the pair that gains most, for as long as any does.
pub fn group(mut bundles: Vec<Bundle>) -> Vec<Bundle> {
    loop {
        let pairs = (0..bundles.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let best = pairs
            .filter(|&(first, second)| bundles[first].may_join(&bundles[second]))
            .map(|(first, second)| (bundles[first].gain(&bundles[second]), first, second))
            .max();
        let Some((1.., first, second)) = best else { return bundles };
        let joined = bundles.remove(second);
        bundles[first].chunks.extend(joined.chunks);
        bundles[first].users.extend(joined.users);
        bundles[first].size += joined.size;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grouped(chunks: &[(&str, usize)]) -> Vec<String> {
        let bundles = chunks.iter().map(|&(users, size)| Bundle {
            chunks: vec![users.to_owned()],
            users: users.chars().map(String::from).collect(),
            size,
        });
        group(bundles.collect()).iter().map(|bundle| bundle.chunks.join("+")).collect()
    }

    #[test]
    fn a_small_chunk_rides_with_one_that_its_users_fetch_anyway() {
        assert_eq!(grouped(&[("abcd", 50_000), ("ab", 100), ("bc", 100)]), ["abcd+bc+ab"]);
    }

    #[test]
    fn a_large_chunk_stays_away_from_parts_that_do_not_need_it() {
        assert_eq!(grouped(&[("abcd", 50_000), ("ab", 40_000)]), ["abcd", "ab"]);
    }

    #[test]
    fn a_parts_own_code_is_never_shared() {
        assert_eq!(grouped(&[("ab", 10), ("a", 10), ("b", 10)]), ["ab", "a", "b"]);
    }
}
