//! A ticket for each game's puzzle, which says how it went.

use leptos::prelude::*;

use super::sheet::Sheet;
use crate::components::Icon;
use crate::components::icons::{CHECK, CLOSE, PLAY};
use crate::games::catalog::GAMES;
use crate::pages::pieces::GameArt;
use crate::play::Entry;
use crate::play::text::counted;
use crate::progress::arcade::{daily_text, is_success};

#[component]
pub fn Tickets(sheet: Sheet) -> impl IntoView {
    view! {
        <div class="day-tickets">
            <ul class="tickets">{GAMES.iter().map(|entry| view! { <Ticket sheet entry /> }).collect_view()}</ul>
        </div>
    }
}

#[component]
fn Ticket(sheet: Sheet, entry: &'static Entry) -> impl IntoView {
    let state_and_mark = move || match sheet.result(entry) {
        Some(daily) if is_success(entry, &daily) => ("done", CHECK),
        Some(_) => ("missed", CLOSE),
        None if sheet.is_begun(entry) => ("begun", PLAY),
        None => ("open", PLAY),
    };
    let outcome = move || match sheet.result(entry) {
        Some(daily) => daily_text(entry, &daily),
        None => sheet.verb(entry).to_owned(),
    };
    let remark = move || match (sheet.result(entry), sheet.wins_running(entry)) {
        (Some(daily), _) if daily.assisted => Some("assisted".to_owned()),
        (Some(daily), _) if daily.late => Some("played later".to_owned()),
        (_, wins @ 2..) if sheet.is_today() => Some(format!("{} running", counted(wins, "win", "wins"))),
        _ => None,
    };
    view! {
        <li>
            <a
                class="ticket"
                href=move || sheet.address(entry)
                data-accent=entry.accent.name()
                data-state=move || state_and_mark().0
            >
                <GameArt entry />
                <b>{entry.title}</b>" "
                <span class="outcome">
                    {outcome}
                    {move || remark().map(|remark| view! { <small>" "{remark}</small> })}
                </span>
                <i>{move || view! { <Icon path=state_and_mark().1 /> }}</i>
            </a>
        </li>
    }
}
