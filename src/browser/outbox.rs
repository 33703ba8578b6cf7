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
    Some(async move { !matches!(sharing.await, Offered::Failed) })
}

/// The future says whether the text is on the clipboard.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let copying = call(&property(&window().navigator(), "clipboard"), "writeText", &text.into());
    async move { settled(copying).await.is_ok() }
}

/// What came of handing something to the share sheet.
pub enum Offered {
    Taken,
    Cancelled,
    /// From an earlier tap.
    StillOpen,
    Failed,
}

/// The file goes alone, as some apps keep only a text that comes with one.
pub fn offer_file(file: &File) -> impl Future<Output = Offered> + use<> {
    share(&with_file(file))
}

fn share(data: &ShareData) -> impl Future<Output = Offered> + use<> {
    let sharing = call(&window().navigator(), "share", data);
    async move {
        let Err(error) = settled(sharing).await else { return Offered::Taken };
        match property(&error, "name").as_string().as_deref() {
            Some("AbortError") => Offered::Cancelled,
            Some("InvalidStateError") => Offered::StillOpen,
            _ => Offered::Failed,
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
