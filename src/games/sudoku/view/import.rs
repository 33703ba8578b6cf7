//! The box for a puzzle of the player's own, pasted or from a file.

use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, File, HtmlInputElement, HtmlTextAreaElement};

use crate::browser::listen;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::paste;
use crate::play::{Refusal, text};
use crate::shell::cabinet::Cabinet;
use crate::shell::controls::{Action, button, group};
use crate::shell::on_demand::on_demand;
use crate::shell::{dialog, notices, router};

const TRAY: &str = "M12 4v11M8 11.5l4 4 4-4M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5";

type Reader = fn(&str) -> Result<(Grid, usize), Refusal>;

#[wasm_bindgen]
extern "C" {
    type PasteEvent;
    type PastedData;

    #[wasm_bindgen(method, getter, js_name = clipboardData)]
    fn data(event: &PasteEvent) -> Option<PastedData>;
    #[wasm_bindgen(method, js_name = getData)]
    fn get(data: &PastedData, format: &str) -> String;
}

/// Few players bring their own puzzle, so the code that reads one is fetched when they do.
pub async fn reader() -> Result<Reader, Refusal> {
    let load = on_demand!(sudoku_paste: Reader, paste::open);
    Ok(load().await.ok_or("The puzzle reader could not be loaded. Check your connection.")?)
}

pub fn action(cabinet: Cabinet) -> Action {
    Action::new(TRAY, "Import", move || dialog::open("Import a puzzle", move || form(cabinet)))
}

/// Pasting on the page itself opens the puzzle too.
pub fn take_pastes(cabinet: Cabinet) {
    listen(&window(), "paste", move |event: PasteEvent| {
        let Some(data) = event.data().filter(|_| !untrack(dialog::is_open)) else { return };
        let text = data.get("text/plain");
        cabinet.spawn(async move {
            if let Err(why) = play(&text).await {
                notices::notify(&why.0);
            }
        });
    });
}

async fn play(text: &str) -> Result<(), Refusal> {
    let (puzzle, count) = reader().await?(text)?;
    dialog::close();
    router::go(&format!("sudoku/?puzzle={puzzle}"));
    if count > 1 {
        notices::notify(&format!("This is the first of {count} puzzles."));
    }
    Ok(())
}

async fn play_file(file: File) -> Result<(), Refusal> {
    if file.size() > paste::LIMIT_BYTES as f64 {
        return Err(paste::TOO_LARGE.into());
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| "That file could not be read.")?;
    play(&text::decode(&Uint8Array::new(&buffer).to_vec())).await
}

fn form(cabinet: Cabinet) -> AnyView {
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
            cabinet.spawn(async move { report(play_file(file).await) });
        }
        // So that the same file can be picked again once it is mended.
        input.set_value("");
    };
    let start = button("primary", "", "Play", move || {
        cabinet.spawn(async move { report(play(&pasted.get_value()).await) })
    });
    let file =
        view! { <label class="button">"Open a file"<input type="file" on:change=pick /></label> }.into_any();
    view! {
        <div class="sudoku-import">
            <label>
                "Paste 81 cells as a line, a grid or spreadsheet rows. A blank is a dot or 0."
                <textarea
                    autofocus
                    spellcheck="false"
                    on:input=move |event: Event| pasted.set_value(event_target::<HtmlTextAreaElement>(&event).value())
                />
            </label>
            <p role="alert">{move || problem.get()}</p>
            {group("buttons", vec![file, start])}
        </div>
    }
    .into_any()
}
