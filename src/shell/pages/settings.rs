//! The settings page.

use leptos::prelude::*;

use super::backup::BackupPanel;
use super::room::RoomPanel;
use crate::shell::controls::choice;
use crate::shell::{markup, settings};

const CREDITS: &str = "<h2>About</h2>\
    <p>Freeplay is free software under the MIT licence. It has no ads, accounts or trackers, and \
    your games stay on this device.</p>\
    <p>The display face is Baloo 2 by Ek Type, under the SIL Open Font License.</p>\
    <p>The word lists come from SCOWL by Kevin Atkinson, and from an-array-of-english-words by Zeke \
    Sikelianos, under the MIT licence.</p>\
    <p>Some game names are trademarks of their owners, with whom Freeplay is not affiliated.</p>";

pub fn view() -> AnyView {
    let rows: Vec<AnyView> = (settings::ALL.iter())
        .map(|spec| choice(spec, move || settings::get(spec), move |value| settings::set(spec, value)))
        .collect();
    view! {
        <main class="page settings">
            <header class="bar" inner_html=markup::heading("Settings", "") />
            <section class="panel">
                <h2>"Look and feel"</h2>
                {rows}
            </section>
            <BackupPanel />
            <RoomPanel />
            <section class="panel" inner_html=CREDITS />
        </main>
    }
    .into_any()
}
