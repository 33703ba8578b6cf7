//! Zen's own controls: taking a placement back, and finishing.

use leptos::prelude::*;

use super::super::round::{Move, Round};
use super::preferences::Preferences;
use super::readout::Readout;
use crate::browser::Key;
use crate::components::cabinet::KeyRow;
use crate::components::{Button, icons};
use crate::drivers::TickDriver;
use crate::play::Status;

/// It undoes, unless the player has given it to a move.
const UNDO_KEY: &str = "KeyU";

#[derive(Clone, Copy)]
pub struct ZenControls {
    driver: TickDriver<Round>,
    preferences: Memo<Preferences>,
    is_zen: Memo<bool>,
    can_undo: RwSignal<bool>,
}

impl ZenControls {
    pub fn new(driver: TickDriver<Round>, preferences: Memo<Preferences>, readout: Readout) -> Self {
        let is_zen = Memo::new(move |_| driver.session.setup().options.get("mode") == "zen");
        ZenControls { driver, preferences, is_zen, can_undo: readout.can_undo }
    }

    /// For a key that is no move's. The cabinet takes Ctrl+Z.
    pub fn key_down(self, key: &Key) -> bool {
        let undoes = self.is_zen.get_untracked() && key.code == UNDO_KEY;
        if undoes {
            self.driver.session.undo();
        }
        undoes
    }

    fn are_offered(self) -> bool {
        self.is_zen.get() && !self.driver.session.is_over()
    }

    /// For the help. Reactive.
    pub fn key_row(self) -> Option<KeyRow> {
        let is_free = self.preferences.read().bindings.input(UNDO_KEY).is_none();
        let keys = if is_free { format!("Ctrl+Z {UNDO_KEY}") } else { "Ctrl+Z".to_owned() };
        self.is_zen.get().then_some((keys, "Undo"))
    }
}

/// It stands among the actions, or where there is a pad, on that.
#[component]
pub fn ZenUndo(controls: ZenControls) -> impl IntoView {
    let session = controls.driver.session;
    let obstacle = move || (!controls.can_undo.get()).then_some("There is no piece to take back.");
    view! {
        <Show when=move || controls.are_offered()>
            <Button class="undo" icon=icons::UNDO label="Undo" on_press=move || session.undo() obstacle />
        </Show>
    }
}

#[component]
pub fn ZenButtons(controls: ZenControls) -> impl IntoView {
    let session = controls.driver.session;
    let obstacle = move || (session.status() == Some(Status::Ready)).then_some("This game has not begun.");
    let on_press = move || controls.driver.resume_with(Move::Finish);
    view! {
        <ZenUndo controls />
        <Show when=move || controls.are_offered()>
            <Button class="finish" icon=icons::CHECK label="Finish" on_press obstacle />
        </Show>
    }
}
