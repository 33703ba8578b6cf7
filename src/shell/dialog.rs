//! The one modal sheet of a page.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::html::Dialog;
use leptos::prelude::*;

use super::controls::{Content, button, group, live};
use super::icons;
use crate::browser::effect;

/// The second tap of a double tap neither answers a sheet nor closes it. `style/controls.css` has it too.
const DOUBLE_TAP_MS: f64 = 450.0;

thread_local! {
    static SHEET: RefCell<Option<(&'static str, Content)>> = RefCell::default();
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// Replaces the sheet that is open, if any. It closes when the player leaves the page.
pub fn open(title: &'static str, content: impl Fn() -> AnyView + 'static) {
    set(Some((title, Rc::new(content))));
}

pub fn close() {
    set(None);
}

/// Reactive.
pub fn is_open() -> bool {
    sheet().is_some()
}

pub fn confirm(title: &'static str, text: &'static str, yes: &'static str, action: impl Fn() + 'static) {
    confirm_boxed(title, text, yes, Rc::new(action));
}

fn confirm_boxed(title: &'static str, text: &'static str, yes: &'static str, action: Rc<dyn Fn()>) {
    open(title, move || {
        let action = Rc::clone(&action);
        let agree = move || {
            close();
            action();
        };
        let buttons = group(
            "buttons answers",
            vec![button("", "", "Cancel", close), button("primary", "", yes, agree)],
        );
        view! { <p>{text}</p> {buttons} }.into_any()
    });
}

fn set(sheet: Option<(&'static str, Content)>) {
    SHEET.set(sheet);
    CHANGED.with(ArcTrigger::notify);
}

fn sheet() -> Option<(&'static str, Content)> {
    CHANGED.with(ArcTrigger::track);
    SHEET.with_borrow(Clone::clone)
}

pub(super) fn view() -> AnyView {
    SHEET.set(None);
    live(|| {
        let (title, content) = sheet()?;
        let node = NodeRef::<Dialog>::new();
        effect(move || {
            if let Some(dialog) = node.get() {
                let _ = dialog.show_modal();
            }
        });
        // The sheet's content fills it, so only a press on the backdrop has the dialog as its target.
        let opened = web_sys::Event::new("open").map_or(0.0, |event| event.time_stamp());
        let close_on_backdrop = move |event: web_sys::MouseEvent| {
            if event.target() == event.current_target() && event.time_stamp() - opened > DOUBLE_TAP_MS {
                close();
            }
        };
        // Closing gives the focus back to where it was; removing alone would not.
        on_cleanup(move || node.try_get_untracked().flatten().into_iter().for_each(|dialog| dialog.close()));
        let view = view! {
            <dialog class="sheet" aria-label=title node_ref=node on:cancel=|_: web_sys::Event| close() on:mousedown=close_on_backdrop>
                <div>
                    <header><h2>{title}</h2>{button("round", icons::CLOSE, "Close", close)}</header>
                    {untrack(|| content())}
                </div>
            </dialog>
        };
        Some(view.into_any())
    })
}
