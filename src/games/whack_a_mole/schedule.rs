//! Who comes up where and when. It is dealt before play, so a seed is the same round for everyone.

use crate::play::{Rng, TICKS_PER_SECOND};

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

/// Times are in ticks.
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

/// The visits of a round in order of arrival, with one golden mole in each stage.
pub fn deal(seed: u32) -> Vec<Visit> {
    let mut rng = Rng::new(seed);
    let mut visits: Vec<Visit> = Vec::new();
    let mut now = FIRST_VISIT;
    for (stage, ends) in STAGES.iter().zip((1..).map(|number| number * STAGE_TICKS)) {
        let mut golden_due = Some(ends - 240 - rng.below(STAGE_TICKS - 600));
        while now < ends && now + stage.stay <= ROUND_TICKS {
            let up = visits.iter().filter(|visit| visit.deadline > now).count();
            let is_free = |hole: &usize| {
                !visits.iter().any(|visit| visit.hole == *hole && visit.deadline + REST_TICKS > now)
            };
            let free: Vec<usize> = (0..HOLES).filter(is_free).collect();
            let Some(&hole) = rng.pick(&free).filter(|_| up < stage.most_up) else {
                now += 6;
                continue;
            };
            let bomb_may_come =
                visits.len() > 3 && visits.last().is_some_and(|last| last.visitor != Visitor::Bomb);
            let (visitor, stay) = if golden_due.take_if(|due| *due <= now).is_some() {
                (Visitor::Golden, stage.stay * 3 / 4)
            } else if bomb_may_come && rng.chance(1, stage.bomb_odds) {
                (Visitor::Bomb, stage.stay)
            } else {
                (Visitor::Mole, stage.stay)
            };
            visits.push(Visit { hole, visitor, arrives: now, deadline: now + stay });
            now += stage.mean_wait / 4 + rng.below(stage.mean_wait * 3 / 2);
        }
    }
    visits
}
