//! Sharing: through the system's sheet, else the clipboard and a download, else text to select.

mod art;
mod card;

use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::{File, Url};

use super::cabinet::{Cabinet, Ending};
use super::controls::{button, html};
use super::on_demand::on_demand;
use super::{dialog, icons, markup};
use crate::browser::{assets, effect, outbox};
use crate::play::challenge::Challenge;
use crate::play::text::joined;
use crate::progress::arcade::daily_text;

/// The result card's Share button. Its code is fetched when the card shows, to be there for the tap.
pub fn result_button(cabinet: Cabinet, ending: Ending) -> AnyView {
    let load = on_demand!(share_result: fn(Cabinet, &Ending), share_result);
    cabinet.spawn(async move {
        load().await;
    });
    button("", icons::SHARE, "Share", move || {
        let ending = ending.clone();
        cabinet.with_code(load(), "Sharing", move |share| share(cabinet, &ending));
    })
}

/// A spoiler-free text with a link to the same deal, and a picture.
fn share_result(cabinet: Cabinet, Ending { verdict, finish }: &Ending) {
    let subtitle = cabinet.subtitle();
    let mut link = assets::root() + &cabinet.setup().address(cabinet.entry);
    // A daily is shared as it stands, whichever try is on show.
    let standing = finish.standing_daily.map_or_else(|| finish.outcome.clone(), |daily| daily.outcome());
    if let Some(challenge) = Challenge::of(&standing, cabinet.ranking()) {
        link += &format!("&{}={}", Challenge::PARAMETER, challenge.write());
    }
    let headline =
        [verdict.title.as_str(), if finish.outcome.assisted { " (assisted)" } else { "" }].concat();
    let facts: Vec<String> = verdict.facts.iter().map(|(label, value)| format!("{label} {value}")).collect();
    let heading = joined(&[&format!("Freeplay {}", cabinet.entry.title), &subtitle], " · ");
    let body = if verdict.share.is_empty() { &facts.join(" · ") } else { &verdict.share };
    let daily =
        finish.standing_daily.map(|daily| format!("Daily result: {}", daily_text(cabinet.entry, &daily)));
    let text = match daily {
        Some(daily) => joined(&[&heading, &daily, &format!("This try: {headline}"), body, &link], "\n"),
        None => joined(&[&heading, &headline, body, &link], "\n"),
    };

    let picture = card::draw(cabinet.entry, &subtitle, &headline, verdict);
    deliver(
        text,
        picture.and_then(|canvas| outbox::png_of(&canvas, &format!("freeplay-{}.png", cabinet.entry.id))),
    );
}

/// Call it while handling a tap or a key: browsers share and copy only then.
pub fn share_text(text: &str, link: &str) {
    deliver(joined(&[text, link], "\n"), None);
}

fn deliver(text: String, picture: Option<File>) {
    // Without a share sheet, the copy too must begin within the tap.
    let offered = outbox::offer(&text, picture.as_ref());
    let copied = offered.is_none().then(|| outbox::copy(&text));
    leptos::task::spawn_local(async move {
        if let Some(offered) = offered
            && offered.await
        {
            return;
        }
        let is_copied = copied.unwrap_or_else(|| outbox::copy(&text)).await;
        dialog::open("Share", move || sheet(&text, picture.as_ref(), is_copied));
    });
}

fn sheet(text: &str, picture: Option<&File>, is_copied: bool) -> AnyView {
    let field = NodeRef::<Textarea>::new();
    effect(move || {
        if let Some(field) = field.get().filter(|_| !is_copied) {
            field.select();
        }
    });
    let note = if is_copied { "Copied to the clipboard." } else { "Copy this text to share it." };
    view! {
        <div class="share">
            <p role="status">{note}</p>
            <textarea
                readonly
                autofocus=!is_copied
                aria-label="Text to share"
                rows=(text.lines().count() + 1).to_string()
                node_ref=field
            >
                {text.to_owned()}
            </textarea>
            {picture.and_then(download)}
        </div>
    }
    .into_any()
}

fn download(picture: &File) -> Option<AnyView> {
    let address = Url::create_object_url_with_blob(picture).ok()?;
    let markup = format!(
        r#"<img src="{address}" width="{}" height="{}" alt="Your result as a picture"><a class="button primary" href="{address}" download="{}">{}<span>Download picture</span></a>"#,
        card::WIDTH,
        card::HEIGHT,
        markup::escape(&picture.name()),
        icons::svg(icons::DOWN)
    );
    on_cleanup(move || drop(Url::revoke_object_url(&address)));
    Some(html("picture", markup))
}
