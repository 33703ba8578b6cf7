//! The stored form of the months.

use serde::{Deserialize, Serialize};

use super::{Closed, MOST_GAMES, MOST_SUMMARIES, Median, Mode, Month, Months, Noted, Summary};
use crate::play::Day;
use crate::progress::format::{self, Unreadable};
use crate::progress::records::numbers::{Reader, Writer};
use crate::progress::records::packed::{STATUSES, flags};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Packed {
    version: u32,
    modes: Vec<String>,
    numbers: String,
}

impl Months {
    pub fn encode(&self) -> String {
        let mut out = Writer::default();
        for mode in &self.modes {
            out.wide(mode.missed_until.map_or(0, |day| u64::from(day.0 as u32) + 1));
        }
        out.numbers(&[self.games.len() as u32]);
        let mut last_id = 0;
        for it in &self.games {
            let flags =
                flags(it.status, &[it.assisted, it.value.is_some(), it.lower_is_better, it.is_given_up]);
            let rise = it.id - std::mem::replace(&mut last_id, it.id);
            out.numbers(&[flags, it.value.unwrap_or(0), rise, it.mode as u32, it.day.0 as u32, it.turn]);
        }
        out.numbers(&[self.closed.len() as u32]);
        for Closed { month, mode, summary } in &self.closed {
            out.numbers(&[month.0 as u32, *mode as u32, summary.games, summary.assisted, summary.results]);
            out.wide(summary.median.map_or(0, |median| median.0));
        }
        let modes = self.modes.iter().map(|mode| mode.name.clone()).collect();
        format::encode(&Packed { version: VERSION, modes, numbers: out.finish() })
    }

    pub fn decode(text: &str) -> Result<Months, Unreadable> {
        unpack(format::decode(text, VERSION)?).ok_or(Unreadable::Damaged)
    }
}

fn unpack(packed: Packed) -> Option<Months> {
    let (mut text, mut months) = (Reader::checked(&packed.numbers)?, Months::default());
    for name in packed.modes {
        let missed_until = text.wide()?.checked_sub(1).map(|day| Day(day as i32));
        months.modes.push(Mode { name, missed_until });
    }
    for _ in 0..text.place(MOST_GAMES + 1)? {
        let last_id = months.games.last().map(|game| game.id);
        months.games.push(read_game(&mut text, last_id, months.modes.len())?);
    }
    for _ in 0..text.place(MOST_SUMMARIES + 1)? {
        let (month, mode) = (Month(text.number()? as i32), text.place(months.modes.len())?);
        let (games, assisted, results) = (text.number()?, text.number()?, text.number()?);
        let median = Median(text.wide().filter(|twice| twice / 2 <= u32::MAX.into())?);
        let summary = Summary { games, assisted, results, median: (results > 0).then_some(median) };
        months.close(Closed { month, mode, summary });
    }
    text.is_at_end().then_some(months)
}

fn read_game(text: &mut Reader, last_id: Option<u32>, modes: usize) -> Option<Noted> {
    let flags = text.number()?;
    Some(Noted {
        status: STATUSES[flags as usize % 4],
        assisted: flags & 4 != 0,
        lower_is_better: flags & 16 != 0,
        is_given_up: flags & 32 != 0,
        value: (flags & 8 != 0).then_some(text.number()?),
        id: last_id.unwrap_or(0).checked_add(text.number()?).filter(|&id| Some(id) != last_id)?,
        mode: text.place(modes)?,
        day: Day(text.number()? as i32),
        turn: text.number()?,
    })
}
