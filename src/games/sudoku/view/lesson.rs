//! The hint on show, which lies over the pad's tools on a phone.

use leptos::prelude::*;

use super::controller::Controller;
use crate::components::{Button, icons};

#[component]
pub fn LessonPanel(controller: Controller) -> impl IntoView {
    let session = controller.driver.session;
    let lesson = Memo::new(move |_| controller.scene.read().lesson.clone().filter(|_| !session.is_paused()));
    move || {
        lesson.get().map(|lesson| {
            let next = if lesson.is_explained { "Apply" } else { "Why?" };
            view! {
                <div class="sudoku-lesson" class:explained=lesson.is_explained>
                    <div class="text">
                        <p tabindex="0"><strong>{lesson.hint.technique.to_string()}</strong>" "{lesson.text().to_owned()}</p>
                    </div>
                    <Button class="primary" label=next on_press=move || controller.hint() />
                    <Button class="round" icon=icons::CLOSE label="Close" on_press=move || controller.close_lesson() />
                </div>
            }
        })
    }
}
