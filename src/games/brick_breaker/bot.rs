//! A player for the tests. It sees only what a person does, and acts on it after a reaction time.

use std::collections::VecDeque;

use super::ball::{Ball, RADIUS, return_heading};
use super::input::Input;
use super::paddle::PADDLE_TOP;
use super::powers::Power;
use super::rules::laser::RELOAD_TICKS;
use super::rules::{BrickBreaker, CAPSULE_SPEED, Event, INTRO_TICKS};
use super::{Point, TICK, WIDTH};
use crate::play::{Rng, Run, TICKS_PER_SECOND};

/// It looks and moves 20 times a second.
const TICKS_PER_MOVE: u32 = 6;

#[derive(Clone, Copy)]
pub struct Skill {
    pub reaction_ms: u32,
    /// Of the paddle, in px/s.
    pub pace: f64,
    /// The standard deviation, in px, of where it expects a ball that is 100 px away.
    pub scatter: f64,
    /// Whether it returns the ball at a brick, and not at random.
    pub aims: bool,
}

/// It never misjudges a ball, and is otherwise bound as a person is.
pub const STEADY: Skill = Skill { reaction_ms: 200, pace: 900.0, scatter: 0.0, aims: true };
pub const PRACTISED: Skill = Skill { scatter: 15.0, ..STEADY };
pub const CASUAL: Skill = Skill { reaction_ms: 300, pace: 600.0, scatter: 15.0, aims: false };

/// Plays until the game ends or `stop` says so. It meets each wall afresh, with the whims of `seed`.
pub fn play(
    run: &mut Run<BrickBreaker>,
    skill: Skill,
    seed: u32,
    mut stop: impl FnMut(&BrickBreaker) -> bool,
) {
    let (mut bot, mut events) = (Bot::new(skill, seed), Vec::new());
    while !stop(run.game()) {
        for input in bot.act(run.game()).into_iter().flatten() {
            run.queue(run.ticks(), input);
        }
        if !run.step(&mut events) {
            return;
        }
        for event in events.drain(..) {
            match event {
                Event::Returned(_) => bot.think_again(),
                Event::Cleared { .. } => bot = Bot::new(skill, seed),
                _ => {}
            }
        }
    }
}

/// A whole game with a mouse, which is heard of 60 times a second. The hand is a damped spring that wavers
/// more the faster it goes.
pub fn play_by_mouse(run: &mut Run<BrickBreaker>, skill: Skill, seed: u32, last_tick: u32) {
    let (mut bot, mut rng, mut events) = (Bot::new(skill, seed), Rng::stream(seed, 1), Vec::new());
    let (mut x, mut speed, mut sent) = (WIDTH / 2.0, 0.0_f64, 0);
    while run.step(&mut events) {
        let ([_, launch], now) = (bot.act(run.game()), run.ticks());
        if events.drain(..).any(|event| matches!(event, Event::Returned(_))) {
            bot.think_again();
        }
        if now.is_multiple_of(2) {
            // Past `last_tick` it stops steering.
            let goal = bot.goals.front().copied().filter(|_| now < last_tick).unwrap_or(x);
            speed += 0.06 * (goal - x) - 0.4 * speed + (rng.unit() - 0.5) * 0.3 * speed.abs();
            x = (x + speed).clamp(0.0, WIDTH);
            if std::mem::replace(&mut sent, x.round() as u16) != sent {
                run.queue(now + u32::from(rng.chance(1, 5)), Input::Aim(sent));
            }
        }
        launch.into_iter().for_each(|launch| run.queue(now, launch));
    }
}

struct Bot {
    skill: Skill,
    rng: Rng,
    ticks: u32,
    /// Where it has seen that the paddle should go, and has yet to act on.
    goals: VecDeque<f64>,
    /// For the next return: what chooses its aim, from 0 to 1, and its error in standard deviations.
    whim: f64,
    slip: f64,
}

impl Bot {
    fn new(skill: Skill, seed: u32) -> Bot {
        let delay = skill.reaction_ms * TICKS_PER_SECOND / 1000 / TICKS_PER_MOVE;
        let goals = VecDeque::from(vec![WIDTH / 2.0; delay as usize]);
        let mut bot = Bot { skill, rng: Rng::new(seed), ticks: 0, goals, whim: 0.0, slip: 0.0 };
        bot.think_again();
        bot
    }

    fn think_again(&mut self) {
        self.whim = self.rng.unit();
        self.slip = (0..12).map(|_| self.rng.unit()).sum::<f64>() - 6.0;
    }

