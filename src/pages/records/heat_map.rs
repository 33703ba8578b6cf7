//! A year of days, shaded by how many games were played on each.

use leptos::prelude::*;

use crate::pages::pieces::heat;
use crate::play::Day;
use crate::play::text::counted;
use crate::progress::arcade::Arcade;
use crate::progress::records::months::Month;

pub const DAYS_IN_MAP: i32 = 52 * 7;
const DAYS_IN_HALF: usize = DAYS_IN_MAP as usize / 2;

/// The 52 weeks up to `last`, as two halves that sit side by side where there is room. Months before the first
/// day of play are left off.
#[component]
pub fn HeatMap(arcade: Memo<Arcade>, last: Signal<Day>) -> impl IntoView {
    let first = move || {
        let began =
            Month::of(first_day_of_play(&arcade.read()).unwrap_or(last.get()).min(last.get())).first_day();
        week_start(last.get()).plus(7 - DAYS_IN_MAP).max(week_start(began))
    };
    let days = Memo::new(move |_| {
        let (first, arcade) = (first(), arcade.read());
        (first.0..=last.get().0).map(Day).map(|day| (day, arcade.games_played(day))).collect::<Vec<_>>()
    });
    let label = move || {
        let played = counted(days.read().iter().filter(|&&(_, games)| games > 0).count(), "day", "days");
        format!("Played on {played} from {} to {}", first().in_words(), last.get().in_words())
    };
    let halves = move || {
        days.read().chunks(DAYS_IN_HALF).map(|half| view! { <HalfYear days=half.to_vec() /> }).collect_view()
    };
    view! {
        <div class="heat-map" role="img" aria-label=label>{halves}</div>
        <p class="aside" aria-hidden="true">{label}</p>
    }
}

pub fn first_day_of_play(arcade: &Arcade) -> Option<Day> {
    arcade.games.iter().filter_map(|(_, records)| records.days().first().copied()).min()
}

pub fn week_start(day: Day) -> Day {
    day.plus(-(day.weekday() as i32))
}

/// A column for each week. `days` begin on a Monday, and each has its number of games.
#[component]
fn HalfYear(days: Vec<(Day, usize)>) -> impl IntoView {
    let squares = days.into_iter().enumerate().map(|(place, (day, games))| {
        let (x, y) = (place / 7 * 12, 14 + place % 7 * 12);
        // A day without play is a dot, so that the map does not rest on colour.
        let (inset, side) = if games > 0 { (0, 10) } else { (3, 4) };
        view! {
            {(day.ymd().2 == 1).then(|| view! { <text x=x.min(290) y="9">{&day.month_name()[..3]}</text> })}
            <rect x=x + 1 + inset y=y + inset width=side height=side rx="2.5" data-heat=heat(games)>
                <title>{format!("{}: {}", day.in_words(), counted(games, "game", "games"))}</title>
            </rect>
        }
    });
    view! { <svg viewBox="0 0 312 98">{squares.collect_view()}</svg> }
}
