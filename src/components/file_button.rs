//! A button that has the player choose a file.

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::Button;

#[component]
pub fn FileButton(
    icon: &'static str,
    label: &'static str,
    on_file: impl Fn(File) + 'static,
) -> impl IntoView {
    let picker = NodeRef::<Input>::new();
    let take_file = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file(file);
        }
        // Otherwise choosing the same file again would be no change, and no event.
        input.set_value("");
    };
    view! {
        <Button icon label on_press=move || picker.get().iter().for_each(|it| it.click()) />
        <input type="file" hidden node_ref=picker on:change=take_file />
    }
}
