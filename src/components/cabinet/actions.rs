//! Buttons that several games offer.

use leptos::prelude::*;

use crate::components::{Button, icons};
use crate::drivers::use_session;

#[component]
pub fn UndoButton() -> impl IntoView {
    let session = use_session();
    view! { <Button icon=icons::UNDO label="Undo" on_press=move || session.undo() obstacle=move || session.undo_obstacle() /> }
}

#[component]
pub fn RedoButton() -> impl IntoView {
    let session = use_session();
    view! { <Button icon=icons::REDO label="Redo" on_press=move || session.redo() obstacle=move || session.redo_obstacle() /> }
}
