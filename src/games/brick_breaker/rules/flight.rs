//! The balls: serving, flying and bouncing.

use super::super::ball::{Ball, Hold, RADIUS, return_heading};
use super::super::paddle::PADDLE_TOP;
use super::super::powers::Power;
use super::super::sweep::{Face, Target, along_path, first_contact};
use super::super::wall::Cell;
use super::super::{HEIGHT, Point, TICK, WIDTH};
use super::{BrickBreaker, Event};
use crate::play::TICKS_PER_SECOND;

/// In px/s.
const SPEED_PER_HIT: f64 = 2.0;
const MOST_QUICKENING: f64 = 130.0;

const SERVE_TICKS: u32 = 5 * TICKS_PER_SECOND;
const STICKY_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// Every so many idle bounces the ball is turned a little, which breaks any loop.
const BOUNCES_PER_NUDGE: u32 = 8;

impl BrickBreaker {
    pub(crate) fn speed(&self) -> f64 {
        let full = self.design.speed(self.level) + self.quickening;
        // Slow wears off over its last two seconds, so that the ball does not jump.
        let slowness = (f64::from(self.timers.left(Power::Slow)) * TICK / 2.0).min(1.0);
        full * (1.0 - 0.35 * slowness)
    }

    /// Whether the ball has yet to leave the paddle since it was served.
    pub(crate) fn is_serving(&self) -> bool {
        let waited = self.ticks - self.last_serve;
        matches!(self.balls[..], [Ball { hold: Some(hold), .. }] if hold.ticks_left + waited == SERVE_TICKS)
    }

    pub(crate) fn holds_a_ball(&self) -> bool {
        self.balls.iter().any(|ball| ball.hold.is_some())
    }

    pub(super) fn put_ball_on_paddle(&mut self) {
        let along = f64::from(self.rng.between(15, 35)) / if self.rng.chance(1, 2) { 100.0 } else { -100.0 };
        let hold = Some(Hold { along, ticks_left: SERVE_TICKS });
        self.balls = vec![Ball { hold, ..Ball::flying(self.on_paddle(along), return_heading(along)) }];
    }

    pub(super) fn move_balls(&mut self, launch: bool, events: &mut Vec<Event>) {
        let reach = self.speed() * TICK;
        for index in 0..self.balls.len() {
            let mut ball = self.balls[index];
            match ball.hold {
                Some(hold) => self.carry(&mut ball, hold, launch, events),
                None => self.fly(&mut ball, reach, events),
            }
            self.balls[index] = ball;
        }
        self.balls.retain(|ball| ball.at.y < HEIGHT + RADIUS);
    }

    fn on_paddle(&self, along: f64) -> Point {
        let x = self.paddle.x + along * self.paddle.half_width;
        Point { x: x.clamp(RADIUS, WIDTH - RADIUS), y: PADDLE_TOP - RADIUS }
    }

    fn carry(&self, ball: &mut Ball, hold: Hold, launch: bool, events: &mut Vec<Event>) {
        ball.at = self.on_paddle(hold.along);
        ball.hold =
            (!launch && hold.ticks_left > 0).then(|| Hold { ticks_left: hold.ticks_left - 1, ..hold });
        if ball.hold.is_none() {
            events.push(Event::Launched);
        }
    }

    /// Moves a ball by `reach`, one contact at a time.
    pub(crate) fn fly(&mut self, ball: &mut Ball, mut reach: f64, events: &mut Vec<Event>) {
        // The bound only matters to a ball wedged with no room to move, which then waits for a tick.
        for _ in 0..32 {
            let Some(contact) = first_contact(ball, reach, &self.wall, &self.paddle) else {
                ball.at = along_path(ball, reach);
                return;
            };
            ball.at = along_path(ball, contact.distance);
            reach -= contact.distance;
            match contact.target {
                Target::Paddle => self.meet_paddle(ball, events),
                Target::Edge => {
                    events.push(Event::Bounced);
                    self.reflect(ball, contact.face);
                }
                Target::Brick(cell) => self.meet_brick(ball, cell, contact.face, events),
            }
            if ball.hold.is_some() {
                return;
            }
        }
    }

    fn reflect(&mut self, ball: &mut Ball, face: Face) {
        match face {
            Face::Upright => ball.heading.x = -ball.heading.x,
            Face::Flat | Face::Corner => ball.heading.y = -ball.heading.y,
        }
        ball.idle_bounces += 1;
        if ball.idle_bounces.is_multiple_of(BOUNCES_PER_NUDGE) {
            let degrees = f64::from(self.rng.between(3, 8));
            ball.turn(if self.rng.chance(1, 2) { degrees } else { -degrees });
        }
        ball.steepen();
    }

    fn meet_paddle(&mut self, ball: &mut Ball, events: &mut Vec<Event>) {
        let along = ((ball.at.x - self.paddle.x) / self.paddle.half_width).clamp(-1.0, 1.0);
        ball.heading = return_heading(along);
        if self.timers.is_on(Power::Sticky) {
            ball.hold = Some(Hold { along, ticks_left: STICKY_TICKS });
        }
        if std::mem::replace(&mut self.last_return_x, self.paddle.x) != self.paddle.x {
            ball.idle_bounces = 0;
        }
        self.chain = 0;
        events.push(Event::Returned(ball.at));
    }

    fn meet_brick(&mut self, ball: &mut Ball, cell: Cell, face: Face, events: &mut Vec<Event>) {
        let Some(brick) = self.wall.get(cell) else { return };
        if brick.is_breakable() {
            ball.idle_bounces = 0;
            self.quickening = (self.quickening + SPEED_PER_HIT).min(MOST_QUICKENING);
        }
        if brick.is_breakable() && self.timers.is_on(Power::Fireball) {
            self.drought = 0;
            self.demolish(cell, brick, events);
        } else {
            self.strike(cell, brick, events);
            self.reflect(ball, face);
        }
    }
}
