//! The records of all the games together: the arcade's streak, its calendar and a day's summary.

use super::records::{DailyResult, Records, day_streaks};
use crate::play::challenge::Challenge;
use crate::play::text::{counted, noting_help};
use crate::play::{Day, Entry, Ranking, Scale, Status};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arcade {
    pub games: Vec<(&'static Entry, Records)>,
}

/// How many dailies of a day are finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// Of the player's set.
    pub done: usize,
    pub in_set: usize,
    /// Outside the set.
    pub others: usize,
}

impl Count {
    pub fn is_complete(self) -> bool {
        self.done == self.in_set
    }
}

/// What a day did for the arcade's streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayMark {
    Unplayed,
    Kept,
    /// Its dailies were all finished after their date.
    Late,
    /// Its dailies were played ahead of their date, and wait for it.
    Early,
}

impl Arcade {
    /// The current and the longest run of days on which some daily was finished on its date.
    pub fn streaks(&self, today: Day) -> (u32, u32) {
        let mut days = Vec::new();
        for (_, records) in &self.games {
            let kept = records.dailies().iter().filter(|it| it.keeps_arcade_streak).map(|it| it.day);
            days.extend(kept.filter(|&day| records.has_come(day, today)));
        }
        days.sort_unstable();
        days.dedup();
        day_streaks(&days, today, |_| true)
    }

    /// The finished dailies of a date.
    pub fn finished(&self, day: Day) -> Vec<(&'static Entry, DailyResult)> {
        self.games
            .iter()
            .filter_map(|(entry, records)| Some((*entry, records.finished_daily(day)?)))
            .collect()
    }

    pub fn records(&self, entry: &Entry) -> Option<&Records> {
        self.games.iter().find(|(game, _)| *game == entry).map(|(_, records)| records)
    }

    pub fn result(&self, entry: &Entry, day: Day) -> Option<DailyResult> {
        self.records(entry)?.finished_daily(day)
    }

    pub fn count(&self, set: &[&Entry], day: Day) -> Count {
        let finished = self.finished(day);
        let done = finished.iter().filter(|(entry, _)| set.contains(entry)).count();
        Count { done, in_set: set.len(), others: finished.len() - done }
    }

    pub fn mark(&self, day: Day, today: Day) -> DayMark {
        let on_time = |records: &&Records| records.daily(day).is_some_and(|daily| daily.keeps_arcade_streak);
        let keepers = Vec::from_iter(self.games.iter().map(|(_, records)| records).filter(on_time));
        match keepers[..] {
            [] if self.finished(day).is_empty() => DayMark::Unplayed,
            [] => DayMark::Late,
            _ if keepers.iter().any(|records| records.has_come(day, today)) => DayMark::Kept,
            _ => DayMark::Early,
        }
    }

    /// How many different games were played on a date.
    pub fn games_played(&self, day: Day) -> usize {
        self.games.iter().filter(|(_, records)| records.days().binary_search(&day).is_ok()).count()
    }

    /// A day's results without spoilers, and without the link that follows them.
    pub fn share_text(&self, set: &[&Entry], day: Day, today: Day) -> String {
        let (finished, Count { done, in_set, others }) = (self.finished(day), self.count(set, day));
        let mut text =
            format!("Freeplay, {}\n{done} of {}", day.in_words(), counted(in_set, "daily", "dailies"));
        if others > 0 {
            text.push_str(&format!(" and {others} more"));
        }
        if let (streak @ 2.., _) = self.streaks(today)
            && day == today
        {
            text.push_str(&format!(", {streak} days in a row"));
        }
        for (entry, daily) in finished {
            let mark = if is_success(entry, &daily) { '🟩' } else { '⬜' };
            let result = noting_help(daily_text(entry, &daily), daily.assisted);
            text.push_str(&format!("\n{mark} {}: {result}", entry.title));
        }
        text
    }
}

fn daily_ranking(entry: &Entry) -> Ranking {
    (entry.ranking)(&entry.daily_options())
}

/// A game that is played for points ends in a loss however well it went, so there any score is one.
pub fn is_success(entry: &Entry, daily: &DailyResult) -> bool {
    let has_scored = daily_ranking(entry).net(daily.score) > 0;
    if daily_ranking(entry).is_by_score() { has_scored } else { daily.status == Status::Won }
}

pub fn daily_scale(entry: &Entry) -> Scale {
    entry.scale(daily_ranking(entry))
}

/// As it is sent and compared.
pub fn daily_result(entry: &Entry, daily: &DailyResult) -> Option<Challenge> {
    Challenge::of(&daily.outcome(), daily_ranking(entry))
}

/// A finished daily's result, as `4 guesses`, `1280 points` or `No win`.
pub fn daily_text(entry: &Entry, daily: &DailyResult) -> String {
    let value = daily.outcome().value(daily_ranking(entry)).unwrap_or(0);
    result_text(entry, &Challenge { status: daily.status, value, assisted: daily.assisted })
}

