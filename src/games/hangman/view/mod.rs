//! Hangman on the page.

mod drawing;

use leptos::prelude::*;

use super::dealer::Category;
use super::rules::{Event, Hangman, Letter, MISSES_ALLOWED};
use crate::browser::audio::{self, Tone, scale};
use crate::play::{Game, Origin, Setup, Status};
use crate::shell::cabinet::{Cabinet, Change, Dealt, Figure, Pad, Parts, Table, Verdict};
use crate::shell::controls::{Action, live};
use crate::shell::letter_keys::{Press, Purpose, letter_keys};
use crate::shell::{icons, notices, store};

pub fn view(cabinet: Cabinet) -> AnyView {
    let table = Table::new(
        cabinet,
        move |setup| std::future::ready(Ok(deal(cabinet, &setup))),
        move |game| verdict(cabinet, game),
    );
    table.on_change(move |change| {
        if let Change::Played(&[event]) = change {
            table.with(|game| react(cabinet, game, event));
        }
    });

    let guess = move |press: Press| {
        if let Press::Letter(letter) = press
            && let Some(Err(refusal)) = Letter::new(letter).map(|letter| table.play(letter))
        {
            notices::announce(&refusal.0);
        }
    };
    cabinet.on_key(move |key| Press::of(key).filter(|_| key.letter().is_some()).map(guess).is_some());
    let mark = move |letter| {
        let is_right = table.with(|game| game.verdict(Letter::new(letter)?))?;
        Some(if is_right { "right" } else { "wrong" })
    };
    let hint = Action::new(icons::HINT, "Hint", move || {
        if let Some(letter) = table.with(Hangman::hint) {
            cabinet.count_hint();
            guess(Press::Letter(letter.char()));
        }
    });

    cabinet.show(Parts {
        figures: vec![
            Figure::new("Misses", move || format!("{}/{MISSES_ALLOWED}", table.with(Hangman::misses))),
            Figure::new("Streak", move || streaks(cabinet).0.to_string()),
            Figure::new("Best streak", move || streaks(cabinet).1.to_string()),
        ],
        board: Some(board(table)),
        pad: Some(Pad::Always(letter_keys(Purpose::Picking, Callback::new(mark), Callback::new(guess)))),
        actions: vec![
            hint.unless(move || (!cabinet.is_live()).then_some("There is no letter left to find.")),
        ],
        ..Parts::default()
    })
}

fn deal(cabinet: Cabinet, setup: &Setup) -> Dealt {
    let (category, mut seed) = (Category::of(&setup.options), setup.seed);
    if setup.origin == Origin::Own {
        let key = format!("met.{}", category.name());
        // Read afresh, as another tab may have dealt since.
        let mut met = store::with(|progress| progress.preferences(cabinet.entry)).get(&key).to_owned();
        seed = category.fresh_seed(seed, &mut met);
        if !cabinet.is_following() {
            cabinet.set_preference(&key, &met);
        }
    }
    Dealt { deal: category.deal(seed), seed }
}

/// The current and the best. Reactive, since the records change only when the status does.
fn streaks(cabinet: Cabinet) -> (u32, u32) {
    cabinet.status();
    let totals = store::read(|progress| progress.records(cabinet.entry)).totals(&cabinet.mode());
    (totals.streak, totals.best_streak)
}

fn board(table: Table<Hangman>) -> AnyView {
    let cabinet = table.cabinet;
    let misses = Memo::new(move |_| table.with(Hangman::misses));
    let is_gentle = Memo::new(move |_| cabinet.preference("drawing") == "balloons");
    let word = Memo::new(move |_| table.with(|game| game.word().to_owned()));
    let picture = move || if is_gentle.get() { &drawing::BALLOONS } else { &drawing::GALLOWS };
    view! {
        <div class=move || format!("hangman {}", cabinet.status().map_or("", Status::name))>
            {live(move || Some(picture().view(misses)))}
            <p class="hangman-category">{move || table.with(Hangman::category).label().to_owned()}</p>
            {live(move || Some(word_view(table, &word.get())))}
        </div>
    }
    .into_any()
}

