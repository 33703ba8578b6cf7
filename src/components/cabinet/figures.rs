//! The numbers above the board. A lesson has no score, best or clock.

use leptos::prelude::*;

use crate::drivers::use_session;
use crate::play::{Ranking, clock_text};

#[component]
pub fn Figure(label: &'static str, #[prop(into)] value: Signal<String>) -> impl IntoView {
    view! { <div class="major"><dt>{label}</dt><dd translate="no">{move || value.get()}</dd></div> }
}

#[component]
pub fn Score() -> impl IntoView {
    let session = use_session();
    (!session.is_lesson())
        .then(|| view! { <Figure label="Score" value=move || session.score().to_string() /> })
}

/// It follows a score that is beating it.
#[component]
pub fn Best() -> impl IntoView {
    let session = use_session();
    let value = move || {
        let ranking = session.ranking();
        let is_rival = ranking == Ranking::HighScore && session.has_player() && !session.is_assisted();
        session
            .best()
            .max(is_rival.then(|| session.score()))
            .map_or("–".to_owned(), |best| session.scale().text(best))
    };
    (!session.is_lesson()).then(|| view! { <Figure label="Best" value /> })
}

/// The time played. It is kept to the second in a `timed` cabinet, and stops on the hundredth where those count.
#[component]
pub fn Clock() -> impl IntoView {
    let session = use_session();
    let value = move || match session.entry.times_in_hundredths && session.ending().is_some() {
        true => session.entry.scale(Ranking::FastestWin).text(session.tally().ms),
        false => clock_text(session.tally().ms),
    };
    (!session.is_lesson()).then(|| view! { <Figure label="Time" value /> })
}
