//! Sums and streaks.

use crate::play::Status;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub ms: u64,
    /// How many wins had each `Game::count` from 0 to 11.
    pub wins_by_count: [u32; 12],
}

impl Totals {
    pub(super) fn count(&mut self, status: Status, count: u32, ms: u32) {
        self.played = self.played.saturating_add(1);
        self.ms = self.ms.saturating_add(u64::from(ms));
        if status == Status::Won {
            self.won = self.won.saturating_add(1);
            if let Some(wins) = self.wins_by_count.get_mut(count as usize) {
                *wins = wins.saturating_add(1);
            }
        }
    }

    /// Adds everything but the streaks.
    pub fn add_sums(&mut self, other: &Totals) {
        self.played = self.played.saturating_add(other.played);
        self.won = self.won.saturating_add(other.won);
        self.ms = self.ms.saturating_add(other.ms);
        for (wins, more) in self.wins_by_count.iter_mut().zip(other.wins_by_count) {
            *wins = wins.saturating_add(more);
        }
    }

    pub(super) fn extend_streaks(&mut self, games: Sequence) {
        let joined = self.streak.saturating_add(games.opening.unwrap_or(games.current));
        self.best_streak = self.best_streak.max(joined).max(games.best);
        self.streak = if games.opening.is_some() { games.current } else { joined };
    }

    /// The share of games won, rounded to a whole percentage.
    pub fn win_percent(&self) -> u32 {
        ((u64::from(self.won) * 200 / u64::from(self.played.max(1))).div_ceil(2)).min(100) as u32
    }
}

/// What a game did to the streak of wins. Its first ending decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Streak {
    /// It is still open, or was won with help.
    Unchanged,
    Extended,
    Broken,
}

/// As much of a sequence of games as is needed to join its streaks to another's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sequence {
    /// The wins before the streak was first broken, once it has been.
    pub opening: Option<u32>,
    pub current: u32,
    pub best: u32,
}

impl Sequence {
    pub fn extend(&mut self, streak: Streak) {
        match streak {
            Streak::Unchanged => {}
            Streak::Extended => {
                self.current = self.current.saturating_add(1);
                self.best = self.best.max(self.current);
            }
            Streak::Broken => {
                self.opening.get_or_insert(self.current);
                self.current = 0;
            }
        }
    }
}
