//! A day's results in the fragment of a link. Each has a check of its own, so a cut loses only what it cuts.

use super::Sender;
use super::parameter::{parameter, unwrapped};
use crate::play::challenge::Challenge;
use crate::play::text::joined;
use crate::play::{Day, Entry, Status};
use crate::progress::records::numbers::{Reader, Writer};

const RESULTS: &str = "results";
const VERSION: u32 = 1;
/// In bytes. Every game's result and the longest name, all escaped once more, take half of it.
const LONGEST_FRAGMENT: usize = 2000;
/// Apps leave a last `-` or `_` out of a link, and add the punctuation of a sentence to it.
const END: &str = "z";
/// A game's number in a link is its place here, so new games go at the end.
const NUMBERED: [&str; 13] = [
    "2048",
    "bubble-2048",
    "sudoku",
    "minesweeper",
    "wordle",
    "hangman",
    "solitaire",
    "gomoku",
    "tetris",
    "snake",
    "brick-breaker",
    "flappy-bird",
    "whack-a-mole",
];
const ENDINGS: [Status; 3] = [Status::Won, Status::Lost, Status::Drawn];

const TOO_LONG: &str = "This link is too long to be a day’s results, so they were left out.";
const NEWER: &str =
    "These results come from a newer version of Freeplay. Update it, and open the link again.";
const ALL_MISSING: &str = "The link is cut or damaged, so all your friend’s results are missing.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SentDay {
    pub day: Day,
    pub sender: Sender,
    pub results: Vec<(&'static Entry, Challenge)>,
}

/// What a link gave. Both are `None` for one that has nothing to do with results.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct DayReading {
    /// With at least one result.
    pub sent: Option<SentDay>,
    /// A sentence that says what is missing, and why.
    pub fault: Option<String>,
}

impl SentDay {
    /// Relative to the site's root. The query opens the right day whatever becomes of the fragment.
    pub fn address(&self) -> String {
        let (mut named, mut parts) = (0, Vec::new());
        for &(entry, Challenge { status, value, assisted }) in &self.results {
            let ending = ENDINGS.iter().position(|&ending| ending == status);
            let Some((game, ending)) = number_of(entry).zip(ending) else { continue };
            named |= 1 << game;
            parts.push(part(&[game, ending as u32 * 2 + u32::from(assisted), value]));
        }
        let head = part(&[self.day.0 as u32, named]);
        let results = format!("{RESULTS}={VERSION}.{head}.{}.{END}", parts.join("."));
        format!("daily/?day={}#{}", self.day, joined(&[&self.sender.write(), &results], "&"))
    }

    /// With or without its `#`.
    pub fn read(fragment: &str, games: &'static [Entry]) -> DayReading {
        let refused = |why: &str| DayReading { sent: None, fault: Some(why.to_owned()) };
        if fragment.len() > LONGEST_FRAGMENT {
            return refused(TOO_LONG);
        }
        let sender = Sender::read(fragment);
        let Some(text) = parameter(fragment, RESULTS) else {
            return if sender == Sender::default() { DayReading::default() } else { refused(ALL_MISSING) };
        };
        let text = unwrapped(text);
        let mut parts = text.split('.');
        let (day, named) =
            match (parts.next().and_then(|it| it.parse().ok()), parts.next().and_then(read_head)) {
                (Some(VERSION), Some(head)) => head,
                (Some(version), _) if version > VERSION => return refused(NEWER),
                _ => return refused(ALL_MISSING),
            };
        let found = Vec::from_iter(parts.filter_map(read_result));
        let (mut results, mut missing) = (Vec::new(), Vec::new());
        for entry in games {
            let Some(number) = number_of(entry).filter(|number| named >> number & 1 == 1) else { continue };
            match found.iter().find(|(game, _)| *game == number) {
                Some(&(_, result)) => results.push((entry, result)),
                None => missing.push(entry.title),
            }
        }
        let fault = match (&results[..], &missing[..]) {
            ([], []) if named == 0 => Some(ALL_MISSING.to_owned()),
            (_, []) if named >> NUMBERED.len() > 0 => {
                Some("Some results are of games that this version of Freeplay lacks.".to_owned())
            }
            (_, []) => None,
            _ => Some(format!(
                "The link is cut or damaged, so these results are missing: {}.",
                missing.join(", ")
            )),
        };
        DayReading { sent: (!results.is_empty()).then_some(SentDay { day, sender, results }), fault }
    }
}

fn number_of(entry: &Entry) -> Option<u32> {
    NUMBERED.iter().position(|&id| id == entry.id).map(|place| place as u32)
}

fn part(numbers: &[u32]) -> String {
    let mut text = Writer::default();
    text.numbers(numbers);
    text.finish()
}

/// The day, and a bit for each game that has a result.
fn read_head(part: &str) -> Option<(Day, u32)> {
    let mut text = Reader::checked(part)?;
    let (day, named) = (Day(text.number()?.try_into().ok()?), text.number()?);
    (text.is_at_end() && day >= Day::FIRST).then_some((day, named))
}

fn read_result(part: &str) -> Option<(u32, Challenge)> {
    let mut text = Reader::checked(part)?;
    let (game, flags, value) = (text.number()?, text.place(2 * ENDINGS.len())?, text.number()?);
    text.is_at_end()
        .then_some((game, Challenge { status: ENDINGS[flags / 2], value, assisted: flags % 2 == 1 }))
}
