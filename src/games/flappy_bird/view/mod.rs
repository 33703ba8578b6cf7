//! Flappy Bird's page.

mod bird;
mod controller;
mod flight;
mod gamepad;
mod ghost;
mod scene;
mod scenery;
mod signpost;
mod sounds;

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;

use super::about::POSTER;
use super::rules::{FlappyBird, HEIGHT, Medal, WIDTH};
use crate::browser::effect;
use crate::components::cabinet::{Best, Cabinet, Figures, Score};
use crate::components::share::{Summary, Worth};
use crate::components::{Field, GameCode, Scenery};
use crate::drivers::TickDriver;
use crate::play::Game;
use crate::progress::referee;
use controller::Controller;
use scene::Scene;

pub const CODE: GameCode = GameCode {
    page: || view! { <Page /> }.into_any(),
    poster: POSTER,
    referee: referee::of_ticks::<FlappyBird>,
    course: None,
};

#[component]
fn Page() -> impl IntoView {
    let best = Rc::new(Cell::new(None));
    let driver = TickDriver::new((WIDTH, HEIGHT), Scene::against(Rc::clone(&best)));
    effect(move || {
        // Each flight begins, or is taken up again, with a change of status.
        if driver.session.status().is_some_and(|status| !status.is_over()) {
            best.set(driver.session.best_of_other_runs());
        }
    });
    let controller = Controller::new(driver);
    view! {
        <Scenery surface=driver.surface picture=include_str!("woods.svg") />
        <Cabinet driver gamepad=&gamepad::LAYOUT on_key=move |key| controller.key_down(&key) summary=move || driver.with(summary)>
            <Figures slot><Score /><Best /></Figures>
            <Field surface=driver.surface label="The bird and the pipes" />
        </Cabinet>
    }
}

fn summary(game: &FlappyBird) -> Summary {
    let (score, name) = (game.score(), |medal| bird::medal_look(medal).0);
    let next = Medal::ALL.into_iter().find(|medal| medal.score() > score);
    let mut facts = vec![("Score", score.to_string())];
    facts.extend(Medal::earned(score).map(|medal| ("Medal", name(medal).to_owned())));
    Summary {
        title: Medal::earned(score).map_or("Game over".to_owned(), |medal| format!("{} medal", name(medal))),
        line: next.map_or(String::new(), |next| {
            format!("{} more for {}.", next.score() - score, name(next).to_ascii_lowercase())
        }),
        facts,
        worth: match Medal::earned(score) {
            Some(Medal::Gold | Medal::Platinum) => Worth::Feat,
            Some(Medal::Bronze | Medal::Silver) => Worth::Win,
            None => Worth::AsStatus,
        },
        delay_ms: 200,
        ..Summary::default()
    }
}
