//! The stored form of the records: lists of numbers, packed as text.
//!
//! As JSON objects, ten years of dailies would not fit in a browser's storage.

use super::book::{Book, Ledger};
use super::totals::Run;
use super::{DailyResult, Played, Records, Totals};
use crate::play::json::{self, Json, Object, ObjectText};
use crate::play::stored::Stored;
use crate::play::{Day, Status};

const STATUSES: [Status; 4] = [Status::Playing, Status::Won, Status::Lost, Status::Drawn];

/// Five bits a character, lowest first. The second half of the alphabet says that more follow.
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

// Far above what trimming leaves, and low enough that a made-up file cannot hang the page.
const MOST_MODES: usize = 200;
const MOST_BOOKS: u32 = 500;
const MOST_RESULTS: usize = 4000;
const MOST_DAYS: usize = 40_000;

impl Stored for Records {
    const VERSION: u32 = 1;

    fn write(&self, fields: &mut ObjectText) {
        let modes = self.modes();
        fields
            .put("modes", &json::list(&Vec::from_iter(modes.iter().map(|mode| json::quoted(mode)))))
            .text("books", &write_books(&self.books, &modes))
            .text("dailies", &write_dailies(&self.dailies))
            .text("days", &write_days(&self.days));
    }

    fn read(fields: &Object<'_>) -> Option<Self> {
        let modes = fields.get("modes")?.list(MOST_MODES)?;
        let modes: Vec<String> = modes.into_iter().map(Json::text).collect::<Option<_>>()?;
        let records = Records {
            books: read_books(Reader::checked(&fields.text("books")?)?, &modes)?,
            dailies: read_dailies(Reader::checked(&fields.text("dailies")?)?)?,
            days: read_days(Reader::checked(&fields.text("days")?)?)?,
        };
        (records.results().count() <= MOST_RESULTS).then_some(records)
    }
}

#[derive(Default)]
struct Writer(String);

impl Writer {
    fn wide(&mut self, mut number: u64) {
        while number >= 32 {
            self.0.push(char::from(ALPHABET[32 + (number % 32) as usize]));
            number /= 32;
        }
        self.0.push(char::from(ALPHABET[number as usize]));
    }

    fn numbers(&mut self, numbers: &[u32]) {
        for &number in numbers {
            self.wide(u64::from(number));
        }
    }

    fn finish(mut self) -> String {
        let check = check_characters(self.0.as_bytes());
        self.0.extend(check.map(char::from));
        self.0
    }
}

/// Nearly any text is a list of numbers, so only a check shows that a character has changed.
fn check_characters(text: &[u8]) -> [u8; 3] {
    let sum = text.iter().fold(1, |sum, &byte| (sum * 131 + usize::from(byte)) % 262_139);
    [ALPHABET[sum % 64], ALPHABET[sum / 64 % 64], ALPHABET[sum / 4096]]
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn checked(text: &'a str) -> Option<Self> {
        let (numbers, check) = text.as_bytes().split_last_chunk()?;
        (check_characters(numbers) == *check).then_some(Reader(numbers))
    }

    fn wide(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(5) {
            let digit = match *self.0.split_off_first()? {
                byte @ b'A'..=b'Z' => byte - b'A',
                byte @ b'a'..=b'z' => byte - b'a' + 26,
                byte @ b'0'..=b'9' => byte - b'0' + 52,
                b'-' => 62,
                b'_' => 63,
                _ => return None,
            };
            number |= u64::from(digit % 32) << shift;
            if digit < 32 {
                return Some(number);
            }
        }
        None
    }

    fn number(&mut self) -> Option<u32> {
        self.wide()?.try_into().ok()
    }

    fn mode(&mut self, modes: &[String]) -> Option<String> {
        modes.get(self.number()? as usize).cloned()
    }
}

fn flags(status: Status, bits: &[bool]) -> u32 {
    let status = STATUSES.iter().position(|&known| known == status).unwrap_or(0) as u32;
    bits.iter().rev().fold(0, |flags, &bit| flags * 2 + u32::from(bit)) * 4 + status
}

