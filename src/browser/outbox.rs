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
    let data = ShareData::new();
    let _ = Reflect::set(&data, &"files".into(), &Array::of1(file));
    call(&window().navigator(), "canShare", &data).is_ok_and(|can| can.is_truthy())
}

/// Opens the share sheet if there is one, with the file if the system takes files. The future says whether the sheet
/// dealt with it, as it has when the player closes it.
pub fn offer(text: &str, file: Option<&File>) -> Option<impl Future<Output = bool> + use<>> {
    let navigator = window().navigator();
    if !property(&navigator, "share").is_function() {
        return None;
    }
    let data = ShareData::new();
    data.set_text(text);
    if let Some(file) = file.filter(|file| takes(file)) {
        let _ = Reflect::set(&data, &"files".into(), &Array::of1(file));
    }
    let sharing = call(&navigator, "share", &data);
    Some(async move {
        let Err(error) = settled(sharing).await else { return true };
        // The second means that the sheet is still open from an earlier tap.
        matches!(property(&error, "name").as_string().as_deref(), Some("AbortError" | "InvalidStateError"))
    })
}

/// The future says whether the text is on the clipboard.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let copying = call(&property(&window().navigator(), "clipboard"), "writeText", &text.into());
    async move { settled(copying).await.is_ok() }
}

/// What came of handing a file to the share sheet.
pub enum Offered {
    Taken,
    Cancelled,
    /// From an earlier tap.
    StillOpen,
    Failed,
}

/// The file goes alone, as some apps keep only a text that comes with one.
pub fn offer_file(file: &File) -> impl Future<Output = Offered> + use<> {
    let sharing = call(&window().navigator(), "share", &with_file(file));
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
