//! The laser: a gun at each end of the paddle, and the bolts in flight.

use super::super::paddle::PADDLE_TOP;
use super::super::powers::Power;
use super::super::wall::Cell;
use super::super::{Point, TICK};
use super::{BrickBreaker, Event};
use crate::play::TICKS_PER_SECOND;

pub const RELOAD_TICKS: u32 = TICKS_PER_SECOND * 2 / 5;
/// In px/s. A tick's flight is less than a brick's height, so no brick is skipped.
pub const BOLT_SPEED: f64 = 840.0;
/// How far each gun stands from its end of the paddle.
pub const GUN_INSET: f64 = 8.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Laser {
    /// Their tips.
    pub bolts: Vec<Point>,
    /// The tick of the latest shot since the serve.
    pub last_shot: Option<u32>,
    /// A press during a reload fires at its end, so that none feels lost.
    is_pulled: bool,
}

impl BrickBreaker {
    pub(crate) fn has_just_fired(&self) -> bool {
        self.laser.last_shot == Some(self.ticks)
    }

    pub(super) fn work_laser(&mut self, is_pressed: bool, events: &mut Vec<Event>) {
        self.move_bolts(events);
        let laser = &mut self.laser;
        laser.is_pulled = self.timers.is_on(Power::Laser) && (laser.is_pulled || is_pressed);
        if laser.is_pulled && laser.last_shot.is_none_or(|shot| self.ticks >= shot + RELOAD_TICKS) {
            let reach = self.paddle.half_width - GUN_INSET;
            laser.bolts.extend([-reach, reach].map(|gun| Point { x: self.paddle.x + gun, y: PADDLE_TOP }));
            (laser.last_shot, laser.is_pulled) = (Some(self.ticks), false);
            events.push(Event::Launched);
        }
    }

    fn move_bolts(&mut self, events: &mut Vec<Event>) {
        let mut bolts = std::mem::take(&mut self.laser.bolts);
        bolts.retain_mut(|tip| {
            tip.y -= BOLT_SPEED * TICK;
            let met = Cell::around(*tip).and_then(|cell| Some((cell, self.wall.get(cell)?)));
            if let Some((cell, brick)) = met {
                self.strike(cell, brick, events);
            }
            met.is_none() && tip.y > 0.0
        });
        self.laser.bolts = bolts;
    }
}
