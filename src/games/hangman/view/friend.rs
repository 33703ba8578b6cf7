//! The sheet on which a player sets a word for a friend. Its code is fetched when it is first opened.

use js_sys::JsString;
use leptos::html::Input;
use leptos::prelude::*;
use web_sys::SubmitEvent;

use crate::browser::{effect, navigation};
use crate::components::{Button, Icon, dialog, icons, share};
use crate::drivers::use_session;
use crate::games::hangman::secret::Secret;
use crate::play::text::counted;
use crate::play::{Origin, Setup};

#[component]
pub fn WordSetter() -> impl IntoView {
    let entry = use_session().entry;
    let [phrase, clue, problem] = [(); 3].map(|()| RwSignal::new(String::new()));
    let (is_shown, field) = (RwSignal::new(false), NodeRef::<Input>::new());
    effect(move || {
        if let Some(field) = field.get() {
            // Safari's own attribute, which `view!` does not know.
            let _ = field.set_attribute("autocorrect", "off");
            let _ = field.focus();
        }
    });

    let secret = move || {
        let decomposed = JsString::from(phrase.read().as_str()).normalize("NFKD");
        Secret::typed(&String::from(decomposed), &clue.read())
    };
    let address = move || {
        let code = secret().map_err(|refusal| problem.set(refusal.0)).ok()?.code();
        Some(Setup { origin: Origin::Custom(code), ..Setup::default() }.address(entry))
    };
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(address) = address() {
            dialog::close();
            navigation::go(&address);
            // The same word again has the same address.
            navigation::reopen();
        }
    };
    let send = move || {
        if let Some(address) = address() {
            share::share_deal("Can you find my word before six misses?", &address);
        }
    };
    let note = move || match secret() {
        Ok(Secret { phrase, .. }) if is_shown.get() => format!("Plays as {phrase}"),
        Ok(Secret { phrase, .. }) => {
            let letters = phrase.bytes().filter(u8::is_ascii_uppercase).count();
            format!("{letters} letters in {}", counted(phrase.split(' ').count(), "word", "words"))
        }
        Err(_) => "Digits and punctuation are given.".to_owned(),
    };
    let edit = move |text: RwSignal<String>| {
        move |event| {
            text.set(event_target_value(&event));
            problem.set(String::new());
        }
    };
    view! {
        <form class="hangman-setter" novalidate on:submit=play>
            <div class="entry">
                <label>
                    "Word or phrase"
                    // The stylesheet masks it: a browser would offer to save a password field.
                    <input
                        type="text"
                        class:masked=move || !is_shown.get()
                        autocomplete="off"
                        autocapitalize="none"
                        spellcheck="false"
                        aria-describedby="hangman-note"
                        node_ref=field
                        on:input=edit(phrase)
                    />
                </label>
                <Button label="Show" on_press=move || is_shown.set(!is_shown.get()) pressed=is_shown />
            </div>
            <p id="hangman-note">{note}</p>
            <label>"Clue, if you like" <input type="text" autocomplete="off" on:input=edit(clue) /></label>
            <p role="alert">{move || problem.get()}</p>
            <div class="buttons">
                <button class="button primary"><Icon path=icons::PLAY /><span>"Pass and play"</span></button>
                <Button icon=icons::SHARE label="Send a link" on_press=send />
            </div>
        </form>
    }
}
