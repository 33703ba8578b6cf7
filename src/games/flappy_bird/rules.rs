//! The flight, the pipes and the score. Lengths are logical pixels, and y grows downwards.

use crate::play::{Game, Notation, Options, Rng, Status, TICKS_PER_SECOND, TickGame};

pub const WIDTH: f64 = 400.0;
pub const HEIGHT: f64 = 600.0;
pub const GROUND: f64 = 540.0;
pub const BIRD_X: f64 = 112.0;
pub const PIPE_WIDTH: f64 = 64.0;
pub const GAP: f64 = 150.0;

/// The bird is drawn 34×24 and collides as 28×20.
pub(super) const HALF_WIDTH: f64 = 14.0;
pub(super) const HALF_HEIGHT: f64 = 10.0;

pub const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;
const GRAVITY: f64 = 1800.0;
const FLAP_SPEED: f64 = -540.0;
const PIPE_SPACING: f64 = 220.0;
/// Pipes are laid up to here, which is out of sight.
const HORIZON: f64 = WIDTH + 100.0;
/// The range of a gap's middle.
const HIGHEST_GAP: i32 = 125;
const LOWEST_GAP: i32 = 415;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Flap,
    /// Holds everything still until the next flap, or for a second: time to find the bird after a pause.
    Wait,
}

impl Notation for Input {
    fn write(&self) -> String {
        if *self == Self::Flap { "f" } else { "w" }.to_owned()
    }

    fn read(token: &str) -> Option<Self> {
        [Self::Flap, Self::Wait].into_iter().find(|input| input.write() == token)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Flapped,
    Scored,
    Crashed,
    Landed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Flying,
    Falling,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Platinum,
}

impl Medal {
    pub const ALL: [Medal; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Platinum];

    pub fn score(self) -> u32 {
        10 * (self as u32 + 1)
    }

    pub fn earned(score: u32) -> Option<Medal> {
        Self::ALL.into_iter().rfind(|medal| medal.score() <= score)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pipe {
    /// Counted from 0, so it is also the score on reaching it.
    pub number: u32,
    /// The middle of its gap.
    pub gap_y: f64,
}

impl Pipe {
    /// Its left side on the field, once the bird has flown `distance`.
    pub fn left(self, distance: f64) -> f64 {
        WIDTH + 40.0 + PIPE_SPACING * f64::from(self.number) - distance
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct FlappyBird {
    pub(super) y: f64,
    /// Downwards, in px/s.
    pub(super) fall_speed: f64,
    pub(super) distance: f64,
    pub(super) pipes: Vec<Pipe>,
    pub(super) phase: Phase,
    pub(super) waiting_ticks: u32,
    score: u32,
    rng: Rng,
}

/// How fast the pipes come at a score, in px/s.
pub fn pace(score: u32) -> f64 {
    f64::from(150 + 10 * (score / 10).min(7))
}

impl Game for FlappyBird {
    type Move = Input;
    type Event = Event;

    fn status(&self) -> Status {
        if self.phase == Phase::Down { Status::Lost } else { Status::Playing }
    }

    fn score(&self) -> u32 {
        self.score
    }
}

impl TickGame for FlappyBird {
    fn start(seed: u32, _: &Options) -> Self {
        let mut rng = Rng::new(seed);
        let pipes = vec![Pipe { number: 0, gap_y: f64::from(rng.between(220, 320)) }];
        let mut game = Self {
            y: 280.0,
            fall_speed: 0.0,
            distance: 0.0,
            pipes,
            phase: Phase::Flying,
            waiting_ticks: 0,
            score: 0,
            rng,
        };
        game.lay_pipes();
        game
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        if self.phase == Phase::Flying && inputs.contains(&Input::Flap) {
            (self.fall_speed, self.waiting_ticks) = (FLAP_SPEED, 0);
            events.push(Event::Flapped);
        } else if inputs.contains(&Input::Wait) {
            self.waiting_ticks = TICKS_PER_SECOND;
        }
        if self.waiting_ticks > 0 {
            self.waiting_ticks -= 1;
            return;
        }
        self.y += (self.fall_speed + GRAVITY * TICK / 2.0) * TICK;
        self.fall_speed += GRAVITY * TICK;
        if self.y < HALF_HEIGHT {
            (self.y, self.fall_speed) = (HALF_HEIGHT, 0.0);
        }
        if self.phase == Phase::Flying {
            self.fly_on(events);
        }
        if self.y >= GROUND - HALF_HEIGHT {
            (self.y, self.phase) = (GROUND - HALF_HEIGHT, Phase::Down);
            events.push(Event::Landed);
        }
    }

    fn releases(&self) -> Vec<Input> {
        if self.phase == Phase::Flying && self.distance > 0.0 { vec![Input::Wait] } else { Vec::new() }
    }
}

impl FlappyBird {
    fn fly_on(&mut self, events: &mut Vec<Event>) {
        self.distance += pace(self.score) * TICK;
        self.lay_pipes();
        if self.y >= GROUND - HALF_HEIGHT || self.pipes.iter().any(|&pipe| self.touches(pipe)) {
            (self.phase, self.fall_speed) = (Phase::Falling, self.fall_speed.max(0.0));
            events.push(Event::Crashed);
            return;
        }
        let next = self.pipes.iter().find(|pipe| pipe.number == self.score);
        if next.is_some_and(|pipe| pipe.left(self.distance) + PIPE_WIDTH / 2.0 <= BIRD_X) {
            self.score += 1;
            events.push(Event::Scored);
        }
    }

    /// A pipe has no top: all that is level with it and outside its gap is pipe.
    fn touches(&self, pipe: Pipe) -> bool {
        let middle = pipe.left(self.distance) + PIPE_WIDTH / 2.0;
        (middle - BIRD_X).abs() < PIPE_WIDTH / 2.0 + HALF_WIDTH
            && (self.y - pipe.gap_y).abs() > GAP / 2.0 - HALF_HEIGHT
    }

    fn lay_pipes(&mut self) {
        while let Some(&last) = self.pipes.last().filter(|last| last.left(self.distance) < HORIZON) {
            let number = last.number + 1;
            // Faster pipes leave less time to climb or dive, so their gaps lie closer together.
            let step = (22_500.0 / pace(number)) as i32;
            let from = last.gap_y as i32;
            let gap_y = self.rng.between((from - step).max(HIGHEST_GAP), (from + step).min(LOWEST_GAP));
            self.pipes.push(Pipe { number, gap_y: f64::from(gap_y) });
        }
        let distance = self.distance;
        self.pipes.retain(|pipe| pipe.left(distance) > WIDTH - HORIZON);
    }
}
