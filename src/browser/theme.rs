//! The theme and the amount of motion in force. `public/theme.js` sets both before the first paint.

use leptos::prelude::*;

use super::{effect, lasting, on_media_change};

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

const DARK: &str = "(prefers-color-scheme: dark)";
const CALM: &str = "(prefers-reduced-motion: reduce)";

/// Keeps `<html data-theme data-motion>` in step with the system and with the player's `choices`:
/// a theme of `light` or `dark`, a motion of `full` or `reduced`, or anything else for the system's.
pub fn follow(choices: fn() -> (String, String)) {
    let apply = move || {
        let (theme, motion) = choices();
        set("data-theme", &theme, DARK, ["light", "dark"]);
        set("data-motion", &motion, CALM, ["full", "reduced"]);
        CHANGED.with(ArcTrigger::notify);
    };
    effect(apply);
    for query in [DARK, CALM] {
        on_media_change(query, move || untrack(apply));
    }
}

/// Reactive.
pub fn is_dark() -> bool {
    has("data-theme", "dark")
}

/// Whether to leave out shake, particles and wobble. Reactive.
pub fn reduced_motion() -> bool {
    has("data-motion", "reduced")
}

pub fn matches(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(list)) if list.matches())
}

fn set(attribute: &str, choice: &str, query: &str, values: [&str; 2]) {
    let value = if values.contains(&choice) { choice } else { values[usize::from(matches(query))] };
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(attribute, value);
    }
}

fn has(attribute: &str, value: &str) -> bool {
    CHANGED.with(|changed| lasting(changed).track());
    document()
        .document_element()
        .and_then(|root| root.get_attribute(attribute))
        .is_some_and(|found| found == value)
}
