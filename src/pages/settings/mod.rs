//! The settings page.

mod backup;
mod room;

use leptos::prelude::*;

use super::frame::PageFrame;
use crate::browser::settings;
use crate::components::Choice;
use crate::components::share::{NameField, OpenChallengeButton};
use backup::BackupPanel;
use room::RoomPanel;

#[component]
pub fn SettingsPage() -> impl IntoView {
    let choices = settings::ALL.iter().map(|spec| {
        view! { <Choice spec value=move || settings::get(spec) on_pick=move |value: String| settings::set(spec, &value) /> }
    });
    view! {
        <PageFrame title="Settings" class="settings">
            <section class="panel"><h2>"Look and feel"</h2>{choices.collect_view()}</section>
            <section class="panel"><h2>"Friends"</h2><NameField /><OpenChallengeButton /></section>
            <BackupPanel />
            <RoomPanel />
            <Credits />
        </PageFrame>
    }
}

#[component]
fn Credits() -> impl IntoView {
    view! {
        <section class="panel">
            <h2>"About"</h2>
            <p>
                "Freeplay is free software under the MIT licence. It has no ads, accounts or trackers, and "
                "your games stay on this device."
            </p>
            <p>"The display face is Baloo 2 by Ek Type, under the SIL Open Font License."</p>
            <p>
                "The word lists come from SCOWL by Kevin Atkinson, and from an-array-of-english-words by Zeke "
                "Sikelianos, under the MIT licence. SCOWL includes the UK Advanced Cryptics Dictionary, "
                "Copyright © J Ross Beresford 1993–1999. All Rights Reserved."
            </p>
            <p>"Some game names are trademarks of their owners, with whom Freeplay is not affiliated."</p>
        </section>
    }
}
