//! A link's parameters: each is checked as it comes, and together they say which game is wanted.

use super::{Purpose, Replay, Reviewed, Wanted};
use crate::play::challenge::Challenge;
use crate::play::query::{NO_SEED, is_tracker};
use crate::play::text::readings;
use crate::play::{Day, Entry, Options, Origin, Setup};

#[derive(Default)]
pub struct Parameters {
    seed: Option<u32>,
    daily: Option<Option<Day>>,
    custom: Option<String>,
    replay: Option<&'static str>,
    pub purpose: Purpose,
    resume: Option<u32>,
    dealer: Option<u32>,
    practice: bool,
    is_from_newer_dealer: bool,
    pub beat: Option<Challenge>,
    options: Options,
}

impl Parameters {
    /// The punctuation after a link lands on its last value, or on a key that has none.
    pub fn take_any_reading(
        &mut self,
        entry: &Entry,
        key: &str,
        value: &str,
        today: Day,
    ) -> Result<(), &'static str> {
        let Err(why) = self.take(entry, key, value, today) else { return Ok(()) };
        let is_taken = if value.is_empty() {
            readings(key).any(|key| key.is_empty() || self.take(entry, key, "", today).is_ok())
        } else {
            readings(value).any(|value| self.take(entry, key, value, today).is_ok())
        };
        if is_taken { Ok(()) } else { Err(why) }
    }

    fn take(&mut self, entry: &Entry, key: &str, value: &str, today: Day) -> Result<(), &'static str> {
        let trimmed = value.trim();
        match key {
            "seed" => self.seed = Some(trimmed.parse().map_err(|_| NO_SEED)?),
            "daily" if trimmed.is_empty() => self.daily = Some(None),
            "daily" => self.daily = Some(Some(check_day(trimmed, today)?)),
            "replay" => {
                let which = ["last", "best"].into_iter().find(|which| *which == trimmed);
                self.replay = Some(which.ok_or("a replay is “last” or “best”")?);
            }
            "review" if entry.has_coach => {
                let game = trimmed.parse().ok().map(Reviewed::Game);
                let which = if game.is_some() || trimmed.is_empty() { "last" } else { trimmed };
                self.take(entry, "replay", which, today)
                    .map_err(|_| "a review is of the “last” game or the “best”")?;
                self.purpose = Purpose::Review(game.unwrap_or(Reviewed::Replay));
            }
            "race" if trimmed != "best" => return Err("a race is against the “best”"),
            "race" if self.purpose == Purpose::Play => self.purpose = Purpose::RaceBest,
            "race" => {}
            "resume" => {
                self.resume = Some(trimmed.parse().map_err(|_| "a stored game is named by a number")?)
            }
            "lesson" if entry.has_course => return Err("the course has no such lesson"),
            "practice" => self.practice = true,
            "beat" => {
                self.beat = Some(Challenge::read(trimmed).ok_or("a result to beat looks like “won-4”")?)
            }
            Setup::DEALER => {
                self.dealer =
                    trimmed.parse().ok().filter(|dealer| (1..=entry.newest_dealer()).contains(dealer));
                self.is_from_newer_dealer = self.dealer.is_none();
                self.dealer.ok_or("this version of Freeplay cannot make that deal")?;
            }
            _ if entry.custom == Some(key) => self.custom = Some(value.to_owned()),
            _ => match entry.options.iter().find(|spec| spec.key == key) {
                Some(spec) => {
                    self.options.set(key, &spec.check(value).ok_or("this game has no such choice")?)
                }
                None if is_tracker(key) => {}
                None => return Err("this game has no such option"),
            },
        }
        Ok(())
    }

    pub fn wanted(self, entry: &Entry) -> Wanted {
        let options = self.options.completed(entry.options);
        let dealer = self.dealer.unwrap_or(1);
        let fixed = |origin, seed| Wanted::Fixed(Setup { origin, seed, options }.dealt_by(dealer));
        match self {
            Self { replay: Some("best"), options, .. } => Wanted::Replay(Replay::Best(options)),
            Self { replay: Some(_), .. } => Wanted::Replay(Replay::Last),
            Self { resume: Some(number), .. } => Wanted::Resume(number),
            Self { is_from_newer_dealer: true, .. } => Wanted::Own(Options::default()),
            Self { custom: Some(text), .. } => fixed(Origin::Custom(text), 0),
            Self { daily: Some(Some(day)), .. } => Wanted::Fixed(Setup::daily(entry, day)),
            Self { daily: Some(None), .. } => Wanted::Today,
            Self { seed: Some(seed), .. } => fixed(Origin::Seeded, seed),
            Self { practice: false, .. } if entry.opens_daily => Wanted::Today,
            Self { options, .. } => Wanted::Own(options),
        }
    }
}

fn check_day(text: &str, today: Day) -> Result<Day, &'static str> {
    match Day::parse(text).ok_or("a daily is a date such as 2026-03-09")? {
        day if day < Day::FIRST => Err("dailies begin on 2024-01-01"),
        day if day > today => Err("that day has not come yet"),
        day => Ok(day),
    }
}
