//! The stored form of the records, in versions 1 and 2.

use serde::{Deserialize, Serialize};

use super::book::{Book, Ledger};
use super::mode::{Mode, TOP};
use super::numbers::{Dates, Reader, Writer};
use super::totals::{Sequence, Streak};
use super::{DailyResult, Measured, Played, Ranked, Records, Totals};
use crate::play::{Counts, Day, Status};
use crate::progress::format::{self, Unreadable};

const VERSION: u32 = 2;
/// Far more than any game counts in one result.
const MOST_COUNTS: usize = 32;
const LONGEST_NAME: usize = 32;
pub(super) const STATUSES: [Status; 4] = [Status::Playing, Status::Won, Status::Lost, Status::Drawn];
const STREAKS: [Streak; 3] = [Streak::Unchanged, Streak::Extended, Streak::Broken];

#[derive(Serialize, Deserialize)]
struct Packed {
    version: u32,
    modes: Vec<String>,
    /// Since version 2, as is `known`.
    tops: Option<String>,
    books: String,
    dailies: String,
    days: String,
    known: Option<String>,
    /// The names of what is counted in `measured`. A game that counts nothing has neither.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    counted: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    measured: Option<String>,
}

impl Records {
    pub fn encode(&self) -> String {
        let mut known = Writer::default();
        known.numbers(&self.known_deals);
        let mut counted = Vec::new();
        let measured = (!self.measured.is_empty()).then(|| write_measured(&self.measured, &mut counted));
        format::encode(&Packed {
            version: VERSION,
            modes: self.modes.iter().map(|mode| mode.name.clone()).collect(),
            tops: Some(write_tops(&self.modes)),
            books: write_books(&self.books),
            dailies: write_dailies(&self.dailies),
            days: write_days(&self.days),
            known: Some(known.finish()),
            counted,
            measured,
        })
    }

    pub fn decode(text: &str) -> Result<Records, Unreadable> {
        unpack(format::decode(text, VERSION)?).ok_or(Unreadable::Damaged)
    }
}

fn unpack(packed: Packed) -> Option<Records> {
    let is_first_version = packed.version == 1;
    let mut records = Records {
        books: read_books(Reader::checked(&packed.books)?, packed.modes.len(), is_first_version)?,
        modes: packed.modes.into_iter().map(|name| Mode { name, ..Mode::default() }).collect(),
        dailies: read_dailies(Reader::checked(&packed.dailies)?, is_first_version)?,
        days: read_days(Reader::checked(&packed.days)?)?,
        ..Records::default()
    };
    if is_first_version {
        rank_from_books(&mut records);
        return Some(records);
    }
    read_tops(Reader::checked(&packed.tops?)?, &mut records.modes)?;
    let known = packed.known?;
    let mut known = Reader::checked(&known)?;
    while !known.is_at_end() {
        records.known_deals.push(known.number()?);
    }
    if let Some(measured) = packed.measured {
        records.measured = read_measured(Reader::checked(&measured)?, &packed.counted, records.modes.len())?;
    }
    Some(records)
}

/// Version 1 kept its top tens among its lines.
fn rank_from_books(records: &mut Records) {
    for played in records.books.iter().flat_map(|book| &book.results) {
        let Played { id, day, value: Some(value), lower_is_better, .. } = *played else { continue };
        // A game for points can go on from a win.
        let is_final = played.has_ended() && (lower_is_better || played.status != Status::Won);
        let ranked = Ranked { id, run: id, value, day, is_final };
        records.modes[played.mode].offer(ranked, played.assisted, lower_is_better);
    }
    if records.excess().is_none() {
        records.raise_marks();
    }
}

pub(super) fn flags(status: Status, bits: &[bool]) -> u32 {
    let status = STATUSES.iter().position(|&known| known == status).unwrap_or(0) as u32;
    bits.iter().rev().fold(0, |flags, &bit| flags * 2 + u32::from(bit)) * 4 + status
}

