//! The choice among the modes in which a game has been played.

use leptos::prelude::*;

use crate::play::{Entry, Values};
use crate::progress::records::{CUSTOM_MODE, OTHER_MODES, Records};

#[component]
pub fn ModePicker(
    entry: &'static Entry,
    records: Memo<Records>,
    chosen: Memo<String>,
    on_pick: Callback<String>,
) -> impl IntoView {
    let modes = move || {
        let mut modes: Vec<String> = records.read().modes().into_iter().map(str::to_owned).collect();
        modes.sort_by_key(|mode| place_among_options(entry, mode));
        modes
    };
    view! {
        <Show when=move || records.read().modes() != [""]>
            <div class="modes" role="group" aria-label="Mode">
                <For each=modes key=String::clone let:mode>
                    <ModeButton entry mode chosen on_pick />
                </For>
            </div>
        </Show>
    }
}

#[component]
fn ModeButton(
    entry: &'static Entry,
    mode: String,
    chosen: Memo<String>,
    on_pick: Callback<String>,
) -> impl IntoView {
    let label = mode_name(entry, &mode);
    let picked = mode.clone();
    view! {
        <button
            aria-pressed=move || (*chosen.read() == mode).to_string()
            on:click=move |_| on_pick.run(picked.clone())
        >
            {if label.is_empty() { usual_mode(entry) } else { label }}
        </button>
    }
}

/// What the mode that has no name is called beside the others.
fn usual_mode(entry: &Entry) -> String {
    entry.options.first().map_or_else(|| "Standard".to_owned(), |spec| spec.describe(spec.default))
}

/// Empty for a game's one mode.
pub fn mode_name(entry: &Entry, mode: &str) -> String {
    match mode {
        OTHER_MODES => "Others".to_owned(),
        CUSTOM_MODE => entry.custom_name.to_owned(),
        mode => entry.mode_label(&entry.mode_options(mode)),
    }
}

/// Orders modes as the game offers them, easy before hard.
fn place_among_options(entry: &Entry, mode: &str) -> u32 {
    let options = entry.mode_options(mode);
    let places = entry.options.iter().map(|spec| match spec.values {
        Values::OneOf(choices) => choices.iter().position(|(value, _)| *value == options.get(spec.key)),
        Values::Between(..) => None,
    });
    let start = u32::from([OTHER_MODES, CUSTOM_MODE].contains(&mode));
    places.fold(start, |key, place| key.saturating_mul(16).saturating_add(place.unwrap_or(0) as u32))
}
