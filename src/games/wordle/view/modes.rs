//! The sheet that leads to today's word, practice, a past day, or a challenge for a friend.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, SubmitEvent};

use super::lexicon::{self, Lexicon};
use crate::browser::{Tasks, assets, clock};
use crate::games::wordle::dealer::write_challenge;
use crate::games::wordle::word::Word;
use crate::play::{Day, Entry, Options, Origin, Setup};
use crate::shell::cabinet::Cabinet;
use crate::shell::controls::{button, group, html};
use crate::shell::{dialog, icons, router, share};

pub fn open(cabinet: Cabinet, lexicon: Lexicon) {
    let entry = cabinet.entry;
    dialog::open("Modes", move || {
        let today = button("", icons::CALENDAR, "Today’s word", || go_to_today(entry));
        let practice = button("", icons::PLAY, "Practice", || go(&entry.home()));
        group(
            "wordle-modes",
            vec![group("buttons", vec![today, practice]), past_day(entry), challenge(entry, lexicon)],
        )
    });
}

pub fn go_to_today(entry: &Entry) {
    go(&format!("{}/", entry.id));
    // After midnight the address may be the same, and the word another.
    router::reopen();
}

fn go(address: &str) {
    dialog::close();
    router::go(address);
}

fn past_day(entry: &'static Entry) -> AnyView {
    let today = clock::today();
    let field = format!(r#"type="date" min="{}" max="{today}" value="{}""#, Day::FIRST, today.plus(-1));
    form(
        "Play a past day",
        &field,
        "Play",
        Box::new(move |date, problem| match Day::parse(&date) {
            Some(day) if (Day::FIRST..=today).contains(&day) => go(&Setup::daily(entry, day).address(entry)),
            _ => problem.set(format!("Pick a day from {} to today.", Day::FIRST.in_words())),
        }),
    )
}

fn challenge(entry: &'static Entry, lexicon: Lexicon) -> AnyView {
    const FIELD: &str = r#"type="text" placeholder="Five letters" autocomplete="off" autocapitalize="characters" spellcheck="false""#;
    let tasks = Tasks::default();
    form(
        "Challenge a friend with your own word",
        FIELD,
        "Send",
        Box::new(move |text, problem| {
            let Some(word) = Word::parse(text.trim()) else {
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
        }),
    )
}

fn send(entry: &Entry, word: Word) {
    let setup = Setup { origin: Origin::Custom(write_challenge(word)), seed: 0, options: Options::default() };
    share::share_text("Can you find my word in six guesses?", &(assets::root() + &setup.address(entry)));
}

/// One field, given by its attributes, and a button. `submit` gets its value and a place for a message.
fn form(label: &str, field: &str, verb: &str, submit: Box<dyn Fn(String, RwSignal<String>)>) -> AnyView {
    let problem = RwSignal::new(String::new());
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        problem.set(String::new());
        if let Ok(Some(input)) = event_target::<web_sys::Element>(&event).query_selector("input") {
            submit(input.unchecked_into::<HtmlInputElement>().value(), problem);
        }
    };
    let controls = format!(r#"<label>{label}<input {field}></label><button class="button">{verb}</button>"#);
    view! {
        <form novalidate on:submit=on_submit>
            {html("entry", controls)}
            <p role="alert">{move || problem.get()}</p>
        </form>
    }
    .into_any()
}
