//! The start of a page's top bar. `pages::markup` writes the same ahead of the app.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{Icon, icons};
use crate::browser::trail;

/// Its children go under the title.
#[component]
pub fn Heading(
    title: &'static str,
    /// The address of the day's sheet, where the way back leads there and not to the hub.
    #[prop(optional)]
    sheet: Option<Signal<Option<String>>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let sheet = move || sheet?.try_get()?;
    let label = move || if sheet().is_some() { "Today" } else { "All games" }.to_owned();
    let href = move || sheet().unwrap_or_else(|| "./".to_owned());
    let step_back = move |click: MouseEvent| trail::return_to(&href(), &click);
    view! {
        <a class="button back" href=href aria-label=label on:click=step_back><Icon path=icons::BACK /><span>{label}</span></a>
        <div class="titles"><h1>{title}</h1>{children.map(|children| children())}</div>
    }
}
