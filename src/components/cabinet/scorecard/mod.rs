//! What helps in play, beside the board of a wide screen: the pace, the moves and the bests.
//! `style/scorecard.css` arranges it, and drops the parts for which there is no room.

mod bests;
mod in_hand;
mod moves;
mod notes;
mod recent;
mod spread;
mod tempo;

use leptos::prelude::*;

use crate::browser::{Code, View, assets, effect, on_demand, on_media_change, theme};
use crate::drivers::{TurnDriver, use_session};
use crate::play::{Ranking, TurnGame};
use bests::Bests;
use in_hand::InHand;
use moves::Moves;
pub use notes::{Headway, Line, Notes, Scribe, last_lines, rows_shown};
use recent::Recent;
use tempo::Tempo;

/// Where `style/wide.css` makes room for it.
const WIDE: &str = "(min-width: 900px) and (min-height: 560px) and (orientation: landscape)";
const STYLESHEET: &str = "style/scorecard.css";

/// In context: the code of a turn-based game's scorecard.
#[derive(Clone, Copy)]
struct Offer(Code<View>);

/// A turn-based game's `Page` calls it with `on_demand!(<id>_scorecard, || scorecard::with_moves(notes))`.
pub fn offer<G: TurnGame>(driver: TurnDriver<G>, code: Code<View>) {
    provide_context(driver);
    provide_context(Offer(code));
}

pub fn with_moves<G: TurnGame>(scribe: Scribe<G>) -> AnyView {
    let driver: TurnDriver<G> = expect_context();
    parts(Some(notes::follow(
        Box::new(move || driver.history(|_| ())),
        Box::new(move || driver.history(scribe)),
    )))
}

/// It takes its room at once, and is fetched once the game takes input. Play needs nothing of it, so if it
/// does not arrive, it says nothing and tries again when the status next changes.
#[component]
pub(super) fn Scorecard() -> impl IntoView {
    let session = use_session();
    let code = use_context().map_or(on_demand!(scorecard, || parts(None)), |Offer(code)| code);
    let (is_wide, arrival) = (RwSignal::new(theme::matches(WIDE)), RwSignal::new(None));
    on_media_change(WIDE, move || is_wide.set(theme::matches(WIDE)));
    let is_asked = StoredValue::new(false);
    effect(move || {
        if is_wide.get() && session.status().is_some() && !is_asked.get_value() {
            is_asked.set_value(true);
            session.spawn(async move {
                let styles = assets::load_stylesheet(STYLESHEET);
                match (code().await, styles.await) {
                    (Some(view), true) => arrival.set(Some(view)),
                    _ => is_asked.set_value(false),
                }
            });
        }
    });
    view! { <div class="scorecard">{move || arrival.get().filter(|_| is_wide.get()).map(untrack)}</div> }
}

/// A real-time game has no `notes`.
fn parts(notes: Option<RwSignal<Notes>>) -> AnyView {
    let game = InHand::new(use_session(), notes);
    let is_ranked = Memo::new(move |_| game.ranking() != Ranking::Unranked);
    view! {
        <div class:with-moves=notes.is_some()>
            <Tempo game />
            {notes.map(|notes| view! { <Moves notes /> })}
            {move || is_ranked.get().then(|| view! { <Bests game /> })}
            {notes.is_none().then(|| view! { <Recent game /> })}
        </div>
    }
    .into_any()
}
