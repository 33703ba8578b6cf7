//! The line under the title: which game this is, and its mode.

use leptos::prelude::*;

use super::options::open_options;
use crate::drivers::{Session, use_session};
use crate::play::text::joined;
use crate::play::{Entry, Options, Origin, Setup};

/// It is a button in a game that has options.
#[component]
pub fn Mode() -> impl IntoView {
    let session = use_session();
    let has_options = session.entry.options.iter().any(|spec| spec.offered);
    let whole = move || joined(&[&origin(session), &mode(session.entry, &session.setup())], " · ");
    if !has_options {
        return view! { <p>{whole}</p> }.into_any();
    }
    view! {
        <button
            type="button"
            class="mode"
            aria-haspopup="dialog"
            aria-label=move || format!("Change mode: {}", whole())
            on:click=|_| open_options()
        >
            <span>{whole}</span>
        </button>
    }
    .into_any()
}

/// As `Daily · 9 March 2026`.
fn origin(session: Session) -> String {
    let label = Setup { options: Options::default(), ..session.setup() }.label(session.entry);
    label + if session.is_another_try() { " · Another try" } else { "" }
}

/// The mode of the records, or where that has no name, the first option. A pasted deal has none.
fn mode(entry: &Entry, setup: &Setup) -> String {
    let label = entry.mode_label(&setup.options);
    match (&setup.origin, entry.options.first()) {
        (Origin::Custom(_), _) => String::new(),
        (_, Some(first)) if !first.splits_records || label.is_empty() => {
            first.describe(setup.options.get(first.key))
        }
        _ => label,
    }
}
