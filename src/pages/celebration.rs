//! The cheer for a day's finished set, which whichever page first shows that day gives once.

use leptos::prelude::*;

use crate::browser::{audio, clock, effect, notices, store};
use crate::components::dialog;
use crate::play::Day;

/// Whether this page is celebrating the day that it shows. `asked` is that day, unless it is today.
pub fn celebration(asked: Option<Day>) -> Signal<bool> {
    let day = move || asked.unwrap_or_else(clock::today);
    let celebrated = RwSignal::new(None);
    effect(move || {
        store::track();
        let is_seen = !dialog::is_open() && !document().hidden();
        if is_seen && store::with(|progress| progress.take_celebration(day(), clock::today())) {
            celebrated.set(Some(day()));
            notices::announce("All your dailies are done.");
            audio::play_steps(&[5, 7, 8, 10, 12]);
        }
    });
    Signal::derive(move || celebrated.get() == Some(day()))
}
