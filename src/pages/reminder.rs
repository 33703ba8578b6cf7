//! The quiet offer of a backup, on pages where no game is being played.

use leptos::html::P;
use leptos::prelude::*;

use super::export::{self, Report};
use super::pieces::duration;
use crate::browser::{clock, effect, store};
use crate::components::{Button, Icon, icons};
use crate::play::text::counted;
use crate::progress::arcade::Arcade;
use crate::progress::backup::Play;

const SHIELD: &str = "M12 3 5 6v5.5c0 4.5 3 7.5 7 9.5 4-2 7-5 7-9.5V6zM9 12l2.2 2.2L15 10";
const PUT_OFF: &str = "Put off for two weeks. Export is always in Settings.";

/// It shows nothing until one is due. Once answered, it stays to say what happened.
#[component]
pub fn BackupReminder(arcade: Memo<Arcade>) -> impl IntoView {
    let report: Report = RwSignal::new(Ok(String::new()));
    let safety = Memo::new(move |_| {
        let played = Play::of(&arcade.read());
        store::read(|progress| progress.safety(played))
    });
    let is_due = Memo::new(move |_| safety.read().is_reminder_due(clock::today()));
    let is_answered = Memo::new(move |_| report.read().as_ref().is_ok_and(|message| !message.is_empty()));
    let at_stake = move || {
        let Play { games, ms } = safety.read().unsaved;
        format!("{} and {} of play are only in this browser.", counted(games, "game", "games"), duration(ms))
    };
    let put_off = move || {
        report.set(Ok(PUT_OFF.to_owned()));
        store::change(|progress| progress.put_off_backup(clock::today()));
    };
    // The button that had the focus is gone.
    let status = NodeRef::<P>::new();
    effect(move || {
        if let (true, Some(status)) = (is_answered.get(), status.get()) {
            let _ = status.focus();
        }
    });
    view! {
        <Show when=move || is_due.get() || is_answered.get()>
            <aside class="backup-reminder" aria-label="Backup">
                <Icon path=SHIELD />
                <div>
                    <Show when=move || is_due.get()>
                        <p><b>"Keep your progress safe."</b>" "{at_stake}</p>
                    </Show>
                    <p role="status" tabindex="-1" node_ref=status>
                        {move || report.get().unwrap_or_else(|refusal| refusal.0)}
                    </p>
                </div>
                <Show when=move || is_due.get()>
                    <div class="buttons">
                        <Button icon=export::icon() label="Back up" on_press=move || export::offer(report) />
                        <Show when=move || report.read().is_err()>
                            <Button icon=icons::DOWN label="Download" on_press=move || export::download(report) />
                        </Show>
                        <Button class="later" label="Not now" on_press=put_off />
                    </div>
                </Show>
            </aside>
        </Show>
    }
}
