//! A bar for each of the latest games of this mode, and one that grows with the game in hand.

use leptos::prelude::*;

use super::in_hand::InHand;
use crate::play::text::joined;

/// Beside that of the game in hand.
const BARS: usize = 11;

#[component]
pub fn Recent(game: InHand) -> impl IntoView {
    let earlier = Memo::new(move |_| {
        let recent = &game.standing.read().recent;
        Vec::from_iter(recent[recent.len().saturating_sub(BARS)..].iter().map(|played| played.value))
    });
    let ceiling = Memo::new(move |_| {
        let highest = earlier.read().iter().fold(game.value.get(), |most, &value| most.max(value));
        round_above(highest.unwrap_or(0))
    });
    let height =
        move |value: Option<u32>| format!("{}%", u64::from(value.unwrap_or(0)) * 100 / ceiling.get());
    let text = move |value: Option<u32>| value.map_or("no result".to_owned(), |value| game.roughly(value));
    let label = move || {
        let texts = Vec::from_iter(earlier.get().into_iter().map(text));
        joined(&["Oldest first", &texts.join(", ")], ": ")
    };
    let bars = move || {
        let bar = |value| view! { <span title=text(value)><i style:height=height(value) /></span> };
        earlier.get().into_iter().map(bar).collect_view()
    };
    let to_come = move || (earlier.read().len()..BARS).map(|_| view! { <span /> }).collect_view();
    let aside = move || {
        earlier
            .read()
            .last()
            .map_or("Each game adds a bar".to_owned(), |&last| format!("Last: {}", text(last)))
    };
    view! {
        <section class="latest" aria-label="Latest games">
            <header><h2>"Latest games"</h2><span>{aside}</span></header>
            <div role="img" aria-label=label>
                {bars}
                <span class="own" title="This game"><i style:height=move || height(game.value.get()) /></span>
                {to_come}
            </div>
        </section>
    }
}

/// The chart's top, which rises in steps so that the earlier bars mostly stand still.
fn round_above(value: u32) -> u64 {
    let mut top = 10;
    while top < u64::from(value) {
        top += top / 3;
    }
    top
}
