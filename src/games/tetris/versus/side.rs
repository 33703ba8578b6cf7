//! One side of a match: its meter, what it has sent and taken, and the rules that both sides obey.

use super::super::rules::Tetris;
use super::super::scoring::Feat;
use super::attack::attack;
use super::meter::Meter;
use crate::play::{Rng, TICKS_PER_SECOND};

/// The rows that can rise under one piece. The rest wait for the next.
const MOST_RISING: u32 = 8;

/// Rows, for one piece or summed over a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Exchange {
    /// Struck out of its own meter.
    pub cancelled: u32,
    /// Put into the other's.
    pub sent: u32,
    /// Come up under its own stack.
    pub risen: u32,
}

impl Exchange {
    pub fn attack(self) -> u32 {
        self.cancelled + self.sent
    }

    /// In hundredths.
    pub fn attack_per_minute(self, ticks: u32) -> u32 {
        (u64::from(self.attack()) * 6000 * u64::from(TICKS_PER_SECOND) / u64::from(ticks.max(1))) as u32
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Side {
    pub meter: Meter,
    pub total: Exchange,
}

impl Side {
    pub(super) fn new(holes: Rng) -> Side {
        Side { meter: Meter::new(holes), total: Exchange::default() }
    }

    /// A piece has locked. Its attack cancels first and sends the rest, and if it cleared nothing, rows rise.
    pub(super) fn exchange(
        &mut self,
        field: &mut Tetris,
        feat: Feat,
        other: &mut Side,
        tick: u32,
    ) -> Exchange {
        let attack = attack(feat);
        let cancelled = self.meter.cancel(attack);
        let (sent, mut risen) = (attack - cancelled, 0);
        other.meter.add(sent, tick);
        while feat.lines == 0
            && let Some(batch) = self.meter.take(MOST_RISING - risen, tick)
        {
            (0..batch.rows).for_each(|_| field.raise(batch.hole));
            risen += batch.rows;
        }
        self.total.cancelled += cancelled;
        self.total.sent += sent;
        self.total.risen += risen;
        Exchange { cancelled, sent, risen }
    }
}
