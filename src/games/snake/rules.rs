//! Steering, eating and growing.

use std::collections::VecDeque;

use crate::play::{Direction, Game, Options, Rng, Status, TICKS_PER_SECOND, TickGame};

pub const SIZE: i32 = 20;
const FOOD_POINTS: u32 = 10;
const QUEUED_TURNS: usize = 2;

/// `(x, y)` from the top left.
pub type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Turned,
    Ate(Cell),
    Crashed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Head first.
    pub(super) body: VecDeque<Cell>,
    /// Where the tail was before the last step.
    pub(super) last_tail: Cell,
    pub(super) heading: Direction,
    pub(super) food: Option<Cell>,
    pub(super) wraps: bool,
    turns: VecDeque<Direction>,
    /// Time since the last step, in milliseconds times ticks a second, so that it stays whole.
    waited: u32,
    score: u32,
    status: Status,
    rng: Rng,
}

pub fn step_ms(score: u32) -> u32 {
    150_u32.saturating_sub(10 * (score / 50)).max(60)
}

impl Snake {
    /// How far the current step has come, from 0 to 1, `ticks` after the last tick.
    pub fn progress(&self, ticks: f64) -> f64 {
        ((f64::from(self.waited) + ticks * 1000.0) / f64::from(self.step_length())).min(1.0)
    }

    fn step_length(&self) -> u32 {
        step_ms(self.score) * TICKS_PER_SECOND
    }

    fn steer(&mut self, turn: Direction, events: &mut Vec<Event>) {
        let before = self.turns.back().copied().unwrap_or(self.heading);
        if turn != before && turn != before.opposite() && self.turns.len() < QUEUED_TURNS {
            self.turns.push_back(turn);
            events.push(Event::Turned);
        }
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        let ((x, y), (dx, dy)) = (self.body[0], self.heading.step());
        let head = ((x + dx).rem_euclid(SIZE), (y + dy).rem_euclid(SIZE));
        let hits_wall = !self.wraps && head != (x + dx, y + dy);
        // The tail leaves its cell in the same step, and no food lies there.
        if hits_wall || self.body.iter().rev().skip(1).any(|&cell| cell == head) {
            self.status = Status::Lost;
            return events.push(Event::Crashed);
        }
        self.last_tail = self.body[self.body.len() - 1];
        self.body.push_front(head);
        if self.food == Some(head) {
            self.score += FOOD_POINTS;
            self.place_food();
            events.push(Event::Ate(head));
        } else {
            self.body.pop_back();
        }
    }

    fn place_food(&mut self) {
        let cells = (0..SIZE * SIZE).map(|cell| (cell % SIZE, cell / SIZE));
        let free: Vec<Cell> = cells.filter(|cell| !self.body.contains(cell)).collect();
        self.food = self.rng.pick(&free).copied();
        if self.food.is_none() {
            self.status = Status::Won;
        }
    }
}

impl Game for Snake {
    type Move = Direction;
    type Event = Event;

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u32 {
        self.score
    }
}

impl TickGame for Snake {
    fn start(seed: u32, options: &Options) -> Self {
        let mut snake = Snake {
            body: [(5, 10), (4, 10), (3, 10)].into(),
            last_tail: (2, 10),
            heading: Direction::Right,
            food: None,
            wraps: options.get("edges") == "wrap",
            turns: VecDeque::new(),
            waited: 0,
            score: 0,
            status: Status::Playing,
            rng: Rng::new(seed),
        };
        snake.place_food();
        snake
    }

    fn tick(&mut self, inputs: &[Direction], events: &mut Vec<Event>) {
        for &turn in inputs {
            self.steer(turn, events);
        }
        self.waited += 1000;
        if self.waited >= self.step_length() {
            self.waited -= self.step_length();
            self.step(events);
        }
    }
}
