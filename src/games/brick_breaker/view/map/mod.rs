//! The map of the named walls, each with its stars and its best score.

mod picture;
mod start;

use leptos::html::Ol;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::super::levels::LEVELS;
use super::super::order::Design;
use super::super::rules::BrickBreaker;
use super::super::stars::{Award, MOST_STARS};
use super::pieces::STAR;
use crate::browser::{Key, effect, store};
use crate::drivers::TickDriver;
use crate::play::text::counted;
use crate::play::{Direction, clock_text};
use picture::Picture;

const RULE: [&str; MOST_STARS as usize] = ["Clear it", "with no life lost", "and within its time"];

#[component]
pub fn Map() -> impl IntoView {
    let driver: TickDriver<BrickBreaker> = expect_context();
    let (session, in_play) = (driver.session, driver.with(|game| game.design));
    let marks = Memo::new(move |_| store::read(|progress| progress.marks(session.entry)));
    let award = move |index| Award::kept(&marks.read(), index);
    let total = move || (0..LEVELS.len()).map(|index| award(index).stars).sum::<u32>();

    let list = NodeRef::<Ol>::new();
    let focused = StoredValue::new(if let Design::Named(index) = in_play { index } else { 0 });
    // Once the sheet has opened, which gives the focus to its first button.
    effect(move || {
        if let Some(list) = list.get() {
            session.spawn(async move { _ = focused.try_get_value().and_then(|index| focus(&list, index)) });
        }
    });
    let on_key = move |event: KeyboardEvent| {
        let moved = list
            .get_untracked()
            .and_then(|list| focus(&list, neighbour(focused.get_value(), &Key::of(&event), columns(&list))?));
        if moved.is_some() {
            event.prevent_default();
        }
    };
    let tile = move |index| {
        view! {
            <li on:focusin=move |_| focused.set_value(index)>
                <Tile index award=Signal::derive(move || award(index)) is_in_play=in_play == Design::Named(index) />
            </li>
        }
    };
    let rule = |(text, count)| {
        view! { <li><Stars count of=count /><span class="spoken">{counted(count, "star", "stars")}": "</span>{text}</li> }
    };
    view! {
        <div class="wall-map">
            <p><b>{total}</b>{format!(" of {} stars. Pick a wall to start from.", MOST_STARS as usize * LEVELS.len())}</p>
            <ul aria-label="How a wall earns stars">{RULE.into_iter().zip(1_u32..).map(rule).collect_view()}</ul>
            <ol aria-label="Walls" node_ref=list on:keydown=on_key>{(0..LEVELS.len()).map(tile).collect_view()}</ol>
        </div>
    }
}

#[component]
fn Tile(index: usize, award: Signal<Award>, is_in_play: bool) -> impl IntoView {
    let (driver, level) = (expect_context::<TickDriver<BrickBreaker>>(), &LEVELS[index]);
    let best = move || match award.get() {
        Award { stars: 0, .. } => "Not cleared".to_owned(),
        Award { score, .. } => format!("Best {score}"),
    };
    view! {
        <button
            type="button"
            class="button"
            aria-current=is_in_play.then_some("true")
            on:click=move |_| start::from_wall(driver.session, index)
        >
            <Picture level />
            <b>{format!("{} {}", index + 1, level.name)}</b>
            <span>
                {move || view! { <Stars count=award.get().stars of=MOST_STARS /> }}
                <span class="spoken">{move || format!("{} of {MOST_STARS} stars. For all, clear it", award.get().stars)}</span>
                <small>"in " {clock_text(1000 * level.par_seconds)}</small>
            </span>
            <small>{best}</small>
        </button>
    }
}

#[component]
fn Stars(count: u32, of: u32) -> impl IntoView {
    let star =
        |place| view! { <svg class:earned={place < count} viewBox="-11 -11 22 21"><path d=STAR /></svg> };
    view! { <span class="stars" aria-hidden="true">{(0..of).map(star).collect_view()}</span> }
}

/// The wall that a key leads to from the one at `index`.
fn neighbour(index: usize, key: &Key, columns: usize) -> Option<usize> {
    match (key.arrow(), key.name.as_str()) {
        (Some(Direction::Left), _) => index.checked_sub(1),
        (Some(Direction::Right), _) => Some(index + 1),
        (Some(Direction::Up), _) => index.checked_sub(columns),
        (Some(Direction::Down), _) => Some(index + columns),
        (_, "Home") => Some(0),
        (_, "End") => Some(LEVELS.len() - 1),
        _ => None,
    }
}

fn button(list: &HtmlElement, index: usize) -> Option<HtmlElement> {
    list.query_selector(&format!("li:nth-child({}) button", index + 1)).ok()??.dyn_into().ok()
}

fn focus(list: &HtmlElement, index: usize) -> Option<()> {
    button(list, index)?.focus().ok()
}

/// As the stylesheet has laid them out.
fn columns(list: &HtmlElement) -> usize {
    let top = |index| button(list, index).map(|button| button.offset_top());
    (0..LEVELS.len()).take_while(|&index| top(index) == top(0)).count()
}
