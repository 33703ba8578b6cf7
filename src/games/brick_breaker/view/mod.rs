//! Brick Breaker's page.

mod aim;
mod bricks;
mod controller;
mod gamepad;
mod painter;
mod pieces;
mod scene;
mod sounds;

use leptos::prelude::*;

use super::about::POSTER;
use super::levels::LEVELS;
use super::rules::BrickBreaker;
use super::{HEIGHT, WIDTH};
use crate::components::cabinet::{Best, Cabinet, Figure, Figures, Score};
use crate::components::share::Summary;
use crate::components::{Field, GameCode};
use crate::drivers::TickDriver;
use crate::play::{Game, Status};
use crate::progress::referee;
use aim::Aim;
use controller::Controller;
use scene::Scene;

pub const CODE: GameCode = GameCode {
    page: || view! { <Page /> }.into_any(),
    poster: POSTER,
    referee: referee::of_ticks::<BrickBreaker>,
    course: None,
};

#[component]
fn Page() -> impl IntoView {
    let (aim, level_and_lives) = (Aim::default(), RwSignal::new((1, 3)));
    let driver = TickDriver::new((WIDTH, HEIGHT), Scene::new(aim, level_and_lives));
    let controller = Controller::new(driver, aim);
    view! {
        <Cabinet
            driver
            gamepad=&gamepad::LAYOUT
            on_key=move |key| controller.key_down(&key)
            on_key_up=move |key| controller.key_up(&key)
            summary=move || driver.with(summary)
        >
            <Figures slot>
                <Score />
                <Best />
                <Figure label="Level" value=move || level_and_lives.get().0.to_string() />
                <Figure label="Lives" value=move || level_and_lives.get().1.to_string() />
            </Figures>
            <Field surface=driver.surface label="A wall of bricks, the ball and the paddle" />
        </Cabinet>
    }
}

fn summary(game: &BrickBreaker) -> Summary {
    let left = game.wall.bricks().filter(|(_, brick)| brick.is_breakable()).count();
    let (title, line) = match (game.status(), left) {
        (Status::Won, _) => ("The last wall is down", String::new()),
        (_, 1) => ("Game over", format!("{} had one brick left.", game.design().name)),
        _ => ("Game over", format!("{} had {left} bricks left.", game.design().name)),
    };
    Summary {
        title: title.to_owned(),
        line,
        facts: vec![
            ("Score", game.score().to_string()),
            ("Level", format!("{} of {}", game.level + 1, LEVELS.len())),
            ("Bricks", game.broken.to_string()),
        ],
        delay_ms: 500,
        ..Summary::default()
    }
}
