//! Wordle's page.

mod board;
mod commentary;
mod controller;
mod drafts;
mod lexicon;
mod modes;
mod notes;
mod preferences;
mod result;
mod review;

use leptos::prelude::*;

use super::about::POSTER;
use super::dealer::answer_for;
use super::portrait::portrait;
use super::rules::{ROWS, Wordle};
use super::word::Mark;
use crate::browser::on_demand;
use crate::components::cabinet::{
    Actions, Cabinet, Figure, Figures, Pad, ResultExtra, ReviewExtra, scorecard,
};
use crate::components::letter_keys::{LetterKeys, Purpose};
use crate::components::{Button, GameCode, OnDemand, dialog, icons, sides};
use crate::drivers::{Dealt, NoDeal, TurnDriver, use_session};
use crate::play::Setup;
use crate::progress::referee;
use board::Board;
use controller::Controller;
use modes::Modes;
use result::{Histogram, NextWord};
use review::SideBySide;

const HARD_ICON: &str = "M13 3 5.5 13.5H11L10.5 21l8-11H13z";

pub const CODE: GameCode = GameCode {
    page: || view! { <Page /> }.into_any(),
    poster: POSTER,
    referee: referee::of_turns::<Wordle>,
    course: None,
};

#[component]
fn Page() -> impl IntoView {
    let session = use_session();
    let driver = TurnDriver::<Wordle>::new(|setup| std::future::ready(deal(&setup)));
    let controller = Controller::new(driver);
    provide_context(controller);
    sides::offer(on_demand!(wordle_sides, || sides::sheet(portrait)));
    scorecard::offer(driver, on_demand!(wordle_scorecard, || scorecard::with_moves(notes::notes)));
    commentary::follow(driver);

    let mark = move |letter: char| driver.with(|game| game.known(letter as u8)).map(Mark::name);
    let modes = on_demand!(wordle_modes, || view! { <Modes /> });
    let open_modes = move || session.with_code(modes, "The modes", |modes| dialog::open("Modes", modes));
    let side_by_side = on_demand!(wordle_review, || view! { <SideBySide /> });

    view! {
        <Cabinet driver on_key=move |key| controller.key_down(&key) summary=move || result::summary(controller)>
            <Figures slot>
                <Figure label="Guesses" value=move || format!("{}/{ROWS}", driver.with(|game| game.rows().len())) />
                <Figure label="Streak" value=move || result::totals(session).streak.to_string() />
            </Figures>
            <Board controller />
            <Pad slot>
                <LetterKeys purpose=Purpose::Spelling mark on_press=move |press| controller.press(press) />
            </Pad>
            <Actions slot>
                <Button
                    icon=HARD_ICON
                    label="Hard mode"
                    on_press=move || controller.toggle_hard_mode()
                    pressed=move || controller.is_hard()
                    obstacle=move || controller.hard_mode_obstacle()
                />
                <Button icon=icons::CALENDAR label="Modes" on_press=open_modes />
            </Actions>
            <ResultExtra slot><div class="wordle-extra"><Histogram driver /><NextWord /></div></ResultExtra>
            <ReviewExtra slot><OnDemand code=side_by_side what="The coach’s game" /></ReviewExtra>
        </Cabinet>
    }
}

fn deal(setup: &Setup) -> Result<Dealt, NoDeal> {
    let answer = answer_for(setup).map_err(|refusal| NoDeal::Nonsense(refusal.0))?;
    Ok(Dealt { deal: answer.to_string(), seed: setup.seed })
}
