//! Gomoku's page.

mod analysis;
mod board;
mod clock;
mod commentary;
mod controller;
mod draw;
mod editor;
mod exchange;
mod grid;
mod jobs;
mod keys;
mod notes;
mod panel;
mod preferences;
mod scene;
mod status;
mod stones;
mod summary;

use leptos::prelude::*;

use super::about::{POSTER, RULE};
use super::board::Point;
use super::contest::{self, Contest, Seat};
use super::course::COURSE;
use super::portrait::portrait;
use crate::browser::on_demand;
use crate::components::cabinet::{
    Actions, Best, Cabinet, Figure, Figures, MoreOptions, Pad, Side, UndoButton, scorecard,
};
use crate::components::{Button, GameCode, OnDemand, icons, sides};
use crate::drivers::TurnDriver;
use crate::progress::referee;
use board::Board;
use clock::{ClockFace, Clocks};
use controller::Controller;
use editor::AnalysisActions;
use exchange::Exchange;
use panel::{LessonSide, Panel};
use scene::Aim;
use summary::summary;

pub const CODE: GameCode = GameCode {
    page: || view! { <Page /> }.into_any(),
    poster: POSTER,
    referee: referee::of_turns::<Contest>,
    course: Some(&COURSE),
};

#[component]
fn Page() -> impl IntoView {
    let driver = TurnDriver::<Contest>::new(|setup| async move { analysis::deal(&setup) });
    let controller = Controller::new(driver);
    let (clocks, is_lesson) = (Clocks::new(controller), driver.session.is_lesson());
    sides::offer(on_demand!(gomoku_sides, || sides::sheet(portrait)));
    scorecard::offer(driver, on_demand!(gomoku_scorecard, || scorecard::with_moves(notes::notes)));
    provide_context(controller);
    if !is_lesson {
        exchange::take_pastes(driver.session, controller.analysis);
    }
    view! {
        <Cabinet
            driver
            on_key=move |key| keys::key_down(controller, &key)
            keys=Signal::from(Memo::new(move |_| keys::rows(controller)))
            summary=move || driver.with(summary)
            practice_deal=contest::against_the_master
        >
            <Figures slot>{(!is_lesson).then(|| view! { <GameFigures controller clocks /> })}</Figures>
            <Board controller />
            <Pad slot touch_only=true>{(!is_lesson).then(|| view! { <PlaceButton controller /> })}</Pad>
            <Side slot>
                {if is_lesson { view! { <LessonSide controller /> }.into_any() } else { view! { <Panel controller /> }.into_any() }}
            </Side>
            <Actions slot has_hint=true>
                // The master's move need not be a drill's answer, and the board needs the pad's room.
                {if is_lesson { view! { <PlaceButton controller /> }.into_any() } else { view! { <GameActions controller /> }.into_any() }}
            </Actions>
            <MoreOptions slot><Exchange /></MoreOptions>
        </Cabinet>
    }
}

/// A clock takes the place of the last move, and a second that of the best.
#[component]
fn GameFigures(controller: Controller, clocks: Clocks) -> impl IntoView {
    let analysis = controller.analysis;
    let layout = Memo::new(move |_| {
        (Seat::BOTH.map(|seat| clocks.is_timed(seat)), analysis.has_the_page(), analysis.is_setting_up())
    });
    let count = move || controller.game(|game| game.stones().len()).to_string();
    let last = move || {
        let last = controller.game(|game| game.stones().iter().skip(analysis.set_up()).last().copied());
        last.map_or("–".to_owned(), Point::name)
    };
    move || {
        let (timed, is_analysis, is_setting_up) = layout.get();
        let faces = Seat::BOTH.into_iter().filter(|&seat| timed[seat as usize]);
        view! {
            {(!is_setting_up).then(|| view! { <Figure label="Move" value=count /> })}
            {(!is_setting_up && timed == [false; 2]).then(|| view! { <Figure label="Last" value=last /> })}
            {faces.map(|seat| view! { <ClockFace clocks seat /> }).collect_view()}
            {is_analysis.then(|| view! { <Figure label="Rule" value=move || RULE.describe(analysis.rule().name()) /> })}
            {(!is_analysis && timed != [true; 2]).then(|| view! { <Best /> })}
        }
    }
}

#[component]
fn GameActions(controller: Controller) -> impl IntoView {
    let kind =
        Memo::new(move |_| (controller.analysis.has_the_page(), controller.driver.with(Contest::has_clock)));
    move || {
        match kind.get() {
        (true, _) => {
            let code = on_demand!(gomoku_analysis_actions, || view! { <AnalysisActions /> });
            view! { <OnDemand code what="The analysis" /> }.into_any()
        }
        (false, has_clock) => view! {
            {(!has_clock).then(|| view! { <UndoButton /> })}
            <Button icon=icons::HINT label="Hint" on_press=move || controller.hint() obstacle=move || controller.hint_obstacle() />
        }
        .into_any(),
    }
    }
}

#[component]
fn PlaceButton(controller: Controller) -> impl IntoView {
    let obstacle = move || {
        let Aim { point, shows } = controller.aim.get();
        let is_choosing = !controller.driver.with(Contest::stage).choices().is_empty();
        (controller.obstacle())
            .or(is_choosing.then_some("Choose a colour first."))
            .or((!shows || !controller.is_open(point)).then_some("Tap a free crossing first."))
    };
    let on_press = move || controller.place(controller.aim.get().point);
    view! { <Button class="primary for-touch gomoku-place" icon=icons::CHECK label="Place" on_press obstacle /> }
}
