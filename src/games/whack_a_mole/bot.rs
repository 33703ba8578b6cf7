//! Players for the tests.

use super::rules::{Swing, WhackAMole};
use super::schedule::Visitor;
use crate::play::{Options, Run};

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
