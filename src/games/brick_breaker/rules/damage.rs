//! What becomes of a brick that is hit: cracks, points and blasts.

use super::super::wall::{Brick, Cell, Kind};
use super::{BrickBreaker, Capsule, Event};

const FUSE_TICKS: u32 = 8;
const BRICK_POINTS: u32 = 10;

impl BrickBreaker {
    pub(crate) fn multiplier(&self) -> u32 {
        (1 + self.chain / 4).min(5)
    }

    /// One hit, by a ball or a bolt.
    pub(super) fn strike(&mut self, cell: Cell, brick: Brick, events: &mut Vec<Event>) {
        if !brick.is_breakable() {
            return events.push(Event::Struck(cell, brick.kind));
        }
        self.drought = 0;
        if brick.hits_taken + 1 >= brick.strength() {
            self.demolish(cell, brick, events);
        } else {
            self.wall.set(cell, Some(Brick { hits_taken: brick.hits_taken + 1, ..brick }));
            events.push(Event::Struck(cell, brick.kind));
        }
    }

    pub(super) fn demolish(&mut self, cell: Cell, brick: Brick, events: &mut Vec<Event>) {
        let points = BRICK_POINTS * u32::from(brick.strength()) * self.multiplier();
        self.wall.set(cell, None);
        self.score += points;
        self.broken += 1;
        self.chain += 1;
        self.capsules.extend(brick.power.map(|power| Capsule { at: cell.centre(), power }));
        if brick.kind == Kind::Explosive {
            self.fuses.push((cell, self.ticks + FUSE_TICKS));
        }
        events.push(Event::Broke { cell, kind: brick.kind, points });
    }

    pub(super) fn burn_fuses(&mut self, events: &mut Vec<Event>) {
        while let Some(&(centre, _)) = self.fuses.first().filter(|(_, due)| *due <= self.ticks) {
            self.fuses.remove(0);
            events.push(Event::Exploded(centre));
            for cell in centre.block() {
                if let Some(brick) = self.wall.get(cell).filter(|brick| brick.is_breakable()) {
                    self.demolish(cell, brick, events);
                }
            }
        }
    }
}
