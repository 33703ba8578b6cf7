//! What is printed on the key in a place such as `KeyA`.
//!
//! Only Chromium tells, so a key that types something else than was thought is noted in the settings.

use std::cell::RefCell;

use js_sys::{Map, Promise};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{Key, Tasks, lasting, settings};
use crate::play::text::usual_cap;

// web-sys lacks it. Its answer is not a `Map`, but has the same `get`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "keyboard"], js_name = getLayoutMap)]
    fn layout_map() -> Result<Promise, JsValue>;
}

thread_local! {
    static LAYOUT: RefCell<Option<Map>> = const { RefCell::new(None) };
    static ASKED: ArcTrigger = ArcTrigger::new();
}

pub fn ask_the_browser() {
    let Ok(answer) = layout_map() else { return };
    Tasks::default().spawn(async move {
        if let Ok(layout) = JsFuture::from(answer).await {
            LAYOUT.set(Some(layout.unchecked_into()));
            ASKED.with(ArcTrigger::notify);
        }
    });
}

pub fn learn(key: &Key) {
    // Shift changes what a key types, and the number pad is the same everywhere.
    let is_telling = !key.shift && !key.code.is_empty() && !key.code.starts_with("Numpad");
    if let Some(typed) = printed(key).filter(|typed| is_telling && *typed != untrack(|| cap(&key.code))) {
        settings::keep(&setting_of(&key.code), &typed);
    }
}

/// Reactive.
pub fn cap(code: &str) -> String {
    ASKED.with(|asked| lasting(asked).track());
    let told = || {
        let name = LAYOUT.with_borrow(|layout| layout.as_ref()?.get(&code.into()).as_string())?;
        printed(&Key { code: code.to_owned(), name, shift: false, repeat: false })
    };
    let learnt = Some(settings::kept(&setting_of(code))).filter(|cap| !cap.is_empty());
    learnt.or_else(told).unwrap_or_else(|| usual_cap(code).to_owned())
}

fn setting_of(code: &str) -> String {
    ["cap.", code].concat()
}

/// `None` for a key that types nothing visible.
fn printed(key: &Key) -> Option<String> {
    let sign = key.letter().or_else(|| key.name.parse().ok())?;
    (sign != ' ').then(|| sign.to_string())
}
