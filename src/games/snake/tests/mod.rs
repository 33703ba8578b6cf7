mod classic;
mod fairness;
mod modes;

use super::bot::Bot;
use super::lawn::Cell;
use super::rules::Snake;
use crate::play::{Direction, Game, Options, Status, TickGame};

/// From a link's parameters, as `mode=maze&size=small`.
fn options(query: &str) -> Options {
    Options::from_pairs(&Vec::from_iter(query.split('&').filter_map(|part| part.split_once('='))))
}

fn start(query: &str) -> Snake {
    Snake::start(1, &options(query))
}

fn cells(snake: &Snake) -> Vec<Cell> {
    snake.body.iter().map(|segment| segment.cell).collect()
}

/// Sends `turns` in one tick, runs to the next step, and gives the head and the ticks that it took.
fn step(snake: &mut Snake, mut turns: &[Direction]) -> (Cell, u32) {
    let (head, mut ticks) = (snake.head(), 0);
    while snake.head() == head && snake.status() == Status::Playing {
        snake.tick(std::mem::take(&mut turns), &mut Vec::new());
        ticks += 1;
    }
    (snake.head(), ticks)
}

/// The bot plays until the game ends, or it has gone round for long without eating. `on_meal` sees each meal.
fn played_by_bot(seed: u32, query: &str, mut on_meal: impl FnMut(&Snake)) -> Snake {
    let (mut snake, mut bot) = (Snake::start(seed, &options(query)), Bot::default());
    let mut hungry_steps = 0;
    while snake.status() == Status::Playing && hungry_steps < 2 * snake.variant.lawn.area() {
        let (score, turn) = (snake.score(), bot.turn(&snake));
        step(&mut snake, turn.as_slice());
        hungry_steps += 1;
        if snake.score() > score {
            hungry_steps = 0;
            on_meal(&snake);
        }
    }
    snake
}
