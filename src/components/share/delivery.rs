//! Through the system's sheet, else the clipboard and a download, else text to select.
//! Call these while handling a tap or a key: browsers share and copy only then.

use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, Url};

use super::picture;
use crate::browser::outbox::{self, Fate};
use crate::browser::{assets, effect, files, gamepads, notices, player};
use crate::components::{Icon, dialog, icons};
use crate::play::text::joined;
use crate::progress::sent::Sender;

pub fn share_text(text: &str, link: &str) {
    share(joined(&[text, link], "\n"), None);
}

/// A deal of the player's making, under their name. `address` is relative to the site's root.
pub fn share_deal(text: &str, address: &str) {
    let sender = Sender { name: player::name(), ..Sender::default() };
    share_text(text, &(assets::root() + &joined(&[address, &sender.write()], "#")));
}

pub(super) fn share(text: String, picture: Option<File>) {
    // Without a share sheet, the copy too must begin within the tap.
    // A gamepad could not leave the system's sheet.
    let offered = if gamepads::is_in_hand() { None } else { outbox::offer(&text, picture.as_ref()) };
    let copied = offered.is_none().then(|| outbox::copy(&text));
    spawn_local(async move {
        if let Some(offered) = offered
            && offered.await
        {
            return;
        }
        let is_copied = copied.unwrap_or_else(|| outbox::copy(&text)).await;
        let status = if is_copied { "Copied to the clipboard." } else { "Copy this text to share it." };
        let picture =
            picture.and_then(|file| Some((Url::create_object_url_with_blob(&file).ok()?, file.name())));
        dialog::open("Share", move || {
            view! {
                <TextSheet status label="Text to share" text=text.clone() is_copied picture=picture.clone() />
            }
        });
    });
}

/// Through the system's sheet if that takes it, and else as a download.
pub(super) fn send_file(name: String, text: String) {
    let file = outbox::file_of(text.as_bytes(), &name, "text/plain").filter(|_| !gamepads::is_in_hand());
    let saved = format!("{name} is among your downloads. Your friend opens it in Settings.");
    let sending = outbox::send_file(file, move || files::download_text(&name, "text/plain", &text));
    spawn_local(async move {
        match sending.await {
            Fate::Downloaded => notices::notify(&saved),
            Fate::Failed => notices::notify(files::NOT_SAVED),
            Fate::Shared | Fate::Cancelled | Fate::StillOpen => {}
        }
    });
}

/// The future says whether the link is on the clipboard. If not, it has been shown to be copied by hand.
pub(super) fn copy_link(link: String) -> impl Future<Output = bool> {
    let copying = outbox::copy(&link);
    async move {
        let is_copied = copying.await;
        if !is_copied {
            let status = "This browser would not copy the link, so copy it from here.";
            dialog::open("Copy link", move || {
                view! { <TextSheet status label="Link to copy" text=link.clone() is_copied picture=None /> }
            });
        }
        is_copied
    }
}

/// `picture` is the address of a PNG, which the sheet releases, and its file name.
#[component]
fn TextSheet(
    status: &'static str,
    label: &'static str,
    text: String,
    is_copied: bool,
    picture: Option<(String, String)>,
) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    effect(move || {
        if let Some(field) = field.get().filter(|_| !is_copied) {
            field.select();
            field.set_scroll_left(0);
        }
    });
    let rows = text.lines().count().to_string();
    view! {
        <div class="share">
            <p role="status">{status}</p>
            <textarea readonly autofocus=!is_copied aria-label=label rows=rows node_ref=field>{text}</textarea>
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
