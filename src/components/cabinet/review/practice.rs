//! The player's own try at a position, and what the coach makes of it.

use leptos::prelude::*;

use super::ReviewParts;
use crate::components::{Button, icons};
use crate::drivers::{Review, Trial};
use crate::play::Status;
use crate::play::coach::Grade;

#[component]
pub fn Practice(review: Review, from: usize) -> impl IntoView {
    let (session, ReviewParts { practice_deal, .. }) = (review.session, expect_context());
    let trial = Trial::follow(session, review.findings, from);
    let grade = move || if let Trial::Judged(note) = trial.get() { Some(note.grade) } else { None };
    let verdict = move || match trial.get() {
        Trial::Open => "Your move. This is practice, and changes no record.".to_owned(),
        Trial::Judging => "The coach is looking…".to_owned(),
        Trial::Failed(why) => why,
        Trial::Judged(note) => match note.grade {
            Grade::Good => format!("Good move! {}", note.sentence),
            Grade::Poor => format!("There is better. {}", note.sentence),
            Grade::Passed | Grade::Undecided => note.sentence,
        },
    };
    let sequel = move || match session.status() {
        Some(Status::Won) => " This try is won.",
        Some(Status::Lost) => " This try is lost.",
        Some(Status::Drawn) => " This try is drawn.",
        _ if grade() == Some(Grade::Good) => " Play on, if you like.",
        _ => "",
    };
    view! {
        <p class="trial" class:good=move || grade() == Some(Grade::Good) class:poor=move || grade() == Some(Grade::Poor) role="status">
            {verdict}{sequel}
        </p>
        <div class="buttons">
            <Button icon=icons::RESTART label="Try again" on_press=move || review.practise(practice_deal) />
            <Button class="way-out" icon=icons::REVIEW label="Back to review" on_press=move || review.go_to(from) />
        </div>
    }
}
