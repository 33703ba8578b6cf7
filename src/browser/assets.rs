//! The site's own files, wherever it is hosted.

use js_sys::{Promise, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, HtmlLinkElement, Response, Url};

thread_local! {
    static ROOT: String = fix_base();
}

/// The absolute address of the hub, ending in a slash.
pub fn root() -> String {
    ROOT.with(Clone::clone)
}

/// The path of `root`.
pub fn root_path() -> String {
    Url::new(&root()).map_or_else(|_| "/".to_owned(), |url| url.pathname())
}

/// A page's `<base>` is relative, and would move with the router's address.
fn fix_base() -> String {
    let base = document().base_uri().ok().flatten().unwrap_or_default();
    let root = Url::new_with_base(".", &base).map_or(base, |url| url.href());
    if let Ok(Some(element)) = document().query_selector("base") {
        let _ = element.set_attribute("href", &root);
    }
    root
}

/// The address of a file of this build. A release keeps them in a folder named by its hash.
pub fn url(path: &str) -> String {
    let meta = document().query_selector("meta[name=freeplay-assets]").ok().flatten();
    let folder = meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default();
    [&root(), &folder, path].concat()
}

pub async fn fetch_bytes(path: &str) -> Option<Vec<u8>> {
    let response: Response = JsFuture::from(window().fetch_with_str(&url(path))).await.ok()?.unchecked_into();
    let buffer = JsFuture::from(response.ok().then(|| response.array_buffer().ok())??).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// Fetches the code of the `#[lazy]` function called `name`, and says whether it arrived.
#[cfg(split)]
pub async fn load_code(name: &str) -> bool {
    // The site builder writes this module. The function is in `site/web/parts.ts`.
    #[wasm_bindgen(raw_module = "./loaders.js")]
    extern "C" {
        #[wasm_bindgen(js_name = loadPart)]
        fn load_part(name: &str) -> Promise;
    }
    JsFuture::from(load_part(name)).await.is_ok()
}

/// Starts loading a stylesheet at once, unless the page has it. The future says whether it arrived.
pub fn load_stylesheet(path: &str) -> impl Future<Output = bool> + use<> {
    let loading = add_stylesheet(path);
    async move {
        let Ok(Some((link, arrival))) = loading else { return loading.is_ok() };
        let has_arrived =
            JsFuture::from(arrival).await.is_ok_and(|it| it.unchecked_into::<Event>().type_() == "load");
        if !has_arrived {
            link.remove();
        }
        has_arrived
    }
}

fn add_stylesheet(path: &str) -> Result<Option<(HtmlLinkElement, Promise)>, JsValue> {
    // A release's page carries its own stylesheet in its HTML.
    if document().query_selector(&format!("style[data-path='{path}']"))?.is_some() {
        return Ok(None);
    }
    let found = document().query_selector(&format!("link[rel=stylesheet][href$='{path}']"))?;
    // One that is still on its way is put in again. That asks anew, and whoever waits for it already is told too.
    let link: HtmlLinkElement = found.map_or_else(|| document().create_element("link"), Ok)?.unchecked_into();
    if js_sys::Reflect::get(&link, &"sheet".into())?.is_truthy() {
        return Ok(None);
    }
    link.remove();
    link.set_rel("stylesheet");
    link.set_href(&url(path));
    // It never rejects: nobody may be waiting for it yet, and that would be an error of the page.
    let arrival = Promise::new(&mut |resolve, _| {
        for name in ["load", "error"] {
            let _ = link.add_event_listener_with_callback(name, &resolve);
        }
    });
    document().head().ok_or(JsValue::NULL)?.append_child(&link)?;
    Ok(Some((link, arrival)))
}
