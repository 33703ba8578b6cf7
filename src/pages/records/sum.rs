use leptos::prelude::*;

/// A big number with a word under it, for a `<dl class="sums">`.
#[component]
pub fn Sum(name: &'static str, children: Children) -> impl IntoView {
    view! { <div><dt>{name}</dt><dd>{children()}</dd></div> }
}
