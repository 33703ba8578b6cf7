//! The Storage panel of the settings page: what takes the room, and ways to make more.

use std::cmp::Reverse;

use leptos::prelude::*;

use crate::browser::store;
use crate::components::{Button, dialog};
use crate::games::catalog::GAMES;
use crate::play::{Accent, Entry};
use crate::progress::{Room, Usage};

const ROOMS: [(Room, &str, Accent); 5] = [
    (Room::InProgress, "Games in progress", Accent::Leaf),
    (Room::Records, "Records", Accent::Sky),
    (Room::Spare, "Replays, finished games and friends’ results", Accent::Amber),
    (Room::SetAside, "Set aside as unreadable", Accent::Tomato),
    (Room::Settings, "Settings", Accent::Violet),
];

/// Characters, in the order of `ROOMS`.
type Sizes = [usize; ROOMS.len()];

#[component]
pub(super) fn RoomPanel() -> impl IntoView {
    let usage = Memo::new(|_| store::read(|progress| progress.usage()));
    let total = Memo::new(move |_| sizes(&usage.read(), &|_| true));
    let rows = move || {
        let owners = GAMES.iter().map(Some).chain([None]);
        let mut rows: Vec<_> =
            owners.map(|game| (game, sizes(&usage.read(), &|it| it.game == game))).collect();
        rows.retain(|(_, sizes)| sum(sizes) > 0);
        rows.sort_unstable_by_key(|(_, sizes)| Reverse(sum(sizes)));
        let largest = rows.first().map_or(1, |(_, sizes)| sum(sizes));
        rows.into_iter().map(|(game, sizes)| view! { <RoomRow game sizes largest /> }).collect_view()
    };
    let legend = move || {
        let used = ROOMS.into_iter().zip(total.get()).filter(|&(_, size)| size > 0);
        used.map(|((_, name, accent), size)| {
            view! { <li><i data-accent=accent.name() />{name}" "<b>{size_text(size)}</b></li> }
        })
        .collect_view()
    };
    let takes = move |room: Room| usage.read().iter().any(|usage| usage.room == room);
    view! {
        <section class="panel room">
            <h2>"Storage"</h2>
            <Show when=|| store::read(|progress| progress.is_short_of_room())>
                <p class="short">
                    "Some progress could not be stored, and lasts only until you close this page. "
                    "Export it, or make room: discard games under Continue, or delete what was set aside."
                </p>
            </Show>
            <p>
                "Freeplay takes " {move || size_text(sum(&total.get()))} " of the 5 MB or so that a browser gives a site. "
                "If that fills, replays, finished games and friends’ results make way first."
            </p>
            <ul class="legend">{legend}</ul>
            <ul class="rows" aria-label="By game">{rows}</ul>
            <div class="buttons">
                <Show when=move || takes(Room::Spare)>
                    <ClearButton
                        room=Room::Spare
                        label="Delete replays"
                        warning="Replays, finished boards and friends’ results will be deleted. Records and games in progress stay."
                    />
                </Show>
                <Show when=move || takes(Room::SetAside)>
                    <ClearButton
                        room=Room::SetAside
                        label="Delete what was set aside"
                        warning="It was damaged, or comes from a newer version. No backup holds it."
                    />
                </Show>
            </div>
        </section>
    }
}

#[component]
fn RoomRow(game: Option<&'static Entry>, sizes: Sizes, largest: usize) -> impl IntoView {
    let bar = |((.., accent), size): ((Room, &str, Accent), usize)| {
        view! { <i data-accent=accent.name() style:width=format!("{}%", size * 100 / largest) /> }
    };
    view! {
        <li>
            <span>{game.map_or("The arcade", |entry| entry.title)}</span>
            <span class="meter">{ROOMS.into_iter().zip(sizes).map(bar).collect_view()}</span>
            <span>{size_text(sum(&sizes))}</span>
        </li>
    }
}

#[component]
fn ClearButton(room: Room, label: &'static str, warning: &'static str) -> impl IntoView {
    let clear = move || store::change(|progress| progress.clear(room));
    view! { <Button label on_press=move || dialog::confirm(label, warning, "Delete", clear) /> }
}

fn sizes(usage: &[Usage], counts: &dyn Fn(&Usage) -> bool) -> Sizes {
    ROOMS.map(|(room, ..)| {
        usage.iter().filter(|it| it.room == room && counts(it)).map(|it| it.characters).sum()
    })
}

fn sum(sizes: &Sizes) -> usize {
    sizes.iter().sum()
}

fn size_text(characters: usize) -> String {
    match characters.div_ceil(1000) {
        kilobytes @ ..1000 => format!("{kilobytes} kB"),
        kilobytes => format!("{}.{} MB", kilobytes / 1000, kilobytes % 1000 / 100),
    }
}
