//! The picture of a game, and the passing effects that its events leave on it.

use std::f64::consts::{PI, TAU};

use js_sys::Math;

use super::super::lawn::Cell;
use super::super::rules::{Event, Snake};
use super::body::{self, Face};
use super::fruit;
use super::ground::{self, Grass, Walls, centre};
use super::portals::{self, Picture, Portals};
use super::sounds::sound;
use crate::browser::Pen;
use crate::drivers::{Frame, TickScene};
use crate::play::{Game, Status};

const CRASH_SECONDS: f64 = 0.4;
const BITE_SECONDS: f64 = 0.55;
/// How long a new apple and a new stone take to come up.
const RIPEN_SECONDS: f64 = 0.15;
const RISE_SECONDS: f64 = 0.35;

#[derive(Default)]
pub struct Scene {
    grass: Grass,
    portals: Portals,
    walls: Walls,
    time: f64,
    /// Where the last apple was eaten, and when.
    bite: Option<(Cell, f64)>,
    /// How many of the apples were there before that.
    ripe: usize,
    crashed_at: Option<f64>,
    /// The head's angle, which eases towards its heading.
    angle: f64,
}

impl TickScene<Snake> for Scene {
    fn reset(&mut self, snake: &Snake) {
        let Scene { grass, portals, .. } = std::mem::take(self);
        *self = Scene { grass, portals, angle: heading_angle(snake), ..Scene::default() };
    }

    fn react(&mut self, snake: &Snake, event: &Event) {
        match *event {
            Event::Turned => {}
            Event::Ate(cell) => {
                self.bite = Some((cell, self.time));
                self.ripe = (snake.variant.apples - 1) * if snake.variant.has_portals { 2 } else { 1 };
            }
            Event::Crashed => self.crashed_at = Some(self.time),
        }
        sound(snake, *event);
    }

    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, Snake>) -> bool {
        self.time += frame.seconds;
        let (snake, lawn, calm) = (frame.game, frame.game.variant.lawn, pen.colors.reduced_motion);
        let turn = (heading_angle(snake) - self.angle + PI).rem_euclid(TAU) - PI;
        self.angle += turn * (frame.seconds * 28.0).min(1.0);
        let progress = match frame.status {
            Status::Playing => snake.progress(frame.blend),
            Status::Ready => 0.0,
            _ => 1.0,
        };
        let shock = self.crashed_at.map_or(0.0, |at| (1.0 - (self.time - at) / CRASH_SECONDS).max(0.0));
        let shake = if calm { 0.0 } else { shock * 5.0 * Math::sin(self.time * 70.0) };
        let rise = if calm { 1.0 } else { self.since_bite() / RISE_SECONDS };

        if self.grass.draw(pen, lawn) {
            self.portals = Portals::new(ground::pixels_a_unit(pen, lawn));
        }
        ground::on_lawn(pen, lawn, shake, || {
            // First, so that it hides nothing. Once its run has ended it goes, as a snake at rest is a wall.
            if let Some(ghost) = frame.ghost.filter(|ghost| ghost.presence() > 0.0) {
                let rival = ghost.game();
                let progress = match frame.status {
                    Status::Ready => 0.0,
                    _ if rival.status().is_over() => 1.0,
                    _ => rival.progress(if ghost.has_ended() { 1.0 } else { frame.blend }),
                };
                body::ghost(pen, rival, progress, heading_angle(rival), ghost.presence());
            }
            self.walls.draw(pen, &snake.stones, rise);
            self.draw_apples(pen, snake, progress);
            body::snake(pen, &self.portals, snake, progress, &self.face(snake));
            let age = self.since_bite() / BITE_SECONDS;
            if let Some((cell, _)) = self.bite.filter(|_| age < 1.0 && self.crashed_at.is_none()) {
                fruit::crumbs(pen, centre(cell), age, ground::width(lawn));
            }
        });
        shock > 0.0 || self.since_bite() < BITE_SECONDS
    }
}

impl Scene {
    fn since_bite(&self) -> f64 {
        self.bite.map_or(f64::INFINITY, |(_, at)| self.time - at)
    }

    fn face(&self, snake: &Snake) -> Face {
        let is_dead = snake.status() == Status::Lost;
        let is_hungry = snake.apples.iter().any(|it| snake.variant.lawn.distance(snake.head(), it.cell) <= 2);
        let shows_tongue = !is_dead && (is_hungry || self.time % 2.4 > 2.1);
        Face { angle: self.angle, is_dead, is_hungry, shows_tongue }
    }

    fn draw_apples(&self, pen: &Pen, snake: &Snake, progress: f64) {
        let (head, uneaten) = (snake.head(), 1.0 - progress * progress);
        if let Some(portal) = snake.entered {
            portals::opening(pen, centre(head), portal.pair, uneaten);
            portals::opening(pen, centre(portal.exit), portal.pair, uneaten);
        } else if self.bite.is_some_and(|(cell, _)| cell == head) && self.since_bite() < BITE_SECONDS {
            fruit::apple(pen, centre(head), uneaten);
        }
        let breath = if pen.colors.reduced_motion { 0.0 } else { 0.06 * Math::sin(self.time * 5.0) };
        for (place, apple) in snake.apples.iter().enumerate() {
            let grown = if place < self.ripe { 1.0 } else { (self.since_bite() / RIPEN_SECONDS).min(1.0) };
            match apple.portal {
                Some(portal) => {
                    self.portals.draw(pen, Picture::Closed(portal.pair), centre(apple.cell), grown)
                }
                None => fruit::apple(pen, centre(apple.cell), grown * (1.05 + breath)),
            }
        }
    }
}

fn heading_angle(snake: &Snake) -> f64 {
    let (dx, dy) = snake.heading.step();
    f64::from(if dy == 0 { 1 - dx } else { dy }) * PI / 2.0
}
