//! The start of a page's top bar. `pages::markup` writes the same ahead of the app.

use leptos::prelude::*;

use super::{Icon, icons};

#[component]
pub fn Heading(title: &'static str, #[prop(optional, into)] subtitle: Signal<String>) -> impl IntoView {
    view! {
        <a class="button back" href="./" aria-label="All games"><Icon path=icons::BACK /><span>"All games"</span></a>
        <div class="titles"><h1>{title}</h1><p>{move || subtitle.get()}</p></div>
    }
}
