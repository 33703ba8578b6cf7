//! The box for a puzzle of the player's own, pasted or from a file.

use leptos::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

use crate::browser::{Code, View, files, navigation, notices, on_demand, on_paste};
use crate::components::{Button, dialog};
use crate::drivers::{Session, use_session};
use crate::games::sudoku::paste;
use crate::play::{Refusal, text};

const TRAY: &str = "M12 4v11M8 11.5l4 4 4-4M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5";

type Reader = fn(&str) -> Result<(String, usize), Refusal>;

/// Few players bring their own puzzle, so the code that reads one, and the box, are fetched when they do.
fn code() -> Code<(Reader, View)> {
    on_demand!(sudoku_paste: (Reader, View), (paste::open_deal, || view! { <ImportForm /> }.into_any()))
}

pub async fn reader() -> Result<Reader, Refusal> {
    Ok(code()().await.ok_or("The puzzle reader could not be loaded. Check your connection.")?.0)
}

#[component]
pub fn ImportButton() -> impl IntoView {
    let session = use_session();
    let open = move || {
        session.with_code(code(), "The puzzle reader", |(_, form)| dialog::open("Import a puzzle", form))
    };
    view! { <Button icon=TRAY label="Import" on_press=open /> }
}

/// Pasting on the page itself opens the puzzle too.
pub fn take_pastes(session: Session) {
    on_paste(move |text| {
        if untrack(dialog::is_open) {
            return;
        }
        session.spawn(async move {
            if let Err(why) = play(&text).await {
                notices::notify(&why.0);
            }
        });
    });
}

async fn play(text: &str) -> Result<(), Refusal> {
    let (deal, count) = reader().await?(text)?;
    dialog::close();
    navigation::go(&format!("sudoku/?puzzle={deal}"));
    if count > 1 {
        notices::notify(&format!("This is the first of {count} puzzles."));
    }
    Ok(())
}

async fn play_file(file: File) -> Result<(), Refusal> {
    play(&text::normalise(&files::read(&file, paste::LIMIT_BYTES, paste::TOO_LARGE).await?)).await
}

#[component]
fn ImportForm() -> impl IntoView {
    let session = use_session();
    let (pasted, problem) = (StoredValue::new(String::new()), RwSignal::new(String::new()));
    let report = move |result: Result<(), Refusal>| {
        if let Err(why) = result {
            // The sheet may have closed while a file was being read.
            problem.try_set(why.0);
        }
    };
    let pick = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            session.spawn(async move { report(play_file(file).await) });
        }
        // So that the same file can be picked again once it is mended.
        input.set_value("");
    };
    let start = move || session.spawn(async move { report(play(&pasted.get_value()).await) });
    view! {
        <div class="sudoku-import">
            <label>
                "Paste 81 cells as a line, a grid or spreadsheet rows. A blank is a dot or 0. Candidates become notes, and a copied position comes back whole."
                <textarea
                    autofocus
                    spellcheck="false"
                    on:input=move |event: Event| pasted.set_value(event_target_value(&event))
                />
            </label>
            <p role="alert">{move || problem.get()}</p>
            <div class="buttons">
                <label class="button">"Open a file"<input type="file" on:change=pick /></label>
                <Button class="primary" label="Play" on_press=start />
            </div>
        </div>
    }
}
