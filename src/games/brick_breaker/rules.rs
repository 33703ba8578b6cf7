//! A run of Brick Breaker: levels, lives, score and power-ups.

use super::ball::{Ball, Hold, RADIUS, return_heading};
use super::input::Input;
use super::levels::{LEVELS, Level};
use super::paddle::{PADDLE_HEIGHT, PADDLE_TOP, Paddle};
use super::powers::{Power, Timers};
use super::sweep::{Face, Target, along_path, first_contact};
use super::wall::{Brick, Cell, Kind, Wall};
use super::{HEIGHT, Point, TICK, WIDTH};
use crate::play::{Game, Options, Rng, Status, TICKS_PER_SECOND, TickGame};

pub const MOST_LIVES: u32 = 6;
pub const MOST_BALLS: usize = 12;
pub const CAPSULE_HALF_WIDTH: f64 = 16.0;
pub const CAPSULE_HALF_HEIGHT: f64 = 10.0;
/// A new wall is on show for this long before the ball can be launched at it.
pub const INTRO_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;

/// Speeds, in px/s.
const FIRST_SPEED: f64 = 310.0;
const SPEED_PER_LEVEL: f64 = 8.0;
const SPEED_PER_HIT: f64 = 2.0;
const MOST_QUICKENING: f64 = 130.0;
pub const CAPSULE_SPEED: f64 = 140.0;

const SERVE_TICKS: u32 = 5 * TICKS_PER_SECOND;
const STICKY_TICKS: u32 = 2 * TICKS_PER_SECOND;
const FUSE_TICKS: u32 = 8;
/// After this long without harm to a brick, help falls from the top.
const DROUGHT_TICKS: u32 = 9 * TICKS_PER_SECOND;
/// Every so many idle bounces the ball is turned a little, which breaks any loop.
const BOUNCES_PER_NUDGE: u32 = 8;

