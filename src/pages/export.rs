//! Handing the player a backup: through the share sheet where one takes it, and otherwise as a download.

use leptos::prelude::*;
use web_sys::File;

use crate::browser::outbox::{self, Offered};
use crate::browser::{clock, files, store};
use crate::components::icons;
use crate::play::{Day, Refusal};
use crate::progress::backup::Play;

/// The last thing that happened. It stays on the page, as a refusal takes time to read.
pub type Report = RwSignal<Result<String, Refusal>>;

/// A backup that has been written, and is not yet known to have left the page.
struct Export {
    text: String,
    day: Day,
    played: Play,
}

pub fn has_sheet() -> bool {
    shareable("{}", clock::today()).is_some()
}

pub fn icon() -> &'static str {
    if has_sheet() { icons::SHARE } else { icons::DOWN }
}

/// Call it within the tap that asks.
pub fn offer(report: Report) {
    let export = Export::new();
    let Some(file) = shareable(&export.text, export.day) else { return export.download(report) };
    let offering = outbox::offer_file(&file);
    // It outlives the page, since the backup counts even if the player has gone on.
    leptos::task::spawn_local(async move {
        match offering.await {
            Offered::Taken => export.note(report, format!("Your backup was shared as {}.", file.name())),
            Offered::Cancelled => {
                drop(report.try_set(Err("Sharing was cancelled, so no backup was made.".into())))
            }
            Offered::StillOpen => {}
            Offered::Failed => export.download(report),
        }
    });
}

pub fn download(report: Report) {
    Export::new().download(report);
}

/// As plain text: Chrome says that it can share a `.json` file, and then refuses to.
fn shareable(text: &str, day: Day) -> Option<File> {
    outbox::file_of(text.as_bytes(), &format!("freeplay-{day}.txt"), "text/plain").filter(outbox::takes)
}

impl Export {
    fn new() -> Export {
        let day = clock::today();
        store::with(|progress| {
            let text = progress.backup(day).write();
            Export { text, day, played: Play::of(&progress.arcade()) }
        })
    }

    fn download(self, report: Report) {
        let name = format!("freeplay-{}.json", self.day);
        match files::download_json(&name, &self.text) {
            Some(()) => self.note(report, format!("Your backup is {name}, among your downloads.")),
            None => drop(report.try_set(Err("This browser would not save the file.".into()))),
        }
    }

    fn note(self, report: Report, message: String) {
        report.try_set(Ok(message));
        store::change(|progress| progress.note_export(self.played, self.day));
    }
}
