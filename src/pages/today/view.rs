use leptos::prelude::*;

use super::calendar::{calendar, month_from};
use super::sheet::Sheet;
use crate::browser::{Timer, assets, clock};
use crate::play::{Day, Entry};
use crate::shell::controls::group;
use crate::shell::pages::picking::{frame, parameter, pickable, watch_arcade};
use crate::shell::pages::pieces::duration;
use crate::shell::{share, store};

pub fn view() -> AnyView {
    let arcade = watch_arcade();
    let asked = parameter("day", "a day is a date from 2024-01-01 to today", |text| {
        Day::parse(text).filter(|day| (Day::FIRST..=clock::today()).contains(day))
    });
    let day = move || asked.unwrap_or_else(clock::today);
    let unfinished = Memo::new(|_| store::read(|progress| progress.unfinished()));
    let with_sheet = move |write: fn(&Sheet) -> String| {
        let unfinished = unfinished.read();
        let is_begun =
            |entry: &Entry| unfinished.iter().any(|it| it.entry == entry && it.daily == Some(day()));
        write(&Sheet { arcade: &arcade.read(), day: day(), today: clock::today(), is_begun: &is_begun })
    };
    let share = move |_: &str, _: &str| {
        let text = arcade.read().share_text(day(), clock::today());
        let query = if day() == clock::today() { String::new() } else { format!("?day={}", day()) };
        share::share_text(&text, &format!("{}daily/{query}", assets::root()));
    };
    let turned = RwSignal::new(None);
    let month = move || turned.get().unwrap_or_else(|| month_from(day(), 0, clock::today()));
    let turn = move |_: &str, months: &str| {
        turned.set(Some(month_from(month(), months.parse().unwrap_or(0), clock::today())));
    };
    let panels = vec![
        group(
            "panel day-banner",
            vec![pickable("", move || with_sheet(|it| it.banner()), share), countdown()],
        ),
        pickable("day-tickets", move || with_sheet(|it| it.tickets()), |_, _| ()),
        pickable(
            "panel day-calendar",
            move || calendar(&arcade.read(), month(), day(), clock::today()),
            turn,
        ),
    ];
    frame("Today", group("daily", panels))
}

fn countdown() -> AnyView {
    let tick = RwSignal::new(());
    Timer::default().every(5000, move || tick.set(()));
    let text = move || {
        tick.track();
        let whole_minutes = u64::from(clock::ms_until_tomorrow()).next_multiple_of(60_000);
        format!("New puzzles in {}", duration(whole_minutes))
    };
    pickable("aside", text, |_, _| ())
}
