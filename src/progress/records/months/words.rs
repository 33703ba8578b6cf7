//! A mode's headway in a player's words.

use super::trend::{STRETCH, Trend};
use super::{Basis, Drift, Headway, MOST_IN_A_MONTH, Median, Month, MonthFigures};
use crate::play::text::{counted, joined};
use crate::play::{Ranking, dollars};

/// A month with fewer results than this is compared with a warning.
const FEW: u32 = 5;
/// In months.
const LONG_RUN: i32 = 3;

impl Headway {
    /// As `3.5 guesses`, `4:07.2` or `−$44.50`.
    pub fn text(&self, median: Median) -> String {
        let (whole, has_half) = ((median.0 / 2) as u32, median.0 % 2 == 1);
        match self.scale.ranking {
            Ranking::Winnings { stake } => half_dollars(median.0 as i64 - 2 * i64::from(stake)),
            Ranking::Fewest(_, many) if has_half => format!("{whole}.5 {many}"),
            Ranking::HighScore if has_half => format!("{whole}.5"),
            _ => self.scale.text(whole),
        }
    }

    /// The median, or else how many games there are, and what that figure is.
    pub fn headline(&self) -> (String, String) {
        let (lately, games) = (self.lately, counted(self.lately.games, "game", "games"));
        let Some(median) = lately.median else {
            let why = match (lately.games, lately.assisted) {
                (0, _) => return ("Under way".to_owned(), "no game has ended yet".to_owned()),
                _ if !self.is_ranked() => "lately, not ranked",
                (games, assisted) if games == assisted => "lately, with help",
                (_, 0) => "lately, without a win",
                _ => "lately, without an unassisted win",
            };
            return (games, why.to_owned());
        };
        let of = match (lately.results, self.results.len() > STRETCH) {
            (1, _) => format!("from {}", self.count(1)),
            (results, false) => format!("median of {}", self.count(results)),
            (results, true) => format!("median, last {}", self.count(results)),
        };
        (self.text(median), of)
    }

    /// The games among the latest that the median says nothing of.
    pub fn left_out(&self) -> Option<String> {
        let part = |count, what| if count > 0 { format!("{count} {what}") } else { String::new() };
        let parts = joined(
            &[&part(self.lately.not_won(), "not won"), &part(self.lately.assisted, "with help")],
            ", ",
        );
        (self.lately.median.is_some() && !parts.is_empty()).then(|| format!("Left out: {parts}"))
    }

    /// `None` for a mode that is not ranked.
    pub fn verdict(&self) -> Option<(Drift, String)> {
        use Drift::*;
        let Some(Trend { drift, wins, earlier, later }) = self.trend else {
            let (lacking, (one, many)) = (self.results_lacking(), self.nouns());
            let help = if self.lately.assisted > 0 { " without help" } else { "" };
            let more = counted(lacking, &format!("more {one}"), &format!("more {many}"));
            return self.is_ranked().then(|| (Unclear, format!("{more}{help} for a trend")));
        };
        let moved = match (self.scale.ranking, drift == Better) {
            (Ranking::FastestWin, true) => "Getting faster".to_owned(),
            (Ranking::FastestWin, false) => "Slower lately".to_owned(),
            (Ranking::Fewest(_, many), true) => format!("Fewer {many} lately"),
            (Ranking::Fewest(_, many), false) => format!("More {many} lately"),
            (_, true) => "Scoring higher".to_owned(),
            (_, false) => "Scoring lower lately".to_owned(),
        };
        Some(match (drift, wins) {
            (Unclear, Better) => (Better, "Winning more often".to_owned()),
            (Unclear, Worse) => (Worse, "Winning less often".to_owned()),
            (Unclear, Unclear) if earlier.median == later.median => (Unclear, "Holding steady".to_owned()),
            (Unclear, Unclear) => (Unclear, "No clear change".to_owned()),
            (Better, Worse) => (Unclear, moved + ", but winning less often"),
            (Worse, Better) => (Unclear, moved + ", but winning more often"),
            _ => (drift, moved),
        })
    }

    /// What the verdict rests on.
    pub fn evidence(&self) -> Option<String> {
        let Trend { earlier, later, .. } = self.trend?;
        let (now, then) = (self.text(later.median?), self.text(earlier.median?));
        let (latest, length) = (self.count(later.results), earlier.results);
        let mut text =
            format!("The median of your latest {latest} is {now}, against {then} for the {length} before.");
        if earlier.unassisted() != later.unassisted() {
            text += &format!(" They took {} games, against {}.", later.unassisted(), earlier.unassisted());
        }
        Some(text)
    }

    /// This month against the last, as `12.3 s faster than in February`.
    pub fn comparison(&self) -> String {
        let (this, last) = (self.this_month(), self.last_month());
        let name = last.month.name();
        let result = |month: MonthFigures| {
            joined(&[if month.summary.assisted > 0 { "unassisted" } else { "" }, self.nouns().0], " ")
        };
        match (this.summary.median, last.summary.median) {
            (Some(now), Some(then)) => {
                let is_early = this.summary.results.min(last.summary.results) < FEW;
                let warning = if is_early { format!(" (few {})", self.nouns().1) } else { String::new() };
                format!("{} in {name}{warning}", self.change(now, then))
            }
            _ if Month::of(self.last_played) < last.month => {
                format!("Last played in {}", Month::of(self.last_played).in_words())
            }
            _ if !self.is_ranked() => String::new(),
            (None, Some(_)) if this.summary.games == 0 => format!("None yet in {}", this.month.name()),
            (None, Some(_)) => format!("No {} yet in {}", result(this), this.month.name()),
            (_, None) if last.summary.games > 0 => format!("No {} in {name} to compare with", result(last)),
            (_, None) if last.basis == Basis::All => format!("Nothing in {name} to compare with"),
            (_, None) => format!("No game of {name} is still on record"),
        }
    }

