//! How one mode is going: its median, its trend and its months.

use super::trend::{SHORTEST_STRETCH, STRETCH, Trend, results, split_off_latest};
use super::{KEPT_MONTHS, MOST_IN_A_MONTH, Median, Month, Months, Noted, Summary};
use crate::play::{Day, Entry, Ranking, Scale};
use crate::progress::records::{CUSTOM_MODE, DailyResult, OTHER_MODES, Records};

/// The line through a chart's results is the median of this many around each.
const SMOOTHING: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headway {
    pub entry: &'static Entry,
    pub mode: String,
    pub scale: Scale,
    pub last_played: Day,
    /// The results that the trend is drawn from, oldest first.
    pub results: Vec<u32>,
    /// Of the latest results, with the games among them that have none.
    pub lately: Summary,
    pub(super) trend: Option<Trend>,
    /// The two years up to today, oldest first.
    pub months: [MonthFigures; KEPT_MONTHS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MonthFigures {
    pub month: Month,
    pub summary: Summary,
    pub basis: Basis,
}

/// Which of a month's games its figures are of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    All,
    /// Those that the records still had when the months were first kept.
    Remnant,
    /// Its dailies, which are kept for good, as they are more than that remnant.
    Dailies,
    /// The latest, as it had too many to keep.
    Latest,
}

impl Months {
    /// For each mode that has been played.
    pub fn headway(mut self, entry: &'static Entry, records: &Records, today: Day) -> Vec<Headway> {
        self.catch_up(records);
        let places: Vec<usize> = records.modes.iter().map(|mode| self.open_mode(&mode.name)).collect();
        let mut by_mode = vec![Vec::new(); self.modes.len()];
        self.games.iter().for_each(|&game| by_mode[game.mode].push(game));
        // A mode that has been left alone for long has only its lines to show a trend.
        for (turn, played) in
            (0..).zip(records.results()).filter(|(_, it)| self.place_of_game(it.id).is_err())
        {
            by_mode[places[played.mode]].push(Noted::of(played, places[played.mode], turn));
        }
        let of_mode = |(mode, mut games): (usize, Vec<Noted>)| {
            games.sort_unstable_by_key(|game| (game.day, game.turn, game.id));
            self.headway_of(entry, mode, &games, records, today)
        };
        by_mode.into_iter().enumerate().filter_map(of_mode).collect()
    }

    /// `games` are oldest first.
    fn headway_of(
        &self,
        entry: &'static Entry,
        mode: usize,
        games: &[Noted],
        records: &Records,
        today: Day,
    ) -> Option<Headway> {
        let (name, last_played) = (self.modes[mode].name.clone(), games.last()?.day);
        let ranking = ranking_of_mode(entry, &name);
        let dailies = if name == entry.mode(&entry.daily_options()) { records.dailies() } else { &[] };
        let months = std::array::from_fn(|place| {
            let month = Month::of(today).plus((place + 1) as i32 - KEPT_MONTHS as i32);
            self.figures(month, mode, games, &|| {
                summary_of_dailies(within(month, dailies, |it| it.day), ranking)
            })
        });
        Some(Headway {
            entry,
            mode: name,
            scale: entry.scale(ranking),
            last_played,
            results: results(split_off_latest(games, 2 * STRETCH).1),
            lately: Summary::of(split_off_latest(games, STRETCH).1),
            trend: Trend::of(games, !ranking.is_by_score()),
            months,
        })
    }

    fn figures(
        &self,
        month: Month,
        mode: usize,
        games: &[Noted],
        dailies: &dyn Fn() -> Summary,
    ) -> MonthFigures {
        let games = within(month, games, |game| game.day);
        let (summary, kept) = match self.place_of_closed(month, mode) {
            Ok(place) => (self.closed[place].summary, self.closed[place].summary.games as usize),
            Err(_) => (Summary::of(games), games.len()),
        };
        let (summary, basis) = if kept >= MOST_IN_A_MONTH {
            (summary, Basis::Latest)
        } else if self.modes[mode].missed_until < Some(month.first_day()) {
            (summary, Basis::All)
        } else {
            let dailies = dailies();
            if dailies.games > summary.games { (dailies, Basis::Dailies) } else { (summary, Basis::Remnant) }
        };
        MonthFigures { month, summary, basis }
    }
}

impl Headway {
    pub fn this_month(&self) -> MonthFigures {
        self.months[KEPT_MONTHS - 1]
    }

    pub fn last_month(&self) -> MonthFigures {
        self.months[KEPT_MONTHS - 2]
    }

    pub fn is_ranked(&self) -> bool {
        self.scale.ranking != Ranking::Unranked
    }

    pub fn lower_is_better(&self) -> bool {
        !self.scale.ranking.is_by_score()
    }

    /// How many more it takes to show a trend.
    pub fn results_lacking(&self) -> usize {
        (2 * SHORTEST_STRETCH).saturating_sub(self.results.len())
    }

    /// For each of `results`, the median of those around it. Empty while there is no trend.
    pub fn smoothed(&self) -> Vec<Median> {
        let (length, reach) = (self.results.len(), (SMOOTHING / 2).min(self.results.len() / 4));
        let around =
            |place: usize| &self.results[place.saturating_sub(reach)..(place + reach + 1).min(length)];
        (0..length).filter(|_| self.trend.is_some()).filter_map(|place| Median::of(around(place))).collect()
    }
}

pub fn ranking_of_mode(entry: &Entry, mode: &str) -> Ranking {
    match mode {
        OTHER_MODES | CUSTOM_MODE => Ranking::Unranked,
        mode => (entry.ranking)(&entry.mode_options(mode)),
    }
}

/// `items` are in order of date.
fn within<T>(month: Month, items: &[T], day: fn(&T) -> Day) -> &[T] {
    let start = |month: Month| items.partition_point(|item| day(item) < month.first_day());
    items.get(start(month)..start(month.plus(1))).unwrap_or_default()
}

/// Nothing says when a late one was played.
fn summary_of_dailies(dailies: &[DailyResult], ranking: Ranking) -> Summary {
    let noted = |daily: &DailyResult| Noted {
        id: 0,
        mode: 0,
        day: daily.day,
        turn: 0,
        status: daily.status,
        is_given_up: false,
        assisted: daily.assisted,
        lower_is_better: !ranking.is_by_score(),
        value: daily.outcome().value(ranking),
    };
    Summary::of(&dailies.iter().filter(|daily| !daily.late).map(noted).collect::<Vec<_>>())
}
