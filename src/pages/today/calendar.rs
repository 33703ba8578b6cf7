//! A month of past days, each of which opens its puzzles.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use super::month::{Square, WEEKDAYS, month_from, squares};
use super::sheet::Sheet;
use crate::browser::clock;
use crate::games::catalog::GAMES;
use crate::pages::pieces::{Turner, heat};
use crate::play::Day;

#[component]
pub fn Calendar(sheet: Sheet) -> impl IntoView {
    // Until it is turned, it shows the month of the sheet's day.
    let turned = RwSignal::new(None);
    let first = move || turned.get().unwrap_or_else(|| month_from(sheet.day(), 0, clock::today()));
    let turned_by = move |months| month_from(first(), months, clock::today());
    let can_turn = Callback::new(move |months| turned_by(months) != first());
    let on_turn = Callback::new(move |months| turned.set(Some(turned_by(months))));
    let square = move |square| match square {
        Square::Blank => EitherOf3::A(view! { <span /> }),
        Square::Open(day) => EitherOf3::B(view! { <DayLink sheet day /> }),
        Square::Future(day) => EitherOf3::C(view! { <span aria-hidden="true">{day.ymd().2}</span> }),
    };
    view! {
        <div class="panel day-calendar">
            <div class="turning">
                <Turner step=-12 label="Previous year" can_turn on_turn />
                <Turner step=-1 label="Previous month" can_turn on_turn />
                <h2>{move || format!("{} {}", first().month_name(), first().ymd().0)}</h2>
                <Turner step=1 label="Next month" can_turn on_turn />
                <Turner step=12 label="Next year" can_turn on_turn />
            </div>
            <div class="month">
                {WEEKDAYS.map(|name| view! { <small aria-hidden="true">{&name[..2]}</small> })}
                {move || squares(first(), clock::today()).into_iter().map(square).collect_view()}
            </div>
        </div>
    }
}

#[component]
fn DayLink(sheet: Sheet, day: Day) -> impl IntoView {
    let heat = move || heat(sheet.done_on(day));
    view! {
        <a
            href=format!("daily/?day={day}")
            data-heat=heat
            aria-current=move || if day == sheet.day() { "date" } else { "false" }
            aria-label=move || format!("{}, {} of {} done", day.in_words(), sheet.done_on(day), GAMES.len())
        >
            {day.ymd().2}
            <i>{move || (0..heat()).map(|_| view! { <i /> }).collect_view()}</i>
        </a>
    }
}
