//! Sharing a result.

use leptos::prelude::*;

use super::cabinet::{Cabinet, Ending};
use super::dialog;
use crate::browser::assets;

pub fn share_result(cabinet: Cabinet, ending: &Ending) {
    let link = assets::root() + &cabinet.setup().address(cabinet.entry);
    let text = format!("{}: {}\n{}\n{link}", cabinet.entry.title, ending.verdict.title, ending.verdict.share);
    dialog::open("Share", move || {
        view! { <textarea readonly aria-label="Your result">{text.clone()}</textarea> }.into_any()
    });
}
