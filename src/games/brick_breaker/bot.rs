//! A player for the tests. It moves at a human pace, and returns the ball at a random angle.

use super::WIDTH;
use super::ball::{Ball, RADIUS};
use super::input::Input;
use super::paddle::PADDLE_TOP;
use super::rules::{BrickBreaker, Event};
use crate::play::{Rng, Run};

/// It acts 15 times a second, and moves at up to 900 px/s.
const TICKS_PER_MOVE: u32 = 8;
const LONGEST_MOVE: f64 = 60.0;

/// Plays until the game ends or `stop` says so.
pub fn play(run: &mut Run<BrickBreaker>, mut stop: impl FnMut(&BrickBreaker) -> bool) {
    let mut rng = Rng::new(7);
    let mut along = 0.0;
    let mut events = Vec::new();
    while !stop(run.game()) {
        if run.ticks().is_multiple_of(TICKS_PER_MOVE)
            && let Some(input) = choose(run.game(), along)
        {
            run.queue(run.ticks(), input);
        }
        if !run.step(&mut events) {
            return;
        }
        if events.drain(..).any(|event| matches!(event, Event::Returned(_))) {
            along = rng.unit() * 1.5 - 0.75;
        }
    }
}

fn choose(game: &BrickBreaker, along: f64) -> Option<Input> {
    if game.balls.iter().any(|ball| ball.hold.is_some()) {
        return Some(Input::Launch);
    }
    let falling = game.balls.iter().filter(|ball| ball.heading.y > 0.0 && ball.at.y < PADDLE_TOP);
    let goal = match falling.map(landing).min_by(|one, other| one.0.total_cmp(&other.0)) {
        Some((_, x)) => x - along * game.paddle.half_width,
        None => game.capsules.iter().find(|capsule| capsule.at.y < PADDLE_TOP)?.at.x,
    };
    let half = game.paddle.half_width;
    let step = (goal.clamp(half, WIDTH - half) - game.paddle.x).clamp(-LONGEST_MOVE, LONGEST_MOVE);
    (step.abs() >= 2.0).then_some(Input::Aim((game.paddle.x + step) as u16))
}

/// How far a falling ball has to go to the paddle, and its x there.
fn landing(ball: &Ball) -> (f64, f64) {
    let distance = (PADDLE_TOP - RADIUS - ball.at.y) / ball.heading.y;
    let span = WIDTH - 2.0 * RADIUS;
    let unfolded = (ball.at.x - RADIUS + ball.heading.x * distance).rem_euclid(2.0 * span);
    (distance, RADIUS + span - (unfolded - span).abs())
}
