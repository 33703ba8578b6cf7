//! Whack-a-Mole's page.

mod controller;
mod gamepad;
mod garden;
mod painter;
mod scene;
mod sounds;
mod visitors;

use leptos::prelude::*;

use super::about::POSTER;
use super::rules::WhackAMole;
use crate::browser::effect;
use crate::components::cabinet::{Best, Cabinet, Figure, Figures, Score};
use crate::components::share::Summary;
use crate::components::{Field, GameCode};
use crate::drivers::TickDriver;
use crate::play::Game;
use crate::progress::referee;
use controller::Controller;
use scene::Scene;

pub const CODE: GameCode = GameCode {
    page: || view! { <Page /> }.into_any(),
    poster: POSTER,
    referee: referee::of_ticks::<WhackAMole>,
    course: None,
};

#[component]
fn Page() -> impl IntoView {
    let seconds_left = RwSignal::new(60);
    let caps = Memo::new(|_| controller::caps());
    let driver = TickDriver::new((garden::WIDTH, garden::HEIGHT), Scene::new(seconds_left, caps));
    effect(move || {
        caps.track();
        driver.surface.outdate();
    });
    let controller = Controller::new(driver);
    view! {
        <Cabinet driver gamepad=&gamepad::LAYOUT on_key=move |key| controller.key_down(&key) summary=move || driver.with(summary)>
            <Figures slot>
                <Score />
                <Best />
                <Figure label="Seconds" value=move || seconds_left.get().to_string() />
            </Figures>
            <Field surface=driver.surface label="Nine holes in a lawn" />
        </Cabinet>
    }
}

fn summary(game: &WhackAMole) -> Summary {
    let figure = |value: Option<u32>, unit| value.map_or("–".to_owned(), |value| format!("{value}{unit}"));
    Summary {
        title: "Time’s up".to_owned(),
        line: match game.hits {
            0 => "Every mole got away.".to_owned(),
            1 => "You hit one mole.".to_owned(),
            hits => format!("You hit {hits} moles, and {} in a row at best.", game.best_combo),
        },
        facts: vec![
            ("Score", game.score().to_string()),
            ("Accuracy", figure(game.accuracy(), "%")),
            ("Mean reaction", figure(game.mean_reaction_ms(), " ms")),
        ],
        delay_ms: 400,
        ..Summary::default()
    }
}
