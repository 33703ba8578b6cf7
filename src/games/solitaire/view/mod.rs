//! Solitaire's page.

mod animations;
mod board;
mod commentary;
mod controller;
mod faces;
mod hints;
mod keys;
mod notes;
mod pointer;
mod preferences;
mod scene;
mod vegas;

use leptos::prelude::*;

use super::about::{POSTER, WORKER};
use super::notation::write_deal;
use super::portrait::portrait;
use super::{Level, Scoring, Solitaire, Variant, shuffled};
use crate::browser::{WorkerLink, on_demand};
use crate::components::cabinet::{
    Actions, Cabinet, Clock, Figure, Figures, MoreOptions, RedoButton, ReviewButton, Score, UndoButton,
    WithoutDeal, scorecard,
};
use crate::components::share::Summary;
use crate::components::{Button, GameCode, dialog, icons, sides};
use crate::drivers::{Dealt, NoDeal, Session, TurnDriver, use_session};
use crate::play::text::joined;
use crate::play::{Game, Rng, Setup, clock_text};
use crate::progress::referee;
use board::Board;
use controller::Controller;
use hints::{HintButton, HintNote, Hints};
use vegas::{CashOutButton, VegasFigures};

/// The result card lets the cascade get going first.
const RESULT_DELAY_MS: u32 = 1200;

pub const CODE: GameCode = GameCode {
    page: || view! { <Page /> }.into_any(),
    poster: POSTER,
    referee: referee::of_turns::<Solitaire>,
    course: None,
};

#[component]
fn Page() -> impl IntoView {
    let session = use_session();
    let worker = WorkerLink::new(WORKER);
    let driver = TurnDriver::<Solitaire>::new(move |setup| deal(worker, setup));
    let controller = Controller::new(driver);
    let hints = Hints::new(controller, worker);
    sides::offer(on_demand!(solitaire_sides, || sides::sheet(portrait)));
    scorecard::offer(driver, on_demand!(solitaire_scorecard, || scorecard::with_moves(notes::notes)));
    animations::follow(controller);
    commentary::follow(controller);

    let restart = move || {
        let text = "The same cards are dealt again. The clock runs on, and any help stays counted.";
        dialog::confirm("Restart this deal?", text, "Restart", move || driver.restart());
    };
    let is_vegas = move || Variant::of(&session.setup().options).scoring == Scoring::Vegas;
    let deal_at_random = move || session.make_do("deals", "random");
    view! {
        <Cabinet
            driver
            timed=true
            on_key=move |key| controller.is_open() && keys::key_down(controller, hints, &key)
            summary=move || driver.with(|game| if is_vegas() { vegas::summary(session, game) } else { summary(session, game) })
        >
            <Figures slot>
                <Show when=is_vegas fallback=Score><VegasFigures driver /></Show>
                <Figure label="Moves" value=move || driver.with(Game::count).to_string() />
                <Clock />
            </Figures>
            <Board controller><HintNote hints /></Board>
            <Actions slot has_hint=true><UndoButton /><RedoButton /><HintButton hints /></Actions>
            <MoreOptions slot>
                <div class="buttons">
                    <Button icon=icons::RESTART label="Restart this deal" on_press=restart />
                    <Show when=is_vegas><CashOutButton controller /></Show>
                    <ReviewButton />
                </div>
            </MoreOptions>
            <WithoutDeal slot><Button icon=icons::NEW label="Deal at random" on_press=deal_at_random /></WithoutDeal>
        </Cabinet>
    }
}

async fn deal(worker: WorkerLink, Setup { seed, options, .. }: Setup) -> Result<Dealt, NoDeal> {
    let variant = Variant::of(&options);
    let level = Level::named(options.get("deals")).map_or("", Level::name);
    let order = joined(&["deal", &variant.write(), &seed.to_string(), level], " ");
    let deal = match options.get("deals") {
        "random" => write_deal(&shuffled(&mut Rng::new(seed)), variant),
        _ => worker.ask(&order).await?.ok_or(NoDeal::Cancelled)?,
    };
    Ok(Dealt { deal, seed })
}

fn summary(session: Session, game: &Solitaire) -> Summary {
    let time = clock_text(session.tally().ms);
    Summary {
        title: "All home!".to_owned(),
        facts: vec![("Time", time), ("Moves", game.count().to_string()), ("Score", game.score().to_string())],
        delay_ms: RESULT_DELAY_MS,
        ..Summary::default()
    }
}