fn write_tops(modes: &[Mode]) -> String {
    let mut out = Writer::default();
    for mode in modes {
        out.numbers(&[mode.lower_is_better.into(), mode.most_won, mode.best_streak]);
        for top in &mode.tops {
            out.numbers(&[top.len() as u32]);
            for it in top {
                out.numbers(&[it.is_final.into(), it.value, it.id, it.run, it.day.0 as u32]);
            }
        }
    }
    out.finish()
}

fn read_tops(mut text: Reader, modes: &mut [Mode]) -> Option<()> {
    for mode in modes {
        mode.lower_is_better = text.number()? == 1;
        (mode.most_won, mode.best_streak) = (text.number()?, text.number()?);
        for top in &mut mode.tops {
            for _ in 0..text.place(TOP + 1)? {
                top.push(Ranked {
                    is_final: text.number()? == 1,
                    value: text.number()?,
                    id: text.number()?,
                    run: text.number()?,
                    day: Day(text.number()? as i32),
                });
            }
        }
    }
    text.is_at_end().then_some(())
}

fn write_books(books: &[Book]) -> String {
    let mut out = Writer::default();
    out.numbers(&[books.len() as u32]);
    for book in books {
        out.numbers(&[book.device, book.first_id, book.revision, book.ledgers.len() as u32]);
        for Ledger { mode, sums, sequence } in &book.ledgers {
            let opening = sequence.opening.map_or(0, |wins| wins.saturating_add(1));
            out.numbers(&[*mode as u32, opening, sequence.current, sequence.best, sums.played, sums.won]);
            out.wide(sums.ms);
            out.numbers(&sums.wins_by_count);
        }
        out.numbers(&[book.settled as u32, book.results.len() as u32]);
        for it in &book.results {
            let flags = flags(it.status, &[it.assisted, it.value.is_some(), it.lower_is_better]);
            let (flags, value) = (flags + 32 * it.streak as u32, it.value.unwrap_or(0));
            out.numbers(&[flags, value, it.id, it.mode as u32, it.day.0 as u32, it.count, it.ms]);
        }
    }
    out.finish()
}

fn read_books(mut text: Reader, modes: usize, is_first_version: bool) -> Option<Vec<Book>> {
    let mut books = Vec::new();
    for _ in 0..text.number()? {
        let (device, first_id, revision) = (text.number()?, text.number()?, text.number()?);
        let mut book = Book { device, first_id, revision, ..Book::default() };
        for _ in 0..text.place(modes + 1)? {
            book.ledgers.push(read_ledger(&mut text, modes)?);
        }
        book.settled = text.number()? as usize;
        for _ in 0..text.number().filter(|&count| count as usize >= book.settled)? {
            book.results.push(read_played(&mut text, modes, is_first_version)?);
        }
        books.push(book);
    }
    text.is_at_end().then_some(books)
}

fn read_ledger(text: &mut Reader, modes: usize) -> Option<Ledger> {
    let mode = text.place(modes)?;
    let sequence =
        Sequence { opening: text.number()?.checked_sub(1), current: text.number()?, best: text.number()? };
    let mut sums =
        Totals { played: text.number()?, won: text.number()?, ms: text.wide()?, ..Totals::default() };
    for wins in &mut sums.wins_by_count {
        *wins = text.number()?;
    }
    Some(Ledger { mode, sums, sequence })
}

fn read_played(text: &mut Reader, modes: usize, is_first_version: bool) -> Option<Played> {
    let flags = text.number()?;
    let status = STATUSES[flags as usize % 4];
    Some(Played {
        status,
        assisted: flags & 4 != 0,
        lower_is_better: flags & 16 != 0,
        streak: match (is_first_version, status) {
            (true, Status::Won) => Streak::Extended,
            (true, _) => Streak::Broken,
            (false, _) => *STREAKS.get(flags as usize / 32)?,
        },
        value: (flags & 8 != 0).then_some(text.number()?),
        id: text.number()?,
        mode: text.place(modes)?,
        day: Day(text.number()? as i32),
        count: text.number()?,
        ms: text.number()?,
    })
}

