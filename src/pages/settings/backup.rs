//! The Backup panel of the settings page: Export, Import and Erase.

use leptos::prelude::*;
use web_sys::File;

use crate::browser::{Tasks, clock, files, store};
use crate::components::{Button, FileButton, dialog, icons};
use crate::games::catalog::GAMES;
use crate::pages::export::{self, Report};
use crate::pages::routes::GameRoutes;
use crate::play::Refusal;
use crate::progress::Progress;
use crate::progress::backup::{Backup, Play, SIZE_LIMIT, TOO_LARGE};

const ERASE_WARNING: &str = "Every record, streak, replay, setting and game in progress in this browser will \
    be deleted. Only an exported file can bring them back.";

const MERGING: &str = "Its results and its games in progress join yours, and none of yours is lost. Its \
    settings replace those here.";

#[component]
pub(super) fn BackupPanel() -> impl IntoView {
    let report: Report = RwSignal::new(Ok(String::new()));
    let (tasks, routes) = (Tasks::default(), expect_context());
    let on_file = move |file| {
        report.set(Ok(String::new()));
        tasks.spawn(async move {
            match read(&file, routes).await {
                Ok(backup) => dialog::open("Import a backup", move || {
                    view! { <Preview backup=backup.clone() report /> }
                }),
                Err(refusal) => report.set(Err(unchanged(refusal))),
            }
        });
    };
    let erase = move || {
        store::change(Progress::erase_all);
        report.set(Ok("All data was erased.".to_owned()));
    };
    let last_backup = || {
        let safety = store::read(|progress| {
            let played = Play::of(&progress.arcade());
            progress.safety(played)
        });
        safety.in_words(clock::today())
    };
    view! {
        <section class="panel backup">
            <h2>"Backup"</h2>
            <p class="about">
                "Your records, settings and games in progress live only in this browser, which may erase them. "
                "Export a file to keep them safe, or to take them to another device or to the installed app."
            </p>
            <p class="last-backup">{last_backup}</p>
            <div class="buttons">
                <Button class="primary" icon=export::icon() label="Export" on_press=move || export::offer(report) />
                {export::has_sheet().then(|| view! {
                    <Button icon=icons::DOWN label="Download" on_press=move || export::download(report) />
                })}
                <FileButton icon=icons::UP label="Import" on_file />
                <Button
                    class="danger"
                    label="Erase all data"
                    on_press=move || dialog::confirm("Erase all data?", ERASE_WARNING, "Erase", erase)
                />
            </div>
            <p class="report" role="status">{move || report.get().unwrap_or_default()}</p>
            <p class="report" role="alert">{move || report.get().err().map(|refusal| refusal.0)}</p>
        </section>
    }
}

/// What an import found, shown before anything is written.
#[component]
fn Preview(backup: Backup, report: Report) -> impl IntoView {
    let date = backup.exported.map_or_else(String::new, |day| format!(" of {}", day.in_words()));
    let contents =
        Some(backup.contents()).filter(|all| !all.is_empty()).unwrap_or(vec!["Nothing".to_owned()]);
    let left_out = (!backup.left_out.is_empty()).then(|| {
        let names = backup.left_out.join(", the ");
        view! { <p class="left-out">"Damaged, and left out: the " {names} ". What is here stays as it is."</p> }
    });
    let is_news = store::with(|progress| progress.lacks_some_of(&backup));
    let merge = move || {
        let imported = store::change(|progress| progress.import(&backup));
        report.set(imported.map(|()| "The backup was imported.".to_owned()).map_err(unchanged));
        dialog::close();
    };
    let (words, close) = match is_news {
        true => (MERGING, "Cancel"),
        false => ("There is nothing in it that is not here already.", "Done"),
    };
    view! {
        <div class="review-import">
            <p>"This backup" {date} " holds:"</p>
            <ul>{contents.into_iter().map(|phrase| view! { <li>{phrase}</li> }).collect_view()}</ul>
            {left_out}
            <p>{words}</p>
            <div class="buttons">
                <Button label=close on_press=dialog::close />
                {is_news.then(|| view! { <Button class="primary" label="Merge" on_press=merge /> })}
            </div>
        </div>
    }
}

async fn read(file: &File, routes: GameRoutes) -> Result<Backup, Refusal> {
    let mut backup = Backup::read(&files::read(file, SIZE_LIMIT, TOO_LARGE).await?, GAMES)?;
    let mut referees = Vec::new();
    for entry in backup.games_with_saves(GAMES) {
        let missing = || format!("The rules of {} could not be loaded. Check your connection.", entry.title);
        let code = routes.code(entry).ok_or_else(missing)?;
        referees.push((entry, code().await.ok_or_else(missing)?.referee));
    }
    backup.check(&|entry| referees.iter().find(|(game, _)| *game == entry).map(|&(_, referee)| referee))?;
    Ok(backup)
}

fn unchanged(Refusal(cause): Refusal) -> Refusal {
    format!("{cause} Nothing was changed.").into()
}
