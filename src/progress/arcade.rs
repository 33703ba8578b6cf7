//! The records of all the games together: the arcade's streak, its calendar and a day's summary.

use super::records::{DailyResult, Records, day_streaks};
use crate::play::{Day, Entry, Ranking, Status};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arcade {
    pub games: Vec<(&'static Entry, Records)>,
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

    /// How many different games were played on a date.
    pub fn games_played(&self, day: Day) -> usize {
        self.games.iter().filter(|(_, records)| records.days().binary_search(&day).is_ok()).count()
    }

    /// A day's results without spoilers, and without the link that follows them.
    pub fn share_text(&self, day: Day, today: Day) -> String {
        let finished = self.finished(day);
        let mut text =
            format!("Freeplay, {}\n{} of {} dailies", day.in_words(), finished.len(), self.games.len());
        if let (streak @ 2.., _) = self.streaks(today)
            && day == today
        {
            text.push_str(&format!(", {streak} days in a row"));
        }
        for (entry, daily) in finished {
            let mark = if is_success(entry, &daily) { '🟩' } else { '⬜' };
            let help = if daily.assisted { " (assisted)" } else { "" };
            text.push_str(&format!("\n{mark} {}: {}{help}", entry.title, daily_text(entry, &daily)));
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

/// A finished daily's result, as `4 guesses`, `1280 points` or `Lost`.
pub fn daily_text(entry: &Entry, daily: &DailyResult) -> String {
    let ranking = daily_ranking(entry);
    match (daily.outcome().value(ranking), daily.status) {
        (Some(score), _) if ranking == Ranking::HighScore => Ranking::Fewest("point", "points").text(score),
        (Some(value), _) => entry.scale(ranking).text(value),
        (None, Status::Won) => "Won".to_owned(),
        (None, Status::Drawn) => "Drawn".to_owned(),
        (None, _) => "Lost".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Outcome;
    use crate::progress::testing::report;

    const TODAY: Day = Day(20_521);
    const GAMES: [&Entry; 3] = [
        &Entry { title: "Snake", ..Entry::PLAIN },
        &Entry { title: "Wordle", ranking: |_| Ranking::Fewest("guess", "guesses"), ..Entry::PLAIN },
        &Entry { title: "Sudoku", ranking: |_| Ranking::FastestWin, ..Entry::PLAIN },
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
    fn a_day_is_shared_as_one_line_a_game() {
        use Status::*;
        let arcade = arcade(&[(0, Lost, -1, -1), (0, Lost, 0, 0), (1, Lost, 0, 0), (2, Won, 0, 0)]);
        assert_eq!(
            arcade.share_text(TODAY, TODAY),
            "Freeplay, 9 March 2026\n3 of 3 dailies, 2 days in a row\n\
             🟩 Snake: 120 points\n⬜ Wordle: Lost\n🟩 Sudoku: 0:05.0 (assisted)"
        );
    }
}
