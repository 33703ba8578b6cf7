//! Wordle's part of the result card: the figures, the histogram and the countdown.

use std::rc::Rc;

use leptos::prelude::*;

use super::lexicon::Lexicon;
use super::{has_high_contrast, modes, review};
use crate::browser::{Timer, clock};
use crate::games::wordle::rules::{ROWS, Wordle};
use crate::play::{Game, Status};
use crate::progress::records::Totals;
use crate::shell::cabinet::{Cabinet, Verdict};
use crate::shell::controls::{Action, button, group, live};
use crate::shell::on_demand::on_demand;
use crate::shell::store;

const PRAISE: [&str; ROWS] = ["First time!", "Uncanny", "Sharp", "Well found", "Got there", "Just in time"];
const REVIEW_ICON: &str = "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5 20 20";

/// A daily's figures are of the dailies, and any other game's of all games. Reactive.
pub fn totals(cabinet: Cabinet) -> Totals {
    // The records change only when the status does.
    cabinet.status();
    let records = store::read(|progress| progress.records(cabinet.entry));
    match cabinet.setup().day() {
        Some(_) => records.daily_totals(clock::today()),
        None => records.totals(&cabinet.mode()),
    }
}

pub fn verdict(cabinet: Cabinet, lexicon: Lexicon, game: &Wordle) -> Verdict {
    let totals = totals(cabinet);
    let won_in = (game.status() == Status::Won).then_some(game.rows().len());
    let answer = game.answer().map(|word| word.to_string()).unwrap_or_default();
    let (reviewed, load) = (game.clone(), on_demand!(wordle_review: fn(&Wordle, Lexicon), review::open));
    let open_review = move || {
        let game = reviewed.clone();
        cabinet.with_code(load(), "The review", move |open| open(&game, lexicon));
    };
    Verdict {
        title: won_in.map_or("Out of guesses", |guesses| PRAISE[guesses - 1]).to_owned(),
        line: format!("The word was {answer}."),
        facts: vec![
            ("Played", totals.played.to_string()),
            ("Won", format!("{}%", totals.win_percent())),
            ("Streak", totals.streak.to_string()),
            ("Best streak", totals.best_streak.to_string()),
        ],
        share: share_text(game, won_in, has_high_contrast(cabinet)),
        extra: Some(Rc::new(move || {
            group("wordle-extra", vec![histogram(&totals, won_in), next_word(cabinet)])
        })),
        actions: vec![Action::new(REVIEW_ICON, "Review", open_review)],
        delay_ms: if won_in.is_some() { 1400 } else { 900 },
    }
}

fn share_text(game: &Wordle, won_in: Option<usize>, high_contrast: bool) -> String {
    let squares = if high_contrast { ['⬛', '🟧', '🟦'] } else { ['⬛', '🟨', '🟩'] };
    let guesses = won_in.map_or("X".to_owned(), |guesses| guesses.to_string());
    let mut text = format!("{guesses}/{ROWS}{}", if game.is_hard() { " in hard mode" } else { "" });
    for row in game.rows() {
        text.push('\n');
        text.extend(row.marks.map(|mark| squares[mark as usize]));
    }
    text
}

fn histogram(totals: &Totals, won_in: Option<usize>) -> AnyView {
    let most = totals.wins_by_count.into_iter().fold(1, u32::max);
    let bar = |guesses: usize| {
        let wins = totals.wins_by_count[guesses];
        let height = format!("{}%", u64::from(wins) * 100 / u64::from(most));
        view! {
            <li class=if won_in == Some(guesses) { "latest" } else { "" } style=("--height", height)>
                <span class="spoken">{format!("Won in {guesses}: ")}</span>
                <b>{wins.to_string()}</b>
            </li>
        }
        .into_any()
    };
    let bars: Vec<AnyView> = (1..=ROWS).map(bar).collect();
    view! { <ol class="wordle-histogram" aria-label="Wins by number of guesses">{bars}</ol> }.into_any()
}

/// The time to local midnight, or the way to today's word while that is unplayed.
fn next_word(cabinet: Cabinet) -> AnyView {
    let today =
        Memo::new(move |_| store::read(|it| it.records(cabinet.entry)).finished_daily(clock::today()));
    live(move || {
        if today.get().is_none() {
            return Some(button("", "", "Today’s word", move || modes::go_to_today(cabinet.entry)));
        }
        let left = RwSignal::new(clock::ms_until_tomorrow());
        Timer::default().every(1000, move || left.set(clock::ms_until_tomorrow()));
        let time = move || {
            let seconds = left.get() / 1000;
            format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        };
        Some(view! { <p class="wordle-next">"Next word in " <b role="timer">{time}</b></p> }.into_any())
    })
}
