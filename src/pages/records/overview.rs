//! The panel for all the games together.

use leptos::prelude::*;

use super::heat_map::{DAYS_IN_MAP, HeatMap, first_day_of_play, week_start};
use super::sum::Sum;
use crate::browser::clock;
use crate::pages::pieces::{Turner, duration};
use crate::play::Day;
use crate::progress::arcade::Arcade;
use crate::progress::records::Totals;

#[component]
pub fn Overview(arcade: Memo<Arcade>) -> impl IntoView {
    let totals = Memo::new(move |_| {
        let mut all = Totals::default();
        for (_, records) in &arcade.read().games {
            all.add_sums(&records.overall());
        }
        all
    });
    let streaks = Memo::new(move |_| arcade.read().streaks(clock::today()));
    let years_back = RwSignal::new(0);
    let turned_by =
        move |years: i32| (years_back.get() - years).clamp(0, years_of_play(&arcade.read(), clock::today()));
    let can_turn = Callback::new(move |years| turned_by(years) != years_back.get());
    let on_turn = Callback::new(move |years| years_back.set(turned_by(years)));
    let last = Signal::derive(move || match years_back.get() {
        0 => clock::today(),
        years => week_end(clock::today()).plus(-years * DAYS_IN_MAP),
    });
    view! {
        <div class="panel overview">
            <h2>"The whole arcade"</h2>
            <dl class="sums">
                <Sum name="Games played">{move || totals.get().played}</Sum>
                <Sum name="Time played">{move || duration(totals.get().ms)}</Sum>
                <Sum name="Day streak">{move || streaks.get().0}</Sum>
                <Sum name="Best streak">{move || streaks.get().1}</Sum>
            </dl>
            <div class="turning">
                <h3>"Days played"</h3>
                <Turner step=-1 label="Earlier year" can_turn on_turn />
                <Turner step=1 label="Later year" can_turn on_turn />
            </div>
            <HeatMap arcade last />
        </div>
    }
}

/// How many times the heat map can be turned back before it passes the first day of play.
fn years_of_play(arcade: &Arcade, today: Day) -> i32 {
    first_day_of_play(arcade)
        .map_or(0, |first| week_end(today).0.saturating_sub(first.0).max(0) / DAYS_IN_MAP)
}

fn week_end(day: Day) -> Day {
    week_start(day).plus(6)
}