fn word_view(table: Table<Hangman>, word: &str) -> AnyView {
    let mut parts: Vec<Vec<AnyView>> = vec![Vec::new()];
    for (place, sign) in word.chars().enumerate() {
        match parts.last_mut() {
            Some(part) if sign != ' ' => part.push(slot(table, place, sign)),
            _ => parts.push(Vec::new()),
        }
    }
    let longest = parts.iter().map(Vec::len).fold(1, usize::max);
    let parts: Vec<AnyView> =
        parts.into_iter().map(|part| view! { <span>{part}</span> }.into_any()).collect();
    view! {
        <div class="hangman-word" role="img" aria-label=move || table.with(spoken) style=("--longest", longest.to_string())>
            {parts}
        </div>
    }
    .into_any()
}

fn slot(table: Table<Hangman>, place: usize, sign: char) -> AnyView {
    let state = Memo::new(move |_| {
        table
            .with(|game| match Letter::new(sign) {
                None => "given",
                Some(letter) if game.verdict(letter).is_some() => "found",
                Some(_) if game.status() == Status::Lost => "revealed",
                Some(_) => "hidden",
            })
            .to_owned()
    });
    view! {
        <span class="hangman-slot" data-state=move || state.get() style=("--place", place.to_string())>
            {move || if state.get() == "hidden" { String::new() } else { sign.to_string() }}
        </span>
    }
    .into_any()
}

/// The word as a screen reader should say it.
fn spoken(game: &Hangman) -> String {
    if game.status().is_over() {
        return game.word().to_owned();
    }
    let say = |sign| match sign {
        '_' => "blank".to_owned(),
        ' ' => "space".to_owned(),
        '-' => "hyphen".to_owned(),
        letter => letter.to_string(),
    };
    game.pattern().chars().map(say).collect::<Vec<_>>().join(", ")
}

fn react(cabinet: Cabinet, game: &Hangman, event: Event) {
    match event {
        Event::Found { letter, times } => {
            let found = game.guesses().filter(|(_, is_right)| *is_right).count() as u32;
            for echo in 0..times as u32 {
                audio::play(&[Tone::wood(scale(3 + found + echo), 110).after(echo * 70)]);
            }
            notices::announce(&format!("{} is right. {}.", letter.char(), spoken(game)));
        }
        Event::Missed(letter) => {
            let pops = cabinet.preference("drawing") == "balloons";
            audio::play(&[if pops {
                Tone::wood(900.0, 60).glide(160.0)
            } else {
                Tone::buzz(170.0, 160).glide(120.0)
            }]);
            audio::vibrate(30);
            notices::announce(&format!(
                "No {}. {} of {MISSES_ALLOWED} misses.",
                letter.char(),
                game.misses()
            ));
        }
    }
}

fn verdict(cabinet: Cabinet, game: &Hangman) -> Verdict {
    let title = match game.misses() {
        MISSES_ALLOWED => "Out of guesses",
        _ if cabinet.is_assisted() => "Found, with help",
        0 => "Flawless",
        misses if misses + 1 == MISSES_ALLOWED => "Just in time",
        _ => "You got it",
    };
    let misses = format!("{}/{MISSES_ALLOWED}", game.misses());
    let beads: String = game.guesses().map(|(_, is_right)| if is_right { '🟣' } else { '⚫' }).collect();
    let (streak, best) = streaks(cabinet);
    Verdict {
        title: title.to_owned(),
        line: format!("The word was {}.", game.word()),
        share: format!("{} · {misses} misses\n{beads}", game.category().label()),
        facts: vec![("Misses", misses), ("Streak", streak.to_string()), ("Best streak", best.to_string())],
        delay_ms: 600,
        ..Verdict::default()
    }
}
