//! Players for the tests.

use super::round::Round;
use super::rules::{Swing, WhackAMole};
use super::schedule::{HOLES, Visit, Visitor};
use crate::play::{Options, Rng, Run, TICKS_PER_SECOND};

/// A whole round in which `swings` says what is done on each tick.
pub fn round(seed: u32, mut swings: impl FnMut(&WhackAMole) -> Vec<Swing>) -> Run<WhackAMole> {
    let mut run = Run::new(seed, &Options::default());
    loop {
        for swing in swings(run.game()) {
            run.queue(run.ticks(), swing);
        }
        if !run.step(&mut Vec::new()) {
            return run;
        }
    }
}

/// Hits each mole `reaction` ticks after it comes up, and leaves the bombs.
pub fn careful(game: &WhackAMole, reaction: u32) -> Vec<Swing> {
    let visits = game.holes.iter().flatten().map(|occupant| occupant.visit);
    visits
        .filter(|visit| visit.visitor != Visitor::Bomb && visit.arrives + reaction == game.ticks)
        .map(|visit| Swing(visit.hole))
        .collect()
}

/// A model of a person with one hand, who takes the visitors in turn. Each time varies by up to 30% either way.
#[derive(Clone, Copy, Debug)]
pub struct Person {
    /// From a mole's coming up to the swing, if the hand is free.
    pub reaction_ms: u32,
    /// From one swing to the next.
    pub travel_ms: u32,
    /// The share of swings that land beside their hole, and of bombs that are taken for moles.
    pub slip_percent: u32,
}

pub const CHILD: Person = Person { reaction_ms: 1100, travel_ms: 800, slip_percent: 8 };
pub const SLOW: Person = Person { reaction_ms: 800, travel_ms: 550, slip_percent: 5 };
pub const AVERAGE: Person = Person { reaction_ms: 550, travel_ms: 350, slip_percent: 4 };
pub const QUICK: Person = Person { reaction_ms: 380, travel_ms: 220, slip_percent: 2 };

impl Person {
    pub fn play(self, seed: u32, options: &Options) -> Run<Round> {
        let (mut run, mut rng) = (Run::<Round>::new(seed, options), Rng::stream(seed, 1));
        let vary = |ms: u32, rng: &mut Rng| ms * (70 + rng.below(61)) / 100 * TICKS_PER_SECOND / 1000;
        let (mut free_at, mut left_alone) = (0, None::<Visit>);
        while run.step(&mut Vec::new()) {
            let now = run.ticks();
            let up = run.game().lawn.holes.iter().flatten().filter(|occupant| occupant.hit_at.is_none());
            let is_new = |visit: &Visit| {
                visit.visitor != Visitor::Bomb || left_alone.is_none_or(|bomb| bomb.arrives < visit.arrives)
            };
            let oldest = up.map(|occupant| occupant.visit).filter(is_new).min_by_key(|visit| visit.arrives);
            let Some(visit) = oldest.filter(|_| now >= free_at) else { continue };
            let slips = rng.chance(self.slip_percent, 100);
            if visit.visitor == Visitor::Bomb {
                left_alone = Some(visit);
                if !slips {
                    continue;
                }
            }
            let lands =
                (visit.arrives + vary(self.reaction_ms, &mut rng)).max(now + vary(self.travel_ms, &mut rng));
            // A swing is held back for a mole that has been seen to go.
            if lands < visit.deadline + TICKS_PER_SECOND / 5 {
                let beside = usize::from(slips && visit.visitor != Visitor::Bomb);
                run.queue(lands, Swing((visit.hole + beside) % HOLES));
            }
            free_at = lands.min(visit.deadline + TICKS_PER_SECOND / 5) + 1;
        }
        run
    }
}