/// Adds to `names` those that it lacks.
fn write_measured(measured: &[Measured], names: &mut Vec<String>) -> String {
    let mut out = Writer::default();
    for it in measured {
        out.wide(it.epoch_ms);
        out.numbers(&[it.id, it.value, it.day.0 as u32, it.assisted.into(), it.mode as u32]);
        out.numbers(&[it.counts.iter().len() as u32]);
        for (name, count) in it.counts.iter() {
            let place = names.iter().position(|known| known == name).unwrap_or_else(|| {
                names.push(name.to_owned());
                names.len() - 1
            });
            out.numbers(&[place as u32, count]);
        }
    }
    out.finish()
}

fn read_measured(mut text: Reader, names: &[String], modes: usize) -> Option<Vec<Measured>> {
    let mut measured = Vec::new();
    while !text.is_at_end() {
        let mut it = Measured {
            epoch_ms: text.wide()?,
            id: text.number()?,
            value: text.number()?,
            day: Day(text.number()? as i32),
            assisted: text.number()? == 1,
            mode: text.place(modes)?,
            counts: Counts::default(),
        };
        for _ in 0..text.place(MOST_COUNTS + 1)? {
            let name = names.get(text.number()? as usize).filter(|name| name.len() <= LONGEST_NAME)?;
            it.counts = it.counts.with(name, text.number()?);
        }
        measured.push(it);
    }
    Some(measured)
}

/// Each of the last two flags is set where its value is not the usual one, which keeps most dailies short.
fn write_dailies(dailies: &[DailyResult]) -> String {
    let (mut out, mut dates) = (Writer::default(), Dates::default());
    for daily in dailies {
        let (keeps, extends) = usual_streaks(daily.status, daily.late);
        let unusual = [daily.extends_streak != extends, daily.keeps_arcade_streak != keeps];
        let flags = flags(daily.status, &[daily.assisted, daily.late, unusual[0], unusual[1]]);
        out.wide(u64::from(dates.skipped_before(daily.day)) * 64 + u64::from(flags));
        out.numbers(&[daily.score, daily.count, daily.ms]);
    }
    out.finish()
}

fn usual_streaks(status: Status, late: bool) -> (bool, bool) {
    (status.is_over() && !late, status == Status::Won && !late)
}

fn read_dailies(mut text: Reader, is_first_version: bool) -> Option<Vec<DailyResult>> {
    let (mut dailies, mut dates) = (Vec::new(), Dates::default());
    let span = if is_first_version { 16 } else { 64 };
    while !text.is_at_end() {
        let head = text.wide()?;
        let flags = head % span;
        let (status, late) = (STATUSES[(flags % 4) as usize], flags & 8 != 0);
        let (keeps, extends) = usual_streaks(status, late);
        dailies.push(DailyResult {
            day: dates.after_skipping((head / span).try_into().ok()?)?,
            status,
            assisted: flags & 4 != 0,
            late,
            extends_streak: extends != (flags & 16 != 0),
            keeps_arcade_streak: keeps != (flags & 32 != 0),
            score: text.number()?,
            count: text.number()?,
            ms: text.number()?,
        });
    }
    Some(dailies)
}

fn write_days(days: &[Day]) -> String {
    let (mut out, mut dates) = (Writer::default(), Dates::default());
    for &day in days {
        out.numbers(&[dates.skipped_before(day)]);
    }
    out.finish()
}

fn read_days(mut text: Reader) -> Option<Vec<Day>> {
    let (mut days, mut dates) = (Vec::new(), Dates::default());
    while !text.is_at_end() {
        days.push(dates.after_skipping(text.number()?)?);
    }
    Some(days)
}
