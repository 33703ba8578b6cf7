//! The query of a game's address, read and written. `docs/formats.md` lists the parameters.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::challenge::Challenge;
use super::text::readings;
use super::{Day, Entry, Options, Origin, Setup};

/// Longer queries are refused unread.
pub(super) const LONGEST_QUERY: usize = 8192;
pub(super) const NO_SEED: &str = "a seed is a whole number from 0 to 4294967295";
/// Parameters that mail and social sites add to any link.
const TRACKERS: [&str; 8] = ["utm_", "fbclid", "gclid", "igshid", "mc_", "msclkid", "ref", "si"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The player's own game, with the options that the link names.
    Own(Options),
    /// Whichever day it is.
    Today,
    Fixed(Setup),
    /// One of the games in progress that are stored here, by its number.
    Resume(u32),
    Replay(Replay),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replay {
    Last,
    /// Of the mode with these options.
    Best(Options),
}

/// Which game a link asks the coach to go through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reviewed {
    /// The one that it would otherwise replay.
    Replay,
    /// A stored game, by its number.
    Game(u32),
}

/// What a link asks to do with its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Or, in a replay, to watch it.
    #[default]
    Play,
    Review(Reviewed),
    RaceBest,
}

impl Default for Wanted {
    fn default() -> Self {
        Self::Own(Options::default())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub wanted: Wanted,
    /// The sender's result.
    pub beat: Option<Challenge>,
    /// A sentence for each parameter that made no sense, and was left out.
    pub notices: Vec<String>,
}

#[derive(Default)]
struct Parameters {
    seed: Option<u32>,
    daily: Option<Option<Day>>,
    custom: Option<String>,
    replay: Option<&'static str>,
    purpose: Purpose,
    resume: Option<u32>,
    dealer: Option<u32>,
    practice: bool,
    is_from_newer_dealer: bool,
    beat: Option<Challenge>,
    options: Options,
}

impl Link {
    /// Whether it asks for the player's own game and nothing else.
    pub fn is_plain(&self) -> bool {
        self.wanted == Wanted::Own(Options::default()) && self.beat.is_none() && self.notices.is_empty()
    }

    /// To this, a review is a replay, and a lesson or a race an ordinary game.
    pub fn read(entry: &Entry, query: &str, today: Day) -> Link {
        Link::read_with_purpose(entry, query, today, false).0
    }

    /// A challenge can come from a time zone in which it is already tomorrow. That daily opens if the link is
    /// such a challenge, or if one `was_sent_tomorrow`.
    pub(crate) fn read_with_purpose(
        entry: &Entry,
        query: &str,
        today: Day,
        was_sent_tomorrow: bool,
    ) -> (Link, Purpose) {
        let mut given = Parameters::default();
        let mut notices = Vec::new();
        let today = today.plus(i32::from(was_sent_tomorrow || query.contains("beat=")));
        if query.len() > LONGEST_QUERY {
            notices.push("The link is too long to read, so here is an ordinary game.".to_owned());
        } else {
            for (key, value) in parameters(query) {
                if let Err(why) = given.take_any_reading(entry, &key, &value, today) {
                    notices.push(left_out(&key, &value, why));
                }
            }
        }
        let purpose = given.purpose;
        (Link { beat: given.beat.take(), wanted: given.wanted(entry), notices }, purpose)
    }
}

/// Keys in lower case, with their values.
pub(super) fn parameters(query: &str) -> impl Iterator<Item = (String, String)> {
    query.trim_start_matches('?').split('&').filter(|part| !part.is_empty()).map(|part| {
        let (key, value) = part.split_once('=').unwrap_or((part, ""));
        // Pasting a link out of HTML leaves `&amp;` between its parameters.
        (unescape(key).trim().trim_start_matches("amp;").to_ascii_lowercase(), unescape(value))
    })
}

pub(super) fn left_out(key: &str, value: &str, why: &str) -> String {
    let shown: String = format!("{key}={value}").trim_end_matches('=').chars().take(40).collect();
    format!("The link’s “{shown}” was left out: {why}.")
}

impl Parameters {
    /// The punctuation after a link lands on its last value, or on a key that has none.
    fn take_any_reading(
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
                None => return Err("this game has no such parameter"),
            },
        }
        Ok(())
    }

    fn wanted(self, entry: &Entry) -> Wanted {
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

pub(super) fn is_tracker(key: &str) -> bool {
    TRACKERS.iter().any(|name| key == *name || (name.ends_with('_') && key.starts_with(name)))
}

fn check_day(text: &str, today: Day) -> Result<Day, &'static str> {
    match Day::parse(text).ok_or("a daily is a date such as 2026-03-09")? {
        day if day < Day::FIRST => Err("dailies begin on 2024-01-01"),
        day if day > today => Err("that day has not come yet"),
        day => Ok(day),
    }
}

