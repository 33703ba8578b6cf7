//! What a game's own terms mean, folded away on the result card.

use leptos::prelude::*;

/// `terms` are `(term, meaning)`.
#[component]
pub fn Meanings(terms: Vec<(&'static str, &'static str)>) -> impl IntoView {
    let terms: Vec<_> =
        terms.into_iter().map(|(term, meaning)| view! { <p><b>{term}</b>" "{meaning}</p> }).collect();
    (!terms.is_empty())
        .then(|| view! { <details class="meanings"><summary>"What these mean"</summary>{terms}</details> })
}
