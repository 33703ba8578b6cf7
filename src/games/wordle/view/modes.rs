//! The sheet that leads to today's word, practice, a past day, or a challenge for a friend.

use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::controller::Controller;
use super::lexicon;
use crate::browser::{Tasks, clock, navigation};
use crate::components::{Button, dialog, icons, share};
use crate::drivers::use_session;
use crate::games::wordle::dealer::write_challenge;
use crate::games::wordle::word::Word;
use crate::play::{Day, Entry, Options, Origin, Setup};

#[component]
pub fn Modes() -> impl IntoView {
    let entry = use_session().entry;
    view! {
        <div class="wordle-modes">
            <div class="buttons">
                <Button icon=icons::CALENDAR label="Today’s word" on_press=move || go_to_today(entry) />
                <Button icon=icons::PLAY label="Practice" on_press=move || go(&entry.home()) />
            </div>
            <PastDay />
            <OwnWord />
        </div>
    }
}

pub fn go_to_today(entry: &Entry) {
    go(&format!("{}/", entry.id));
    // After midnight the address may be the same, and the word another.
    navigation::reopen();
}

fn go(address: &str) {
    dialog::close();
    navigation::go(address);
}

#[component]
fn PastDay() -> impl IntoView {
    let (entry, today) = (use_session().entry, clock::today());
    let (date, problem) = (RwSignal::new(today.plus(-1).to_string()), RwSignal::default());
    let play = move || match Day::parse(&date.get()) {
        Some(day) if (Day::FIRST..=today).contains(&day) => go(&Setup::daily(entry, day).address(entry)),
        _ => problem.set(format!("Pick a day from {} to today.", Day::FIRST.in_words())),
    };
    view! {
        <FieldForm label="Play a past day" verb="Play" on_submit=play problem>
            <input
                type="date"
                min=Day::FIRST.to_string()
                max=today.to_string()
                value=date.get_untracked()
                on:input=move |event| date.set(event_target_value(&event))
            />
        </FieldForm>
    }
}

#[component]
fn OwnWord() -> impl IntoView {
    let (entry, Controller { lexicon, .. }, tasks) =
        (use_session().entry, expect_context(), Tasks::default());
    let (text, problem) = (RwSignal::new(String::new()), RwSignal::default());
    let check_and_send = move || {
        let Some(word) = Word::parse(text.read().trim()) else {
            return problem.set("The word needs five letters, from A to Z.".to_owned());
        };
        tasks.spawn(async move {
            if lexicon.knows(word).is_none() {
                lexicon.load().await;
            }
            match lexicon.knows(word) {
                Some(true) => send(entry, word),
                Some(false) => problem.set(lexicon::unknown(word)),
                None => problem.set(lexicon::MISSING.to_owned()),
            }
        });
    };
    view! {
        <FieldForm label="Challenge a friend with your own word" verb="Send" on_submit=check_and_send problem>
            <input
                type="text"
                placeholder="Five letters"
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
                on:input=move |event| text.set(event_target_value(&event))
            />
        </FieldForm>
    }
}

fn send(entry: &Entry, word: Word) {
    let setup = Setup { origin: Origin::Custom(write_challenge(word)), seed: 0, options: Options::default() };
    share::share_deal("Can you find my word in six guesses?", &setup.address(entry));
}

/// One field, its button, and a place for what is wrong with it.
#[component]
fn FieldForm(
    label: &'static str,
    verb: &'static str,
    #[prop(into)] on_submit: Callback<()>,
    problem: RwSignal<String>,
    children: Children,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        problem.set(String::new());
        on_submit.run(());
    };
    view! {
        <form novalidate on:submit=submit>
            <div class="entry"><label>{label}{children()}</label><button class="button">{verb}</button></div>
            <p role="alert">{move || problem.get()}</p>
        </form>
    }
}
