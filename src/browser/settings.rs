//! The settings that hold for the whole arcade.

use leptos::prelude::*;

use super::{audio, effect, lasting, store, theme};
use crate::play::{OptionSpec, Options};

const ON_OFF: &[(&str, &str)] = &[("on", "On"), ("off", "Off")];

pub const THEME: OptionSpec =
    OptionSpec::one_of("theme", "Theme", &[("system", "System"), ("light", "Light"), ("dark", "Dark")]);
pub const SOUND: OptionSpec = OptionSpec::one_of("sound", "Sound", ON_OFF);
pub const VIBRATION: OptionSpec = OptionSpec::one_of("vibration", "Vibration", ON_OFF);
pub const MOTION: OptionSpec =
    OptionSpec::one_of("motion", "Motion", &[("system", "System"), ("full", "Full"), ("reduced", "Reduced")]);
pub const AWAKE: OptionSpec = OptionSpec::one_of("awake", "Keep the screen on during a game", ON_OFF);
pub static ALL: [OptionSpec; 5] = [THEME, SOUND, VIBRATION, MOTION, AWAKE];

thread_local! {
    static CHOSEN: ArcRwSignal<Options> = ArcRwSignal::default();
}

/// Reactive.
pub fn get(spec: &OptionSpec) -> String {
    spec.check(&kept(spec.key)).unwrap_or_else(|| spec.default.to_owned())
}

pub fn set(spec: &OptionSpec, value: &str) {
    keep(spec.key, value);
}

/// What was stored with `keep`, or nothing. Reactive.
pub(super) fn kept(key: &str) -> String {
    CHOSEN.with(|chosen| lasting(chosen).read().get(key).to_owned())
}

pub(super) fn keep(key: &str, value: &str) {
    store::with(|progress| progress.set_setting(key, value));
    reload();
}

/// Reads the settings again, after something else has written them.
fn reload() {
    let stored = store::read(|progress| progress.settings());
    CHOSEN.with(|chosen| {
        if *chosen.read_untracked() != stored {
            chosen.set(stored);
        }
    });
}

/// Keeps theme, motion and sound in step with the settings, also when another tab changes them.
pub fn apply() {
    untrack(reload);
    theme::follow(|| (get(&THEME), get(&MOTION)));
    effect(|| audio::configure(get(&SOUND) == "on", get(&VIBRATION) == "on"));
    effect(reload);
}
