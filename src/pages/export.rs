//! Handing the player a backup: through the share sheet where one takes it, and otherwise as a download.

use leptos::prelude::*;
use web_sys::File;

use crate::browser::outbox::{self, Fate};
use crate::browser::{clock, files, store};
use crate::components::icons;
use crate::play::{Day, Refusal};
use crate::progress::backup::Play;

/// The last thing that happened. It stays on the page, as a refusal takes time to read.
pub type Report = RwSignal<Result<String, Refusal>>;

pub fn has_sheet() -> bool {
    shareable("{}", &shared_name(clock::today())).is_some_and(|file| outbox::takes(&file))
}

pub fn icon() -> &'static str {
    if has_sheet() { icons::SHARE } else { icons::DOWN }
}

/// Call it within the tap that asks.
pub fn offer(report: Report) {
    export(report, true);
}

pub fn download(report: Report) {
    export(report, false);
}

fn export(report: Report, may_share: bool) {
    let day = clock::today();
    let (text, played) = store::with(|progress| (progress.backup(day).write(), Play::of(&progress.arcade())));
    let (shared, saved) = (shared_name(day), format!("freeplay-{day}.json"));
    let (file, name) = (may_share.then(|| shareable(&text, &shared)).flatten(), saved.clone());
    let sending = outbox::send_file(file, move || files::download_text(&name, "application/json", &text));
    // It outlives the page, since the backup counts even if the player has gone on.
    leptos::task::spawn_local(async move {
        let outcome: Result<String, Refusal> = match sending.await {
            Fate::Shared => Ok(format!("Your backup was shared as {shared}.")),
            Fate::Downloaded => Ok(format!("Your backup is {saved}, among your downloads.")),
            Fate::Cancelled => Err("Sharing was cancelled, so no backup was made.".into()),
            Fate::Failed => Err(files::NOT_SAVED.into()),
            Fate::StillOpen => return,
        };
        let is_made = outcome.is_ok();
        report.try_set(outcome);
        if is_made {
            store::change(|progress| progress.note_export(played, day));
        }
    });
}

/// As plain text: Chrome says that it can share a `.json` file, and then refuses to.
fn shared_name(day: Day) -> String {
    format!("freeplay-{day}.txt")
}

fn shareable(text: &str, name: &str) -> Option<File> {
    outbox::file_of(text.as_bytes(), name, "text/plain")
}
