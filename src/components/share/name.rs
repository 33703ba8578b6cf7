//! The name that goes with the player's results. Nothing waits for it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use crate::browser::{effect, player};
use crate::components::{Button, dialog, icons};
use crate::progress::sent::{LONGEST_NAME, clean_name};

/// What is typed is kept at once, so that no way of leaving loses it.
#[component]
pub fn NameField(
    /// For a sheet that is about nothing else: the field has the focus, and Enter closes the sheet.
    #[prop(optional)]
    is_alone: bool,
) -> impl IntoView {
    let node = NodeRef::<leptos::html::Input>::new();
    // The kept name is trimmed, which must not take a space from under the cursor.
    effect(move || {
        let name = player::name();
        if let Some(field) = node.get().filter(|field| clean_name(&field.value()) != name) {
            field.set_value(&name);
        }
    });
    let close_on_enter = move |event: KeyboardEvent| {
        // Autofill sends a bare `Event` under this name.
        if is_alone && event.has_type::<KeyboardEvent>() && event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            dialog::close();
        }
    };
    view! {
        <div class="name-field">
            <label class="choice">
                <span>"Your name"</span>
                <input
                    type="text"
                    autocomplete="nickname"
                    enterkeyhint="done"
                    spellcheck="false"
                    dir="auto"
                    aria-describedby="name-note"
                    maxlength=LONGEST_NAME.to_string()
                    autofocus=is_alone
                    node_ref=node
                    on:input=|event: Event| player::set_name(&event_target::<HtmlInputElement>(&event).value())
                    on:keydown=close_on_enter
                />
            </label>
            <p id="name-note">"It goes into the links that you send, for your friends to see. Leave it empty to send none."</p>
        </div>
    }
}

/// Shows the name, or asks for one, and opens a sheet to change it.
#[component]
pub fn NameButton() -> impl IntoView {
    let sheet = || {
        view! {
            <NameField is_alone=true />
            <Button class="primary" icon=icons::CHECK label="Done" on_press=dialog::close />
        }
    };
    let label = || match player::name() {
        name if name.is_empty() => view! { <span>"Add your name"</span> }.into_any(),
        name => view! { <span>"From " <bdi translate="no">{name}</bdi></span> }.into_any(),
    };
    view! {
        <button type="button" class="button name-button" aria-haspopup="dialog" on:click=move |_| dialog::open("Who is it from?", sheet)>
            {label}
        </button>
    }
}
