//! Who is ahead in a race against a ghost, in figures and in words.

use std::cmp::Ordering;

use crate::play::challenge::Challenge;
use crate::play::text::counted;
use crate::play::{Scale, Status};

/// How far a run has come: its score, or where the time decides, what there is to clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Headway {
    pub made: u32,
    pub goal: Option<u32>,
    /// As `(singular, plural)`. Points have none.
    pub unit: Option<(&'static str, &'static str)>,
}

impl Headway {
    pub fn points(score: u32) -> Headway {
        Headway { made: score, goal: None, unit: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Runner {
    pub headway: Headway,
    pub score: u32,
    /// How its run ended, and after how many ms.
    pub end: Option<(Status, u32)>,
}

impl Runner {
    fn result(&self, scale: Scale) -> Option<Challenge> {
        let (status, ms) = self.end?;
        let status = if status.is_over() { status } else { Status::Lost };
        let value = if scale.ranking.is_by_score() { self.score } else { ms };
        Some(Challenge { status, value, assisted: false })
    }

    /// As `now 120`, `12 lines`, `final 120` or `no win`.
    pub fn text(&self, scale: Scale) -> String {
        match (self.result(scale), self.headway) {
            (Some(result), _) if scale.ranking.is_by_score() || result.status == Status::Won => {
                format!("final {}", scale.text(result.value))
            }
            (Some(_), _) => "no win".to_owned(),
            (None, Headway { made, unit: Some((one, many)), .. }) => counted(made, one, many),
            (None, Headway { made, .. }) => format!("now {made}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standings {
    pub own: Runner,
    pub ghost: Runner,
    /// The headway on which the ghost ends.
    pub ghost_reaches: u32,
    /// Of the player's run.
    pub seconds: u32,
}

impl Standings {
    /// `Greater` if the player is ahead.
    pub fn lead(&self, scale: Scale) -> Ordering {
        match (self.own.result(scale), self.ghost.result(scale)) {
            (Some(own), Some(ghost)) => own.order(&ghost, scale),
            _ if self.is_outrun(scale) => Ordering::Less,
            _ => self.own.headway.made.cmp(&self.ghost.headway.made),
        }
    }

    pub fn lead_text(&self, scale: Scale) -> String {
        let is_over = self.own.end.is_some();
        let shows_gap = scale.ranking.is_by_score() || !(is_over || self.is_outrun(scale));
        let gap = self.own.headway.made.abs_diff(self.ghost.headway.made);
        let by = if shows_gap { format!(" by {gap}") } else { String::new() };
        match (self.lead(scale), is_over) {
            (Ordering::Greater, false) => format!("You lead{by}"),
            (Ordering::Greater, true) => format!("You won{by}"),
            (Ordering::Less, false) => format!("You trail{by}"),
            (Ordering::Less, true) => format!("You lost{by}"),
            (Ordering::Equal, false) => "Tied".to_owned(),
            (Ordering::Equal, true) => "Dead heat".to_owned(),
        }
    }

    /// How far along the track the player and the ghost are, in percent. It ends at the goal, or else where
    /// the ghost will, until one of them goes further.
    pub fn percents(&self) -> [u32; 2] {
        let made = [self.own, self.ghost].map(|runner| runner.headway.made);
        let length = self.ghost.headway.goal.unwrap_or(self.ghost_reaches.max(made[0]).max(made[1])).max(1);
        made.map(|made| (u64::from(made.min(length)) * 100 / u64::from(length)) as u32)
    }

    /// Whether the ghost has won a race against the clock, after which no headway catches it.
    fn is_outrun(&self, scale: Scale) -> bool {
        !scale.ranking.is_by_score() && matches!(self.ghost.end, Some((Status::Won, _)))
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::play::Ranking;

    pub fn scoring(score: u32, end: Option<Status>) -> Runner {
        Runner { headway: Headway::points(score), score, end: end.map(|status| (status, 9000)) }
    }

    fn sprinting(made: u32, end: Option<(Status, u32)>) -> Runner {
        Runner { headway: Headway { made, goal: Some(40), unit: Some(("line", "lines")) }, score: 7, end }
    }

    fn read(own: Runner, ghost: Runner, ranking: Ranking) -> String {
        let (standings, scale) = (Standings { own, ghost, ghost_reaches: 200, seconds: 0 }, ranking.into());
        format!("{} | {} | {:?}", ghost.text(scale), standings.lead_text(scale), standings.percents())
    }

    #[test]
    fn a_race_for_points_goes_by_the_score_however_it_ends() {
        let (lost, won, left) = (Some(Status::Lost), Some(Status::Won), Some(Status::Playing));
        for (own, ghost, text) in [
            (scoring(0, None), scoring(0, None), "now 0 | Tied | [0, 0]"),
            (scoring(50, None), scoring(20, None), "now 20 | You lead by 30 | [25, 10]"),
            (scoring(50, None), scoring(250, None), "now 250 | You trail by 200 | [20, 100]"),
            (scoring(400, None), scoring(200, won), "final 200 | You lead by 200 | [100, 50]"),
            (scoring(10, won), scoring(200, left), "final 200 | You lost by 190 | [5, 100]"),
            (scoring(200, lost), scoring(200, won), "final 200 | Dead heat | [100, 100]"),
            (scoring(u32::MAX, lost), scoring(0, lost), "final 0 | You won by 4294967295 | [100, 0]"),
        ] {
            assert_eq!(read(own, ghost, Ranking::HighScore), text);
        }
    }

    #[test]
    fn a_race_against_the_clock_goes_by_lines_until_a_time_is_set() {
        let (won, lost) = (|ms| Some((Status::Won, ms)), Some((Status::Lost, 5000)));
        for (own, ghost, text) in [
            (sprinting(4, None), sprinting(1, None), "1 line | You lead by 3 | [10, 2]"),
            (sprinting(39, None), sprinting(43, won(62_300)), "final 1:02.3 | You trail | [97, 100]"),
            (sprinting(10, None), sprinting(12, lost), "no win | You trail by 2 | [25, 30]"),
            (sprinting(40, won(50_000)), sprinting(42, won(62_300)), "final 1:02.3 | You won | [100, 100]"),
            (sprinting(43, won(62_390)), sprinting(40, won(62_300)), "final 1:02.3 | Dead heat | [100, 100]"),
            (sprinting(30, lost), sprinting(40, won(62_300)), "final 1:02.3 | You lost | [75, 100]"),
            (sprinting(30, lost), sprinting(12, lost), "no win | Dead heat | [75, 30]"),
        ] {
            assert_eq!(read(own, ghost, Ranking::FastestWin), text);
        }
    }
}
