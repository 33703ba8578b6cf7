//! How hard a puzzle is: the hardest kind of technique that it needs.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Singles.
    Easy,
    /// Locked candidates and pairs.
    Medium,
    /// Triples, quads, X-wing, swordfish, XY- and XYZ-wing.
    Hard,
    /// Colouring and chains.
    Expert,
}

impl Level {
    pub const ALL: [Level; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub fn named(name: &str) -> Option<Level> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}
