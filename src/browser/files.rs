//! Files that the player saves or opens.

use js_sys::{Array, Promise};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, FileReader, HtmlAnchorElement, Url};

use crate::play::Refusal;

pub const NOT_SAVED: &str = "This browser would not save the file.";

thread_local! {
    /// Safari reads a download after the click has returned, so its address lives until the next one.
    static LAST_DOWNLOAD: std::cell::RefCell<String> = Default::default();
}

/// `None` if the browser refuses.
fn download(name: &str, blob: &Blob) -> Option<()> {
    let address = Url::create_object_url_with_blob(blob).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    let _ = Url::revoke_object_url(&LAST_DOWNLOAD.replace(address));
    Some(())
}

pub fn download_text(name: &str, media_type: &str, text: &str) -> Option<()> {
    let kind = BlobPropertyBag::new();
    kind.set_type(media_type);
    download(name, &Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &kind).ok()?)
}

/// The text of a file that the player has chosen. One of over `limit` bytes is refused unread, as `too_large` says.
pub async fn read(file: &Blob, limit: usize, too_large: &str) -> Result<String, Refusal> {
    if file.size() > limit as f64 {
        return Err(too_large.into());
    }
    text_of(file).await.ok_or_else(|| "This file could not be opened.".into())
}

/// Decoded as its byte-order mark says, and otherwise as UTF-8.
async fn text_of(file: &Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}
