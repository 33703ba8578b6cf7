//! The one modal sheet of a page.

use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

use super::{Button, icons};
use crate::browser::{effect, lasting};

/// The second tap of a double tap neither answers a sheet nor closes it. `style/controls.css` has it too.
const DOUBLE_TAP_MS: f64 = 450.0;

thread_local! {
    static SHEET: ArcRwSignal<Option<(&'static str, ViewFn)>> = ArcRwSignal::default();
}

/// Replaces the sheet that is open, if any. It closes when the player leaves the page.
pub fn open(title: &'static str, content: impl Into<ViewFn>) {
    show(title, content.into());
}

pub fn confirm(
    title: &'static str,
    text: &'static str,
    yes: &'static str,
    on_yes: impl Fn() + Send + Sync + 'static,
) {
    let on_yes = std::sync::Arc::new(on_yes);
    open(title, move || {
        let on_yes = on_yes.clone();
        view! { <Question text yes on_yes=move || on_yes() /> }
    });
}

pub fn close() {
    if untrack(is_open) {
        SHEET.with(|sheet| sheet.set(None));
    }
}

/// Reactive.
pub fn is_open() -> bool {
    SHEET.with(|sheet| lasting(sheet).read().is_some())
}

fn show(title: &'static str, content: ViewFn) {
    SHEET.with(|sheet| sheet.set(Some((title, content))));
}

/// Shows whichever sheet is open. Each page has one, so that a sheet can use that page's context.
#[component]
pub fn DialogOutlet() -> impl IntoView {
    close();
    move || {
        SHEET.with(|sheet| lasting(sheet).get()).map(|(title, content)| {
            move || {
                let content = content.clone();
                view! { <Dialog title>{content.run()}</Dialog> }
            }
        })
    }
}

#[component]
fn Dialog(title: &'static str, children: Children) -> impl IntoView {
    let node = NodeRef::<leptos::html::Dialog>::new();
    effect(move || {
        if let Some(dialog) = node.get() {
            let _ = dialog.show_modal();
        }
    });
    // Closing gives the focus back to where it was; removing alone would not.
    on_cleanup(move || node.try_get_untracked().flatten().into_iter().for_each(|dialog| dialog.close()));
    let opened = Event::new("open").map_or(0.0, |event| event.time_stamp());
    // The sheet's content fills it, so only a press on the backdrop has the dialog as its target.
    let close_on_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() && event.time_stamp() - opened > DOUBLE_TAP_MS {
            close();
        }
    };
    view! {
        <dialog class="sheet" aria-label=title node_ref=node on:cancel=|_: Event| close() on:mousedown=close_on_backdrop>
            <div>
                <header><h2>{title}</h2><Button class="round" icon=icons::CLOSE label="Close" on_press=close /></header>
                {children()}
            </div>
        </dialog>
    }
}

#[component]
fn Question(text: &'static str, yes: &'static str, #[prop(into)] on_yes: Callback<()>) -> impl IntoView {
    let agree = move || {
        close();
        on_yes.run(());
    };
    view! {
        <p>{text}</p>
        <div class="buttons answers">
            <Button label="Cancel" on_press=close />
            <Button class="primary" label=yes on_press=agree />
        </div>
    }
}