    fn act(&mut self, game: &BrickBreaker) -> [Option<Input>; 2] {
        self.ticks += 1;
        if !self.ticks.is_multiple_of(TICKS_PER_MOVE) {
            return [None; 2];
        }
        // It serves at a wall from the middle, wherever the wall before left it.
        let is_settled = self.ticks > INTRO_TICKS;
        self.goals.push_back(if is_settled { self.goal(game) } else { WIDTH / 2.0 });
        let x = game.paddle.x;
        let (half, stride) = (game.paddle.half_width, self.skill.pace * TICK * f64::from(TICKS_PER_MOVE));
        let goal = self.goals.pop_front().unwrap_or(x).clamp(half, WIDTH - half);
        let next = goal.clamp(x - stride, x + stride).round();
        let fires = game.timers.is_on(Power::Laser) && self.ticks.is_multiple_of(RELOAD_TICKS);
        let launches = is_settled && game.holds_a_ball();
        [(next != x).then_some(Input::Aim(next as u16)), (fires || launches).then_some(Input::Launch)]
    }

    fn goal(&self, game: &BrickBreaker) -> f64 {
        let in_play = game.balls.iter().filter(|ball| ball.hold.is_none() && ball.at.y < PADDLE_TOP);
        let Some(ball) = in_play.min_by(|one, other| way_back(one).total_cmp(&way_back(other))) else {
            return game.paddle.x;
        };
        let (distance, is_falling) = (way_back(ball), ball.heading.y > 0.0);
        // A rising ball can be turned back at any moment, so it waits part of the way towards it.
        let x = if is_falling { landing(ball, distance) } else { (ball.at.x + WIDTH / 2.0) / 2.0 };
        let has_time_for = |other: f64, after: f64| {
            after + (other - x).abs() / self.skill.pace + f64::from(self.skill.reaction_ms) / 1000.0 + 0.1
                < distance / game.speed()
        };
        let catchable = game.capsules.iter().filter(|capsule| {
            capsule.at.y < PADDLE_TOP
                && has_time_for(capsule.at.x, (PADDLE_TOP - capsule.at.y) / CAPSULE_SPEED)
        });
        if let Some(capsule) = catchable.max_by(|one, other| one.at.y.total_cmp(&other.at.y)) {
            return capsule.at.x;
        }
        let prey = self.prey(game);
        match prey.filter(|prey| game.timers.is_on(Power::Laser) && has_time_for(prey.x, 0.2)) {
            Some(prey) => prey.x - 30.0_f64.copysign(prey.x - WIDTH / 2.0),
            None if is_falling => {
                let along = prey.map_or(self.whim * 1.2 - 0.6, |prey| along_towards(prey, x));
                x + self.slip * self.skill.scatter * (0.25 + 0.0075 * distance)
                    - along * game.paddle.half_width
            }
            None => x,
        }
    }

    /// The brick that it aims at, if it does. One return in four is a wild one, which finds ways round steel.
    fn prey(&self, game: &BrickBreaker) -> Option<Point> {
        if !self.skill.aims || (self.whim * 1000.0).fract() < 0.25 {
            return None;
        }
        let place = self.whim * game.wall.breakable().count() as f64;
        game.wall.breakable().nth(place as usize).map(|(cell, _)| cell.centre())
    }
}

/// The least that a ball has to fly before it is at the paddle. A rising one is taken to turn soon.
fn way_back(ball: &Ball) -> f64 {
    let drop = (PADDLE_TOP - RADIUS - ball.at.y).max(0.0);
    let rise = if ball.heading.y > 0.0 { 0.0 } else { 2.0 * (ball.at.y - 240.0).max(20.0) };
    (drop + rise) / ball.heading.y.abs()
}

/// The x of a ball after `distance`, with its bounces off the sides.
fn landing(ball: &Ball, distance: f64) -> f64 {
    let span = WIDTH - 2.0 * RADIUS;
    let unfolded = (ball.at.x - RADIUS + ball.heading.x * distance).rem_euclid(2.0 * span);
    RADIUS + span - (unfolded - span).abs()
}

/// The place on the paddle, well short of its ends, that sends a ball from `x` nearest to `prey`.
fn along_towards(prey: Point, x: f64) -> f64 {
    let (mut left, mut right) = (-0.65, 0.65);
    for _ in 0..6 {
        let middle = (left + right) / 2.0;
        let heading = return_heading(middle);
        let passes_left = x + heading.x * (prey.y - PADDLE_TOP) / heading.y < prey.x;
        *(if passes_left { &mut left } else { &mut right }) = middle;
    }
    (left + right) / 2.0
}
