//! The picture of a game, and the passing effects that its events leave on it.

use super::super::ball::{Ball, RADIUS};
use super::super::paddle::PADDLE_TOP;
use super::super::powers::Power;
use super::super::rules::laser::BOLT_SPEED;
use super::super::rules::{BrickBreaker, CAPSULE_SPEED, Event};
use super::super::sweep::along_path;
use super::super::wall::{Cell, Kind};
use super::super::{HEIGHT, Point, TICK, WIDTH};
use super::bricks::{self, Masonry};
use super::captions::Captions;
use super::pieces::{self, CREAM};
use crate::browser::Pen;
use crate::browser::effects::{Effects, tint_of, wave};
use crate::drivers::Frame;
use crate::play::{Accent, Game};

/// In seconds.
const TRAIL_LIFE: f64 = 0.1;
const FLASH_LIFE: f64 = 0.07;

#[derive(Default)]
pub struct Painter {
    effects: Effects,
    masonry: Masonry,
    captions: Captions,
    /// Where balls have just been, and bricks that have just been struck, each with the time it has left.
    trail: Vec<(Point, f64)>,
    lit: Vec<(Cell, f64)>,
    dip: f64,
    /// The points of this frame's bricks, which show as one figure.
    tally: Option<(Point, u32)>,
    /// When the wall that stood from the first frame was raised. It makes no entrance.
    first_wall: Option<u32>,
}

impl Painter {
    pub fn of(game: &BrickBreaker) -> Painter {
        Painter { first_wall: game.wall_raised, ..Painter::default() }
    }

