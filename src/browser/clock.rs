//! Time and fresh seeds: what the rules may not ask for themselves.

use js_sys::Date;
use leptos::prelude::*;
use web_sys::Event;

use super::{Timer, lasting, listen};
use crate::play::Day;
use crate::progress::Moment;

thread_local! {
    static NEW_DAY: ArcTrigger = ArcTrigger::new();
}

/// Milliseconds on a clock that never jumps.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn moment() -> Moment {
    Moment { day: untrack(today), epoch_ms: Date::now() as u64, steady_ms: now() }
}

/// The local calendar date. A reactive reader runs again when it changes.
pub fn today() -> Day {
    NEW_DAY.with(|new_day| lasting(new_day).track());
    let date = Date::new_0();
    Day::from_ymd(date.get_full_year() as i32, date.get_month() + 1, date.get_date()).unwrap_or(Day::FIRST)
}

pub fn ms_until_tomorrow() -> u32 {
    let now = Date::new_0();
    let midnight =
        Date::new_with_year_month_day(now.get_full_year(), now.get_month() as i32, now.get_date() as i32 + 1);
    (midnight.get_time() - now.get_time()) as u32
}

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * 4_294_967_296.0) as u32
}

/// Timers stall while a device sleeps, so the date is also checked whenever the player comes back.
pub fn watch_for_new_day() {
    fn check(known: StoredValue<Day>, timer: Timer) {
        let day = untrack(today);
        if day != known.get_value() {
            known.set_value(day);
            NEW_DAY.with(ArcTrigger::notify);
        }
        timer.after(ms_until_tomorrow().saturating_add(50), move || check(known, timer));
    }
    let (known, timer) = (StoredValue::new(untrack(today)), Timer::default());
    check(known, timer);
    listen(&document(), "visibilitychange", move |_: Event| check(known, timer));
    listen(&window(), "focus", move |_: Event| check(known, timer));
}
