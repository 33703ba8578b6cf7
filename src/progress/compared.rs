//! A day's results beside those of friends, whether these came together or as single challenges.

use std::cmp::Ordering;

use super::arcade::{Arcade, daily_result, daily_scale};
use super::friends::Received;
use super::sent::{Sender, SentDay, name_or_friend};
use super::{Moment, Progress};
use crate::play::text::{counted, joined};
use crate::play::{Day, Entry, Refusal, Setup};

/// One friend's results of one day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friend {
    pub sender: Sender,
    /// Their name, or `Friend`, `Friend 2` and so on.
    pub label: String,
    pub results: Vec<(&'static Entry, Received)>,
}

/// In games, from the player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub won: usize,
    pub lost: usize,
    pub level: usize,
    /// Those that only the friend has finished.
    pub to_play: usize,
}

impl Friend {
    pub fn result(&self, entry: &Entry) -> Option<&Received> {
        self.results.iter().find(|(game, _)| *game == entry).map(|(_, received)| received)
    }

    /// `Greater` if the player is ahead, and `None` until both have finished.
    pub fn order(&self, entry: &Entry, arcade: &Arcade, day: Day) -> Option<Ordering> {
        let ours = daily_result(entry, &arcade.result(entry, day)?)?;
        Some(ours.order(&self.result(entry)?.result, daily_scale(entry)))
    }

    pub fn score(&self, arcade: &Arcade, day: Day) -> Score {
        let mut score = Score::default();
        for (entry, _) in &self.results {
            *match self.order(entry, arcade, day) {
                Some(Ordering::Greater) => &mut score.won,
                Some(Ordering::Less) => &mut score.lost,
                Some(Ordering::Equal) => &mut score.level,
                None => &mut score.to_play,
            } += 1;
        }
        score
    }
}

impl Score {
    /// Who is ahead on the day, as `You lead 2–1 · 1 tie · 1 to play`.
    pub fn text(self, friend: &str) -> String {
        let Score { won, lost, level, to_play } = self;
        let lead = match won.cmp(&lost) {
            _ if won + lost + level == 0 => {
                return format!("{} to play for", counted(to_play, "game", "games"));
            }
            Ordering::Greater => format!("You lead {won}–{lost}"),
            // The name is set apart, so that one in Arabic or Hebrew does not turn the score round.
            Ordering::Less => format!("\u{2068}{friend}\u{2069} leads {lost}–{won}"),
            Ordering::Equal => format!("Level at {won}–{lost}"),
        };
        let ties = if level > 0 { counted(level, "tie", "ties") } else { String::new() };
        let left = if to_play > 0 { format!("{to_play} to play") } else { String::new() };
        joined(&[&lead, &ties, &left], " · ")
    }
}

impl Progress {
    /// In order of name.
    pub fn friends_on(&mut self, day: Day) -> Vec<Friend> {
        let mut friends: Vec<Friend> = Vec::new();
        for entry in self.store.games {
            for received in self.received(entry, &Setup::daily(entry, day)) {
                let sender = received.sender.clone();
                if let Some(friend) = friends.iter_mut().find(|friend| friend.sender.is_same_as(&sender)) {
                    friend.results.push((entry, received));
                } else {
                    let order = |it: &Sender| (it.name.is_empty(), it.name.to_ascii_lowercase(), it.mark);
                    let place = friends.partition_point(|friend| order(&friend.sender) < order(&sender));
                    let (label, results) = (sender.name.clone(), vec![(entry, received)]);
                    friends.insert(place, Friend { sender, label, results });
                }
            }
        }
        for (number, friend) in (1..).zip(friends.iter_mut().filter(|friend| friend.label.is_empty())) {
            let label = name_or_friend(&friend.label);
            friend.label = if number == 1 { label.to_owned() } else { format!("{label} {number}") };
        }
        friends
    }

    /// Where a daily is played, with the best of the friends' results to beat. Only such a result opens
    /// tomorrow's.
    pub fn daily_address(&mut self, entry: &'static Entry, day: Day, today: Day) -> Option<String> {
        let setup = Setup::daily(entry, day);
        match self.received(entry, &setup).first() {
            Some(best) => Some(joined(&[&best.result.address(entry, &setup), &best.fragment()], "#")),
            None if day == today => Some(format!("{}/?daily", entry.id)),
            None => (day < today).then(|| setup.address(entry)),
        }
    }

    /// Whether there is something to show for a day: it has come, or it is tomorrow and a friend is there already.
    pub fn has_sheet(&mut self, arcade: &Arcade, day: Day, today: Day) -> bool {
        (Day::FIRST..=today).contains(&day)
            || (day == today.plus(1) && !(self.friends_on(day).is_empty() && arcade.finished(day).is_empty()))
    }

    /// `None` until a daily of that day is finished.
    pub fn day_to_send(&mut self, day: Day, name: &str) -> Option<SentDay> {
        let finished = self.arcade().finished(day);
        let &(first, _) = finished.first()?;
        let results =
            finished.iter().filter_map(|(entry, daily)| Some((*entry, daily_result(entry, daily)?)));
        Some(SentDay {
            day,
            sender: self.sender(first, &Setup::daily(first, day), name),
            results: results.collect(),
        })
    }

    /// They are kept on their sender's word, as they come without moves.
    pub fn receive_day(&mut self, sent: &SentDay, now: Moment) -> Result<(), Refusal> {
        let SentDay { day, sender, results } = sent;
        if *day > now.day.plus(1) {
            return Err(format!("These results are of {}, which has not come yet.", day.in_words()).into());
        }
        if results.iter().any(|(entry, _)| self.is_own(entry, &Setup::daily(entry, *day), sender)) {
            return Err("This link has your own results.".into());
        }
        let mut are_all_kept = true;
        for &(entry, result) in results {
            are_all_kept &=
                self.receive(entry, &Setup::daily(entry, *day), Received::new(sender.clone(), result), now);
        }
        if are_all_kept {
            Ok(())
        } else {
            Err("Storage is full, so not all these results could be kept.".into())
        }
    }
}
