//! Stepping through a finished game.

use leptos::prelude::*;
use web_sys::Event;

use super::{Job, Page};
use crate::browser::Key;
use crate::games::gomoku::board::Stone;
use crate::games::gomoku::review::Review;
use crate::play::Direction;
use crate::shell::controls::{Action, group};
use crate::shell::{icons, notices};

const MAGNIFIER: &str = "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5 20 20";

impl Page {
    pub(super) fn review_action(self) -> Action {
        Action::new(MAGNIFIER, "Review", move || untrack(|| self.open_review()))
    }

    fn length(self) -> usize {
        self.table.with(|game| game.stones().len())
    }

    fn open_review(self) {
        let turning_point = self.thoughts.with(|now| now.review.as_ref().and_then(Review::turning_point));
        self.go_to(turning_point.unwrap_or(usize::MAX));
    }

    fn go_to(self, step: usize) {
        self.table.cabinet.dismiss_result();
        self.thoughts.write().step = Some(step.min(self.length()));
        if self.thoughts.with(|now| now.review.is_none() && now.job == Job::None) {
            self.start(Job::Review);
        }
        notices::announce(&self.comment());
    }

    /// Goes to the turning point, unless the player has begun to step through already.
    pub(super) fn show_review(self, review: Review) {
        self.thoughts.write().review = Some(review);
        if self.shown_count() == self.length() {
            self.open_review();
        }
    }

    fn step_by(self, steps: isize) {
        untrack(|| self.go_to(self.shown_count().saturating_add_signed(steps)));
    }

    pub(super) fn press_in_review(self, key: &Key) -> bool {
        let is_open = self.thoughts.read().step.is_some();
        match (key.direction(), key.name.as_str()) {
            _ if key.letter() == Some('R') => self.open_review(),
            _ if !is_open => return false,
            (Some(Direction::Left), _) => self.step_by(-1),
            (Some(Direction::Right), _) => self.step_by(1),
            (_, "Home") => self.go_to(0),
            (_, "End") => self.go_to(usize::MAX),
            _ => return false,
        }
        true
    }

    pub(super) fn comment(self) -> String {
        let step = self.shown_count();
        self.table.with(|game| match &self.thoughts.read().review {
            Some(review) => review.comment(step, game.stones()),
            None => "The master is going through the game".to_owned(),
        })
    }

    pub(super) fn review_controls(self) -> AnyView {
        let back = Action::new(icons::LEFT, "Previous move", move || self.step_by(-1))
            .unless(move || (self.shown_count() == 0).then_some("This is the start."));
        let forward = Action::new(icons::RIGHT, "Next move", move || self.step_by(1))
            .unless(move || (self.shown_count() == self.length()).then_some("This is the end."));
        let slide =
            move |event: Event| untrack(|| self.go_to(event_target_value(&event).parse().unwrap_or(0)));
        let slider = view! {
            <div class="gomoku-strip">
                <div inner_html=move || self.strip() />
                <input
                    type="range"
                    aria-label="Move"
                    max=self.length().to_string()
                    prop:value=move || self.shown_count().to_string()
                    on:input=slide
                />
            </div>
        };
        group("gomoku-steps", vec![back.view("round"), slider.into_any(), forward.view("round")])
    }

    /// A bar for each position with a forced win: black ones above the middle, white ones below.
    fn strip(self) -> String {
        let thoughts = self.thoughts.read();
        let bar = |count: usize| {
            let (winner, _) = thoughts.review.as_ref()?.forced(count)?;
            let (class, y) = if winner == Stone::Black { ("black", 0) } else { ("white", 1) };
            Some(format!(r#"<rect class="{class}" x="{count}" y="{y}" width="1" height="1"/>"#))
        };
        let length = self.length();
        let bars: String = (0..=length).filter_map(bar).collect();
        format!(
            r#"<svg viewBox=".5 0 {length} 2" preserveAspectRatio="none" aria-hidden="true">{bars}</svg>"#
        )
    }
}
