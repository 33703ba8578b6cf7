//! How Brick Breaker looks and sounds.

use leptos::prelude::*;

use super::super::powers::Power;
use super::super::rules::{BrickBreaker, Event};
use super::aim::Aim;
use super::awards;
use super::painter::Painter;
use super::sounds::Sounds;
use crate::browser::Pen;
use crate::drivers::{Frame, Session, TickScene, put};

pub struct Scene {
    session: Session,
    painter: Painter,
    sounds: Sounds,
    aim: Aim,
    level_and_lives: RwSignal<(usize, u32)>,
    /// Where the paddle is drawn, for the slider.
    paddle: RwSignal<u16>,
    /// Told when a laser is caught.
    armed: Trigger,
}

impl Scene {
    pub fn new(
        session: Session,
        aim: Aim,
        level_and_lives: RwSignal<(usize, u32)>,
        paddle: RwSignal<u16>,
        armed: Trigger,
    ) -> Self {
        Scene {
            session,
            painter: Painter::default(),
            sounds: Sounds::default(),
            aim,
            level_and_lives,
            paddle,
            armed,
        }
    }
}

impl TickScene<BrickBreaker> for Scene {
    fn reset(&mut self, game: &BrickBreaker) {
        (self.painter, self.sounds) = (Painter::of(game), Sounds::default());
        self.aim.forget();
        self.level_and_lives.set((game.level + 1, game.lives));
    }

    fn react(&mut self, game: &BrickBreaker, event: &Event) {
        self.painter.react(game, *event);
        self.sounds.react(game, *event);
        if matches!(event, Event::Caught(_) | Event::LifeLost | Event::Cleared { .. }) {
            self.level_and_lives.set((game.level + 1, game.lives));
        }
        match event {
            Event::Caught(Power::Laser) => self.armed.notify(),
            Event::Cleared { .. } => awards::celebrate(self.session, game),
            _ => {}
        }
    }

    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, BrickBreaker>) -> bool {
        let (game, lag) = (frame.game, 1.0 - frame.blend);
        let slide = if game.paddle.held.is_empty() { 0.0 } else { game.paddle.x - frame.before.paddle.x };
        let paddle_x = self.aim.ahead_of(game).unwrap_or(game.paddle.x - lag * slide);
        put(self.paddle, paddle_x.round() as u16);
        self.painter.draw(pen, frame, paddle_x);
        self.painter.is_busy()
    }
}