    pub fn react(&mut self, game: &BrickBreaker, event: Event) {
        let effects = &mut self.effects;
        let place = |cell: Cell| (cell.centre().x, cell.centre().y);
        let above_paddle = (game.paddle.x.clamp(60.0, WIDTH - 60.0), PADDLE_TOP - 34.0);
        match event {
            Event::Launched | Event::Bounced => {}
            Event::Returned(_) => self.dip = 5.0,
            Event::Struck(cell, kind) => {
                self.lit.push((cell, FLASH_LIFE));
                effects.burst(place(cell), 3, 120.0, bricks::tint(kind));
            }
            Event::Broke { cell, kind, points } => {
                effects.burst(
                    place(cell),
                    if kind == Kind::Explosive { 3 } else { 7 },
                    190.0,
                    bricks::tint(kind),
                );
                self.tally = Some((cell.centre(), points + self.tally.map_or(0, |(_, sum)| sum)));
            }
            Event::Exploded(cell) => {
                effects.ring(place(cell), 58.0, tint_of(Accent::Amber));
                effects.burst(place(cell), 8, 330.0, tint_of(Accent::Amber));
                effects.shake(5.0);
            }
            Event::Caught(power) => {
                let look = pieces::look(power);
                effects.ring((game.paddle.x, PADDLE_TOP), 54.0, tint_of(look.accent));
                effects.note(above_paddle, look.name.to_owned(), 22, tint_of(look.accent));
            }
            Event::LifeLost => {
                effects.burst(
                    (20.0 + 18.0 * f64::from(game.lives), HEIGHT - 19.0),
                    16,
                    280.0,
                    tint_of(Accent::Rose),
                );
                effects.shake(8.0);
            }
            Event::Cleared { points } => {
                self.captions.show_award(game.latest_award());
                let confetti = [Accent::Tomato, Accent::Amber, Accent::Leaf, Accent::Sky, Accent::Violet];
                for (accent, fifth) in confetti.into_iter().zip(0..) {
                    effects.burst(
                        (WIDTH * (0.1 + 0.2 * f64::from(fifth)), 400.0),
                        20,
                        420.0,
                        tint_of(accent),
                    );
                }
                effects.note((WIDTH / 2.0, 470.0), format!("Cleared! +{points}"), 30, tint_of(Accent::Amber));
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.effects.is_busy() || self.captions.is_busy()
    }

    pub fn draw(&mut self, pen: &Pen, frame: &Frame<'_, BrickBreaker>, paddle_x: f64) {
        let (game, behind) = (frame.game, (1.0 - frame.blend) * TICK);
        let balls: Vec<Point> = (game.balls.iter())
            .map(|ball| match ball.hold {
                Some(_) => Point { x: ball.at.x + paddle_x - game.paddle.x, ..ball.at },
                None => along_path(ball, -behind * game.speed()),
            })
            .collect();
        self.advance(game, &balls, frame.seconds);

        let colors = &pen.colors;
        let calm = colors.reduced_motion;
        let clock = f64::from(game.ticks) * TICK - behind;
        let wall_age = (game.wall_raised.filter(|&raised| !calm && Some(raised) != self.first_wall))
            .map_or(f64::MAX, |raised| clock - f64::from(raised) * TICK);
        let on_fire = game.timers.is_on(Power::Fireball);
        pen.backdrop((WIDTH, HEIGHT), false, &field);
        self.captions.draw_behind(pen, game);
        self.effects.shaken(pen, || {
            if let Some(ghost) = frame.ghost {
                pieces::ghost_paddle(pen, &ghost.game().paddle, ghost.presence());
            }
            self.masonry.draw(pen, wall_age, &self.lit);
            if !calm {
                let girth = RADIUS * if on_fire { 1.5 } else { 0.85 };
                pieces::dots(pen, &mut self.trail.iter().map(|&(at, left)| (at, girth * left / TRAIL_LIFE)))
                    .paint(if on_fire { &colors.tomato } else { "#f07fae66" });
            }
            pieces::bolts(pen, &game.laser.bolts, behind * BOLT_SPEED);
            aim_guides(pen, game, &balls);
            let lowest = balls.iter().copied().reduce(|low, at| if at.y > low.y { at } else { low });
            pieces::paddle(pen, game, paddle_x, if calm { 0.0 } else { self.dip }, lowest);
            pieces::tray(pen, game);
            for capsule in &game.capsules {
                let at = Point { y: capsule.at.y - behind * CAPSULE_SPEED, ..capsule.at };
                pieces::capsule(pen, at, capsule.power, if calm { 0.0 } else { 0.2 * wave(at.y / 130.0) });
            }
            self.effects.draw(pen);
            pieces::balls(pen, &balls, on_fire);
        });
        self.captions.draw_in_front(pen, game, wall_age);
    }

    fn advance(&mut self, game: &BrickBreaker, balls: &[Point], seconds: f64) {
        if let Some((at, points)) = self.tally.take() {
            let size = 13 + 2 * game.multiplier();
            self.effects.note(
                (at.x.clamp(28.0, WIDTH - 28.0), at.y.max(36.0)),
                points.to_string(),
                size,
                |_| CREAM,
            );
        }
        self.masonry.follow(&game.wall);
        self.captions.advance(game, seconds);
        self.effects.advance(seconds);
        self.dip = (self.dip - 36.0 * seconds).max(0.0);
        age(&mut self.lit, seconds);
        age(&mut self.trail, seconds);
        if seconds > 0.0 && !game.status().is_over() {
            let flying = balls.iter().zip(&game.balls).filter(|(_, ball)| ball.hold.is_none());
            self.trail.extend(flying.map(|(&at, _)| (at, TRAIL_LIFE)));
        }
    }
}

fn age<T>(marks: &mut Vec<(T, f64)>, seconds: f64) {
    marks.retain_mut(|(_, left)| {
        *left -= seconds;
        *left > 0.0
    });
}

fn field(pen: &Pen) {
    /// The height of a row of the faint masonry behind the play.
    const COURSE: f64 = 50.0;
    let colors = &pen.colors;
    let (wall, mortar) = if colors.is_dark { ("#251f2b", "#2e2636") } else { ("#fff3f1", "#fbe4e6") };
    pen.block(0.0, 0.0, WIDTH, HEIGHT, wall);
    pen.begin_path();
    for row in 0..(HEIGHT / COURSE) as u32 {
        let y = f64::from(row) * COURSE;
        pen.rect(0.0, y + COURSE, WIDTH, 2.0);
        for joint in (row % 2 + 1..(WIDTH / COURSE) as u32).step_by(2) {
            pen.rect(f64::from(joint) * COURSE, y, 2.0, COURSE);
        }
    }
    pen.paint(mortar);
    // The shadow of the battlements and of a tower.
    pen.shape("M0 0H416V9H7V600H0z", if colors.is_dark { "#0004" } else { "#b0507018" }, 0.0);
    pen.block(0.0, HEIGHT - 38.0, WIDTH, 38.0, if colors.is_dark { "#0003" } else { &colors.paper });
}

/// Dots along the path that a held ball will take.
fn aim_guides(pen: &Pen, game: &BrickBreaker, places: &[Point]) {
    for (ball, &at) in game.balls.iter().zip(places).filter(|(ball, _)| ball.hold.is_some()) {
        let ball = &Ball { at, ..*ball };
        let steps = (1..6).map(f64::from);
        pieces::dots(pen, &mut steps.map(|step| (along_path(ball, 4.0 + 15.0 * step), 2.8 - 0.3 * step)))
            .paint(&pen.colors.muted);
    }
}
