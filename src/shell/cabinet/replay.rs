//! Watching a stored run. Nothing here writes to storage.

use leptos::prelude::*;

use super::{Cabinet, put};
use crate::play::{OptionSpec, Replay, Values};
use crate::progress::Save;
use crate::shell::controls::{button, choice, group, live};
use crate::shell::{icons, notices, router, store};

/// In halves.
static SPEED: OptionSpec = OptionSpec::new(
    "speed",
    "Speed",
    Values::OneOf(&[("1", "0.5×"), ("2", "1×"), ("4", "2×"), ("8", "4×"), ("32", "16×")]),
    "2",
);

#[derive(Clone, Copy)]
pub(super) struct Player {
    position: RwSignal<u32>,
    length: RwSignal<u32>,
    half_speeds: RwSignal<u32>,
}

impl Default for Player {
    fn default() -> Self {
        Player { position: RwSignal::new(0), length: RwSignal::new(0), half_speeds: RwSignal::new(2) }
    }
}

impl Cabinet {
    pub(super) fn open_replay(self, which: &Replay) {
        let failure = match store::with(|progress| progress.replay(self.entry, which)) {
            Some(save) if self.cue(&save) => return,
            Some(save) => {
                format!("This version cannot play that replay. Its score of {} stands.", save.score)
            }
            None if *which == Replay::Last => "There is no replay of a last game yet.".to_owned(),
            None => "There is no replay of a best game yet.".to_owned(),
        };
        notices::notify(&failure);
        router::redirect(&self.entry.home());
    }

    fn cue(self, save: &Save) -> bool {
        self.sit_down(&save.setup(self.entry));
        put(self.inner().tally, save.tally);
        self.driver().is_some_and(|driver| driver.restore(save).is_ok())
    }

    pub(super) fn replay_speed(self) -> f64 {
        f64::from(self.inner().replay.half_speeds.get_untracked()) / 2.0
    }

    /// A driver's word on how far a replay has come, in moves or ticks. It pauses at the end.
    pub(super) fn replay_reached(self, position: u32, length: u32) {
        let player = self.inner().replay;
        put(player.length, length);
        put(player.position, position);
        if position >= length {
            self.set_paused(true);
        }
    }

    pub(super) fn toggle_pause(self) {
        let player = self.inner().replay;
        if self.is_watching() && player.position.get_untracked() >= player.length.get_untracked() {
            self.drive(|driver| driver.seek(0));
        }
        self.set_paused(!self.is_paused());
    }

    pub(super) fn transport(self) -> AnyView {
        let player = self.inner().replay;
        let scrub = move |event: web_sys::Event| {
            if let (Ok(position), Some(driver)) = (event_target_value(&event).parse(), self.driver()) {
                self.set_paused(true);
                driver.seek(position);
            }
        };
        let set_speed = move |value: &str| {
            player.half_speeds.set(value.parse().unwrap_or(2));
            self.drive(|driver| driver.pace_changed());
        };
        let toggle = live(move || {
            let (icon, label) =
                if self.is_paused() { (icons::PLAY, "Play") } else { (icons::PAUSE, "Pause") };
            Some(button("primary round", icon, label, move || self.toggle_pause()))
        });
        let scrubber = view! {
            <input
                type="range"
                aria-label="Position in the replay"
                max=move || player.length.get().to_string()
                prop:value=move || player.position.get().to_string()
                on:input=scrub
            />
        };
        let leave = button("", icons::CLOSE, "Stop watching", move || router::redirect(&self.entry.home()));
        let speed = choice(&SPEED, move || player.half_speeds.get().to_string(), set_speed);
        group("transport", vec![group("scrubber", vec![toggle, scrubber.into_any()]), speed, leave])
    }
}
