//! Going to another address of the arcade, from anywhere. Addresses are relative to the site's root.

pub mod scroll;

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use wasm_bindgen::JsValue;

use super::{assets, lasting};

/// What goes before the query of a result's page, to watch the rival's game.
pub const WATCH: &str = "watch&";

type Navigate = Rc<dyn Fn(&str, NavigateOptions)>;

thread_local! {
    /// Callbacks run with no context, so the router's own function is kept here.
    static NAVIGATE: RefCell<Option<Navigate>> = RefCell::default();
    static DETOUR: RefCell<Option<String>> = RefCell::default();
    static REOPENED: ArcRwSignal<u32> = ArcRwSignal::default();
}

/// Call it once, inside the router.
pub fn connect() {
    NAVIGATE.set(Some(Rc::new(use_navigate())));
}

/// A file server answers `snake/index.html` too, and the routes know it as `snake/`.
pub fn drop_file_name() -> Option<()> {
    let location = window().location();
    let folder = location.pathname().ok()?.strip_suffix("index.html")?.to_owned();
    let address = folder + &location.search().ok()? + &location.hash().ok()?;
    window().history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&address)).ok()
}

/// Notes what this tab shows, and says whether it showed the same before, as it has across a reload.
pub fn is_shown_again(address: &str) -> bool {
    const KEY: &str = "freeplay:address";
    let before = tab_note(KEY);
    set_tab_note(KEY, address);
    before.as_deref() == Some(address)
}

/// A note lasts for as long as the tab does, across reloads.
pub fn tab_note(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

pub fn set_tab_note(key: &str, text: &str) -> Option<()> {
    window().session_storage().ok()??.set_item(key, text).ok()
}

/// Notes what this page shows, and says whether it has just come back from a review in the same game, or
/// from watching a rival there.
pub fn is_back_from_detour(path: &str, query: &str) -> bool {
    let is_detour = ["review=", WATCH].iter().any(|start| query.trim_start_matches('?').starts_with(start));
    DETOUR.replace(is_detour.then(|| path.to_owned())).is_some_and(|detour| detour == path)
}

pub fn back() {
    _ = window().history().and_then(|history| history.back());
}

pub fn go(address: &str) {
    navigate(address, false);
}

/// Like `go`, in place of the current entry of the history.
pub fn redirect(address: &str) {
    navigate(address, true);
}

/// Changes the address in the browser's bar, unknown to the router, so that the page stays as it is.
pub fn rename(address: &str) -> Option<()> {
    let history = window().history().ok()?;
    history.replace_state_with_url(&history.state().ok()?, "", Some(&(assets::root_path() + address))).ok()
}

/// Builds the current page afresh.
pub fn reopen() {
    REOPENED.with(|count| *count.write() += 1);
}

/// Changes when the current route is to be built afresh, which the router does not do for a new query or
/// fragment. Those are its first two parts.
pub fn use_visit() -> Memo<(String, String, u32)> {
    let location = use_location();
    let path = location.pathname.get_untracked();
    let read = |part: Memo<String>| lasting(&ArcMemo::from(part)).get();
    Memo::new(move |last: Option<&(String, String, u32)>| match last {
        // The query is already the next page's.
        Some(last) if read(location.pathname) != path => last.clone(),
        _ => (read(location.search), read(location.hash), REOPENED.with(|count| lasting(count).get())),
    })
}

fn navigate(address: &str, replace: bool) {
    if let Some(navigate) = NAVIGATE.with_borrow(Clone::clone) {
        navigate(
            &(assets::root_path() + address),
            NavigateOptions { resolve: false, replace, ..Default::default() },
        );
    }
}
