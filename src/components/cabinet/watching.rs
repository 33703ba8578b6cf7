//! The cabinet's console for a replay.

use leptos::prelude::*;
use web_sys::Event;

use super::input;
use crate::components::{Button, Choice, LinkButton, icons};
use crate::drivers::{Playback, use_session};
use crate::play::text::joined;
use crate::play::{OptionSpec, Replay, Values};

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
    let review_address = match session.replay() {
        Some(Replay::Best(options)) => {
            format!("{}/?review={}", session.entry.id, joined(&["best", &session.entry.mode(&options)], "&"))
        }
        _ => format!("{}/?review=last", session.entry.id),
    };
    let is_rivals = session.watched().is_some();
    let way_out = if is_rivals { "Back to result" } else { "Stop watching" };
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
            <div class="buttons">
                {(session.entry.has_coach && !is_rivals).then(|| view! { <LinkButton href=review_address icon=icons::REVIEW label="Review" /> })}
                <Button class="way-out" icon=icons::CLOSE label=way_out on_press=move || playback.stop() />
            </div>
        </div>
    }
}
