//! Whack-a-Mole's page.

mod controller;
mod gamepad;
mod garden;
mod meters;
mod painter;
mod scene;
mod sounds;
mod visitors;

use leptos::prelude::*;

use super::about::{CUE, POSTER};
use super::round::{Round, is_endless};
use crate::browser::effect;
use crate::components::cabinet::{Best, Cabinet, Figure, Figures, ModeCue, Score};
use crate::components::share::{Summary, Worth};
use crate::components::{Field, GameCode, Scenery};
use crate::drivers::TickDriver;
use crate::play::{Cue, Game, Status};
use crate::progress::referee;
use controller::Controller;
use scene::{Readout, Scene};

pub const CODE: GameCode = GameCode {
    page: || view! { <Page /> }.into_any(),
    poster: POSTER,
    referee: referee::of_ticks::<Round>,
    course: None,
};

const ENDLESS_CUE: Cue = Cue { goal: "Let no mole get away", ..CUE };

#[component]
fn Page() -> impl IntoView {
    let (readout, aim) = (RwSignal::new(Readout::Timed { seconds_left: 60 }), RwSignal::new(None));
    let caps = Memo::new(|_| controller::caps());
    let driver = TickDriver::new((garden::WIDTH, garden::HEIGHT), Scene::new(readout, caps, aim));
    let session = driver.session;
    effect(move || {
        caps.track();
        driver.surface.outdate();
    });
    let on_aim = move |hole: Option<usize>| {
        aim.set(hole.filter(|_| session.has_player()));
        // A round that runs has a frame due anyway.
        if untrack(|| session.status() != Some(Status::Playing) || session.is_paused()) {
            driver.surface.outdate();
        }
    };
    provide_context(ModeCue(|options| is_endless(options).then_some(&ENDLESS_CUE)));
    let controller = Controller::new(driver);
    let figure = |label, value: u32| view! { <Figure label value=value.to_string() /> };
    let figures = move || match readout.get() {
        Readout::Timed { seconds_left } => vec![figure("Seconds", seconds_left)],
        Readout::Endless { level, lives } => vec![figure("Level", level), figure("Lives", lives)],
    };
    view! {
        <Scenery surface=driver.surface picture=include_str!("garden.svg") />
        <Cabinet
            driver
            gamepad=&gamepad::LAYOUT
            on_aim
            on_key=move |key| controller.key_down(&key)
            summary=move || driver.with(summary)
        >
            <Figures slot><Score /><Best />{figures}</Figures>
            <Field surface=driver.surface label="Nine holes in a lawn" />
        </Cabinet>
    }
}

fn summary(round: &Round) -> Summary {
    let (game, is_endless) = (&round.lawn, round.lives().is_some());
    let figure = |value: Option<u32>, unit| value.map_or("–".to_owned(), |value| format!("{value}{unit}"));
    let mut facts = vec![("Score", game.score().to_string())];
    facts.extend(is_endless.then(|| ("Level", round.level().to_string())));
    facts.push(("Accuracy", figure(game.accuracy(), "%")));
    facts.push(("Reaction time", figure(game.mean_reaction_ms(), " ms")));
    Summary {
        title: if is_endless { "Out of lives" } else { "Time’s up" }.to_owned(),
        line: match game.hits {
            0 => "Every mole got away.".to_owned(),
            1 => "You hit one mole.".to_owned(),
            hits => format!("You hit {hits} moles, and {} in a row at best.", game.best_combo),
        },
        facts,
        worth: if is_endless { Worth::AsStatus } else { Worth::Score },
        delay_ms: 400,
        ..Summary::default()
    }
}
