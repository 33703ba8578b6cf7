//! Brick Breaker's page.

mod aim;
mod awards;
mod bricks;
mod captions;
mod controller;
mod gamepad;
mod map;
mod painter;
mod pieces;
mod scene;
mod slider;
mod sounds;
mod trigger;

use leptos::prelude::*;

use super::about::POSTER;
use super::levels::LEVELS;
use super::rules::BrickBreaker;
use super::{HEIGHT, WIDTH};
use crate::browser::on_demand;
use crate::components::cabinet::{Actions, Best, Cabinet, Figure, Figures, OwnControl, Pad, Score};
use crate::components::share::{Summary, Worth};
use crate::components::{Button, Field, GameCode, Scenery, dialog};
use crate::drivers::{Session, TickDriver, use_session};
use crate::play::smoothing;
use crate::play::{Game, Status};
use crate::progress::referee;
use crate::progress::sent::Smoother;
use aim::Aim;
use controller::Controller;
use scene::Scene;
use slider::Slider;

const MAP_ICON: &str = "M3.5 6.5 9 4.5l6 2.5 5.5-2v12.5l-5.5 2L9 17l-5.5 2zM9 4.5V17M15 7v12.5";

pub const CODE: GameCode = GameCode {
    page: || view! { <Page /> }.into_any(),
    poster: POSTER,
    referee: referee::of_ticks::<BrickBreaker>,
    course: None,
};

#[component]
fn Page() -> impl IntoView {
    let (aim, level_and_lives) = (Aim::default(), RwSignal::new((1, 3)));
    let (session, armed, paddle) = (use_session(), Trigger::new(), RwSignal::new(WIDTH as u16 / 2));
    let driver = TickDriver::new((WIDTH, HEIGHT), Scene::new(session, aim, level_and_lives, paddle, armed));
    let controller = Controller::new(driver, aim, armed);
    awards::keep_those_of_resumed_runs(driver);
    provide_context(driver);
    provide_context(Smoother(smoothing::smoothed::<BrickBreaker>));
    provide_context(OwnControl("level", || view! { <FirstWall /> }.into_any()));
    view! {
        <Scenery surface=driver.surface picture=include_str!("castle.svg") />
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
            <Actions slot>
                <Button icon=MAP_ICON label="Map" on_press=move || open_map(session) />
            </Actions>
            <Field surface=driver.surface label="A wall of bricks, the ball and the paddle" />
            <Pad slot touch_only=true><Slider paddle /></Pad>
        </Cabinet>
    }
}

/// Among the options: the wall that a run starts from, which is changed on the map.
#[component]
fn FirstWall() -> impl IntoView {
    let session = use_session();
    let wall = move || {
        let level = session.setup().options.number("level").unwrap_or(1);
        LEVELS
            .iter()
            .zip(1..)
            .find(|(_, number)| *number == level)
            .map(|(it, _)| format!("{level} · {}", it.name))
    };
    view! {
        <div class="choice" role="group" aria-label="From level">
            <span aria-hidden="true">"From level"</span>
            <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| open_map(session)>{wall}</button>
        </div>
    }
}

fn open_map(session: Session) {
    // The ball does not fly on while the map's code is on its way.
    session.set_paused(true);
    let code = on_demand!(brick_breaker_map, || view! { <map::Map /> });
    session.with_code(code, "The map", |map| dialog::open("Map", map));
}

fn summary(game: &BrickBreaker) -> Summary {
    let (name, left) = (game.design.name(), game.wall.breakable().count());
    let (title, line) = match (game.status(), left) {
        (Status::Won, _) => ("The last wall is down", String::new()),
        (_, 1) => ("Game over", format!("{name} had one brick left.")),
        _ => ("Game over", format!("{name} had {left} bricks left.")),
    };
    let out_of = if game.is_endless() { String::new() } else { format!(" of {}", LEVELS.len()) };
    let mut facts = vec![
        ("Score", game.score().to_string()),
        ("Level", format!("{}{out_of}", game.level + 1)),
        ("Bricks", game.broken.to_string()),
    ];
    let stars: u32 = game.awards.iter().flatten().map(|award| award.stars).sum();
    facts.extend((stars > 0).then(|| ("Stars", stars.to_string())));
    let is_whole_run = game.status() == Status::Won && game.awards.iter().flatten().count() == LEVELS.len();
    let worth = if is_whole_run { Worth::Feat } else { Worth::AsStatus };
    Summary { title: title.to_owned(), line, facts, worth, delay_ms: 500, ..Summary::default() }
}
