//! The box for a game from elsewhere, pasted or from a file.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use crate::browser::files;
use crate::components::{Button, Choice, dialog};
use crate::drivers::use_session;
use crate::games::gomoku::about::RULE;
use crate::games::gomoku::board::Rule;
use crate::games::gomoku::transcript::{LIMIT_BYTES, TOO_LARGE};
use crate::games::gomoku::view::controller::Controller;
use crate::play::Refusal;

#[component]
pub fn PasteForm() -> impl IntoView {
    let (session, analysis) = (use_session(), expect_context::<Controller>().analysis);
    let (pasted, problem) = (StoredValue::new(String::new()), RwSignal::new(String::new()));
    let rule = RwSignal::new(untrack(|| analysis.rule()));
    let open = move |text: Result<String, Refusal>| {
        // The sheet may have closed while a file was being read.
        let Some(rule) = rule.try_get_untracked() else { return };
        match text.and_then(|text| untrack(|| analysis.open_text(&text, rule))) {
            Ok(()) => dialog::close(),
            Err(why) => problem.set(why.0),
        }
    };
    let pick = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            session.spawn(async move { open(files::read(&file, LIMIT_BYTES, TOO_LARGE).await) });
        }
        // So that the same file can be picked again once it is mended.
        input.set_value("");
    };
    let pick_rule = move |name: String| Rule::named(&name).into_iter().for_each(|named| rule.set(named));
    view! {
        <div class="gomoku-sheet">
            <label>
                "Moves such as h8i9j10, black first, or a Piskvork .psq game."
                <textarea
                    autofocus
                    autocapitalize="none"
                    spellcheck="false"
                    on:input=move |event: Event| pasted.set_value(event_target_value(&event))
                />
            </label>
            <Choice spec=&RULE value=move || rule.get().name().to_owned() on_pick=pick_rule />
            <p role="alert">{move || problem.get()}</p>
            <div class="buttons">
                <label class="button">"Open a file"<input type="file" on:change=pick /></label>
                <Button class="primary" label="Analyse" on_press=move || open(Ok(pasted.get_value())) />
            </div>
        </div>
    }
}
