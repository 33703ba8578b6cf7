//! The canvas of a game that is drawn.

use leptos::prelude::*;

use crate::browser::Surface;

/// As large as fits in its parent, which must be a size container, as the stage is.
#[component]
pub fn Field(surface: Surface, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let ratio = format!("calc({} / {})", surface.field.0 as u32, surface.field.1 as u32);
    view! {
        <canvas class="field" node_ref=surface.node role="img" aria-label=move || label.get() style=("--ratio", ratio) />
    }
}
