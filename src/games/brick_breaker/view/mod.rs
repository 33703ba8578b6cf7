//! Brick Breaker in the cabinet.

mod bricks;
mod controls;
mod picture;
mod pieces;
mod sounds;

use std::rc::Rc;

use leptos::prelude::*;

use super::levels::LEVELS;
use super::rules::{BrickBreaker, Event};
use super::{HEIGHT, WIDTH};
use crate::browser::Pen;
use crate::play::{Game, Status};
use crate::shell::cabinet::{Cabinet, Figure, Frame, Parts, Scene, Ticker, Verdict};
use controls::Aim;
use picture::Picture;
use sounds::Sounds;

struct Show {
    picture: Picture,
    sounds: Sounds,
    aim: Rc<Aim>,
    level_and_lives: RwSignal<(usize, u32)>,
}

impl Scene<BrickBreaker> for Show {
    fn reset(&mut self, game: &BrickBreaker) {
        (self.picture, self.sounds) = (Picture::of(game), Sounds::default());
        self.aim.forget();
        self.level_and_lives.set((game.level + 1, game.lives));
    }

    fn react(&mut self, game: &BrickBreaker, event: &Event) {
        self.picture.react(game, *event);
        self.sounds.react(game, *event);
        if matches!(event, Event::Caught(_) | Event::LifeLost | Event::Cleared { .. }) {
            self.level_and_lives.set((game.level + 1, game.lives));
        }
    }

    fn draw(&mut self, pen: &Pen, frame: &Frame<'_, BrickBreaker>) -> bool {
        let (game, lag) = (frame.game, 1.0 - frame.blend);
        let slide = if game.paddle.held.is_empty() { 0.0 } else { game.paddle.x - frame.before.paddle.x };
        let paddle_x = self.aim.ahead_of(game).unwrap_or(game.paddle.x - lag * slide);
        self.picture.draw(pen, game, paddle_x, lag, frame.seconds);
        self.picture.is_busy()
    }
}

pub fn view(cabinet: Cabinet) -> AnyView {
    let (aim, level_and_lives) = (Rc::<Aim>::default(), RwSignal::new((1, 3)));
    let show = Show {
        picture: Picture::default(),
        sounds: Sounds::default(),
        aim: Rc::clone(&aim),
        level_and_lives,
    };
    let ticker = Ticker::new(cabinet, (WIDTH, HEIGHT), show, verdict);
    controls::connect(ticker, aim);
    cabinet.show(Parts {
        figures: vec![
            cabinet.score_figure(),
            cabinet.best_figure(),
            Figure::new("Level", move || level_and_lives.get().0.to_string()),
            Figure::new("Lives", move || level_and_lives.get().1.to_string()),
        ],
        board: Some(ticker.surface.view("A wall of bricks, the ball and the paddle")),
        ..Parts::default()
    })
}

fn verdict(game: &BrickBreaker) -> Verdict {
    let left = game.wall.bricks().filter(|(_, brick)| brick.is_breakable()).count();
    let (title, line) = match (game.status(), left) {
        (Status::Won, _) => ("The last wall is down", String::new()),
        (_, 1) => ("Game over", format!("{} had one brick left.", game.design().name)),
        _ => ("Game over", format!("{} had {left} bricks left.", game.design().name)),
    };
    Verdict {
        title: title.to_owned(),
        line,
        facts: vec![
            ("Score", game.score().to_string()),
            ("Level", format!("{} of {}", game.level + 1, LEVELS.len())),
            ("Bricks", game.broken.to_string()),
        ],
        delay_ms: 500,
        ..Verdict::default()
    }
}
