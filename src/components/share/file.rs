//! Opening a challenge that came as a file.

use leptos::prelude::*;
use web_sys::File;

use crate::browser::patience::patiently;
use crate::browser::{Tasks, files, navigation, on_demand, store};
use crate::components::{FileButton, dialog, icons};
use crate::play::{Entry, Refusal};
use crate::progress::sent::{FILE_LIMIT, FILE_TOO_LARGE, read_file};

#[component]
pub fn OpenChallengeButton(#[prop(default = "Open a challenge file")] label: &'static str) -> impl IntoView {
    let tasks = Tasks::default();
    let on_file = move |file| {
        tasks.spawn(async move {
            match address_in(&file).await {
                Ok(address) => navigation::go(&address),
                Err(refusal) => refuse(refusal),
            }
        });
    };
    view! { <FileButton icon=icons::FILE label on_file /> }
}

async fn address_in(file: &File) -> Result<String, Refusal> {
    let text = files::read(file, FILE_LIMIT, FILE_TOO_LARGE).await?;
    let code = on_demand!(challenge_file: fn(&str, &'static [Entry]) -> Result<String, Refusal>, read_file);
    let read =
        patiently(code()).await.ok_or("The file’s reader could not be loaded. Check your connection.")?;
    read(&text, store::games())
}

fn refuse(Refusal(cause): Refusal) {
    dialog::open("No challenge opened", move || {
        view! {
            <p role="alert">{cause.clone()}</p>
            <OpenChallengeButton label="Choose another file" />
        }
        .into_any()
    });
}