const BRICK_POINTS: u32 = 10;
const CAPSULE_POINTS: u32 = 50;
const LEVEL_POINTS: u32 = 500;
const SPARE_LIFE_POINTS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capsule {
    pub at: Point,
    pub power: Power,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BrickBreaker {
    pub(super) wall: Wall,
    pub(super) paddle: Paddle,
    pub(super) balls: Vec<Ball>,
    pub(super) capsules: Vec<Capsule>,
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
    seed: u32,
    rng: Rng,
    /// Indices into `LEVELS`, in the order of play.
    order: [usize; LEVELS.len()],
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
        let mut order = std::array::from_fn(|index| index);
        if options.get("order") == "shuffled" {
            rng.shuffle(&mut order);
        }
        let mut game = Self {
            wall: Wall::read(""),
            paddle: Paddle::default(),
            balls: Vec::new(),
            capsules: Vec::new(),
            timers: Timers::default(),
            lives: 3,
            level: (options.number("level").unwrap_or(1) as usize).clamp(1, LEVELS.len()) - 1,
            broken: 0,
            chain: 0,
            ticks: 0,
            wall_raised: None,
            seed,
            rng,
            order,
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
    pub(super) fn design(&self) -> &'static Level {
        &LEVELS[self.order[self.level]]
    }

    pub(super) fn speed(&self) -> f64 {
        let full = FIRST_SPEED + SPEED_PER_LEVEL * self.level as f64 + self.quickening;
        // Slow wears off over its last two seconds, so that the ball does not jump.
        let slowness = (f64::from(self.timers.left(Power::Slow)) * TICK / 2.0).min(1.0);
        full * (1.0 - 0.35 * slowness)
    }

    pub(super) fn multiplier(&self) -> u32 {
        (1 + self.chain / 4).min(5)
    }

    /// Whether the ball has yet to leave the paddle since it was served.
    pub(super) fn is_serving(&self) -> bool {
        let waited = self.ticks - self.last_serve;
        matches!(self.balls[..], [Ball { hold: Some(hold), .. }] if hold.ticks_left + waited == SERVE_TICKS)
    }

    fn raise_wall(&mut self) {
        self.wall = Wall::read(self.design().rows);
        self.wall.hide_powers(&mut Rng::stream(self.seed, 1 + self.level as u32));
        self.serve();
    }

    fn serve(&mut self) {
        let along = f64::from(self.rng.between(15, 35)) / if self.rng.chance(1, 2) { 100.0 } else { -100.0 };
        let hold = Some(Hold { along, ticks_left: SERVE_TICKS });
        self.balls = vec![Ball { hold, ..Ball::flying(self.on_paddle(along), return_heading(along)) }];
        self.capsules.clear();
        self.timers = Timers::default();
        (self.quickening, self.chain, self.drought) = (0.0, 0, 0);
        self.last_serve = self.ticks;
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
    pub(super) fn fly(&mut self, ball: &mut Ball, mut reach: f64, events: &mut Vec<Event>) {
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
        let burns = brick.is_breakable() && self.timers.is_on(Power::Fireball);
        if brick.is_breakable() {
            (ball.idle_bounces, self.drought) = (0, 0);
            self.quickening = (self.quickening + SPEED_PER_HIT).min(MOST_QUICKENING);
        }
        if !brick.is_breakable() {
            events.push(Event::Struck(cell, brick.kind));
        } else if burns || brick.hits_taken + 1 >= brick.strength() {
            self.demolish(cell, brick, events);
        } else {
            self.wall.set(cell, Some(Brick { hits_taken: brick.hits_taken + 1, ..brick }));
            events.push(Event::Struck(cell, brick.kind));
        }
        if !burns {
            self.reflect(ball, face);
        }
    }

    fn demolish(&mut self, cell: Cell, brick: Brick, events: &mut Vec<Event>) {
        let points = BRICK_POINTS * u32::from(brick.strength()) * self.multiplier();
        self.wall.set(cell, None);
        self.score += points;
        self.broken += 1;
        self.chain += 1;
        self.capsules.extend(brick.power.map(|power| Capsule { at: cell.centre(), power }));
        if brick.kind == Kind::Explosive {
            self.fuses.push((cell, self.ticks + FUSE_TICKS));
        }
        events.push(Event::Broke { cell, kind: brick.kind, points });
    }

    fn burn_fuses(&mut self, events: &mut Vec<Event>) {
        while let Some(&(centre, _)) = self.fuses.first().filter(|(_, due)| *due <= self.ticks) {
            self.fuses.remove(0);
            events.push(Event::Exploded(centre));
            for cell in centre.block() {
                if let Some(brick) = self.wall.get(cell).filter(|brick| brick.is_breakable()) {
                    self.demolish(cell, brick, events);
                }
            }
        }
    }

    fn drop_capsules(&mut self, events: &mut Vec<Event>) {
        self.drought += 1;
        if self.drought == DROUGHT_TICKS {
            self.drought = 0;
            let at = Point { x: f64::from(self.rng.between(60, WIDTH as i32 - 60)), y: -CAPSULE_HALF_HEIGHT };
            let power = if self.rng.chance(2, 3) { Power::MultiBall } else { Power::Sticky };
            self.capsules.push(Capsule { at, power });
        }
        let mut capsules = std::mem::take(&mut self.capsules);
        capsules.retain_mut(|Capsule { at, power }| {
            at.y += CAPSULE_SPEED * TICK;
            let caught = (at.x - self.paddle.x).abs() <= self.paddle.half_width + CAPSULE_HALF_WIDTH
                && (PADDLE_TOP - CAPSULE_HALF_HEIGHT..=PADDLE_TOP + PADDLE_HEIGHT).contains(&at.y);
            if caught {
                self.grant(*power);
                events.push(Event::Caught(*power));
            }
            !caught && at.y < HEIGHT + CAPSULE_HALF_HEIGHT
        });
        self.capsules = capsules;
    }

    pub(super) fn grant(&mut self, power: Power) {
        self.score += CAPSULE_POINTS;
        match power {
            Power::ExtraLife => self.lives = (self.lives + 1).min(MOST_LIVES),
            Power::MultiBall => self.split_balls(),
            timed => self.timers.start(timed),
        }
    }

    fn split_balls(&mut self) {
        for index in 0..self.balls.len() {
            for degrees in [-24.0, 24.0] {
                // New balls head upwards, so that they are a gift and not a scramble.
                let Ball { at, heading, .. } = self.balls[index];
                let mut twin = Ball::flying(at, Point { y: -heading.y.abs(), ..heading });
                twin.turn(degrees);
                twin.heading.y = -twin.heading.y.abs();
                twin.steepen();
                if self.balls.len() < MOST_BALLS && at.y < PADDLE_TOP {
                    self.balls.push(twin);
                }
            }
        }
    }

    fn finish_level(&mut self, events: &mut Vec<Event>) {
        let is_last = self.level + 1 == LEVELS.len();
        let points = LEVEL_POINTS + if is_last { SPARE_LIFE_POINTS * self.lives } else { 0 };
        self.score += points;
        events.push(Event::Cleared { points });
        if is_last {
            self.status = Status::Won;
            self.capsules.clear();
        } else {
            self.level += 1;
            self.wall_raised = Some(self.ticks);
            self.raise_wall();
        }
    }

    fn lose_life(&mut self, events: &mut Vec<Event>) {
        self.lives = self.lives.saturating_sub(1);
        events.push(Event::LifeLost);
        if self.lives == 0 {
            self.status = Status::Lost;
            self.capsules.clear();
            self.timers = Timers::default();
        } else {
            self.serve();
        }
    }
}
