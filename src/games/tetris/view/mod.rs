//! Tetris's page.

mod blocks;
mod captions;
mod colors;
mod controller;
mod countdown;
mod draw;
mod flourishes;
mod gamepad;
mod handling;
mod key_editor;
mod layout;
mod lesson;
mod machine;
mod options;
mod pad;
mod preferences;
mod readout;
mod scene;
mod small_field;
mod split_times;
mod summary;
mod tryout;
mod versus;
mod zen;

use leptos::prelude::*;

use super::about::{POSTER, cue_for};
use super::course::COURSE;
use super::course::marks::COUNTS_KEYS;
use super::measures::MEASURES;
use super::round::Round;
use crate::browser::effect;
use crate::components::cabinet::{
    Actions, Cabinet, Figure, Figures, KeyHints, ModeCue, MoreOptions, Pad, ResultExtra, Side,
};
use crate::components::{Field, GameCode};
use crate::drivers::{TickDriver, use_session};
use crate::play::smoothing;
use crate::progress::referee;
use crate::progress::sent::Smoother;
use controller::Controller;
use countdown::Beats;
use options::Controls;
use pad::TouchPad;
use preferences::Preferences;
use readout::{ModeFigures, Readout};
use scene::Scene;
use split_times::{SplitTimes, follow_splits};
use summary::summary;
use versus::{Beside, RivalField};
use zen::{ZenButtons, ZenControls, ZenUndo};

pub const CODE: GameCode = GameCode {
    page: || view! { <Page /> }.into_any(),
    poster: POSTER,
    referee: referee::of_ticks::<Round>,
    course: Some(&COURSE),
};

#[component]
fn Page() -> impl IntoView {
    let session = use_session();
    let preferences = Memo::new(move |_| Preferences::read(session));
    let readout = Readout::default();
    let pointing = Memo::new(move |_| session.pointing());
    let beside = Beside::new();
    let driver = TickDriver::new(layout::FIELD, Scene::new(readout, preferences, pointing, beside));
    // A ruling comes when the run is over, and no frame may be due.
    effect(move || {
        pointing.track();
        driver.surface.outdate();
    });
    let controller = Controller::new(driver, preferences);
    let zen = ZenControls::new(driver, preferences, readout);
    let splits = follow_splits(driver);
    provide_context(ModeCue(cue_for));
    provide_context(Smoother(smoothing::smoothed::<Round>));
    let figures = if session.is_lesson() {
        let progress = move || {
            let counts_keys = pointing.read().aside == COUNTS_KEYS;
            let (label, value) = if counts_keys { ("Keys", readout.keys) } else { ("Lines", readout.lines) };
            view! { <Figure label value /> }
        };
        view! { {progress} <Figure label="Pieces to place" value=readout.pieces /> }.into_any()
    } else {
        view! { <ModeFigures readout /> }.into_any()
    };
    let keys = move || {
        let mut rows = preferences.read().key_rows(!session.is_lesson());
        rows.extend(zen.key_row());
        rows
    };
    view! {
        <Cabinet
            driver
            gamepad=&gamepad::LAYOUT
            on_key=move |key| controller.key_down(&key) || zen.key_down(&key)
            on_key_up=move |key| controller.key_up(&key)
            keys=Signal::derive(keys)
            measures=MEASURES
            summary=move || driver.with(summary)
        >
            <Figures slot>{figures}</Figures>
            <Field surface=driver.surface label=readout.description />
            <RivalField beside own=driver.surface />
            <SplitTimes splits is_live=true />
            <Beats countdown=driver.countdown />
            <Pad slot touch_only=true><TouchPad controller><ZenUndo controls=zen /></TouchPad></Pad>
            <Side slot>{session.is_lesson().then(|| view! { <KeyHints /> })}</Side>
            <Actions slot><ZenButtons controls=zen /></Actions>
            <MoreOptions slot><Controls /></MoreOptions>
            <ResultExtra slot><SplitTimes splits /></ResultExtra>
        </Cabinet>
    }
}
