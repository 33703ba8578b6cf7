//! The picture, the category and the word.

use leptos::prelude::*;

use super::commentary::spoken;
use super::drawing::{Drawing, Picture};
use super::preferences::Preferences;
use crate::drivers::TurnDriver;
use crate::games::hangman::about::ABOUT;
use crate::games::hangman::rules::{Hangman, Letter};
use crate::play::{Game, Status};

/// A longer word is broken across lines, or its letters would be too small to read.
const MOST_IN_A_LINE: usize = 20;

#[component]
pub fn Board(driver: TurnDriver<Hangman>, preferences: Memo<Preferences>) -> impl IntoView {
    let misses = Memo::new(move |_| driver.with(Hangman::misses));
    let word = Memo::new(move |_| driver.with(|game| game.word().to_owned()));
    let drawing =
        move || if preferences.get().has_balloons { Drawing::balloons() } else { Drawing::gallows() };
    view! {
        <div class=move || format!("board hangman {}", driver.session.status().map_or("", Status::name))>
            {move || view! { <Picture drawing=drawing() misses /> }}
            <div class="hangman-rack">
                <p class="hangman-category">{move || driver.with(clue)}</p>
                // Keyed, so that a new word gets new slots, and none of the last one's animations.
                <For each=move || [word.get()] key=String::clone let:word><Word driver word /></For>
            </div>
        </div>
    }
}

fn clue(game: &Hangman) -> String {
    match game.friends_clue() {
        None => game.category().label(),
        Some("") => ABOUT.custom_name,
        Some(clue) => clue,
    }
    .to_owned()
}

#[component]
fn Word(driver: TurnDriver<Hangman>, word: String) -> impl IntoView {
    let signs: Vec<(usize, char)> = word.chars().enumerate().collect();
    let parts = signs.split(|&(_, sign)| sign == ' ');
    let longest = parts.clone().map(<[_]>::len).fold(1, usize::max);
    // A long phrase gets longer lines, so that it stays within four or so.
    let across = longest.max((7 * signs.len()).isqrt().min(signs.len())).min(MOST_IN_A_LINE);
    let part = |part: &[(usize, char)]| {
        let slots = part.iter().map(|&(place, sign)| view! { <Slot driver place sign /> });
        view! { <span class:broken={part.len() > MOST_IN_A_LINE}>{slots.collect_view()}</span> }
    };
    view! {
        <div class="hangman-word" translate="no" role="img" aria-label=move || driver.with(spoken) style=("--across", across.to_string())>
            {parts.map(part).collect_view()}
        </div>
    }
}

#[component]
fn Slot(driver: TurnDriver<Hangman>, place: usize, sign: char) -> impl IntoView {
    let state = Memo::new(move |_| {
        driver.with(|game| match Letter::new(sign) {
            None => "given",
            Some(letter) if game.verdict(letter).is_some() => "found",
            Some(_) if game.status() == Status::Lost => "revealed",
            Some(_) => "hidden",
        })
    });
    view! {
        <span class="hangman-slot" data-state=move || state.get() style=("--place", place.to_string())>
            {move || if state.get() == "hidden" { String::new() } else { sign.to_string() }}
        </span>
    }
}
