//! The result of one game, as a driver hands it to the records.

use super::text::counted;
use super::{Day, Status};

/// What makes one result better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    HighScore,
    /// Only wins rank.
    FastestWin,
    /// Only wins rank, by `Game::count`, whose unit is given as `(singular, plural)`.
    Fewest(&'static str, &'static str),
    /// Counted but never ranked, as when two players share a device.
    Unranked,
    /// By the score, which is the dollars won back. A player reads it less the stake, so it can be negative.
    Winnings {
        stake: u32,
    },
}

impl Ranking {
    /// The winning guess counts, so the fewest is one.
    pub(crate) const GUESSES: Ranking = Ranking::Fewest("guess", "guesses");
    /// Those that make five in a row.
    pub(crate) const STONES: Ranking = Ranking::Fewest("stone", "stones");

    /// Whether the higher score is the better result, however the game ended.
    pub fn is_by_score(self) -> bool {
        matches!(self, Self::HighScore | Self::Winnings { .. })
    }

    /// A score as a player reads it.
    pub fn net(self, score: u32) -> i64 {
        i64::from(score) - if let Self::Winnings { stake } = self { stake.into() } else { 0 }
    }

    /// A ranked value as a player reads it.
    pub fn text(self, value: u32) -> String {
        Scale::from(self).text(value)
    }
}

/// A ranking, and how finely its times are shown and compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub ranking: Ranking,
    pub(super) in_hundredths: bool,
    /// Whether every win has the same score, which nothing beats.
    pub(super) wins_score_alike: bool,
}

impl From<Ranking> for Scale {
    fn from(ranking: Ranking) -> Scale {
        Scale { ranking, in_hundredths: false, wins_score_alike: false }
    }
}

impl Scale {
    /// A ranked value as a player reads it.
    pub fn text(self, value: u32) -> String {
        match self.ranking {
            Ranking::FastestWin => clock_text(value) + &self.fraction(value),
            Ranking::Fewest(one, many) => counted(value, one, many),
            Ranking::HighScore | Ranking::Unranked => value.to_string(),
            Ranking::Winnings { .. } => dollars(self.ranking.net(value)),
        }
    }

    /// What follows the seconds, as `.4` or `.45`.
    pub(super) fn fraction(self, ms: u32) -> String {
        if self.in_hundredths { format!(".{:02}", ms % 1000 / 10) } else { format!(".{}", ms % 1000 / 100) }
    }

    /// A time without the part that does not show.
    pub(crate) fn as_shown(self, ms: u32) -> u32 {
        ms - ms % if self.in_hundredths { 10 } else { 100 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Outcomes with the same id are of one game, which counts once as played.
    pub id: u32,
    /// See `Entry::mode`.
    pub mode: String,
    /// The date of the puzzle, if it is a daily.
    pub daily: Option<Day>,
    /// The player's date at the game's first move in this sitting. A daily counts towards a streak
    /// only if this is not after its own date.
    pub day: Day,
    /// `Playing` for a game that was left or given up.
    pub status: Status,
    pub score: u32,
    pub count: u32,
    pub ms: u32,
    pub assisted: bool,
}

impl Outcome {
    /// The number that `ranking` compares, if this result ranks at all.
    pub fn value(&self, ranking: Ranking) -> Option<u32> {
        let won = self.status == Status::Won;
        match ranking {
            Ranking::HighScore | Ranking::Winnings { .. } => Some(self.score),
            Ranking::FastestWin => won.then_some(self.ms),
            Ranking::Fewest(..) => won.then_some(self.count),
            Ranking::Unranked => None,
        }
    }
}

/// As `$8` or `−$52`.
pub fn dollars(sum: i64) -> String {
    format!("{}${}", if sum < 0 { "−" } else { "" }, sum.unsigned_abs())
}

/// 205 as `2.05`.
pub fn hundredths(value: u32) -> String {
    format!("{}.{:02}", value / 100, value % 100)
}

/// As `4:07` or `1:04:07`.
pub fn clock_text(ms: u32) -> String {
    let seconds = ms / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
