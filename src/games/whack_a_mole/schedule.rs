//! Who comes up where and when. It does not depend on play, so a seed is the same round for everyone.

use crate::play::{Options, Rng, TICKS_PER_SECOND};

pub const HOLES: usize = 9;
pub const STAGE_TICKS: u32 = 15 * TICKS_PER_SECOND;
pub const ROUND_TICKS: u32 = STAGE_TICKS * STAGES.len() as u32;
pub const FIRST_VISIT: u32 = TICKS_PER_SECOND * 3 / 4;
/// A hole stays empty for this long after a deadline, so that a late swing cannot land on a bomb.
pub const REST_TICKS: u32 = 54;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visitor {
    Mole,
    Golden,
    Bomb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub hole: usize,
    pub visitor: Visitor,
    /// It can be hit on the ticks `arrives..deadline`.
    pub arrives: u32,
    pub deadline: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Normal,
    /// For children and slower hands.
    Gentle,
}

impl Pace {
    pub fn of(options: &Options) -> Pace {
        if options.get("pace") == "gentle" { Pace::Gentle } else { Pace::Normal }
    }
}

/// Times are in ticks.
#[derive(Clone, Copy)]
struct Stage {
    stay: u32,
    mean_wait: u32,
    most_up: usize,
    /// One visitor in this many is a bomb.
    bomb_odds: u32,
}

const STAGES: [Stage; 4] = [
    Stage { stay: 162, mean_wait: 100, most_up: 2, bomb_odds: 10 },
    Stage { stay: 138, mean_wait: 70, most_up: 3, bomb_odds: 7 },
    Stage { stay: 116, mean_wait: 51, most_up: 4, bomb_odds: 6 },
    Stage { stay: 98, mean_wait: 38, most_up: 5, bomb_odds: 5 },
];

const GENTLE_STAGES: [Stage; 4] = [
    Stage { stay: 300, mean_wait: 180, most_up: 2, bomb_odds: 14 },
    Stage { stay: 276, mean_wait: 150, most_up: 2, bomb_odds: 12 },
    Stage { stay: 252, mean_wait: 125, most_up: 2, bomb_odds: 10 },
    Stage { stay: 228, mean_wait: 105, most_up: 3, bomb_odds: 9 },
];

impl Stage {
    /// It starts slower than a timed round, since here every mole must be hit. In the end none stays for
    /// as long as anyone takes to see it.
    fn endless(pace: Pace, index: u32) -> Stage {
        const SHORTEST: u32 = 8;
        let quickened = |ticks: u32, percent: u32| {
            (0..index.min(60)).fold(ticks * 100, |it, _| it * percent / 100).div_ceil(100).max(SHORTEST)
        };
        let (stay, mean_wait, bomb_odds) = match pace {
            Pace::Normal => (204, 110, 10),
            Pace::Gentle => (360, 200, 14),
        };
        Stage {
            stay: quickened(stay, 93),
            mean_wait: quickened(mean_wait, 90),
            most_up: 2 + index.min(9) as usize / 3,
            bomb_odds: bomb_odds - index.min(4),
        }
    }
}

/// The visits of a timed round in order of arrival.
pub fn deal(seed: u32, pace: Pace) -> Vec<Visit> {
    let mut dealer = Dealer::new(seed, pace);
    let stages = if pace == Pace::Gentle { GENTLE_STAGES } else { STAGES };
    stages.into_iter().flat_map(|stage| dealer.deal(stage, ROUND_TICKS)).collect()
}

/// Deals a stage at a time, each with one golden mole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    rng: Rng,
    pace: Pace,
    stages: u32,
    visits: u32,
    now: u32,
    /// That of each hole's latest visit.
    deadlines: [u32; HOLES],
    was_bomb: bool,
}

impl Dealer {
    pub fn new(seed: u32, pace: Pace) -> Dealer {
        let rng = Rng::new(seed);
        Dealer { rng, pace, stages: 0, visits: 0, now: FIRST_VISIT, deadlines: [0; HOLES], was_bomb: false }
    }

    /// The visits of an endless round's next stage, in order of arrival.
    pub fn deal_on(&mut self) -> Vec<Visit> {
        self.deal(Stage::endless(self.pace, self.stages), u32::MAX)
    }

    fn deal(&mut self, stage: Stage, last_deadline: u32) -> Vec<Visit> {
        self.stages += 1;
        let ends = self.stages * STAGE_TICKS;
        let mut golden_due = Some(ends - 240 - self.rng.below(STAGE_TICKS - 600));
        let mut visits = Vec::new();
        while self.now < ends && self.now + stage.stay <= last_deadline {
            let now = self.now;
            let up = self.deadlines.iter().filter(|&&deadline| deadline > now).count();
            let free = Vec::from_iter((0..HOLES).filter(|&hole| self.deadlines[hole] + REST_TICKS <= now));
            let Some(&hole) = self.rng.pick(&free).filter(|_| up < stage.most_up) else {
                self.now += 6;
                continue;
            };
            let bomb_may_come = self.visits > 3 && !self.was_bomb;
            let (visitor, stay) = if golden_due.take_if(|due| *due <= now).is_some() {
                (Visitor::Golden, stage.stay * 3 / 4)
            } else if bomb_may_come && self.rng.chance(1, stage.bomb_odds) {
                (Visitor::Bomb, stage.stay)
            } else {
                (Visitor::Mole, stage.stay)
            };
            visits.push(Visit { hole, visitor, arrives: now, deadline: now + stay });
            (self.deadlines[hole], self.was_bomb) = (now + stay, visitor == Visitor::Bomb);
            self.visits += 1;
            self.now += stage.mean_wait / 4 + self.rng.below(stage.mean_wait * 3 / 2);
        }
        visits
    }
}
