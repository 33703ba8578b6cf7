//! Reports a panic's message to the console, and to `public/crash.js`, which shows it to the player.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, CustomEventInit, console};

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let message = JsValue::from(panic.to_string());
        console::error_1(&message);
        let contents = CustomEventInit::new();
        contents.set_detail(&message);
        if let Ok(event) = CustomEvent::new_with_event_init_dict("freeplay:panic", &contents) {
            let _ = window().dispatch_event(&event);
        }
    }));
}
