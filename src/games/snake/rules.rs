//! Steering, eating and growing.

use std::collections::VecDeque;
use std::iter::repeat_n;

use super::apples::{self, Apple, PAIR_NUMBERS, Portal};
use super::lawn::{Cell, shifted};
use super::maze;
use super::survey::{Plot, Survey};
use super::variant::Variant;
use crate::play::{Direction, Game, Options, Rng, Status, TICKS_PER_SECOND, TickGame};

const APPLE_POINTS: u32 = 10;
const QUEUED_TURNS: usize = 2;
/// A cell this near the head is just ahead of it, whichever way the player turns.
const NEAR: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Turned,
    Ate(Cell),
    Crashed,
}

/// A cell of the body, and how the head came to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub cell: Cell,
    pub heading: Direction,
    /// The pair of portals that it came through, if it did not come from the cell behind.
    pub through: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    pub(super) variant: Variant,
    /// Head first.
    pub(super) body: VecDeque<Segment>,
    /// Where the tail was before the last step.
    pub(super) last_tail: Cell,
    pub(super) heading: Direction,
    /// The portal that the head has entered. The next step is to its exit.
    pub(super) entered: Option<Portal>,
    /// Oldest first, as the stones are.
    pub(super) apples: Vec<Apple>,
    pub(super) stones: Vec<Cell>,
    turns: VecDeque<Direction>,
    /// Time since the last step, in milliseconds times ticks a second, so that it stays whole.
    waited: u32,
    score: u32,
    status: Status,
    rng: Rng,
}

impl Snake {
    /// How far the current step has come, from 0 to 1, `ticks` after the last tick.
    pub fn progress(&self, ticks: f64) -> f64 {
        ((f64::from(self.waited) + ticks * 1000.0) / f64::from(self.step_length())).min(1.0)
    }

    pub(super) fn head(&self) -> Cell {
        self.body[0].cell
    }

    fn step_length(&self) -> u32 {
        self.variant.step_ms(self.score) * TICKS_PER_SECOND
    }

    fn steer(&mut self, turn: Direction, events: &mut Vec<Event>) {
        let before = self.turns.back().copied().unwrap_or(self.heading);
        if turn != before && turn != before.opposite() && self.turns.len() < QUEUED_TURNS {
            self.turns.push_back(turn);
            events.push(Event::Turned);
        }
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        let Some(head) = self.next_head() else {
            self.status = Status::Lost;
            return events.push(Event::Crashed);
        };
        self.last_tail = self.body[self.body.len() - 1].cell;
        self.body.push_front(head);
        if let Some(&apple) = self.apples.iter().find(|apple| apple.cell == head.cell) {
            self.eat(apple);
            events.push(Event::Ate(head.cell));
        } else {
            self.body.pop_back();
        }
    }

    /// `None` for a crash. A turn waits while the head goes through a portal.
    fn next_head(&mut self) -> Option<Segment> {
        if let Some(Portal { exit, pair }) = self.entered.take() {
            return Some(Segment { cell: exit, heading: self.heading, through: Some(pair) });
        }
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        let cell = self.variant.lawn.beside(self.head(), self.heading)?;
        // The tail leaves its cell in the same step, and no apple lies there.
        let bites = self.body.iter().rev().skip(1).any(|segment| segment.cell == cell);
        let head = Segment { cell, heading: self.heading, through: None };
        (!bites && !self.stones.contains(&cell)).then_some(head)
    }

    fn eat(&mut self, apple: Apple) {
        self.score += APPLE_POINTS;
        let twin = apple.portal.map(|portal| portal.exit);
        self.apples.retain(|other| other.cell != apple.cell && Some(other.cell) != twin);
        if self.body.len() == self.variant.winning_length() {
            self.status = Status::Won;
            return;
        }
        self.entered = apple.portal;
        if self.stones.len() < self.variant.most_stones() {
            self.stones.extend(maze::next_stone(&self.survey(), &mut self.rng));
        }
        self.drop_apple();
    }

    /// With portals, a pair. Nothing, once no cell is empty.
    fn drop_apple(&mut self) {
        let survey = self.survey();
        if self.variant.has_portals {
            let last = self.entered.map_or(PAIR_NUMBERS - 1, |portal| portal.pair);
            let pair = apples::next_pair(&self.apples, last);
            let twins = pair.and_then(|pair| apples::twins(survey, &mut self.rng, pair));
            self.apples.extend(twins.into_iter().flatten());
        } else if self.variant.is_classic() {
            self.apples.extend(apples::anywhere(&survey, &mut self.rng));
        } else {
            self.apples.extend(apples::in_the_open(&survey, &mut self.rng));
        }
    }

    fn survey(&self) -> Survey {
        let lawn = self.variant.lawn;
        let head = self.entered.map_or(self.head(), |portal| portal.exit);
        let mut survey = Survey::new(lawn);
        survey.mark(lawn.cells().filter(|&cell| lawn.distance(head, cell) <= NEAR), Plot::JustAhead);
        survey.mark(self.course_from(head), Plot::JustAhead);
        survey.mark(self.body.iter().map(|segment| segment.cell).chain([head]), Plot::Taken);
        survey.mark(self.apples.iter().map(|apple| apple.cell), Plot::Taken);
        survey.mark(self.stones.iter().copied(), Plot::Wall);
        survey
    }

    /// The cells that the head is to cross if no more keys are pressed, for the width of the lawn.
    fn course_from(&self, head: Cell) -> impl Iterator<Item = Cell> {
        let (lawn, onwards) = (self.variant.lawn, self.turns.back().copied().unwrap_or(self.heading));
        let steps = self.turns.iter().copied().chain(repeat_n(onwards, lawn.side as usize));
        steps.scan(head, move |cell, direction| {
            *cell = lawn.beside(*cell, direction)?;
            Some(*cell)
        })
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
        let (variant, heading) = (Variant::of(options), Direction::Right);
        let head = (variant.lawn.side / 4, variant.lawn.side / 2);
        let behind = |steps| shifted(head, heading.opposite(), steps);
        let mut snake = Snake {
            variant,
            body: (0..3).map(|steps| Segment { cell: behind(steps), heading, through: None }).collect(),
            last_tail: behind(3),
            heading,
            entered: None,
            apples: Vec::new(),
            stones: Vec::new(),
            turns: VecDeque::new(),
            waited: 0,
            score: 0,
            status: Status::Playing,
            rng: Rng::new(seed),
        };
        for _ in 0..variant.apples {
            snake.drop_apple();
        }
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
