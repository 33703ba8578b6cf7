//! The list of a game's keys, beside the board and in the help.

use leptos::prelude::*;

use super::gamepad::use_legend;
use crate::browser::key_caps;
use crate::play::Entry;

/// Keys with spaces between, and what they do. A key is its place, as `KeyW`, or what is printed on it.
pub type KeyRow = (String, &'static str);

/// In context.
#[derive(Clone, Copy)]
pub struct KeyRows(pub Signal<Vec<KeyRow>>);

impl KeyRows {
    pub fn of(entry: &Entry) -> KeyRows {
        KeyRows(Signal::stored(
            entry.keys.iter().map(|&(keys, meaning)| (keys.to_owned(), meaning)).collect(),
        ))
    }

    /// Reactive.
    pub fn first_key(self, meaning: &str) -> Option<String> {
        let rows = self.0.read();
        rows.iter().find(|row| row.1 == meaning)?.0.split(' ').next().map(str::to_owned)
    }
}

#[component]
pub fn KeyHints() -> impl IntoView {
    let KeyRows(rows) = expect_context();
    let row = |(keys, meaning): KeyRow| view! { <div><dt><Caps keys /></dt><dd>{meaning}</dd></div> };
    let list = move |rows: Vec<KeyRow>| rows.into_iter().map(row).collect_view();
    let legend = use_legend();
    view! {
        <dl class="key-hints">{move || list(rows.get())}</dl>
        {move || legend().map(|it| view! { <dl class="key-hints gamepad-hints">{list(it.rows)}</dl> })}
    }
}

#[component]
pub fn Caps(keys: String) -> impl IntoView {
    move || {
        let mut caps: Vec<String> = keys.split(' ').map(key_caps::cap).collect();
        caps.dedup();
        caps.into_iter().map(|cap| view! { <kbd translate="no">{cap}</kbd> }).collect_view()
    }
}
