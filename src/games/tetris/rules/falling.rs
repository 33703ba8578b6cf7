//! The piece in play: how it is steered, how it falls, and when it is due to lock.

use super::super::input::Held;
use super::super::piece::{Piece, Shape, Turn};
use super::super::scoring::Spin;
use super::{Between, Event, Tetris};
use crate::play::{Status, TICKS_PER_SECOND};

/// Microseconds a row, by level: (0.8 − 0.007 × (level − 1))^(level − 1) seconds.
pub(crate) const ROW_TIMES: [u32; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
    18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];
/// Falling counts in thirds of a microsecond, of which a tick is a whole number.
const FALL_PER_TICK: u32 = 3_000_000 / TICKS_PER_SECOND;
const LOCK_DELAY: u32 = TICKS_PER_SECOND / 2;
const MOST_RESETS: u32 = 15;

/// The piece in play, with its clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Falling {
    pub piece: Piece,
    fallen: u32,
    /// The lowest row that it has reached. Going lower gives back its resets.
    lowest: i32,
    has_landed: bool,
    rested: u32,
    resets: u32,
    /// If its last move was a turn: whether that took the last kick of the table.
    turned_far: Option<bool>,
}

impl Falling {
    pub fn new(piece: Piece) -> Falling {
        Falling {
            piece,
            fallen: 0,
            lowest: piece.y,
            has_landed: false,
            rested: 0,
            resets: 0,
            turned_far: None,
        }
    }
}

impl Tetris {
    /// How much of the lock delay has passed, from 0 to 1.
    pub fn lock_progress(&self) -> f64 {
        f64::from(self.falling.rested.min(LOCK_DELAY)) / f64::from(LOCK_DELAY)
    }

    fn is_resting(&self) -> bool {
        !self.well.fits(self.piece().moved(0, -1))
    }

    pub(super) fn step(&mut self, control: Held, events: &mut Vec<Event>) {
        if control == Held::Down {
            self.descend(1, 1);
            self.falling.fallen = 0;
        } else {
            self.shift(control.dx(), events);
        }
    }

    /// What the held controls do at once. It follows every input, so that a repeat of 0 has carried a
    /// piece to the wall before the next input of the same tick.
    pub(super) fn follow_held(&mut self, events: &mut Vec<Event>) {
        if self.status == Status::Playing {
            let (cells, from) = (self.repeater.take_due(), self.piece().x);
            self.shift(cells, events);
            let piece = self.piece();
            if piece.x != from {
                self.technique.repeat(piece.x - from, piece, &self.well);
            }
            if self.repeater.is_held(Held::Down) && self.handling().soft_drop == 0 {
                self.descend(u32::MAX, 1);
            }
        }
    }

    /// As many of `cells` as there is room for.
    fn shift(&mut self, cells: i32, events: &mut Vec<Event>) {
        let places = (1..=cells.abs()).map(|count| self.piece().moved(count * cells.signum(), 0));
        if let Some(piece) = places.take_while(|&piece| self.well.fits(piece)).last() {
            self.steer(piece, None);
            events.push(Event::Shifted);
        }
    }

    pub(super) fn turn(&mut self, turn: Turn, events: &mut Vec<Event>) {
        let places = self.piece().turned(turn);
        if let Some(kick) = places.iter().position(|&piece| self.well.fits(piece)) {
            self.steer(places[kick], Some(kick == 4));
            events.push(Event::Turned);
        }
    }

    /// A move of the player's, which restarts the lock delay while resets are left.
    fn steer(&mut self, piece: Piece, turned_far: Option<bool>) {
        if self.falling.has_landed && self.falling.resets < MOST_RESETS {
            self.falling.resets += 1;
            self.falling.rested = 0;
        }
        self.put(piece);
        self.falling.turned_far = turned_far;
    }

    fn put(&mut self, piece: Piece) {
        if piece.y < self.falling.lowest {
            self.falling = Falling { fallen: self.falling.fallen, ..Falling::new(piece) };
        }
        self.falling.piece = piece;
    }

    /// Down by `rows` or as far as there is room, and says how far that was.
    pub(super) fn descend(&mut self, rows: u32, points_a_row: u32) -> u32 {
        let mut fallen = 0;
        while fallen < rows && !self.is_resting() {
            self.put(self.piece().moved(0, -1));
            self.falling.turned_far = None;
            fallen += 1;
        }
        self.score = self.score.saturating_add(fallen * points_a_row);
        fallen
    }

    pub(super) fn fall(&mut self, events: &mut Vec<Event>, between: Between) {
        let is_soft = self.repeater.is_held(Held::Down);
        let gravity = self.steady_gravity.unwrap_or_else(|| self.level());
        let waits = self.practice.is_some() || gravity == 0;
        let speed = if is_soft { u32::from(self.handling().soft_drop) } else { (!waits).into() };
        let row = 3 * ROW_TIMES[(gravity as usize).clamp(1, ROW_TIMES.len()) - 1];
        let fallen = self.falling.fallen + FALL_PER_TICK * speed;
        self.falling.fallen = fallen % row;
        self.descend(fallen / row, is_soft.into());
        if waits {
            return;
        }

        let is_resting = self.is_resting();
        let falling = &mut self.falling;
        if is_resting {
            falling.has_landed = true;
            falling.fallen = 0;
        }
        // With no resets left the delay runs on in the air too, or kicks could keep a piece up for ever.
        if is_resting || falling.resets == MOST_RESETS {
            falling.rested += 1;
        }
        if is_resting && falling.rested >= LOCK_DELAY {
            self.timed_out_at = Some(self.figures.ticks);
            self.lock(events, between);
        }
    }

    pub(super) fn spin(&self) -> Spin {
        let spin = |turned_far| Spin::of(self.piece(), turned_far, &|cell| !self.well.is_free(cell));
        self.falling.turned_far.filter(|_| self.piece().shape == Shape::T).map_or(Spin::None, spin)
    }
}
