//! A round of Whack-a-Mole: hits, misses, the combo and the clock.

use super::schedule::{self, FIRST_VISIT, HOLES, Pace, ROUND_TICKS, STAGE_TICKS, Visit, Visitor};
use crate::play::{Game, Notation, Options, Status, TICKS_PER_SECOND, TickGame};

/// The multiplier rises by one with this many hits in a row.
pub const HITS_PER_STEP: u32 = 5;
pub const TOP_MULTIPLIER: u32 = 5;
/// How long a visitor that was hit stays in its hole. A second swing at it counts for nothing.
pub const DAZED_TICKS: u32 = 48;
pub const MISS_COST: u32 = 15;
pub const BOMB_COST: u32 = 100;

const MOLE_POINTS: u32 = 10;
const GOLDEN_POINTS: u32 = 50;

/// A swing at a hole, counted from 0 in reading order. A save counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swing(pub usize);

impl Notation for Swing {
    fn write(&self) -> String {
        (self.0 + 1).to_string()
    }

    fn read(token: &str) -> Option<Self> {
        token.parse::<usize>().ok()?.checked_sub(1).filter(|&hole| hole < HOLES).map(Swing)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Appeared(Visitor),
    Hit {
        hole: usize,
        visitor: Visitor,
        points: u32,
    },
    Bombed(usize),
    Missed(usize),
    /// The multiplier has risen to this.
    Combo(u32),
    Faster,
    /// Each of the last five seconds.
    Countdown,
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occupant {
    pub visit: Visit,
    pub hit_at: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WhackAMole {
    pub(super) holes: [Option<Occupant>; HOLES],
    pub(super) ticks: u32,
    pub(super) combo: u32,
    pub(super) best_combo: u32,
    pub(super) hits: u32,
    swings: u32,
    reaction_ticks: u32,
    score: u32,
    /// The visits still to come, the next one last.
    pub(super) coming: Vec<Visit>,
    pub(super) pace: Pace,
}

impl Game for WhackAMole {
    type Move = Swing;
    type Event = Event;

    /// As in the other games that are played for a score, the end counts as lost.
    fn status(&self) -> Status {
        if self.ticks < ROUND_TICKS { Status::Playing } else { Status::Lost }
    }

    fn score(&self) -> u32 {
        self.score
    }
}

impl TickGame for WhackAMole {
    fn start(seed: u32, _: &Options) -> Self {
        Self::expecting(schedule::deal(seed, Pace::Normal), Pace::Normal)
    }

    fn tick(&mut self, inputs: &[Swing], events: &mut Vec<Event>) {
        self.take_swings(inputs, events);
        self.come_and_go(events);
        let now = self.ticks;
        if now == ROUND_TICKS {
            self.holes = [None; HOLES];
            events.push(Event::TimeUp);
        } else if now.is_multiple_of(STAGE_TICKS) {
            events.push(Event::Faster);
        } else if now.is_multiple_of(TICKS_PER_SECOND) && self.seconds_left() <= 5 {
            events.push(Event::Countdown);
        }
    }
}

impl WhackAMole {
    /// `coming` is in order of arrival.
    pub(super) fn expecting(mut coming: Vec<Visit>, pace: Pace) -> Self {
        coming.reverse();
        Self {
            holes: [None; HOLES],
            ticks: 0,
            combo: 0,
            best_combo: 0,
            hits: 0,
            swings: 0,
            reaction_ticks: 0,
            score: 0,
            coming,
            pace,
        }
    }

    pub fn seconds_left(&self) -> u32 {
        ROUND_TICKS.saturating_sub(self.ticks).div_ceil(TICKS_PER_SECOND)
    }

    /// What the next hit is multiplied by.
    pub fn multiplier(&self) -> u32 {
        (1 + self.combo / HITS_PER_STEP).min(TOP_MULTIPLIER)
    }

    /// The share of swings that hit a mole, in percent. Only a faultless round has 100.
    pub fn accuracy(&self) -> Option<u32> {
        (self.hits * 100).checked_div(self.swings)
    }

    pub fn mean_reaction_ms(&self) -> Option<u32> {
        let ms = u64::from(self.reaction_ticks) * 1000 / u64::from(TICKS_PER_SECOND);
        ms.checked_div(self.hits.into()).map(|mean| mean as u32)
    }

    pub(super) fn take_swings(&mut self, swings: &[Swing], events: &mut Vec<Event>) {
        // The tap that starts the round is no miss.
        if self.ticks >= FIRST_VISIT {
            for &Swing(hole) in swings {
                self.swing(hole, events);
            }
        }
    }

    /// Lets a tick pass in the holes.
    pub(super) fn come_and_go(&mut self, events: &mut Vec<Event>) {
        self.ticks += 1;
        let now = self.ticks;
        for hole in &mut self.holes {
            hole.take_if(|Occupant { visit, hit_at }| {
                now >= hit_at.map_or(visit.deadline, |at| at + DAZED_TICKS)
            });
        }
        while let Some(visit) = self.coming.pop_if(|visit| visit.arrives <= now) {
            self.holes[visit.hole] = Some(Occupant { visit, hit_at: None });
            events.push(Event::Appeared(visit.visitor));
        }
    }

    fn swing(&mut self, hole: usize, events: &mut Vec<Event>) {
        match self.holes.get_mut(hole) {
            None | Some(Some(Occupant { hit_at: Some(_), .. })) => {}
            Some(None) => self.blunder(MISS_COST, Event::Missed(hole), events),
            Some(Some(Occupant { visit, hit_at })) => {
                *hit_at = Some(self.ticks);
                let visit = *visit;
                match visit.visitor {
                    Visitor::Mole => self.hit(visit, MOLE_POINTS, events),
                    Visitor::Golden => self.hit(visit, GOLDEN_POINTS, events),
                    Visitor::Bomb => self.blunder(BOMB_COST, Event::Bombed(hole), events),
                }
            }
        }
    }

    fn hit(&mut self, visit: Visit, worth: u32, events: &mut Vec<Event>) {
        let multiplier = self.multiplier();
        let points = worth * multiplier;
        self.score += points;
        self.swings += 1;
        self.hits += 1;
        self.reaction_ticks += self.ticks - visit.arrives;
        self.combo += 1;
        self.best_combo = self.best_combo.max(self.combo);
        events.push(Event::Hit { hole: visit.hole, visitor: visit.visitor, points });
        if self.multiplier() > multiplier {
            events.push(Event::Combo(self.multiplier()));
        }
    }

    fn blunder(&mut self, cost: u32, event: Event, events: &mut Vec<Event>) {
        if self.pace == Pace::Normal {
            self.score = self.score.saturating_sub(cost);
        }
        self.swings += 1;
        self.combo = 0;
        events.push(event);
    }
}
