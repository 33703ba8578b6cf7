//! Minesweeper's page.

mod board;
mod commentary;
mod controller;
mod crowding;
mod inertia;
mod keys;
mod lesson_marks;
mod notes;
mod pointer;
mod preferences;
mod scene;
mod summary;
mod switch;

use leptos::prelude::*;

use super::about::POSTER;
use super::course::COURSE;
use super::generator::Order;
use super::measures::MEASURES;
use super::portrait::portrait;
use super::rules::Minesweeper;
use super::worker::read_answer;
use crate::browser::{WorkerLink, on_demand};
use crate::components::cabinet::{
    Actions, Best, Cabinet, Clock, Figure, Figures, LessonLink, ResultActions, Side, UndoButton, WithoutDeal,
    scorecard,
};
use crate::components::{Button, GameCode, icons, sides};
use crate::drivers::{Dealt, NoDeal, TurnDriver, use_session};
use crate::play::{Origin, Setup, Status};
use crate::progress::referee;
use board::Board;
use controller::Controller;
use crowding::WaysOut;
use summary::summary;
use switch::{FLAG_ICON, TapSwitch};

const ODDS_ICON: &str =
    "M18 5 6 19M5 7.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M14 16.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0";
const ZOOM_ICON: &str = "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0m11.5 5L20 20M8 10.5h5M10.5 8v5";

pub const CODE: GameCode = GameCode {
    page: || view! { <Page /> }.into_any(),
    poster: POSTER,
    referee: referee::of_turns::<Minesweeper>,
    course: Some(&COURSE),
};

#[component]
fn Page() -> impl IntoView {
    let session = use_session();
    let worker = WorkerLink::new("mines_worker");
    let driver = TurnDriver::<Minesweeper>::new(move |setup| deal(worker, setup));
    let controller = Controller::new(driver);
    sides::offer(on_demand!(minesweeper_sides, || sides::sheet(portrait)));
    scorecard::offer(driver, on_demand!(minesweeper_scorecard, || scorecard::with_moves(notes::notes)));
    let hint_obstacle = move || (!session.is_live()).then_some("The game is not being played just now.");
    // A lesson and a review need the room that the switch would take.
    let has_switch = !session.is_lesson() && session.replay().is_none() && !session.is_review();
    view! {
        <Cabinet
            driver
            timed=true
            measures=MEASURES
            objection=crowding::objection
            on_key=move |key| keys::key_down(controller, &key)
            summary=move || driver.with(|game| summary(controller, game))
        >
            <Figures slot>
                <Figure label="Mines" value=move || driver.with(Minesweeper::unflagged).to_string() />
                <Clock />
                <Best />
            </Figures>
            <Board controller />
            <Side slot>
                <div class="mines-note">
                    <p>{move || controller.note.get()}</p>
                    {move || controller.pattern.get().map(|it| view! { <LessonLink lesson=it.lesson() round=true /> })}
                </div>
                {has_switch.then(|| view! { <TapSwitch controller /> })}
            </Side>
            <Actions slot has_hint=true>
                <UndoButton />
                <Button icon=icons::HINT label="Hint" on_press=move || controller.hint() obstacle=hint_obstacle />
                <Show when=move || controller.offers_odds()>
                    <Button icon=ODDS_ICON label="Odds" on_press=move || controller.toggle_odds() pressed=controller.shows_odds />
                </Show>
                <Button
                    class=if has_switch { "unless-touch" } else { "" }
                    icon=FLAG_ICON
                    label="Flag"
                    on_press=move || controller.toggle_flag_mode()
                    pressed=controller.flag_mode
                />
                <Show when=move || controller.can_zoom()>
                    <Button icon=ZOOM_ICON label="Zoom" on_press=move || controller.toggle_zoom() pressed=move || controller.is_zoomed() />
                </Show>
            </Actions>
            <WithoutDeal slot><WaysOut /></WithoutDeal>
            <ResultActions slot>
                <Show when=move || session.status() == Some(Status::Lost)>
                    <Button icon=icons::UNDO label="Same board" on_press=move || driver.restart() />
                </Show>
            </ResultActions>
        </Cabinet>
    }
}

/// The player's own game has no mines until a click names its start.
async fn deal(worker: WorkerLink, Setup { origin, seed, options }: Setup) -> Result<Dealt, NoDeal> {
    let order = Order::of(&options);
    let classic = order.classic_deal(seed).map_err(|reason| NoDeal::Nonsense(reason.0))?;
    worker.cancel();
    let deal = if origin == Origin::Own && options.get("start") == "0" {
        order.unlaid_deal()
    } else if options.get("board") == "classic" {
        classic
    } else {
        let (request, advice) = match options.get("board") {
            "hard" => (order.hard_request(seed), " Try another number of mines."),
            _ => (order.request(seed), " Try fewer mines."),
        };
        let answer = worker.ask(&request).await?.ok_or(NoDeal::Cancelled)?;
        read_answer(&answer).map_err(|reason| NoDeal::Nonsense(reason.0 + advice))?
    };
    Ok(Dealt { deal, seed })
}
