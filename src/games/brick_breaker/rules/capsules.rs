//! Power-ups as they fall, and what catching one does.

use super::super::ball::Ball;
use super::super::paddle::{PADDLE_HEIGHT, PADDLE_TOP};
use super::super::powers::Power;
use super::super::{HEIGHT, Point, TICK, WIDTH};
use super::{BrickBreaker, Event, MOST_BALLS, MOST_LIVES};
use crate::play::TICKS_PER_SECOND;

pub const CAPSULE_HALF_WIDTH: f64 = 16.0;
pub const CAPSULE_HALF_HEIGHT: f64 = 10.0;
/// In px/s.
pub const CAPSULE_SPEED: f64 = 140.0;

/// After this long without harm to a brick, help falls from the top.
const DROUGHT_TICKS: u32 = 9 * TICKS_PER_SECOND;
const CAPSULE_POINTS: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capsule {
    pub at: Point,
    pub power: Power,
}

impl BrickBreaker {
    pub(super) fn drop_capsules(&mut self, events: &mut Vec<Event>) {
        self.drought += 1;
        if self.drought == DROUGHT_TICKS {
            self.drought = 0;
            let at = Point { x: f64::from(self.rng.between(60, WIDTH as i32 - 60)), y: -CAPSULE_HALF_HEIGHT };
            self.capsules.push(Capsule { at, power: self.supply.relief(&mut self.rng) });
        }
        let mut capsules = std::mem::take(&mut self.capsules);
        capsules.retain_mut(|Capsule { at, power }| {
            at.y += CAPSULE_SPEED * TICK;
            let caught = (at.x - self.paddle.x).abs() <= self.paddle.half_width + CAPSULE_HALF_WIDTH
                && (PADDLE_TOP - CAPSULE_HALF_HEIGHT..=PADDLE_TOP + PADDLE_HEIGHT).contains(&at.y);
            if caught {
                self.grant(*power);
                events.push(Event::Caught(*power));
            }
            !caught && at.y < HEIGHT + CAPSULE_HALF_HEIGHT
        });
        self.capsules = capsules;
    }

    pub(crate) fn grant(&mut self, power: Power) {
        self.score += CAPSULE_POINTS;
        match power {
            Power::ExtraLife => self.lives = (self.lives + 1).min(MOST_LIVES),
            Power::MultiBall => self.split_balls(),
            timed => self.timers.start(timed),
        }
    }

    fn split_balls(&mut self) {
        for index in 0..self.balls.len() {
            for degrees in [-24.0, 24.0] {
                // New balls head upwards, so that they are a gift and not a scramble.
                let Ball { at, heading, .. } = self.balls[index];
                let mut twin = Ball::flying(at, Point { y: -heading.y.abs(), ..heading });
                twin.turn(degrees);
                twin.heading.y = -twin.heading.y.abs();
                twin.steepen();
                if self.balls.len() < MOST_BALLS && at.y < PADDLE_TOP {
                    self.balls.push(twin);
                }
            }
        }
    }
}
