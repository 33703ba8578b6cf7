//! The four moves compared. This code is fetched, and the worker started, at the first hint.

use leptos::prelude::*;

use super::Hints;
use crate::browser::{WorkerLink, notices};
use crate::components::{Icon, icons};
use crate::games::twenty48::engine::Outlook;
use crate::games::twenty48::verdict::{self, Verdict};
use crate::games::twenty48::worker;
use crate::play::Direction;

const NODES: u64 = 1_500_000;
const UNREACHED: &str = "The coach could not be reached. Try the hint again.";
const MOVES: [(Direction, &str); 4] = [
    (Direction::Left, icons::LEFT),
    (Direction::Up, icons::UP),
    (Direction::Down, icons::DOWN),
    (Direction::Right, icons::RIGHT),
];

/// It stays between hints, with its cards blank, so that the board does not jump at every move.
#[component]
pub fn HintPanel() -> impl IntoView {
    let Hints { driver, is_wanted } = expect_context();
    let (link, outlooks) = (WorkerLink::new("twenty48_worker"), RwSignal::new(Vec::new()));
    let ask = move || {
        notices::withdraw(UNREACHED);
        let answer = link.ask(&driver.with(|board| worker::for_analysis(board, NODES)));
        driver.session.spawn(async move {
            let found = match answer.await {
                Ok(Some(answer)) if is_wanted.get_untracked() => worker::read_analysis(&answer),
                Ok(_) => return,
                Err(_) => None,
            };
            let Some(found) = found else {
                is_wanted.set(false);
                return notices::notify(UNREACHED);
            };
            driver.session.count_hint();
            notices::announce(&verdict::spoken(&found));
            outlooks.set(found);
        });
    };
    Effect::new(move || {
        outlooks.set(Vec::new());
        if is_wanted.get() { untrack(ask) } else { link.cancel() }
    });
    let note = move || match outlooks.read().first() {
        Some(best) => format!("Risk of game over within {} moves.", best.horizon),
        None if is_wanted.get() => "Thinking…".to_owned(),
        None => "Hint compares the four moves.".to_owned(),
    };
    view! {
        <section class="twenty48-hint" aria-label="Moves compared">
            <ul>{MOVES.map(|(direction, icon)| view! { <Card direction icon outlooks /> })}</ul>
            <p>{note}</p>
        </section>
    }
}

#[component]
fn Card(direction: Direction, icon: &'static str, outlooks: RwSignal<Vec<Outlook>>) -> impl IntoView {
    let verdict = move || Verdict::of(direction, &outlooks.read()).map(Verdict::name);
    let risk = move || outlooks.read().iter().find(|it| it.direction == direction).map(verdict::risk);
    view! {
        <li data-verdict=verdict>
            <span role="img" aria-label=direction.name()><Icon path=icon /></span>
            <b>{verdict}</b>
            <small>{risk}</small>
        </li>
    }
}
