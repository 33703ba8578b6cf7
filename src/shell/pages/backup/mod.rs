//! The Backup panel of the settings page: Export, Import and Erase.

mod preview;

use std::cell::RefCell;

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::picking::pickable;
use crate::browser::{Tasks, clock, files, storage};
use crate::games::catalog::GAMES;
use crate::play::Refusal;
use crate::play::backup::{Backup, Plan, SIZE_LIMIT, Store, TOO_LARGE};
use crate::shell::controls::{button, group, html};
use crate::shell::{dialog, icons, settings};

const ABOUT: &str = "<h2>Backup</h2><p>Your records, settings and games in progress live only in this browser, \
    which may erase them. Export a file to keep them safe, or to take them to another device or to the \
    installed app.</p>";
const ERASE_WARNING: &str = "Every record, streak, replay, setting and game in progress in this browser will \
    be deleted. Only an exported file can bring them back.";

/// The last thing that happened. It stays on the page, as a refusal takes time to read.
type Report = RwSignal<Result<String, Refusal>>;

struct Browser;

impl Store for Browser {
    fn keys(&self) -> Vec<String> {
        storage::keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage::read(key)
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        storage::try_write(key, text)
    }

    fn remove(&mut self, key: &str) {
        storage::remove(key);
    }
}

pub fn panel() -> AnyView {
    let report: Report = RwSignal::new(Ok(String::new()));
    let (picker, tasks) = (NodeRef::<Input>::new(), Tasks::default());
    let take_file = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            report.set(Ok(String::new()));
            tasks.spawn(async move {
                match read(&file).await {
                    Ok(backup) => dialog::open("Import a backup", move || review(backup.clone(), report)),
                    Err(Refusal(cause)) => report.set(Err(format!("{cause} Nothing was changed.").into())),
                }
            });
        }
        // Otherwise choosing the same file again would be no change, and no event.
        input.set_value("");
    };
    let ask_to_erase =
        move || dialog::confirm("Erase all data?", ERASE_WARNING, "Erase", move || erase(report));
    let buttons = vec![
        button("primary", icons::DOWN, "Export", move || export(report)),
        button("", icons::UP, "Import", move || picker.get().iter().for_each(|picker| picker.click())),
        button("danger", "", "Erase all data", ask_to_erase),
    ];
    let said = move |is_refusal: bool| match report.get() {
        Ok(news) if !is_refusal => news,
        Err(Refusal(cause)) if is_refusal => cause,
        _ => String::new(),
    };
    let said =
        |role, is_refusal| view! { <p class="report" role=role>{move || said(is_refusal)}</p> }.into_any();
    let input = view! { <input type="file" hidden node_ref=picker on:change=take_file /> }.into_any();
    let parts = vec![
        html("", ABOUT.to_owned()),
        group("buttons", buttons),
        input,
        said("status", false),
        said("alert", true),
    ];
    group("panel backup", parts)
}

fn export(report: Report) {
    let today = clock::today();
    let name = format!("freeplay-{today}.json");
    let text = Backup::of(&Browser, GAMES, today).write();
    report.set(match files::download_json(&name, &text) {
        Some(()) => Ok(format!("Your backup is {name}, among your downloads.")),
        None => Err("This browser would not save the file.".into()),
    });
}

async fn read(file: &File) -> Result<Backup, Refusal> {
    if file.size() > SIZE_LIMIT as f64 {
        return Err(TOO_LARGE.into());
    }
    Backup::read(&files::bytes_of(file).await.ok_or("This file could not be opened.")?, GAMES)
}

fn review(backup: Backup, report: Report) -> AnyView {
    let plan = Plan::new(&backup, &Browser);
    let markup = preview::preview(&backup, &plan);
    let replace: RefCell<Vec<String>> = RefCell::default();
    let pick = move |what: &str, which: &str| {
        let mut replace = replace.borrow_mut();
        if let Some(clash) = which.parse().ok().and_then(|place: usize| plan.clashes.get(place)) {
            match replace.iter().position(|key| *key == clash.key) {
                Some(place) => drop(replace.remove(place)),
                None => replace.push(clash.key.clone()),
            }
            return;
        }
        if what == "merge" {
            // Planned afresh, as another tab may have played on since the preview.
            let merged = Plan::new(&backup, &Browser).apply(&mut Browser, &replace);
            settings::reload();
            report.set(merged.map(|()| "The backup was imported.".to_owned()));
        }
        dialog::close();
    };
    pickable("review-import", move || markup.clone(), pick)
}

fn erase(report: Report) {
    storage::keys().iter().for_each(|key| storage::remove(key));
    settings::reload();
    report.set(Ok("All data was erased.".to_owned()));
}
