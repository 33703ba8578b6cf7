//! Snake's page.

mod gamepad;
mod pad;
mod scene;

use leptos::prelude::*;

use super::about::POSTER;
use super::rules::Snake;
use crate::browser::{Key, on_swipe};
use crate::components::cabinet::{Best, Cabinet, Figure, Figures, Pad, Score};
use crate::components::share::Summary;
use crate::components::{Field, GameCode};
use crate::drivers::{Session, TickDriver, use_session};
use crate::play::{Game, Status, clock_text};
use crate::progress::referee;
use pad::ArrowPad;
use scene::{FIELD, Scene};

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
    on_swipe(true, steer);
    let on_key = move |key: Key| key.direction().filter(|_| !key.repeat).map(steer).is_some();
    let length = move || {
        // The snake grows only when it scores.
        session.score();
        driver.with(|snake| snake.body.len()).to_string()
    };
    view! {
        <Cabinet driver gamepad=&gamepad::LAYOUT on_key summary=move || driver.with(|snake| summary(session, snake))>
            <Figures slot><Score /><Best /><Figure label="Length" value=length /></Figures>
            <Field surface=driver.surface label="The snake and its apple" />
            <Pad slot touch_only=true><ArrowPad on_steer=steer /></Pad>
        </Cabinet>
    }
}

fn summary(session: Session, snake: &Snake) -> Summary {
    Summary {
        title: if snake.status() == Status::Won { "You filled the board" } else { "Crashed" }.to_owned(),
        facts: vec![
            ("Score", snake.score().to_string()),
            ("Length", snake.body.len().to_string()),
            ("Time", clock_text(session.tally().ms)),
        ],
        ..Summary::default()
    }
}
