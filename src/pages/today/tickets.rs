//! A line for each game's puzzle, which says how it went for the player and for their friends.

use std::cmp::Ordering;

use leptos::prelude::*;

use super::sheet::Sheet;
use crate::components::icons::{CHECK, CLOSE};
use crate::components::{DailyLink, Icon};
use crate::games::catalog::GAMES;
use crate::pages::pieces::GameArt;
use crate::play::Entry;
use crate::play::text::counted;
use crate::progress::arcade::{daily_text, is_success, result_text};
use crate::progress::compared::Friend;

/// The dailies outside the set. Those with something to tell get a line, and the rest a chip.
#[component]
pub fn OtherDailies(sheet: Sheet) -> impl IntoView {
    let has_news = move |entry: &Entry| {
        let is_a_friends = sheet.friends.read().iter().any(|friend| friend.result(entry).is_some());
        is_a_friends || sheet.is_begun(entry) || sheet.result(entry).is_some()
    };
    let [lines, chips] = [true, false].map(|is_line| {
        Memo::new(move |_| {
            let others = GAMES.iter().filter(|entry| !sheet.set.read().contains(entry));
            Vec::from_iter(
                others.filter(|&it| has_news(it) == is_line && (is_line || sheet.link(it).is_some())),
            )
        })
    });
    view! {
        <Show when=move || !(lines.read().is_empty() && chips.read().is_empty())>
            <section class="panel other-dailies" aria-label="More dailies">
                <h2>"More dailies"</h2>
                <Tickets sheet games=lines />
                <Tickets sheet games=chips class="chips" />
            </section>
        </Show>
    }
}

#[component]
pub fn Tickets(
    sheet: Sheet,
    games: Memo<Vec<&'static Entry>>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let next = Memo::new(move |_| sheet.next_game());
    let line = move |entry| view! { <Line sheet entry next /> };
    view! { <ul class=format!("tickets {class}")>{move || games.get().into_iter().map(line).collect_view()}</ul> }
}

#[component]
fn Line(sheet: Sheet, entry: &'static Entry, next: Memo<Option<&'static Entry>>) -> impl IntoView {
    let state = move || match sheet.result(entry) {
        Some(daily) if is_success(entry, &daily) => "done",
        Some(_) => "missed",
        None if sheet.is_begun(entry) => "begun",
        None => "open",
    };
    let link = Memo::new(move |_| (sheet.link(entry), sheet.address()));
    let ticket = move || match link.get() {
        (Some(href), address) => view! {
            <DailyLink href sheet=address class="ticket" attr:data-state=state>
                <Face sheet entry />
            </DailyLink>
        }
        .into_any(),
        (None, _) => view! { <div class="ticket" data-state=state><Face sheet entry /></div> }.into_any(),
    };
    let friends = move || sheet.friends.read().iter().map(|it| their_result(sheet, entry, it)).collect_view();
    view! {
        <li data-accent=entry.accent.name() class:next=move || next.get() == Some(entry)>
            {ticket}
            <ul class="theirs">{friends}</ul>
        </li>
    }
}

#[component]
fn Face(sheet: Sheet, entry: &'static Entry) -> impl IntoView {
    let verb = move || match sheet.link(entry) {
        None => "Tomorrow",
        Some(_) if sheet.is_begun(entry) => "Continue",
        Some(_) => "Play",
    };
    let remark = move || match (sheet.result(entry), sheet.wins_running(entry)) {
        (Some(daily), _) if daily.assisted => "assisted".to_owned(),
        (Some(daily), _) if daily.late => "played late".to_owned(),
        (_, wins @ 2..) if sheet.is_today() => format!("{} running", counted(wins, "win", "wins")),
        (Some(_), _) => String::new(),
        (None, _) => entry.blurb.to_owned(),
    };
    let outcome = move || match sheet.result(entry) {
        Some(daily) => view! {
            <span class="outcome">{daily_text(entry, &daily)}" "<small>{remark()}</small></span>
            <i class="tick"><Icon path=if is_success(entry, &daily) { CHECK } else { CLOSE } /></i>
        }
        .into_any(),
        None => view! { <span class="verb">{verb()}</span>" "<small class="outcome">{remark()}</small> }
            .into_any(),
    };
    view! { <GameArt entry /><b>{entry.title}</b>" "{outcome} }
}

fn their_result(sheet: Sheet, entry: &'static Entry, friend: &Friend) -> Option<impl IntoView + use<>> {
    let received = friend.result(entry)?;
    let (lead, verdict) = match friend.order(entry, &sheet.arcade.read(), sheet.day()) {
        Some(Ordering::Greater) => ("ours", "You’re ahead"),
        Some(Ordering::Less) => ("theirs", "Ahead of you"),
        Some(Ordering::Equal) => ("level", "Level"),
        None => ("open", ""),
    };
    let notes = [(received.result.assisted, " assisted"), (received.is_checked, " checked")];
    let notes = String::from_iter(notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note));
    Some(view! {
        <li data-lead=lead>
            <span><bdi>{friend.label.clone()}</bdi>" "{result_text(entry, &received.result)}<small>{notes}</small></span>" "
            <em>{verdict}</em>
        </li>
    })
}
