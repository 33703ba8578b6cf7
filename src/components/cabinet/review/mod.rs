//! The cabinet's console for a review. `style/review.css` draws it.

mod findings;
mod practice;
mod timeline;

use leptos::prelude::*;

use super::input;
use crate::browser::{Key, effect, navigation};
use crate::components::{Button, icons};
use crate::drivers::{Mode, PracticeDeal, Review, use_session};
use crate::play::Direction;
use findings::{Moments, Telling};
use practice::Practice;
use timeline::Timeline;

/// In context: what the game adds to its review.
#[derive(Clone)]
pub struct ReviewParts {
    pub practice_deal: Option<PracticeDeal>,
    pub extra: Option<ChildrenFn>,
}

#[component]
pub fn ReviewPanel() -> impl IntoView {
    let review = Review::open(use_session())?;
    input::on_keys_first(move |key| step_by_key(review, key));
    let practice = Memo::new(move |_| match review.mode.get() {
        Mode::Practice { from } => Some(from),
        Mode::Game | Mode::Line { .. } => None,
    });
    // The button that changed the mode has gone, and the focus with it.
    effect(move || {
        review.mode.track();
        input::rescue_focus(review.session);
    });
    let contents = move || match practice.get() {
        Some(from) => view! { <Practice review from /> }.into_any(),
        None => {
            view! { <Timeline review /><Moments review /><Telling review /><Choices review /> }.into_any()
        }
    };
    Some(view! { <section class="review" aria-label="Review">{contents}</section> })
}

#[component]
fn Choices(review: Review) -> impl IntoView {
    let ReviewParts { practice_deal, .. } = expect_context();
    let is_in_game = move || *review.mode.read() == Mode::Game;
    let is_over = move || {
        (review.place() == review.length && review.session.is_over())
            .then_some("The game is over here. Step back first.")
    };
    let back = move || view! { <Button class="way-out" icon=icons::UNDO label="Back" on_press=move || review.go_to(review.place()) /> };
    view! {
        <div class="buttons">
            <Button class="primary" icon=icons::PLAY label="Try it from here" on_press=move || review.practise(practice_deal) obstacle=is_over />
            <Show when=is_in_game fallback=back>
                <Button class="way-out" icon=icons::CLOSE label="Close review" on_press=move || navigation::redirect(&review.way_out()) />
            </Show>
        </div>
    }
}

fn step_by_key(review: Review, key: &Key) -> bool {
    let (mode, position) = (review.mode.get_untracked(), untrack(|| review.position()));
    match (key.arrow(), key.name.as_str()) {
        (_, "Escape") if mode != Mode::Game => review.go_to(review.place()),
        _ if matches!(mode, Mode::Practice { .. }) => return false,
        (Some(Direction::Left), _) => review.step_to(position.saturating_sub(1)),
        (Some(Direction::Right), _) => review.step_to(position + 1),
        (_, "Home") => review.step_to(0),
        (_, "End") => review.step_to(usize::MAX),
        _ => return false,
    }
    true
}
