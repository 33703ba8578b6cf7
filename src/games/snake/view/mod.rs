//! Snake's page.

mod body;
mod fruit;
mod gamepad;
mod ground;
mod pad;
mod portals;
mod scene;
mod sounds;

use leptos::prelude::*;

use super::about::{POSTER, cue_of_mode};
use super::rules::Snake;
use crate::browser::{Key, on_swipe};
use crate::components::cabinet::{Best, Cabinet, Figure, Figures, ModeCue, Pad, Score};
use crate::components::share::{Summary, Worth};
use crate::components::{Field, GameCode, Scenery};
use crate::drivers::{Session, TickDriver, use_session};
use crate::play::{Game, Status, clock_text};
use crate::progress::referee;
use ground::FIELD;
use pad::Rocker;
use scene::Scene;

pub const CODE: GameCode = GameCode {
    page: || view! { <Page /> }.into_any(),
    poster: POSTER,
    referee: referee::of_ticks::<Snake>,
    course: None,
};

#[component]
fn Page() -> impl IntoView {
    let session = use_session();
    let driver = TickDriver::new((FIELD, FIELD), Scene::default());
    let steer = move |direction| {
        driver.begin();
        driver.send(direction);
    };
    provide_context(ModeCue(cue_of_mode));
    on_swipe(true, steer);
    let on_key = move |key: Key| key.direction().filter(|_| !key.repeat).map(steer).is_some();
    let length = move || {
        // The length changes only with the score, and the goal only with a new game.
        session.score();
        session.status();
        driver.with(length_text)
    };
    view! {
        <Scenery surface=driver.surface picture=include_str!("garden.svg") />
        <Cabinet driver gamepad=&gamepad::LAYOUT on_key summary=move || driver.with(|snake| summary(session, snake))>
            <Figures slot><Score /><Best /><Figure label="Length" value=length /></Figures>
            <Field surface=driver.surface label="The snake and its apples" />
            <Pad slot touch_only=true><Rocker on_steer=steer /></Pad>
        </Cabinet>
    }
}

/// With the length that wins, where that is not the whole lawn.
fn length_text(snake: &Snake) -> String {
    match snake.variant.is_classic() {
        true => snake.body.len().to_string(),
        false => format!("{}/{}", snake.body.len(), snake.variant.winning_length()),
    }
}

fn summary(session: Session, snake: &Snake) -> Summary {
    let title = match snake.status() {
        Status::Won if snake.variant.is_classic() => "You filled the board",
        Status::Won => "You covered half the board",
        _ => "Crashed",
    };
    Summary {
        title: title.to_owned(),
        facts: vec![
            ("Score", snake.score().to_string()),
            ("Length", length_text(snake)),
            ("Time", clock_text(session.tally().ms)),
        ],
        worth: if snake.status() == Status::Won { Worth::Feat } else { Worth::AsStatus },
        ..Summary::default()
    }
}
