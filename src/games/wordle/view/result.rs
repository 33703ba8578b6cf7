//! Wordle's part of the result card: the figures, the histogram and the countdown.

use leptos::prelude::*;

use super::controller::Controller;
use super::modes;
use crate::browser::{Timer, clock, store};
use crate::components::Button;
use crate::components::share::{Summary, Worth};
use crate::drivers::{Session, TurnDriver, use_session};
use crate::games::wordle::rules::{ROWS, Wordle};
use crate::play::{Game, Status};
use crate::progress::records::Totals;

const PRAISE: [&str; ROWS] = ["First try!", "Uncanny", "Sharp", "Well found", "Got there", "Just in time"];

/// A daily's figures are of the dailies, and any other game's of all games. Reactive.
pub fn totals(session: Session) -> Totals {
    // The records change only when the status does.
    session.status();
    let records = store::read(|progress| progress.records(session.entry));
    match session.setup().day() {
        Some(_) => records.daily_totals(clock::today()),
        None => records.totals(&session.mode()),
    }
}

pub fn summary(Controller { driver, preferences, .. }: Controller) -> Summary {
    let (totals, won_in) = (totals(driver.session), driver.with(won_in));
    let answer = driver.with(Wordle::answer).map(|word| word.to_string()).unwrap_or_default();
    Summary {
        title: won_in.map_or("Out of guesses", |guesses| PRAISE[guesses - 1]).to_owned(),
        line: format!("The word was {answer}."),
        headline: Some(("Guesses", driver.with(score))),
        facts: vec![
            ("Played", totals.played.to_string()),
            ("Won", format!("{}%", totals.win_percent())),
            ("Streak", totals.streak.to_string()),
            ("Best streak", totals.best_streak.to_string()),
        ],
        share: driver.with(|game| share_text(game, preferences.get().has_high_contrast)),
        worth: match won_in {
            _ if driver.with(Wordle::is_hard) => Worth::Hard("Hard mode"),
            Some(1 | 2) => Worth::Feat,
            _ => Worth::AsStatus,
        },
        word: answer,
        delay_ms: if won_in.is_some() { 1400 } else { 900 },
        ..Summary::default()
    }
}

fn won_in(game: &Wordle) -> Option<usize> {
    (game.status() == Status::Won).then_some(game.rows().len())
}

/// As `3/6`, or `X/6` for a loss.
fn score(game: &Wordle) -> String {
    format!("{}/{ROWS}", won_in(game).map_or("X".to_owned(), |guesses| guesses.to_string()))
}

fn share_text(game: &Wordle, high_contrast: bool) -> String {
    let squares = if high_contrast { ['⬛', '🟧', '🟦'] } else { ['⬛', '🟨', '🟩'] };
    let mut text = score(game) + if game.is_hard() { " in hard mode" } else { "" };
    for row in game.rows() {
        text.push('\n');
        text.extend(row.marks.map(|mark| squares[mark as usize]));
    }
    text
}

#[component]
pub fn Histogram(driver: TurnDriver<Wordle>) -> impl IntoView {
    let (totals, won_in) = (totals(driver.session), driver.with(won_in));
    let most = totals.wins_by_count.into_iter().fold(1, u32::max);
    let bar = |guesses: usize| {
        let wins = totals.wins_by_count[guesses];
        let height = format!("{}%", u64::from(wins) * 100 / u64::from(most));
        view! {
            <li class:latest=won_in == Some(guesses) style=("--height", height)>
                <span class="spoken">{format!("Won in {guesses}: ")}</span>
                <b>{wins.to_string()}</b>
            </li>
        }
    };
    view! {
        <figure class="wordle-wins">
            <ol class="wordle-histogram">{(1..=ROWS).map(bar).collect_view()}</ol>
            <figcaption>"Wins by number of guesses"</figcaption>
        </figure>
    }
}

/// The time to local midnight, or the way to today's word while that is unplayed.
#[component]
pub fn NextWord() -> impl IntoView {
    let entry = use_session().entry;
    let is_played = move || store::read(|it| it.records(entry)).finished_daily(clock::today()).is_some();
    let way_there =
        move || view! { <Button label="Today’s word" on_press=move || modes::go_to_today(entry) /> };
    view! { <Show when=is_played fallback=way_there><Countdown /></Show> }
}

#[component]
fn Countdown() -> impl IntoView {
    let left = RwSignal::new(clock::ms_until_tomorrow());
    Timer::default().every(1000, move || left.set(clock::ms_until_tomorrow()));
    let time = move || {
        let seconds = left.get() / 1000;
        format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    };
    view! { <p class="wordle-next">"Next word in " <b role="timer">{time}</b></p> }
}
