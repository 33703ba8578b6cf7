//! The Records page: how each mode is going, one game's records in full, and the whole arcade.

mod cards;
mod charts;
mod chosen;
mod headway;
mod heat_map;
mod ledger;
mod modes;
mod overview;
mod picker;
mod plot;
mod sum;
mod trends;

use leptos::prelude::*;

use super::frame::PageFrame;
use super::reminder::BackupReminder;
use crate::browser::{clock, store};
use cards::{ModeCards, Welcome};
use chosen::Chosen;
use ledger::Ledger;
use overview::Overview;
use picker::GamePicker;

#[component]
pub fn RecordsPage() -> impl IntoView {
    let arcade = Memo::new(|_| store::read(|progress| progress.arcade()));
    let modes = Memo::new(move |_| {
        let (arcade, today) = (arcade.read(), clock::today());
        store::read(|progress| progress.headway(&arcade, today))
    });
    let has_played = Memo::new(move |_| !modes.read().is_empty());
    let chosen = Chosen::new(&arcade.read_untracked());
    let entry = Memo::new(move |_| chosen.game());
    view! {
        <PageFrame title="Records">
            <div class="stats">
                <Show when=move || has_played.get() fallback=Welcome>
                    <ModeCards modes chosen />
                </Show>
                <BackupReminder arcade />
                <GamePicker arcade chosen />
                <section class="panel" aria-label=move || entry.get().title tabindex="-1" node_ref=chosen.panel>
                    {move || view! { <Ledger entry=entry.get() chosen modes /> }}
                </section>
                <Show when=move || has_played.get()>
                    <Overview arcade />
                </Show>
            </div>
        </PageFrame>
    }
}
