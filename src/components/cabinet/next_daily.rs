//! Where a daily leads: on to the next of the player's set, and back to its day's sheet.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use super::ending::use_card;
use super::input::on_keys_first;
use crate::browser::{clock, store, trail};
use crate::components::{DailyLink, Icon, icons};
use crate::drivers::{Session, use_session};
use crate::progress::my_dailies::sheet_address;

/// Where the bar's Back leads from a daily. One that a card on the hub opened leads back to the hub.
pub fn sheet_behind(session: Session) -> Signal<Option<String>> {
    let is_from_hub = session.entry.opens_daily && use_location().search.read_untracked().is_empty();
    let is_played = session.replay().is_none() && !session.is_lesson();
    Signal::derive(move || {
        Some(sheet_address(session.setup().day().filter(|_| is_played && !is_from_hub)?, clock::today()))
    })
}

/// The first button of a daily's result card, and nothing on any other. Enter presses it.
#[component]
pub fn NextDaily() -> impl IntoView {
    let (session, card) = (use_session(), use_card());
    let day = untrack(|| session.setup().day())?;
    on_keys_first(move |key| key.name == "Enter" && !key.repeat && card.is_listening() && press().is_some());
    let onward = Memo::new(move |_| {
        let today = clock::today();
        let next = store::read(|progress| {
            let left = progress.dailies_left(day, Some(session.entry));
            left.into_iter().find_map(|entry| Some((entry.title, progress.daily_address(entry, day, today)?)))
        });
        (sheet_address(day, today), next)
    });
    Some(move || match onward.get() {
        (sheet, Some((title, href))) => view! {
            <DailyLink href sheet class="button primary next-daily" attr:title=title>
                <Icon path=icons::RIGHT /><span>"Next daily"</span>
            </DailyLink>
        }
        .into_any(),
        (sheet, None) => view! { <SheetLink sheet /> }.into_any(),
    })
}

#[component]
fn SheetLink(sheet: String) -> impl IntoView {
    let href = sheet.clone();
    let step_back = move |click: MouseEvent| trail::return_to(&sheet, &click);
    view! {
        <a class="button primary next-daily" href=href on:click=step_back>
            <Icon path=icons::CHECK /><span>"See your day"</span>
        </a>
    }
}

/// Unless Enter is meant for a control that has the focus.
fn press() -> Option<()> {
    let find = |selector| document().query_selector(selector).ok().flatten();
    let link = find(".next-daily").filter(|_| find(":is(button, a, summary):focus").is_none())?;
    link.unchecked_into::<HtmlElement>().click();
    Some(())
}
