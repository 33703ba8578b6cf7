//! What the pages that are not games have in common.

use leptos::prelude::*;
use leptos_router::hooks::use_location;

use super::markup;
use crate::browser::notices;
use crate::components::dialog::DialogOutlet;
use crate::components::{Heading, LinkButton};
use crate::play::query::left_out;
use crate::play::text::readings;

#[component]
pub fn PageFrame(
    title: &'static str,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <DialogOutlet />
        <main class=format!("page {class}") data-page=title>
            <header class="bar"><Heading title /></header>
            {children()}
        </main>
    }
}

#[component]
pub fn NotFound() -> impl IntoView {
    dress(&markup::page_title("No such page"), "");
    view! {
        <PageFrame title="No such page">
            <section class="panel">
                <h2>"Nothing on this shelf"</h2>
                <p>"The address may be mistyped, or cut short."</p>
                <LinkButton class="primary" href="./" label="Pick a game" />
            </section>
        </PageFrame>
    }
}

/// Sets the tab's title, and the accent colour of what lies outside the page.
pub fn dress(title: &str, accent: &str) {
    document().set_title(title);
    if let Some(body) = document().body() {
        let _ = body.set_attribute("data-accent", accent);
    }
}

/// What the address says for `key`. A value that `read` refuses gets a notice that names it.
pub fn parameter<T>(key: &str, expected: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let text = use_location().query.read_untracked().get(key)?;
    let value = readings(text.trim()).find_map(read);
    if value.is_none() {
        notices::notify(&left_out(key, &text, expected));
    }
    value
}
