//! The part of the options sheet that sets the handling.

use leptos::prelude::*;
use web_sys::Event;

use super::super::about::{DELAY, REPEAT, SOFT_DROP};
use super::preferences::Preferences;
use super::tryout::TryoutField;
use crate::components::{Button, Icon, icons};
use crate::drivers::use_session;
use crate::play::{OptionSpec, Values};

const MINUS: &str = "M5 12h14";

struct Setting {
    spec: OptionSpec,
    unit: &'static str,
    instant: Instant,
}

/// Where on the slider a 0 stands that means all the way at once.
#[derive(PartialEq)]
enum Instant {
    Never,
    First,
    Last,
}

static SETTINGS: [Setting; 3] = [
    Setting { spec: DELAY, unit: " ms", instant: Instant::Never },
    Setting { spec: REPEAT, unit: " ms", instant: Instant::First },
    Setting { spec: SOFT_DROP, unit: "×", instant: Instant::Last },
];

impl Setting {
    /// The slider's first and last place. A place is its value, but for a 0 that comes last.
    fn places(&self) -> (u32, u32) {
        match self.spec.values {
            Values::Between(_, high) if self.instant == Instant::Last => (1, high + 1),
            Values::Between(low, high) => (low, high),
            Values::OneOf(_) => (0, 0),
        }
    }

    fn place_of(&self, value: u32) -> u32 {
        if value == 0 && self.instant == Instant::Last { self.places().1 } else { value }
    }

    fn value_at(&self, place: u32) -> u32 {
        let (first, last) = self.places();
        if place >= last && self.instant == Instant::Last { 0 } else { place.clamp(first, last) }
    }

    fn text(&self, value: u32) -> String {
        if value == 0 && self.instant != Instant::Never {
            "Instant".to_owned()
        } else {
            format!("{value}{}", self.unit)
        }
    }
}

#[component]
pub fn HandlingEditor(preferences: Memo<Preferences>) -> impl IntoView {
    let session = use_session();
    let reset = move || SETTINGS.iter().for_each(|it| session.set_preference(it.spec.key, it.spec.default));
    view! {
        <section class="tetris-handling" aria-label="Handling">
            <div class="sliders">{SETTINGS.iter().map(|setting| view! { <Slider setting /> }).collect_view()}</div>
            <TryoutField preferences />
            <Button label="Reset handling" on_press=reset />
        </section>
    }
}

#[component]
fn Slider(setting: &'static Setting) -> impl IntoView {
    let (session, OptionSpec { key, label, .. }) = (use_session(), setting.spec);
    let value = Memo::new(move |_| session.preference(key).parse().unwrap_or(0));
    let (place, text) = (move || setting.place_of(value.get()), move || setting.text(value.get()));
    let go_to = move |place| session.set_preference(key, &setting.value_at(place).to_string());
    // A finger cannot find one millisecond on a slider.
    let nudge = move |by: i32, path, word: &str| {
        let press = move |_| go_to(untrack(place).saturating_add_signed(by));
        view! {
            <button type="button" class="button round for-touch" aria-label=format!("{word} {label}") on:click=press>
                <Icon path />
            </button>
        }
    };
    view! {
        <div class="choice">
            <span aria-hidden="true">{label}<b translate="no">{text}</b></span>
            <div>
                {nudge(-1, MINUS, "Decrease")}
                <input
                    type="range"
                    aria-label=label
                    aria-valuetext=text
                    min=setting.places().0.to_string()
                    max=setting.places().1.to_string()
                    prop:value=move || place().to_string()
                    on:input=move |event: Event| event_target_value(&event).parse().into_iter().for_each(go_to)
                />
                {nudge(1, icons::NEW, "Increase")}
            </div>
        </div>
    }
}
