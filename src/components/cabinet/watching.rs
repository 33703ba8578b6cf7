//! The cabinet's console for a replay.

use leptos::prelude::*;
use web_sys::Event;

use super::input;
use crate::browser::navigation;
use crate::components::{Button, Choice, icons};
use crate::drivers::{Playback, use_session};
use crate::play::{OptionSpec, Values};

/// In halves.
static SPEED: OptionSpec = OptionSpec::new(
    "speed",
    "Speed",
    Values::OneOf(&[("1", "0.5×"), ("2", "1×"), ("4", "2×"), ("8", "4×"), ("32", "16×")]),
    "2",
);

#[component]
pub fn Transport() -> impl IntoView {
    let session = use_session();
    let playback = Playback::new(session);
    input::watch_by_keys(session, playback);
    let toggle = move || {
        let (icon, label) = if session.is_paused() { (icons::PLAY, "Play") } else { (icons::PAUSE, "Pause") };
        view! { <Button class="primary round" icon label on_press=move || playback.toggle() /> }
    };
    view! {
        <div class="transport">
            <div class="scrubber">
                {toggle}
                <input
                    type="range"
                    aria-label="Position in the replay"
                    max=move || playback.length().to_string()
                    prop:value=move || playback.position().to_string()
                    on:input=move |event: Event| playback.seek(event_target_value(&event).parse().unwrap_or(0))
                />
            </div>
            <Choice
                spec=&SPEED
                value=move || playback.half_speeds().to_string()
                on_pick=move |halves: String| playback.set_half_speeds(halves.parse().unwrap_or(2))
            />
            <Button icon=icons::CLOSE label="Stop watching" on_press=move || navigation::redirect(&session.entry.home()) />
        </div>
    }
}
