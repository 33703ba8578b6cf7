//! What the player sees if the app panics.

use js_sys::{Function, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlDialogElement;

const MESSAGE: &str = "<h2>Something broke</h2>\
    <p role=\"alert\">Freeplay has hit a bug. What was saved is safe, and a reload brings it back.</p>\
    <button class=\"button primary\">Reload</button>";

pub fn show_panics() {
    std::panic::set_hook(Box::new(|info| {
        web_sys::console::error_1(&info.to_string().into());
        let _ = show();
    }));
}

fn show() -> Result<(), JsValue> {
    if document().query_selector(".crash")?.is_some() {
        return Ok(());
    }
    let dialog: HtmlDialogElement = document().create_element("dialog")?.unchecked_into();
    dialog.set_class_name("sheet crash");
    dialog.set_attribute("aria-label", "Something broke")?;
    dialog.set_inner_html(MESSAGE);
    // The browser's own function, because no Rust can be trusted to run after a panic.
    let location = window().location();
    let reload: Function = Reflect::get(&location, &"reload".into())?.unchecked_into();
    let button = dialog.query_selector("button")?.ok_or(JsValue::NULL)?;
    button.add_event_listener_with_callback("click", &reload.bind0(&location))?;
    document().body().ok_or(JsValue::NULL)?.append_child(&dialog)?;
    dialog.show_modal()
}