/// The same, of a result that was received.
pub fn result_text(entry: &Entry, result: &Challenge) -> String {
    match (daily_ranking(entry), result.status) {
        (Ranking::HighScore, _) => counted(result.value, "point", "points"),
        (Ranking::Unranked, Status::Won) => "Won".to_owned(),
        _ => result.text(daily_scale(entry)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Outcome;
    use crate::progress::testing::report;

    const TODAY: Day = Day(20_521);
    const GAMES: [&Entry; 3] = [
        &Entry { id: "snake", title: "Snake", ..Entry::PLAIN },
        &Entry {
            id: "wordle",
            title: "Wordle",
            ranking: |_| Ranking::Fewest("guess", "guesses"),
            ..Entry::PLAIN
        },
        &Entry { id: "sudoku", title: "Sudoku", ranking: |_| Ranking::FastestWin, ..Entry::PLAIN },
    ];

    /// From `(game, status, date, date played)`, with dates counted from today.
    fn arcade(dailies: &[(usize, Status, i32, i32)]) -> Arcade {
        let mut arcade = Arcade { games: GAMES.map(|entry| (entry, Records::default())).to_vec() };
        for (id, &(game, status, date, played)) in (1..).zip(dailies) {
            let (daily, day, mode) = (Some(TODAY.plus(date)), TODAY.plus(played), String::new());
            let outcome =
                Outcome { id, mode, daily, day, status, score: 120, count: 4, ms: 5000, assisted: game == 2 };
            arcade.games[game].1.add(&report(&outcome, daily_ranking(GAMES[game])), 1);
        }
        arcade
    }

    #[test]
    fn any_daily_finished_on_its_date_carries_the_streak() {
        use Status::*;
        let mixed = arcade(&[(0, Lost, -2, -2), (1, Won, -1, -1), (2, Won, -1, -1), (1, Lost, 0, 0)]);
        assert_eq!(mixed.streaks(TODAY), (3, 3));
        assert_eq!(mixed.streaks(TODAY.plus(1)), (3, 3));
        assert_eq!(mixed.streaks(TODAY.plus(2)), (0, 3));
        assert_eq!(mixed.games_played(TODAY.plus(-1)), 2);

        let broken = arcade(&[(0, Lost, -2, -2), (1, Playing, -1, -1), (2, Won, -1, 0), (1, Won, 0, 0)]);
        assert_eq!(broken.streaks(TODAY), (1, 1));
    }

    #[test]
    fn tomorrows_daily_waits_for_its_date() {
        use Status::*;
        let streaks = |arcade: &Arcade, days_on| {
            let (today, wordle) = (TODAY.plus(days_on), &arcade.games[1].1);
            let of_game = wordle.daily_totals(today);
            assert_eq!(arcade.streaks(today), (of_game.streak, of_game.best_streak));
            arcade.streaks(today)
        };
        let alone = arcade(&[(1, Won, 1, 0)]);
        assert_eq!([0, 1, 2, 3].map(|days| streaks(&alone, days)), [(0, 0), (1, 1), (1, 1), (0, 1)]);
        assert_eq!((alone.finished(TODAY.plus(1)).len(), alone.games[1].1.daily_totals(TODAY).won), (1, 1));

        let in_a_row = arcade(&[(1, Won, -1, -1), (1, Won, 0, 0), (1, Won, 1, 0)]);
        assert_eq!([0, 1].map(|days| streaks(&in_a_row, days)), [(2, 2), (3, 3)]);
        let today_skipped = arcade(&[(1, Won, -2, -2), (1, Won, -1, -1), (1, Won, 1, 0)]);
        assert_eq!([0, 1].map(|days| streaks(&today_skipped, days)), [(2, 2), (1, 2)]);
        let journey_west = arcade(&[(1, Won, 0, 0), (1, Won, 1, 1)]);
        assert_eq!(streaks(&journey_west, 0), (2, 2));
    }

    #[test]
    fn a_days_mark_says_what_it_did_for_the_streak() {
        use {DayMark::*, Status::*};
        let arcade = arcade(&[
            (0, Lost, -3, 0),
            (0, Lost, -2, 0),
            (1, Lost, -2, -2),
            (1, Playing, -1, -1),
            (1, Won, 1, 0),
        ]);
        let marks = [-3, -2, -1, 0, 1].map(|days| arcade.mark(TODAY.plus(days), TODAY));
        assert_eq!(marks, [Late, Kept, Unplayed, Unplayed, Early]);
        assert_eq!(arcade.mark(TODAY.plus(1), TODAY.plus(1)), Kept);
    }

    #[test]
    fn a_score_of_nothing_is_no_success() {
        let mut daily = arcade(&[(0, Status::Lost, 0, 0)]).finished(TODAY)[0].1;
        assert!(is_success(GAMES[0], &daily));
        daily.score = 0;
        assert!(!is_success(GAMES[0], &daily));
    }

    #[test]
    fn a_day_is_shared_as_one_line_a_game() {
        use Status::*;
        let arcade = arcade(&[(0, Lost, -1, -1), (0, Lost, 0, 0), (1, Lost, 0, 0), (2, Won, 0, 0)]);
        assert_eq!(
            arcade.share_text(&GAMES[..2], TODAY, TODAY),
            "Freeplay, 9 March 2026\n2 of 2 dailies and 1 more, 2 days in a row\n\
             🟩 Snake: 120 points\n⬜ Wordle: No win\n🟩 Sudoku: 0:05.0 (assisted)"
        );
    }
}