impl Setup {
    /// The query, without its `?`, that deals this game to anyone.
    pub fn query(&self, entry: &Entry) -> String {
        let mut query = match &self.origin {
            Origin::Daily(day) => format!("daily={day}"),
            Origin::Custom(text) => format!("{}={}", entry.custom.unwrap_or_default(), escape(text)),
            Origin::Own | Origin::Seeded => format!("seed={}", self.seed),
        };
        for spec in entry.options.iter().filter(|_| self.day().is_none()) {
            if let Some(value) = self.options.find(spec.key).filter(|value| *value != spec.default) {
                query += &format!("&{}={}", spec.key, escape(value));
            }
        }
        if self.dealer() > 1 {
            query += &format!("&{}={}", Setup::DEALER, self.dealer());
        }
        query
    }

    /// `query` as an address relative to the site's root.
    pub fn address(&self, entry: &Entry) -> String {
        format!("{}/?{}", entry.id, self.query(entry))
    }
}

pub(super) fn escape(text: &str) -> String {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~').remove(b',');
    utf8_percent_encode(text, ESCAPED).to_string()
}

fn unescape(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::testing::damaged;
    use crate::play::{OptionSpec, Rng};

    const TODAY: Day = Day(20_521);
    const GAME: Entry = Entry {
        id: "game",
        options: &[OptionSpec::one_of("level", "Level", &[("easy", "Easy"), ("hard", "Hard")])],
        daily: &[("level", "hard")],
        custom: Some("puzzle"),
        ..Entry::PLAIN
    };

    fn fixed(origin: Origin, seed: u32, level: &str) -> Wanted {
        Wanted::Fixed(Setup { origin, seed, options: Options::from_pairs(&[("level", level)]) })
    }

    #[test]
    fn links_that_make_sense() {
        for (query, wanted) in [
            ("", Wanted::Own(Options::default())),
            ("?level=hard", Wanted::Own(Options::from_pairs(&[("level", "hard")]))),
            ("seed=0", fixed(Origin::Seeded, 0, "easy")),
            ("seed=4294967295&level=hard&v=1", fixed(Origin::Seeded, u32::MAX, "hard")),
            ("Seed=%207+&amp;LEVEL=Hard&utm_source=x&fbclid=1&", fixed(Origin::Seeded, 7, "hard")),
            ("daily", Wanted::Today),
            ("daily=2026-03-09&level=easy", fixed(Origin::Daily(TODAY), TODAY.seed_for("game"), "hard")),
            ("puzzle=1%0A%C3%A9%", fixed(Origin::Custom("1\né%".into()), 0, "easy")),
            ("replay=best", Wanted::Replay(Replay::Best(Options::default()))),
            ("resume=77", Wanted::Resume(77)),
        ] {
            assert_eq!(
                Link::read(&GAME, query, TODAY),
                Link { wanted, beat: None, notices: vec![] },
                "{query}"
            );
        }
    }

    #[test]
    fn a_link_that_ends_a_sentence_opens_the_same_game() {
        for query in [
            "?",
            "seed=5",
            "seed=5&level=hard",
            "daily",
            "daily=2026-03-09",
            "seed=5&beat=won-4",
            "seed=5&v=1",
        ] {
            for ending in
                [".", ")", ").", ",", "!!", "?", "...", "%22", "%3E", "]", "**", "%E2%80%9D.", "%E3%80%82"]
            {
                let ended = format!("{query}{ending}");
                assert_eq!(Link::read(&GAME, &ended, TODAY), Link::read(&GAME, query, TODAY), "{ended}");
            }
        }
        let puzzle = Link::read(&GAME, "puzzle=1..", TODAY).wanted;
        assert_eq!(puzzle, fixed(Origin::Custom("1..".into()), 0, "easy"));
    }

    #[test]
    fn a_review_names_a_replay_or_a_stored_game() {
        const COACHED: Entry = Entry { has_coach: true, ..GAME };
        let hard = Replay::Best(Options::from_pairs(&[("level", "hard")]));
        for (query, replay, review) in [
            ("review=last", Replay::Last, Reviewed::Replay),
            ("review=best&level=hard", hard, Reviewed::Replay),
            ("review=77", Replay::Last, Reviewed::Game(77)),
        ] {
            let link = Link { wanted: Wanted::Replay(replay), ..Link::default() };
            assert_eq!(
                Link::read_with_purpose(&COACHED, query, TODAY, false),
                (link, Purpose::Review(review))
            );
            assert_eq!(Link::read(&GAME, query, TODAY).notices.len(), 1);
        }
        let (link, review) = Link::read_with_purpose(&COACHED, "review=all", TODAY, false);
        assert_eq!((link.wanted, link.notices.len(), review), (Wanted::default(), 1, Purpose::Play));
    }

    #[test]
    fn a_race_names_a_mode_or_a_deal() {
        let hard = Wanted::Own(Options::from_pairs(&[("level", "hard")]));
        for (query, wanted) in
            [("race=best&level=hard", hard), ("seed=7&race=best.", fixed(Origin::Seeded, 7, "easy"))]
        {
            let link = Link { wanted, ..Link::default() };
            assert_eq!(Link::read_with_purpose(&GAME, query, TODAY, false), (link, Purpose::RaceBest));
        }
    }

    #[test]
    fn a_second_dealer_deals_beside_the_first() {
        const TWO_DEALERS: Entry = Entry { later_dealers: &[TODAY], ..GAME };
        for (query, dealer, written) in [
            ("seed=7", 1, "seed=7"),
            ("seed=7&v=1", 1, "seed=7"),
            ("v=2&level=hard&seed=7", 2, "seed=7&level=hard&v=2"),
            ("daily=2026-03-08&v=2", 1, "daily=2026-03-08"),
            ("daily=2026-03-09", 2, "daily=2026-03-09&v=2"),
        ] {
            let Wanted::Fixed(setup) = Link::read(&TWO_DEALERS, query, TODAY).wanted else {
                panic!("{query}")
            };
            assert_eq!((setup.dealer(), setup.query(&TWO_DEALERS).as_str()), (dealer, written));
        }
        assert_eq!(Setup::fresh(&TWO_DEALERS, Origin::Own, 7, &Options::default()).dealer(), 2);
        assert!(Link::read(&TWO_DEALERS, "seed=7&v=3", TODAY).notices[0].contains("cannot make that deal"));
    }

    #[test]
    fn a_challenge_opens_the_daily_of_a_friend_who_is_a_day_ahead() {
        let link = Link::read(&GAME, "daily=2026-03-10&beat=won-4", TODAY);
        assert_eq!(link.wanted, Wanted::Fixed(Setup::daily(&GAME, TODAY.plus(1))));
        assert_eq!(link.beat.map(|challenge| challenge.value), Some(4));
        assert_eq!(Link::read(&GAME, "daily=2026-03-11&beat=won-4", TODAY).notices.len(), 1);
    }

    #[test]
    fn nonsense_is_named_and_gives_an_ordinary_game() {
        for query in [
            "seed=-1",
            "seed=4294967296",
            "seed=1.5",
            "seed",
            "daily=2026-02-30",
            "daily=2023-12-31",
            "daily=2026-03-10",
            "level=brutal",
            "colour=red",
            "replay=all",
            "beat=lots",
            "race=worst",
            "v=2",
        ] {
            let link = Link::read(&GAME, query, TODAY);
            assert_eq!(link.wanted, Wanted::Own(Options::default()));
            assert!(matches!(&link.notices[..], [notice] if notice.contains(query)), "{link:?}");
        }
        assert!(Link::read(&GAME, &"a&".repeat(5000), TODAY).notices[0].contains("too long"));
    }

    #[test]
    fn whatever_a_damaged_link_opens_has_a_link_of_its_own() {
        let mut rng = Rng::new(1);
        for query in
            ["seed=12345&level=hard", "daily=2025-11-30", "puzzle=a%20b%C3%A9&level=hard"].repeat(300)
        {
            if let Wanted::Fixed(setup) = Link::read(&GAME, &damaged(query, &mut rng), TODAY).wanted {
                assert_eq!(Link::read(&GAME, &setup.query(&GAME), TODAY).wanted, Wanted::Fixed(setup));
            }
        }
    }
}
