//! A Sprint's time at every tenth line, and how that compares with another run's.

use super::rules::Figures;
use crate::play::hundredths;

const EVERY: u32 = 10;

/// The ms at 10, 20, 30 and 40 lines, where they are known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Splits([Option<u32>; Splits::COUNT]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Split {
    pub lines: u32,
    pub ms: u32,
    /// The other run's.
    pub rival_ms: Option<u32>,
}

impl Splits {
    pub const COUNT: usize = 4;

    /// Of a run of which only the result is left.
    pub fn ending_at(ms: Option<u32>) -> Splits {
        Splits([None, None, None, ms])
    }

    /// At the end of a tick.
    pub fn note(&mut self, figures: Figures) {
        for split in self.0.iter_mut().take((figures.lines / EVERY) as usize) {
            split.get_or_insert_with(|| figures.ms());
        }
    }

    /// Those that have been reached.
    pub fn against(self, rival: Splits) -> Vec<Split> {
        let pairs = (1..).zip(self.0.into_iter().zip(rival.0));
        pairs
            .filter_map(|(place, (ms, rival_ms))| Some(Split { lines: place * EVERY, ms: ms?, rival_ms }))
            .collect()
    }

    /// As `9100 18400 - 37250`.
    pub fn write(self) -> String {
        self.0.map(|ms| ms.map_or("-".to_owned(), |ms| ms.to_string())).join(" ")
    }

    pub fn read(text: &str) -> Splits {
        let mut words = text.split_whitespace();
        Splits([(); Self::COUNT].map(|()| words.next()?.parse().ok()))
    }
}

impl Split {
    /// `None` without a rival. A tie is not behind.
    pub fn is_ahead(self) -> Option<bool> {
        Some(self.ms <= self.rival_ms?)
    }

    /// The seconds between the two, as `0.42`, and from ten up as `12.5`.
    pub fn gap(self) -> Option<String> {
        let ms = self.ms.abs_diff(self.rival_ms?);
        // One tick still shows.
        let mut text = hundredths(ms.saturating_add(5) / 10);
        text.truncate(text.len() - usize::from(text.len() > 4));
        Some(text)
    }
}
