//! A month of days, each of which shows what was finished and opens its sheet.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use super::month::{Square, WEEKDAYS, month_from, squares};
use super::sheet::Sheet;
use super::words::{day_in_full, legend};
use crate::browser::{clock, store};
use crate::components::{Icon, icons};
use crate::pages::pieces::Turner;
use crate::play::Day;
use crate::progress::arcade::DayMark;
use crate::progress::my_dailies::sheet_address;

#[component]
pub fn Calendar(sheet: Sheet) -> impl IntoView {
    let last = Memo::new(move |_| {
        let arcade = sheet.arcade.read();
        let (today, tomorrow) = (clock::today(), clock::today().plus(1));
        if store::read(|progress| progress.has_sheet(&arcade, tomorrow, today)) { tomorrow } else { today }
    });
    // Until it is turned, it shows the month of the sheet's day.
    let turned = RwSignal::new(None);
    let first = move || turned.get().unwrap_or_else(|| month_from(sheet.day(), 0, last.get()));
    let turned_by = move |months| month_from(first(), months, last.get());
    let can_turn = Callback::new(move |months| turned_by(months) != first());
    let on_turn = Callback::new(move |months| turned.set(Some(turned_by(months))));
    let square = move |square| match square {
        Square::Blank => EitherOf3::A(view! { <span /> }),
        Square::Open(day) => EitherOf3::B(view! { <DayLink sheet day /> }),
        Square::Future(day) => EitherOf3::C(view! { <span aria-hidden="true">{day.ymd().2}</span> }),
    };
    view! {
        <section class="panel day-calendar" aria-label="Calendar">
            <div class="turning">
                <Turner step=-12 label="Previous year" can_turn on_turn />
                <Turner step=-1 label="Previous month" can_turn on_turn />
                <h2>{move || format!("{} {}", first().month_name(), first().ymd().0)}</h2>
                <Turner step=1 label="Next month" can_turn on_turn />
                <Turner step=12 label="Next year" can_turn on_turn />
            </div>
            <div class="month">
                {WEEKDAYS.map(|name| view! { <small aria-hidden="true">{&name[..2]}</small> })}
                {move || squares(first(), last.get()).into_iter().map(square).collect_view()}
            </div>
            <Legend sheet />
        </section>
    }
}

#[component]
fn DayLink(sheet: Sheet, day: Day) -> impl IntoView {
    let finished = move || sheet.arcade.read().finished(day).len();
    let mark = move || sheet.arcade.read().mark(day, clock::today());
    view! {
        <a
            href=move || sheet_address(day, clock::today())
            data-mark=move || legend(mark()).0
            data-lit="true"
            aria-current=move || if day == sheet.day() { "date" } else { "false" }
            aria-label=move || day_in_full(day, finished(), mark())
        >
            {move || flame(mark())}
            {day.ymd().2}
            <i class="dots">{move || (0..finished()).map(|_| view! { <i /> }).collect_view()}</i>
        </a>
    }
}

fn flame(mark: DayMark) -> impl IntoView {
    (mark == DayMark::Kept).then(|| view! { <Icon path=icons::FLAME /> })
}

#[component]
fn Legend(sheet: Sheet) -> impl IntoView {
    let key = |mark| {
        let (name, meaning) = legend(mark);
        view! { <li><span data-mark=name data-lit="true">{flame(mark)}</span>{meaning}</li> }
    };
    let has_early_day =
        move || sheet.arcade.read().mark(clock::today().plus(1), clock::today()) == DayMark::Early;
    view! {
        <ul class="legend" aria-label="Legend">
            {[DayMark::Kept, DayMark::Late].map(key)}
            {move || has_early_day().then(|| key(DayMark::Early))}
            <li><i class="dots"><i /><i /><i /></i>"A dot for each daily done"</li>
        </ul>
    }
}
