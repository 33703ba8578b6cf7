//! When to offer a backup. What it goes by describes this browser, so it is kept beside the device's name.

use crate::play::text::counted;
use crate::play::{Day, Options};
use crate::progress::Progress;
use crate::progress::arcade::Arcade;
use crate::progress::key::Key;
use crate::progress::store::Value;

const HOUR_MS: u64 = 3_600_000;
/// Either figure is enough for a first reminder, and for another once the last backup is `STALE_DAYS` old.
const SOME_PLAY: Play = Play { games: 25, ms: 2 * HOUR_MS };
/// Either is enough however recent the last backup is.
const MUCH_PLAY: Play = Play { games: 200, ms: 10 * HOUR_MS };
const STALE_DAYS: u32 = 30;
const PUT_OFF_DAYS: u32 = 14;

const EXPORTED: &str = "backup.day";
const SAFE_GAMES: &str = "backup.games";
const SAFE_MS: &str = "backup.ms";
const PUT_OFF: &str = "backup.later";

/// An amount of play, over all games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Play {
    pub games: u64,
    pub ms: u64,
}

/// How this browser stands with backups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Safety {
    pub exported: Option<Day>,
    /// What no backup holds.
    pub unsaved: Play,
    put_off: Option<Day>,
}

impl Play {
    pub fn of(arcade: &Arcade) -> Play {
        let totals = arcade.games.iter().map(|(_, records)| records.overall());
        totals.fold(Play::default(), |sum, it| sum.plus(Play { games: it.played.into(), ms: it.ms }))
    }

    fn plus(self, other: Play) -> Play {
        Play { games: self.games.saturating_add(other.games), ms: self.ms.saturating_add(other.ms) }
    }

    fn less(self, other: Play) -> Play {
        Play { games: self.games.saturating_sub(other.games), ms: self.ms.saturating_sub(other.ms) }
    }

    fn reaches(self, limit: Play) -> bool {
        self.games >= limit.games || self.ms >= limit.ms
    }
}

impl Safety {
    pub fn is_reminder_due(&self, today: Day) -> bool {
        // A date that is far ahead comes from a wrong clock, and must not silence it for good.
        let is_within = |day: Option<Day>, days| day.is_some_and(|day| day.0.abs_diff(today.0) < days);
        let enough = if is_within(self.exported, STALE_DAYS) { MUCH_PLAY } else { SOME_PLAY };
        self.unsaved.reaches(enough) && !is_within(self.put_off, PUT_OFF_DAYS)
    }

    /// As `Last backup: yesterday, 3 games ago.`
    pub fn in_words(&self, today: Day) -> String {
        let games = counted(self.unsaved.games, "game", "games");
        let when = self.exported.map(|day| match today.0.saturating_sub(day.0) {
            0 => "today".to_owned(),
            1 => "yesterday".to_owned(),
            _ => day.in_words(),
        });
        match (when, self.unsaved.games) {
            (None, 0) => "No backup has been made here yet.".to_owned(),
            (None, _) => {
                format!(
                    "No backup has been made here yet, and {} only in this browser.",
                    counted(self.unsaved.games, "game is", "games are")
                )
            }
            (Some(when), 0) => format!("Last backup: {when}."),
            (Some(when), _) => format!("Last backup: {when}, {games} ago."),
        }
    }
}

impl Progress {
    pub fn safety(&mut self, played: Play) -> Safety {
        let notes = self.store.choices(&Key::device());
        let [exported, put_off] = [EXPORTED, PUT_OFF].map(|name| Day::parse(notes.get(name)));
        Safety { exported, put_off, unsaved: played.less(safe_play(&notes)) }
    }

    /// `played` is what the file holds: play can go on in another tab while a share sheet is open.
    pub fn note_export(&mut self, played: Play, today: Day) {
        self.change_notes(&|notes| {
            notes.set(EXPORTED, &today.to_string());
            notes.set(PUT_OFF, "");
            set_safe_play(notes, played);
        });
    }

    pub fn put_off_backup(&mut self, today: Day) {
        self.change_notes(&|notes| notes.set(PUT_OFF, &today.to_string()));
    }

    /// What an import has added to `before` is in a backup already.
    pub(super) fn note_import(&mut self, before: Play) {
        let added = Play::of(&self.arcade()).less(before);
        if added != Play::default() {
            self.change_notes(&|notes| set_safe_play(notes, safe_play(notes).plus(added)));
        }
    }

    fn change_notes(&mut self, change: &dyn Fn(&mut Options)) {
        let mut notes = self.store.choices(&Key::device());
        change(&mut notes);
        self.store.write(&Key::device(), Value::Choices(notes));
    }
}

fn safe_play(notes: &Options) -> Play {
    let [games, ms] = [SAFE_GAMES, SAFE_MS].map(|name| notes.get(name).parse().unwrap_or(0));
    Play { games, ms }
}

fn set_safe_play(notes: &mut Options, play: Play) {
    notes.set(SAFE_GAMES, &play.games.to_string());
    notes.set(SAFE_MS, &play.ms.to_string());
}
