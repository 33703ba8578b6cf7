//! A player for the tests. It sees only the next gap, and taps no more than six times a second.

use super::rules::Input::Flap;
use super::rules::{BIRD_X, FlappyBird, GAP, HALF_HEIGHT, HALF_WIDTH, PIPE_WIDTH};
use crate::play::{Game, Run};

const TICKS_BETWEEN_FLAPS: u32 = 20;

/// Plays until the game ends or has this score.
pub fn play(run: &mut Run<FlappyBird>, score: u32) {
    let mut rested = 0;
    while run.game().score() < score {
        if run.ticks() == 0 || (run.ticks() >= rested && is_low(run.game())) {
            run.queue(run.ticks(), Flap);
            rested = run.ticks() + TICKS_BETWEEN_FLAPS;
        }
        if !run.step(&mut Vec::new()) {
            return;
        }
    }
}

fn is_low(game: &FlappyBird) -> bool {
    let next = game.pipes.iter().find(|pipe| pipe.left(game.distance) + PIPE_WIDTH > BIRD_X - HALF_WIDTH);
    game.y > next.unwrap().gap_y + GAP / 2.0 - HALF_HEIGHT - 12.0
}