    /// The latest results against the earliest month that had enough, where progress is too slow for a trend.
    pub fn long_run(&self) -> Option<String> {
        let first = self.months.iter().find(|it| it.summary.results >= FEW)?;
        let since =
            self.months.iter().filter(|it| it.month > first.month).map(|it| it.summary.results as usize);
        let is_apart =
            first.month.plus(LONG_RUN) <= Month::of(self.last_played) && since.sum::<usize>() >= STRETCH;
        let change = self.change(self.lately.median?, first.summary.median?);
        let which = match first.basis {
            Basis::All => "",
            Basis::Dailies => " (its dailies)",
            Basis::Remnant | Basis::Latest => " (some of its games)",
        };
        is_apart.then(|| format!("{change} in {}{which}", first.month.in_words()))
    }

    /// As `4:07.2 (12 wins)`, with which of the month's games those are if they are not all.
    pub fn month_text(&self, figures: MonthFigures) -> String {
        let MonthFigures { summary, basis, .. } = figures;
        let which = match basis {
            Basis::All => "",
            Basis::Remnant => " still on record",
            Basis::Dailies => ", dailies only",
            Basis::Latest => ", the latest",
        };
        match summary.median {
            Some(median) => format!("{} ({}{which})", self.text(median), self.count(summary.results)),
            None => format!("{}{which}", counted(summary.games, "game", "games")),
        }
    }

    /// What a higher place on a chart means.
    pub fn upwards(&self) -> String {
        match self.scale.ranking {
            Ranking::FastestWin => "faster".to_owned(),
            Ranking::Fewest(_, many) => format!("fewer {many}"),
            _ => "better".to_owned(),
        }
    }

    /// As `0.5 guesses fewer than`, or `The same as`.
    fn change(&self, now: Median, then: Median) -> String {
        // The difference is that of the figures as they are shown.
        let [now, then] = [now, then].map(|median| match self.scale.ranking {
            Ranking::FastestWin => 2 * u64::from(self.scale.as_shown((median.0 / 2) as u32)),
            _ => median.0,
        });
        let apart = Median(now.abs_diff(then));
        let (amount, less, more) = match self.scale.ranking {
            _ if now == then => return "The same as".to_owned(),
            Ranking::FastestWin => (in_seconds(self.text(apart)), "faster", "slower"),
            Ranking::Fewest(..) => (self.text(apart), "fewer", "more"),
            Ranking::Winnings { .. } => (half_dollars(apart.0 as i64), "worse", "better"),
            _ => (self.text(apart) + if apart.0 == 2 { " point" } else { " points" }, "lower", "higher"),
        };
        format!("{amount} {} than", if now < then { less } else { more })
    }

    /// What a result is called.
    fn nouns(&self) -> (&'static str, &'static str) {
        if self.lower_is_better() { ("win", "wins") } else { ("game", "games") }
    }

    fn count(&self, results: u32) -> String {
        counted(results, self.nouns().0, self.nouns().1)
    }
}

impl MonthFigures {
    /// What the figures rest on, unless that is every game.
    pub fn caveat(&self) -> Option<String> {
        let (name, games) = (self.month.name(), self.summary.games);
        let rests_on = match self.basis {
            Basis::All => return None,
            Basis::Latest => return Some(format!("{name} rests on its latest {MOST_IN_A_MONTH} games.")),
            Basis::Remnant if games == 0 => "has no game still on record".to_owned(),
            Basis::Remnant => format!("rests on the {} still on record", counted(games, "game", "games")),
            Basis::Dailies => format!("rests on its {} alone", counted(games, "daily", "dailies")),
        };
        Some(format!("{name} {rests_on}: an earlier version kept only your latest games and your dailies."))
    }
}

/// How many games of these modes ended this month and the last, as `3 games so far in March, 40 in February.`
pub fn games_by_month(modes: &[Headway]) -> Option<String> {
    let sum = |figures: fn(&Headway) -> MonthFigures| {
        let games: u64 = modes.iter().map(|it| u64::from(figures(it).summary.games)).sum();
        (games, modes.iter().all(|it| figures(it).basis == Basis::All))
    };
    let (this, last) = (modes.first()?.this_month().month.name(), modes.first()?.last_month().month.name());
    let now = match sum(Headway::this_month) {
        (0, _) => format!("No game finished yet in {this}"),
        (games, true) => format!("{} so far in {this}", counted(games, "game", "games")),
        (games, false) => format!("At least {} so far in {this}", counted(games, "game", "games")),
    };
    Some(match sum(Headway::last_month) {
        (0, _) => format!("{now}."),
        (games, true) => format!("{now}, {games} in {last}."),
        (games, false) => format!("{now}, at least {games} in {last}."),
    })
}

fn half_dollars(halves: i64) -> String {
    match halves % 2 {
        0 => dollars(halves / 2),
        _ => format!("{}{}.50", if halves < 0 { "−" } else { "" }, dollars(halves.abs() / 2)),
    }
}

/// `0:07.2` as `7.2 s`. A minute or more stays as it is.
fn in_seconds(time: String) -> String {
    match time.strip_prefix("0:") {
        Some(seconds) => format!("{} s", seconds.strip_prefix('0').unwrap_or(seconds)),
        None => time,
    }
}
