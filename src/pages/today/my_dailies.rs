//! The sheet itself: the date, the streak, the player's set and what to do with the day.

use leptos::prelude::*;

use super::chooser::choose_dailies;
use super::month::WEEKDAYS;
use super::sheet::Sheet;
use super::tickets::Tickets;
use super::words;
use crate::browser::{Timer, assets, clock, player, store};
use crate::components::share::{self, NameButton};
use crate::components::{Button, Icon, LinkButton, icons};
use crate::pages::celebration::celebration;
use crate::pages::pieces::duration;

const CONFETTI: usize = 18;

#[component]
pub fn MyDailies(sheet: Sheet) -> impl IntoView {
    let streaks = Memo::new(move |_| sheet.arcade.read().streaks(clock::today()));
    let (streak, best) = (move || streaks.get().0, move || streaks.get().1);
    let line = move || {
        let (day, today) = (sheet.day(), clock::today());
        words::streak_line(sheet.arcade.read().mark(day, today), day, today, streak())
    };
    let is_complete = move || sheet.count().is_complete();
    let is_celebrating = celebration(sheet.asked);
    let pips = move || {
        let count = sheet.count();
        (0..count.in_set)
            .map(|place| view! { <i data-done=(place < count.done).to_string() /> })
            .collect_view()
    };
    view! {
        <section class="panel day-sheet" class:celebrating=is_celebrating data-complete=move || is_complete().to_string() aria-label="My dailies">
            <header>
                <div class="day-title">
                    <p>{move || WEEKDAYS[sheet.day().weekday() as usize]}</p>
                    <h2>{move || sheet.day().in_words()}</h2>
                </div>
                <p class="day-streak" data-lit=move || (streak() > 0).to_string()>
                    <Icon path=icons::FLAME />
                    <b>{streak}</b>" "
                    <span>"day streak"<small>{move || (best() > 0).then(|| format!(" best {}", best()))}</small></span>
                </p>
            </header>
            <div class="day-progress">
                <h3>"My dailies"</h3>
                <p>{move || words::progress(sheet.count())}</p>
                <Button icon=icons::OPTIONS label="Choose" on_press=move || choose_dailies(sheet) />
                <span class="day-pips">{pips}</span>
            </div>
            <Show when=is_complete><Stamp /></Show>
            <Tickets sheet games=sheet.set />
            <footer>
                <p class="day-line">{line}" "<Show when=move || sheet.is_today()><Countdown /></Show></p>
                <DayActions sheet />
            </footer>
        </section>
    }
}

/// The style throws its confetti only while the sheet is `celebrating`.
#[component]
fn Stamp() -> impl IntoView {
    let confetti = (0..CONFETTI).map(|number| view! { <i style=("--n", number.to_string()) /> });
    view! {
        <p class="day-stamp">
            <Icon path=icons::TROPHY />
            <b>"That’s the day done!"</b>
            <span class="confetti">{confetti.collect_view()}</span>
        </p>
    }
}

#[component]
fn DayActions(sheet: Sheet) -> impl IntoView {
    let share = move || {
        let Some(sent) = store::with(|progress| progress.day_to_send(sheet.day(), &player::name())) else {
            return;
        };
        let text = sheet.arcade.read().share_text(&sheet.set.read(), sheet.day(), clock::today());
        share::share_text(&text, &(assets::root() + &sent.address()));
    };
    view! {
        <div class="buttons day-actions">
            <Show when=move || !sheet.arcade.read().finished(sheet.day()).is_empty()>
                <Button class="share-day" icon=icons::SHARE label="Share" on_press=share />
                <NameButton />
            </Show>
            <Show when=move || !sheet.is_today()>
                <LinkButton href="daily/" label="Back to today" />
            </Show>
        </div>
    }
}

#[component]
fn Countdown() -> impl IntoView {
    let ms_left = RwSignal::new(clock::ms_until_tomorrow());
    Timer::default().every(5000, move || ms_left.set(clock::ms_until_tomorrow()));
    let whole_minutes = move || u64::from(ms_left.get()).next_multiple_of(60_000);
    view! { <span class="aside">"New puzzles in " {move || duration(whole_minutes())} "."</span> }
}
