//! Sudoku's page.

mod board;
mod commentary;
mod controller;
mod copy;
mod deals;
mod faces;
mod grade;
mod import;
mod keys;
mod lesson;
mod notes;
mod numpad;
mod overlay;
mod pad;
mod pointed;
mod preferences;
mod scene;
mod slides;
mod writing;

use leptos::prelude::*;

use super::about::POSTER;
use super::course::COURSE;
use super::portrait::portrait;
use super::rules::Sudoku;
use super::sheet::Sheet;
use crate::browser::on_demand;
use crate::components::cabinet::{
    Actions, Best, Cabinet, Clock, Figure, Figures, MoreOptions, Pad, RedoButton, Side, UndoButton,
    WithoutDeal, on_shortcuts, scorecard,
};
use crate::components::share::Summary;
use crate::components::{Button, GameCode, dialog, icons, sides};
use crate::drivers::{Session, use_session};
use crate::play::clock_text;
use crate::progress::referee;
use board::Board;
use controller::Controller;
use copy::CopyButton;
use import::ImportButton;
use keys::Keys;
use pad::{NotesButton, NumberPad};

pub const CODE: GameCode = GameCode {
    page: || view! { <Page /> }.into_any(),
    poster: POSTER,
    referee: referee::of_turns::<Sheet>,
    course: Some(&COURSE),
};

#[component]
fn Page() -> impl IntoView {
    let session = use_session();
    let driver = deals::driver();
    let controller = Controller::new(driver);
    sides::offer(on_demand!(sudoku_sides, || sides::sheet(portrait)));
    scorecard::offer(driver, on_demand!(sudoku_scorecard, || scorecard::with_moves(notes::notes)));
    let keys = Keys::new(controller);
    on_shortcuts(move |key| keys.shortcut(key));
    let level = grade::of_pasted(driver);
    let is_lesson = session.is_lesson();
    if !is_lesson {
        import::take_pastes(session);
    }
    let left = move || match session.status() {
        Some(_) => controller.game(|game| game.digits().holding(0).count_ones()).to_string(),
        None => "–".to_owned(),
    };
    let restart = move || {
        let text = "Every move that you have made here will be taken back. The clock runs on, and any help stays counted.";
        dialog::confirm("Restart this puzzle?", text, "Restart", move || driver.restart());
    };
    view! {
        <Cabinet
            driver
            timed=true
            on_key=move |key| keys.plain(&key)
            keys=keys.rows()
            summary=move || controller.game(|game| summary(session, game, level.get()))
        >
            <Figures slot>
                <Clock />
                {(!is_lesson).then(|| view! { <Figure label="Left" value=left /> })}
                // A pasted puzzle has no best.
                <Show when=move || level.read().is_some() fallback=Best>
                    <Figure label="Grade" value=move || level.get().unwrap_or_default() />
                </Show>
            </Figures>
            <Board controller />
            <Pad slot><NumberPad controller /></Pad>
            <Side slot>{controller.hint_panel()}</Side>
            <Actions slot has_hint=true>
                <UndoButton />
                <RedoButton />
                {is_lesson.then(|| view! { <NotesButton controller /> })}
                <Button icon=icons::HINT label="Hint" on_press=move || controller.hint() obstacle=move || controller.obstacle() />
            </Actions>
            <MoreOptions slot>
                <div class="buttons">
                    <ImportButton />
                    <CopyButton controller />
                    <Button icon=icons::RESTART label="Restart puzzle" on_press=restart />
                </div>
            </MoreOptions>
            <WithoutDeal slot><ImportButton /></WithoutDeal>
        </Cabinet>
    }
}

fn summary(session: Session, game: &Sudoku, level: Option<String>) -> Summary {
    let mut facts =
        vec![("Time", clock_text(session.tally().ms)), ("Clues", game.givens().count_ones().to_string())];
    facts.extend(level.map(|level| ("Grade", level)));
    Summary { title: "Solved".to_owned(), facts, delay_ms: 700, ..Summary::default() }
}
