//! What a route shows: a placeholder, until the page's code and stylesheet have arrived.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use web_sys::Element;

use super::frame::dress;
use super::{PAGES, markup};
use crate::browser::navigation::{self, scroll};
use crate::browser::patience::patiently;
use crate::browser::{Code, Tasks, View, assets, store};
use crate::components::cabinet::Card;
use crate::components::{GameCode, Trouble};
use crate::drivers::Session;
use crate::games::catalog;
use crate::play::Entry;
use crate::progress::Arrival;

thread_local! {
    /// The first page as the site builder wrote it, which shows until its code arrives.
    static PRERENDERED: RefCell<String> = RefCell::default();
    static IS_FIRST_PAGE: Cell<bool> = const { Cell::new(true) };
    /// The address of the hub's link that the keyboard was last on, for when the hub is built again.
    pub(super) static FOCUSED: RefCell<Option<String>> = RefCell::default();
}

/// The prerendered page gives way to the same markup within this task, so nothing flashes.
pub fn take_over(root: &Element) {
    remember_focus();
    PRERENDERED.set(root.inner_html());
    root.set_inner_html("");
}

pub(super) fn remember_focus() {
    let link = document().query_selector(".hub a:focus-visible").ok().flatten();
    FOCUSED.set(link.and_then(|link| link.get_attribute("href")));
}

pub fn hub_route(code: Code<View>) -> impl Fn() -> AnyView + Clone + Send {
    move || {
        dress(markup::HUB_TITLE, "");
        lazy_page(code, markup::HUB_STYLESHEET.to_owned(), markup::bare_hub(), scrolling_page)
    }
}

pub fn page_route(id: &'static str, code: Code<View>) -> impl Fn() -> AnyView + Clone + Send {
    move || {
        let Some(page) = PAGES.iter().find(|page| page.id == id) else { return ().into_any() };
        dress(&markup::page_title(page.title), "");
        let stylesheet = format!("style/pages/{}.css", page.stylesheet);
        lazy_page(code, stylesheet, markup::plain_page(page.title, ""), scrolling_page)
    }
}

fn scrolling_page(page: View, _: Arrival) -> AnyView {
    scroll::keep_place();
    page()
}

/// In context: the code of each game that has a route.
#[derive(Clone, Copy)]
pub struct GameRoutes(StoredValue<Vec<(&'static str, Code<GameCode>)>>);

impl GameRoutes {
    pub fn provide() -> GameRoutes {
        let routes = GameRoutes(StoredValue::default());
        provide_context(routes);
        routes
    }

    pub fn route(self, id: &'static str, code: Code<GameCode>) -> impl Fn() -> AnyView + Clone + Send {
        self.0.write_value().push((id, code));
        move || {
            let Some(entry) = catalog::find(id) else { return ().into_any() };
            dress(&markup::page_title(entry.title), entry.accent.name());
            let stylesheet = format!("style/games/{}.css", entry.stylesheet);
            lazy_page(code, stylesheet, markup::loading_cabinet(entry, "", ""), move |code, arrival| {
                view! { <GamePage entry code arrival /> }.into_any()
            })
        }
    }

    pub fn code(self, entry: &Entry) -> Option<Code<GameCode>> {
        self.0.read_value().iter().find(|(id, _)| *id == entry.id).map(|&(_, code)| code)
    }
}

#[component]
fn GamePage(entry: &'static Entry, code: GameCode, arrival: Arrival) -> impl IntoView {
    let location = use_location();
    let (query, fragment) = (location.search.get_untracked(), location.hash.get_untracked());
    provide_context(Session::new(entry, code.course, code.referee, (&query, &fragment), arrival));
    provide_context(Card::default());
    provide_context(code);
    provide_context(catalog::cue(entry.id));
    (code.page)()
}

/// It is built afresh for each new query or fragment.
fn lazy_page<T: Copy + Send + Sync + 'static>(
    code: Code<T>,
    stylesheet: String,
    placeholder: String,
    show: impl Fn(T, Arrival) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    let (visit, path) = (navigation::use_visit(), use_location().pathname.get_untracked());
    let page = move || {
        let is_shown_again = navigation::is_shown_again(&format!("{path}?{}", visit.read().0));
        let placeholder =
            Some(PRERENDERED.take()).filter(|page| !page.is_empty()).unwrap_or(placeholder.clone());
        let is_reload = IS_FIRST_PAGE.replace(false) && is_shown_again;
        let is_back = navigation::is_back_from_detour(&path, &visit.read().0);
        let arrival = if is_reload || is_back { Arrival::Reload } else { Arrival::Visit };
        // `Some(None)` if something did not arrive.
        let loaded = RwSignal::new(None);
        let (code, styles) = (code(), assets::load_stylesheet(&stylesheet));
        Tasks::default().spawn(async move {
            let (code, has_styles, has_progress) =
                patiently(async { (code.await, styles.await, store::settle().await) }).await;
            loaded.set(Some(code.filter(|_| has_styles && has_progress)));
        });
        move || match loaded.get() {
            Some(Some(code)) => untrack(|| show(code, arrival)),
            other => view! { <Placeholder html=placeholder.clone() has_failed=other.is_some() /> }.into_any(),
        }
    };
    page.into_any()
}

#[component]
fn Placeholder(html: String, has_failed: bool) -> impl IntoView {
    let message = "This page did not arrive. Check your connection.";
    // It is as long as the page that it stands for, so that the top does not show on the way back.
    let top = scroll::left_at().filter(|_| !has_failed).inspect(|&top| scroll::return_to(top));
    let room = top.map(|top| format!("calc(100vh + {top}px)"));
    view! {
        <div class:stalled=has_failed style:min-height=room inner_html=html />
        {has_failed.then(|| view! { <Trouble class="trouble" message on_retry=navigation::reopen /> })}
    }
}
