//! The date, the arcade's streak and what to do next.

use leptos::prelude::*;

use super::month::WEEKDAYS;
use super::sheet::Sheet;
use crate::browser::{Timer, assets, clock};
use crate::components::{Button, Icon, LinkButton, icons, share};
use crate::games::catalog::GAMES;
use crate::pages::pieces::duration;
use crate::play::Entry;

#[component]
pub fn Banner(sheet: Sheet) -> impl IntoView {
    let streaks = Memo::new(move |_| sheet.arcade.read().streaks(clock::today()));
    let (streak, best) = (move || streaks.get().0, move || streaks.get().1);
    view! {
        <div class="panel day-banner">
            <div>
                <div class="day-title">
                    <p>{move || WEEKDAYS[sheet.day().weekday() as usize]}</p>
                    <h2>{move || sheet.day().in_words()}</h2>
                </div>
                <p class="day-streak" data-lit=move || (streak() > 0).to_string()>
                    <Icon path=icons::FLAME />
                    <b>{streak}</b>" "
                    <span>"day streak"<small>{move || (best() > 0).then(|| format!(" best {}", best()))}</small></span>
                </p>
                <span class="day-pips">{GAMES.iter().map(|entry| view! { <Pip sheet entry /> }).collect_view()}</span>
                <p class="day-line">{move || standing(sheet, streak())}</p>
                <DayActions sheet />
            </div>
            <Countdown />
        </div>
    }
}

fn standing(sheet: Sheet, streak: u32) -> String {
    let (done, all) = (sheet.done_on(sheet.day()), GAMES.len());
    match (done, streak) {
        _ if !sheet.is_today() => format!("{done} of {all} done. A past day does not mend a streak."),
        (0, 0) => format!("{all} fresh puzzles, the same for everyone. Finish any one to start a streak."),
        (0, _) => "Finish any one today to keep your streak going.".to_owned(),
        _ if done == all => format!("All {all} done. A clean sweep!"),
        _ => format!("{done} of {all} done, and your streak is safe."),
    }
}

/// A game's mark, filled in if its daily is finished.
#[component]
fn Pip(sheet: Sheet, entry: &'static Entry) -> impl IntoView {
    view! { <i data-accent=entry.accent.name() data-done=move || sheet.result(entry).is_some().to_string() /> }
}

#[component]
fn DayActions(sheet: Sheet) -> impl IntoView {
    let play_next = move || {
        let entry = sheet.next_game()?;
        let label = format!("{} {}", sheet.verb(entry), entry.title);
        Some(view! { <LinkButton class="primary" href=sheet.address(entry) icon=icons::PLAY label /> })
    };
    let share = move || {
        let text = sheet.arcade.read().share_text(sheet.day(), clock::today());
        let query = if sheet.is_today() { String::new() } else { format!("?day={}", sheet.day()) };
        share::share_text(&text, &format!("{}daily/{query}", assets::root()));
    };
    view! {
        <div class="day-actions">
            {play_next}
            <Show when=move || { sheet.done_on(sheet.day()) > 0 }>
                <Button icon=icons::SHARE label="Share" on_press=share />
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
    view! { <div class="aside">"New puzzles in " {move || duration(whole_minutes())}</div> }
}