fn write_books(books: &[Book], modes: &[&str]) -> String {
    let place = |mode: &str| modes.iter().position(|&known| known == mode).unwrap_or(0) as u32;
    let mut out = Writer::default();
    out.numbers(&[books.len() as u32]);
    for book in books {
        out.numbers(&[book.device, book.first_id, book.revision, book.ledgers.len() as u32]);
        for Ledger { mode, sums, run } in &book.ledgers {
            let opening = run.opening.map_or(0, |wins| wins.saturating_add(1));
            out.numbers(&[place(mode), opening, run.current, run.best, sums.played, sums.won]);
            out.wide(sums.ms);
            out.numbers(&sums.wins_by_count);
        }
        out.numbers(&[book.settled as u32, book.results.len() as u32]);
        for it in &book.results {
            let flags = flags(it.status, &[it.assisted, it.value.is_some(), it.lower_is_better]);
            let value = it.value.unwrap_or(0);
            out.numbers(&[flags, value, it.id, place(&it.mode), it.day.0 as u32, it.count, it.ms]);
        }
    }
    out.finish()
}

fn read_books(mut text: Reader, modes: &[String]) -> Option<Vec<Book>> {
    let mut books = Vec::new();
    for _ in 0..text.number().filter(|&count| count <= MOST_BOOKS)? {
        let (device, first_id, revision) = (text.number()?, text.number()?, text.number()?);
        let mut book = Book { device, first_id, revision, ..Book::default() };
        for _ in 0..text.number().filter(|&count| count as usize <= modes.len())? {
            book.ledgers.push(read_ledger(&mut text, modes)?);
        }
        book.settled = text.number()? as usize;
        for _ in
            0..text.number().filter(|&count| (book.settled..=MOST_RESULTS).contains(&(count as usize)))?
        {
            book.results.push(read_played(&mut text, modes)?);
        }
        books.push(book);
    }
    text.0.is_empty().then_some(books)
}

fn read_ledger(text: &mut Reader, modes: &[String]) -> Option<Ledger> {
    let mode = text.mode(modes)?;
    let run = Run { opening: text.number()?.checked_sub(1), current: text.number()?, best: text.number()? };
    let mut sums =
        Totals { played: text.number()?, won: text.number()?, ms: text.wide()?, ..Totals::default() };
    for wins in &mut sums.wins_by_count {
        *wins = text.number()?;
    }
    Some(Ledger { mode, sums, run })
}

fn read_played(text: &mut Reader, modes: &[String]) -> Option<Played> {
    let flags = text.number()?;
    Some(Played {
        status: STATUSES[flags as usize % 4],
        assisted: flags & 4 != 0,
        lower_is_better: flags & 16 != 0,
        value: (flags & 8 != 0).then_some(text.number()?),
        id: text.number()?,
        mode: text.mode(modes)?,
        day: Day(text.number()? as i32),
        count: text.number()?,
        ms: text.number()?,
    })
}

/// Dates are stored as the number of days skipped since the one before, the first since 1970-01-01.
#[derive(Default)]
struct Dates(Option<Day>);

impl Dates {
    fn skipped_before(&mut self, day: Day) -> u32 {
        let next = self.0.replace(day).map_or(0, |last| last.0.wrapping_add(1));
        day.0.wrapping_sub(next) as u32
    }

    fn after_skipping(&mut self, skipped: u32) -> Option<Day> {
        let day = match self.0 {
            Some(last) => last.0.checked_add(1)?.checked_add_unsigned(skipped)?,
            None => skipped as i32,
        };
        self.0 = Some(Day(day));
        self.0
    }
}

fn write_dailies(dailies: &[DailyResult]) -> String {
    let (mut out, mut dates) = (Writer::default(), Dates::default());
    for daily in dailies {
        let flags = flags(daily.status, &[daily.assisted, daily.late]);
        out.wide(u64::from(dates.skipped_before(daily.day)) * 16 + u64::from(flags));
        out.numbers(&[daily.score, daily.count, daily.ms]);
    }
    out.finish()
}

fn read_dailies(mut text: Reader) -> Option<Vec<DailyResult>> {
    let (mut dailies, mut dates) = (Vec::new(), Dates::default());
    while !text.0.is_empty() && dailies.len() < MOST_DAYS {
        let head = text.wide()?;
        dailies.push(DailyResult {
            day: dates.after_skipping((head / 16).try_into().ok()?)?,
            status: STATUSES[(head % 4) as usize],
            assisted: head & 4 != 0,
            late: head & 8 != 0,
            score: text.number()?,
            count: text.number()?,
            ms: text.number()?,
        });
    }
    text.0.is_empty().then_some(dailies)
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
    while !text.0.is_empty() && days.len() < MOST_DAYS {
        days.push(dates.after_skipping(text.number()?)?);
    }
    text.0.is_empty().then_some(days)
}
