//! Buttons, and links that look like them.

use leptos::prelude::*;

use crate::browser::notices;

#[component]
pub fn Button(
    label: &'static str,
    /// Path data, as in `icons`.
    #[prop(optional)]
    icon: Option<&'static str>,
    /// `primary`, `round` (the icon alone shows) or a game's own.
    #[prop(optional)]
    class: &'static str,
    #[prop(into)] on_press: Callback<()>,
    /// While it gives a reason, the button looks disabled, and says why when it is pressed.
    #[prop(optional, into)]
    obstacle: Option<Signal<Option<&'static str>>>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let obstacle = move || obstacle?.get();
    let press = move |_| match obstacle() {
        Some(reason) => notices::notify(reason),
        None => on_press.run(()),
    };
    view! {
        <button
            type="button"
            class=format!("button {class}")
            title=class.contains("round").then_some(label)
            aria-disabled=move || obstacle().map(|_| "true")
            aria-pressed=move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" })
            on:click=press
        >
            {icon.map(|path| view! { <Icon path /> })}
            <span>{label}</span>
        </button>
    }
}

/// The router follows it, as it does any link within the arcade.
#[component]
pub fn LinkButton(
    /// Relative to the site's root, which is every page's `<base>`.
    #[prop(into)]
    href: String,
    #[prop(into)] label: String,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <a class=format!("button {class}") href=href>
            {icon.map(|path| view! { <Icon path /> })}
            <span>{label}</span>
        </a>
    }
}

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
}
