//! What Tetris adds to the options sheet. Its code is fetched when that opens.

use leptos::prelude::*;

use super::handling::HandlingEditor;
use super::key_editor::KeyEditor;
use super::preferences::Preferences;
use crate::browser::on_demand;
use crate::components::OnDemand;
use crate::drivers::use_session;

#[component]
pub fn Controls() -> impl IntoView {
    let code = on_demand!(tetris_controls, || view! { <Editors /> });
    view! { <OnDemand code what="The handling and the keys" /> }
}

#[component]
fn Editors() -> impl IntoView {
    let session = use_session();
    let preferences = Memo::new(move |_| Preferences::read(session));
    view! {
        <HandlingEditor preferences />
        <KeyEditor preferences />
    }
}
