//! Starts the app, and shows the page that the address names.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::components::Router;
use leptos_router::hooks::{use_location, use_navigate};
use leptos_router::location::{BrowserUrl, LocationProvider};
use wasm_bindgen::JsCast;

use super::cabinet::Cabinet;
use super::controls::{button, group, html, live};
use super::on_demand::{Loader, PageView, on_demand};
use super::pages::{self, PAGES, Page};
use super::{dialog, hub, icons, markup, notices, settings, store};
use crate::browser::{Tasks, assets, audio, clock, crash};
use crate::games::catalog;
use crate::play::Entry;
use crate::progress::{Arrival, Referee};

type Navigate = Rc<dyn Fn(&str, NavigateOptions)>;

thread_local! {
    static NAVIGATE: RefCell<Option<Navigate>> = RefCell::default();
    /// The first page as the site builder wrote it, which shows until its code arrives.
    static PRERENDERED: RefCell<String> = RefCell::default();
    static IS_FIRST_PAGE: Cell<bool> = const { Cell::new(true) };
    static REOPEN: ArcTrigger = ArcTrigger::new();
}

pub fn start() {
    crash::report_panics();
    let Some(root) = document().get_element_by_id("app") else { return };
    // The prerendered page gives way to the same markup within this task, so nothing flashes.
    hub::remember_focus();
    PRERENDERED.set(root.inner_html());
    root.set_inner_html("");
    leptos::mount::mount_to(root.unchecked_into(), || view! { <Router>{app()}</Router> }).forget();
}

/// Goes to an address relative to the site's root, as `snake/?seed=1`.
pub fn go(address: &str) {
    navigate(address, false);
}

/// Like `go`, in place of the current entry of the history.
pub fn redirect(address: &str) {
    navigate(address, true);
}

/// Builds the current page afresh.
pub fn reopen() {
    REOPEN.with(ArcTrigger::notify);
}

fn navigate(address: &str, replace: bool) {
    if let Some(navigate) = NAVIGATE.with_borrow(Clone::clone) {
        navigate(
            &(assets::root_path() + address),
            NavigateOptions { resolve: false, replace, ..Default::default() },
        );
    }
}

fn app() -> AnyView {
    NAVIGATE.set(Some(Rc::new(use_navigate())));
    store::follow_other_tabs();
    settings::apply();
    audio::wake_on_gestures();
    clock::watch_for_new_day();

    // The catalog is the route table, so `<Routes>` would only add to the download.
    let (location, browser_url) = (use_location(), use_context::<BrowserUrl>());
    let page = live(move || {
        REOPEN.with(ArcTrigger::track);
        let (path, query) = (location.pathname.get(), location.search.get());
        if let Some(browser_url) = &browser_url {
            browser_url.ready_to_complete();
        }
        Some(untrack(|| vec![dialog::view(), page(&page_id(&path), query)]).into_any())
    });
    vec![page, notices::view()].into_any()
}

fn page_id(path: &str) -> String {
    let within = path.strip_prefix(&assets::root_path()).unwrap_or(path);
    within.trim_end_matches("index.html").trim_matches('/').to_owned()
}

/// The tab notes what it shows, which is the same across a reload.
fn arrival(address: &str) -> Arrival {
    const KEY: &str = "freeplay:address";
    let notes = window().session_storage().ok().flatten();
    let before = notes.as_ref().and_then(|notes| notes.get_item(KEY).ok()?);
    let _ = notes.map(|notes| notes.set_item(KEY, address));
    if IS_FIRST_PAGE.replace(false) && before.as_deref() == Some(address) {
        Arrival::Reload
    } else {
        Arrival::Visit
    }
}

/// A game's rules, which come with its code. `None` if that did not arrive.
pub(super) async fn referee(entry: &Entry) -> Option<Referee> {
    match catalog::loader(entry.id)?().await? {
        PageView::Game(_, _, referee) => Some(referee),
        PageView::Plain(_) => None,
    }
}

fn page(id: &str, query: String) -> AnyView {
    let arrival = arrival(&format!("{id}?{query}"));
    if let (Some(entry), Some(loader)) = (catalog::find(id), catalog::loader(id)) {
        game_page(entry, loader, query, arrival)
    } else if let (Some(page), Some(loader)) = (PAGES.iter().find(|page| page.id == id), pages::loader(id)) {
        plain_page(page, loader)
    } else if id.is_empty() {
        dress(markup::HUB_TITLE, "");
        when_loaded(
            on_demand!(hub, PageView::Plain(hub::view)),
            markup::HUB_STYLESHEET,
            markup::bare_hub(),
            None,
        )
    } else {
        dress(&markup::page_title("No such page"), "");
        html("", markup::not_found())
    }
}

fn game_page(entry: &'static Entry, loader: Loader, query: String, arrival: Arrival) -> AnyView {
    dress(&markup::page_title(entry.title), entry.accent.name());
    let stylesheet = format!("style/games/{}.css", entry.stylesheet);
    when_loaded(loader, &stylesheet, markup::loading_cabinet(entry, "", ""), Some((entry, query, arrival)))
}

fn plain_page(page: &Page, loader: Loader) -> AnyView {
    dress(&markup::page_title(page.title), "");
    when_loaded(
        loader,
        &format!("style/pages/{}.css", page.stylesheet),
        markup::plain_page(page.title, ""),
        None,
    )
}

fn dress(title: &str, accent: &str) {
    document().set_title(title);
    if let Some(body) = document().body() {
        let _ = body.set_attribute("data-accent", accent);
    }
}

#[derive(Clone, Copy)]
enum Code {
    Loading,
    Missing,
    Ready(PageView),
}

fn when_loaded(
    loader: Loader,
    stylesheet: &str,
    placeholder: String,
    game: Option<(&'static Entry, String, Arrival)>,
) -> AnyView {
    let placeholder = Some(PRERENDERED.take()).filter(|page| !page.is_empty()).unwrap_or(placeholder);
    let code = RwSignal::new(Code::Loading);
    let (view, styles) = (loader(), assets::load_stylesheet(stylesheet));
    Tasks::default().spawn(async move {
        let has_styles = styles.await;
        code.set(view.await.filter(|_| has_styles).map_or(Code::Missing, Code::Ready));
    });
    live(move || {
        let code = code.get();
        Some(untrack(|| match (code, &game) {
            (Code::Ready(PageView::Game(view, help, _)), Some((entry, query, arrival))) => {
                view(Cabinet::new(entry, help, query, *arrival))
            }
            (Code::Ready(PageView::Plain(view)), _) => view(),
            (Code::Loading, _) => html("", placeholder.clone()),
            _ => vec![html("stalled", placeholder.clone()), missing_code()].into_any(),
        }))
    })
}

fn missing_code() -> AnyView {
    let message =
        html("", r#"<p role="alert">This page did not arrive. Check your connection.</p>"#.to_owned());
    group("panel trouble", vec![message, button("primary", icons::RESTART, "Retry", reopen)])
}
