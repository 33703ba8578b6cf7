//! Sharing: through the system's sheet, else the clipboard and a download, else text to select.

mod art;
mod file;
mod name;
mod picture;
mod summary;

use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::{File, Url};

pub use file::OpenChallengeButton;
pub use name::NameField;
pub use summary::Summary;

use super::{Button, GameCode, Icon, dialog, icons};
use crate::browser::{assets, effect, gamepads, on_demand, outbox};
use crate::drivers::{Session, use_session};
use crate::play::challenge::Challenge;
use crate::play::text::joined;
use crate::progress::Finish;
use crate::progress::arcade::daily_text;

/// Its code is fetched when it shows, to be there for the tap.
#[component]
pub fn ShareButton(summary: Summary, finish: Finish) -> impl IntoView {
    let (session, art) = (use_session(), expect_context::<GameCode>().poster.art);
    let code = on_demand!(share_result: fn(Session, &str, &Summary, &Finish), share_result);
    session.spawn(async move { _ = code().await });
    let share = move || {
        let (summary, finish) = (summary.clone(), finish.clone());
        session.with_code(code, "Sharing", move |share| share(session, art, &summary, &finish));
    };
    view! { <Button icon=icons::SHARE label="Share" on_press=share /> }
}

/// A spoiler-free text with a link to the same deal, and a picture.
fn share_result(session: Session, art: &str, summary: &Summary, finish: &Finish) {
    let subtitle = session.label();
    let mut link = assets::root() + &session.setup().address(session.entry);
    // A daily is shared as it stands, whichever try is on show.
    let standing = finish.standing_daily.map_or_else(|| finish.outcome.clone(), |daily| daily.outcome());
    if let Some(challenge) = Challenge::of(&standing, session.ranking()) {
        link += &format!("&{}={}", Challenge::PARAMETER, challenge.write());
    }
    let headline =
        [summary.title.as_str(), if finish.outcome.assisted { " (assisted)" } else { "" }].concat();
    let facts: Vec<String> = summary.facts.iter().map(|(label, value)| format!("{label} {value}")).collect();
    let heading = joined(&[&format!("Freeplay {}", session.entry.title), &subtitle], " · ");
    let body = if summary.share.is_empty() { &facts.join(" · ") } else { &summary.share };
    let daily =
        finish.standing_daily.map(|daily| format!("Daily result: {}", daily_text(session.entry, &daily)));
    let text = match daily {
        Some(daily) => joined(&[&heading, &daily, &format!("This try: {headline}"), body, &link], "\n"),
        None => joined(&[&heading, &headline, body, &link], "\n"),
    };

    let picture = picture::draw(session.entry, art, &subtitle, &headline, summary);
    deliver(
        text,
        picture.and_then(|canvas| outbox::png_of(&canvas, &format!("freeplay-{}.png", session.entry.id))),
    );
}

/// Call it while handling a tap or a key: browsers share and copy only then.
pub fn share_text(text: &str, link: &str) {
    deliver(joined(&[text, link], "\n"), None);
}

fn deliver(text: String, picture: Option<File>) {
    // Without a share sheet, the copy too must begin within the tap.
    // A gamepad could not leave the system's sheet.
    let offered = if gamepads::is_in_hand() { None } else { outbox::offer(&text, picture.as_ref()) };
    let copied = offered.is_none().then(|| outbox::copy(&text));
    leptos::task::spawn_local(async move {
        if let Some(offered) = offered
            && offered.await
        {
            return;
        }
        let is_copied = copied.unwrap_or_else(|| outbox::copy(&text)).await;
        let picture =
            picture.and_then(|file| Some((Url::create_object_url_with_blob(&file).ok()?, file.name())));
        dialog::open(
            "Share",
            move || view! { <ShareSheet text=text.clone() picture=picture.clone() is_copied /> },
        );
    });
}

/// `picture` is the address of a PNG, which the sheet releases, and its file name.
#[component]
fn ShareSheet(text: String, picture: Option<(String, String)>, is_copied: bool) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    effect(move || {
        if let Some(field) = field.get().filter(|_| !is_copied) {
            field.select();
        }
    });
    let rows = (text.lines().count() + 1).to_string();
    view! {
        <div class="share">
            <p role="status">{if is_copied { "Copied to the clipboard." } else { "Copy this text to share it." }}</p>
            <textarea readonly autofocus=!is_copied aria-label="Text to share" rows=rows node_ref=field>{text}</textarea>
            {picture.map(|(address, name)| view! { <Download address name /> })}
        </div>
    }
}

#[component]
fn Download(address: String, name: String) -> impl IntoView {
    let released = address.clone();
    on_cleanup(move || _ = Url::revoke_object_url(&released));
    view! {
        <div class="picture">
            <img src=address.clone() width=picture::WIDTH.to_string() height=picture::HEIGHT.to_string() alt="Your result as a picture" />
            <a class="button primary" href=address download=name><Icon path=icons::DOWN /><span>"Download picture"</span></a>
        </div>
    }
}
