//! Brings to life the pages that are written as text: their clicks, their records and their address.

use leptos::html::Div;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use crate::browser::effect;
use crate::progress::arcade::Arcade;
use crate::shell::{markup, notices, store};

/// `on_pick` gets the two halves of `data-pick="what:which"`.
pub fn pickable(
    class: &'static str,
    markup: impl Fn() -> String + Send + Sync + 'static,
    on_pick: impl Fn(&str, &str) + 'static,
) -> AnyView {
    pickable_boxed(class, Box::new(markup), Box::new(on_pick))
}

type OnPick = Box<dyn Fn(&str, &str)>;

fn pickable_boxed(
    class: &'static str,
    markup: Box<dyn Fn() -> String + Send + Sync>,
    on_pick: OnPick,
) -> AnyView {
    let node = NodeRef::<Div>::new();
    let markup = Memo::new(move |_| markup());
    effect(move || {
        if let Some(root) = node.get() {
            markup.with(|html| redraw(&root, html));
        }
    });
    let on_click = move |event: MouseEvent| {
        let button = event_target::<Element>(&event).closest("[data-pick]").ok().flatten();
        if let Some(pick) = button.and_then(|button| button.get_attribute("data-pick")) {
            let (what, which) = pick.split_once(':').unwrap_or((&pick, ""));
            on_pick(what, which);
        }
    };
    view! { <div class=class node_ref=node on:click=on_click></div> }.into_any()
}

/// Replacing the markup drops the focus, so it is handed to the same control.
fn redraw(root: &Element, html: &str) {
    let focused = document().active_element().filter(|element| root.contains(Some(element)));
    let twin = focused.and_then(|element| {
        ["data-pick", "href"]
            .iter()
            .find_map(|name| Some(format!("[{name}='{}']", element.get_attribute(name)?)))
    });
    root.set_inner_html(html);
    if let Ok(Some(chosen)) = root.query_selector("[aria-pressed=true]") {
        // Where the choices scroll sideways, this one comes to the middle.
        let chosen: HtmlElement = chosen.unchecked_into();
        root.set_scroll_left(chosen.offset_left() - (root.client_width() - chosen.offset_width()) / 2);
    }
    if let Some(next) = twin.and_then(|twin| root.query_selector(&twin).ok()?) {
        let _ = next.unchecked_into::<HtmlElement>().focus();
    }
}

/// Every game's records, read again when another tab changes them.
pub fn watch_arcade() -> Memo<Arcade> {
    Memo::new(|_| store::read(|progress| progress.arcade()))
}

/// What the address says for `key`. A value that `read` refuses gets a notice that names it.
pub fn parameter<T>(key: &str, expected: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let text = use_location().query.read_untracked().get(key)?;
    let value = read(text.trim());
    if value.is_none() {
        let shown: String = text.chars().take(40).collect();
        notices::notify(&format!("The link’s “{key}={shown}” was left out: {expected}."));
    }
    value
}

pub fn frame(title: &'static str, content: AnyView) -> AnyView {
    view! { <main class="page" data-page=title><header class="bar" inner_html=markup::heading(title, "") />{content}</main> }
        .into_any()
}
