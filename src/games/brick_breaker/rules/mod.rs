//! A run of Brick Breaker: its ticks, levels and lives.

mod capsules;
mod damage;
mod flight;
pub(super) mod laser;

pub use capsules::{CAPSULE_HALF_HEIGHT, CAPSULE_HALF_WIDTH, CAPSULE_SPEED, Capsule};

use super::Point;
use super::ball::Ball;
use super::input::Input;
use super::levels::LEVELS;
use super::order::{Design, Order};
use super::paddle::Paddle;
use super::powers::{Power, Supply, Timers};
use super::stars::{Award, Effort};
use super::wall::{Cell, Kind, Wall};
use crate::play::{Game, Options, Rng, Setup, Status, TICKS_PER_SECOND, TickGame};
use laser::Laser;

pub const MOST_LIVES: u32 = 6;
pub const MOST_BALLS: usize = 12;
/// A new wall is on show for this long before the ball can be launched at it.
pub const INTRO_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;

const LEVEL_POINTS: u32 = 500;
const SPARE_LIFE_POINTS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A ball, or a pair of the laser's bolts, has left the paddle.
    Launched,
    /// Off an edge of the field.
    Bounced,
    /// Off the paddle, or onto a sticky one.
    Returned(Point),
    /// A hit that left the brick standing.
    Struck(Cell, Kind),
    Broke {
        cell: Cell,
        kind: Kind,
        points: u32,
    },
    Exploded(Cell),
    Caught(Power),
    LifeLost,
    Cleared {
        points: u32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct BrickBreaker {
    pub(super) design: Design,
    pub(super) wall: Wall,
    pub(super) paddle: Paddle,
    pub(super) balls: Vec<Ball>,
    pub(super) capsules: Vec<Capsule>,
    pub(super) laser: Laser,
    pub(super) timers: Timers,
    pub(super) lives: u32,
    /// Counted from 0.
    pub(super) level: usize,
    /// Bricks broken in this run, and since a ball last met the paddle.
    pub(super) broken: u32,
    pub(super) chain: u32,
    pub(super) ticks: u32,
    /// The tick at which this wall took the place of the last. `None` for the first wall.
    pub(super) wall_raised: Option<u32>,
    pub(super) effort: Effort,
    /// What this run has earned on each named wall, in the order of `LEVELS`.
    pub(super) awards: [Option<Award>; LEVELS.len()],
    seed: u32,
    rng: Rng,
    order: Order,
    supply: Supply,
    status: Status,
    score: u32,
    quickening: f64,
    /// Explosive bricks that have been broken, each with the tick at which it goes off.
    fuses: Vec<(Cell, u32)>,
    drought: u32,
    last_return_x: f64,
    last_serve: u32,
}

impl Game for BrickBreaker {
    type Move = Input;
    type Event = Event;

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> u32 {
        self.score
    }
}

impl TickGame for BrickBreaker {
    fn start(seed: u32, options: &Options) -> Self {
        let mut rng = Rng::new(seed);
        let order = Order::of(options, &mut rng);
        let level = (options.number("level").unwrap_or(1) as usize).clamp(1, LEVELS.len()) - 1;
        // Endless has one dealer, as its walls are proved with their power-ups.
        let has_lasers = order == Order::Endless || options.number(Setup::DEALER) > Some(1);
        let mut game = Self {
            design: order.design(seed, level),
            wall: Wall::read(""),
            paddle: Paddle::default(),
            balls: Vec::new(),
            capsules: Vec::new(),
            laser: Laser::default(),
            timers: Timers::default(),
            lives: 3,
            level,
            broken: 0,
            chain: 0,
            ticks: 0,
            wall_raised: None,
            effort: Effort::default(),
            awards: Default::default(),
            seed,
            rng,
            order,
            supply: if has_lasers { Supply::WithLasers } else { Supply::Original },
            status: Status::Playing,
            score: 0,
            quickening: 0.0,
            fuses: Vec::new(),
            drought: 0,
            last_return_x: 0.0,
            last_serve: 0,
        };
        game.raise_wall();
        game
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.effort.ticks += u32::from(!self.is_serving());
        self.ticks += 1;
        for input in inputs {
            match *input {
                Input::Aim(x) => self.paddle.x = f64::from(x),
                Input::Press(side) => self.paddle.press(side),
                Input::Release(side) => self.paddle.release(side),
                Input::Launch => {}
            }
        }
        self.paddle.tick(self.timers.is_on(Power::Wide));
        self.timers.tick();
        let in_intro = self.wall_raised.is_some_and(|raised| self.ticks < raised + INTRO_TICKS);
        let launch = inputs.contains(&Input::Launch) && !in_intro;
        self.move_balls(launch, events);
        self.work_laser(launch, events);
        self.burn_fuses(events);
        self.drop_capsules(events);
        // A blast under way may yet clear the wall, so it ends before the ball is counted as lost.
        if !self.fuses.is_empty() {
            return;
        }
        if self.wall.is_cleared() {
            self.finish_level(events);
        } else if self.balls.is_empty() {
            self.lose_life(events);
        }
    }

    /// The start of the level, or the serve after the last life lost in it: leaving wins no life back.
    fn resume_tick(&self) -> Option<u32> {
        (!self.status.is_over()).then_some(self.last_serve)
    }

    fn releases(&self) -> Vec<Input> {
        self.paddle.held.iter().map(|&side| Input::Release(side)).collect()
    }
}

impl BrickBreaker {
    pub(super) fn is_endless(&self) -> bool {
        self.order == Order::Endless
    }

    /// What the wall that was cleared last has earned, if it is a named one.
    pub(super) fn latest_award(&self) -> Option<Award> {
        let level = if self.has_won() { self.level } else { self.level.checked_sub(1)? };
        let Design::Named(index) = self.order.design(self.seed, level) else { return None };
        self.awards[index]
    }

    /// Puts up the wall of `design`, and serves.
    pub(super) fn raise_wall(&mut self) {
        self.wall = self.design.wall();
        if let Design::Endless(blueprint) = self.design {
            // Nothing carries over from the wall before, so it plays in every run as it did when it was proved.
            (self.rng, self.last_return_x) = (blueprint.chance(), 0.0);
            self.wall.hide_powers(self.supply, &mut self.rng);
        } else {
            self.wall.hide_powers(self.supply, &mut Rng::stream(self.seed, 1 + self.level as u32));
        }
        self.effort = Effort::starting_at(self.score);
        self.serve();
    }

    fn serve(&mut self) {
        self.put_ball_on_paddle();
        self.drop_powers();
        (self.quickening, self.chain, self.drought) = (0.0, 0, 0);
        self.last_serve = self.ticks;
    }

    fn drop_powers(&mut self) {
        self.capsules.clear();
        (self.timers, self.laser) = Default::default();
    }

    fn finish_level(&mut self, events: &mut Vec<Event>) {
        self.score += LEVEL_POINTS;
        if let Design::Named(index) = self.design {
            self.awards[index] = Some(self.effort.award(&LEVELS[index], self.score));
        }
        if self.is_endless() || self.level + 1 < LEVELS.len() {
            events.push(Event::Cleared { points: LEVEL_POINTS });
            self.level += 1;
            (self.design, self.wall_raised) = (self.order.design(self.seed, self.level), Some(self.ticks));
            self.raise_wall();
        } else {
            let bonus = SPARE_LIFE_POINTS * self.lives;
            events.push(Event::Cleared { points: LEVEL_POINTS + bonus });
            self.score += bonus;
            self.status = Status::Won;
            self.drop_powers();
        }
    }

    fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.lives = self.lives.saturating_sub(1);
        self.effort.has_lost_a_life = true;
        events.push(Event::LifeLost);
        if self.lives == 0 {
            self.status = Status::Lost;
            self.drop_powers();
        } else {
            self.serve();
        }
    }
}
