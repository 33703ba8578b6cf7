//! A link to a daily, from which the browser's Back leads to that day's sheet.

use leptos::prelude::*;

use crate::browser::trail;

/// Both addresses are relative to the site's root.
#[component]
pub fn DailyLink(href: String, sheet: String, class: &'static str, children: Children) -> impl IntoView {
    let state = sheet.clone();
    view! {
        <a class=class href=href prop:replace=true prop:state=state on:click=move |click| _ = trail::lead_from(&sheet, &click)>
            {children()}
        </a>
    }
}
