//! The ways out of the page: the system's share sheet and the clipboard. Either may be missing.

use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, HtmlCanvasElement, ShareData};

/// A canvas as a PNG file. It is encoded at once, since Safari shares only within the tap that asked.
pub fn png_of(canvas: &HtmlCanvasElement, name: &str) -> Option<File> {
    let address = canvas.to_data_url().ok()?;
    let bytes: Vec<u8> =
        window().atob(address.split_once(',')?.1).ok()?.chars().map(|byte| byte as u8).collect();
    file_of(&bytes, name, "image/png")
}

pub fn file_of(bytes: &[u8], name: &str, media_type: &str) -> Option<File> {
    let kind = FilePropertyBag::new();
    kind.set_type(media_type);
    File::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), name, &kind).ok()
}

/// Whether there is a share sheet that takes this file.
pub fn takes(file: &File) -> bool {
    call(&window().navigator(), "canShare", &with_file(file)).is_ok_and(|can| can.is_truthy())
}

/// Opens the share sheet if there is one, with the file if the system takes files. The future says whether the sheet
/// dealt with it, as it has when the player closes it.
pub fn offer(text: &str, file: Option<&File>) -> Option<impl Future<Output = bool> + use<>> {
    if !property(&window().navigator(), "share").is_function() {
        return None;
    }
    let data = file.filter(|file| takes(file)).map_or_else(ShareData::new, with_file);
    data.set_text(text);
    let sharing = share(&data);
    Some(async move { !matches!(sharing.await, Fate::Failed) })
}

/// The future says whether the text is on the clipboard.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let copying = call(&property(&window().navigator(), "clipboard"), "writeText", &text.into());
    async move { settled(copying).await.is_ok() }
}

/// What came of sending something out.
pub enum Fate {
    Shared,
    Downloaded,
    Cancelled,
    /// The sheet is, from an earlier tap.
    StillOpen,
    Failed,
}

/// Gives `file` to the share sheet, alone, as some apps keep only a text that comes with one. Without a file that a
/// sheet takes, or if the sheet fails, `download` has its turn. Call it within the tap that asks.
pub fn send_file(file: Option<File>, download: impl FnOnce() -> Option<()>) -> impl Future<Output = Fate> {
    let sharing = file.filter(takes).map(|file| share(&with_file(&file)));
    async move {
        let fate = if let Some(sharing) = sharing { sharing.await } else { Fate::Failed };
        match fate {
            Fate::Failed if download().is_some() => Fate::Downloaded,
            fate => fate,
        }
    }
}

fn share(data: &ShareData) -> impl Future<Output = Fate> + use<> {
    let sharing = call(&window().navigator(), "share", data);
    async move {
        let Err(error) = settled(sharing).await else { return Fate::Shared };
        match property(&error, "name").as_string().as_deref() {
            Some("AbortError") => Fate::Cancelled,
            Some("InvalidStateError") => Fate::StillOpen,
            _ => Fate::Failed,
        }
    }
}

fn with_file(file: &File) -> ShareData {
    let data = ShareData::new();
    let _ = Reflect::set(&data, &"files".into(), &Array::of1(file));
    data
}

fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// web-sys would throw where the method does not exist.
fn call(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    property(object, method).dyn_into::<Function>()?.call1(object, argument)
}

async fn settled(started: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&started?)).await
}
