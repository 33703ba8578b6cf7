//! What a screen reader hears of a race: that the player has passed the ghost, and that the ghost has ended.

use super::Standings;
use crate::play::Scale;

/// A lead is news once it has lasted this long, and not again for a while, as a close race changes it all the time.
const HELD_SECONDS: u32 = 2;
const QUIET_SECONDS: u32 = 20;

#[derive(Default)]
pub(crate) struct Steward {
    last: Option<Standings>,
    /// The second at which a lead that has not been told yet becomes news.
    lead_due: Option<u32>,
    quiet_until: u32,
}

impl Steward {
    /// How a race stands when it is first seen is no news, and its result is the card's to tell.
    pub fn follow(&mut self, now: Standings, name: &str, scale: Scale) -> Option<String> {
        let is_same_race = |last: &Standings| last.seconds <= now.seconds && now.own.end.is_none();
        let Some(last) = self.last.replace(now).filter(is_same_race) else {
            (self.lead_due, self.quiet_until) = (None, 0);
            return None;
        };
        if !now.lead(scale).is_gt() {
            self.lead_due = None;
        } else if !last.lead(scale).is_gt() {
            self.lead_due = Some(self.quiet_until.max(now.seconds + HELD_SECONDS));
        }
        if now.ghost.end.is_some() && last.ghost.end.is_none() {
            return Some(format!("{name} has ended: {}.", now.ghost.text(scale)));
        }
        self.lead_due.take_if(|due| *due <= now.seconds)?;
        self.quiet_until = now.seconds + QUIET_SECONDS;
        Some(format!("You have passed {name}."))
    }
}

#[cfg(test)]
mod tests {
    use super::super::standings::tests::scoring;
    use super::*;
    use crate::play::{Ranking, Status};

    /// What is said in these seconds of a race against a ghost that stands on 10, and ends at 50 s.
    fn heard(seconds: impl Iterator<Item = u32>, score: fn(u32) -> u32) -> Vec<String> {
        let mut steward = Steward::default();
        let follow = |seconds| {
            let ghost = scoring(10, (seconds >= 50).then_some(Status::Lost));
            let own = scoring(score(seconds), (seconds >= 60).then_some(Status::Lost));
            let standings = Standings { own, ghost, ghost_reaches: 10, seconds };
            Some(format!("{seconds}: {}", steward.follow(standings, "Ana", Ranking::HighScore.into())?))
        };
        seconds.filter_map(follow).collect()
    }

    #[test]
    fn passing_and_the_end_are_told_once_in_each_try() {
        let once = ["13: You have passed Ana.", "50: Ana has ended: final 10."];
        assert_eq!(heard(0..=60, |second| second), once);
        assert_eq!(heard((0..=60).chain(0..=60), |second| second), [once, once].concat());
    }

    #[test]
    fn a_close_race_is_no_chatter() {
        assert_eq!(heard(0..50, |second| 9 + 2 * (second % 2)), [""; 0]);
        let told = heard(0..40, |second| 9 + 2 * (second / 4 % 2));
        assert_eq!(told, ["6: You have passed Ana.", "30: You have passed Ana."]);
    }

    #[test]
    fn nothing_is_told_of_what_happened_before_a_reload_or_after_the_players_end() {
        assert_eq!(heard(55..=60, |second| second), [""; 0]);
        assert_eq!(heard([0, 1, 60].into_iter(), |second| second), [""; 0]);
    }
}
