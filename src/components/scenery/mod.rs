//! The still world around a drawn field. `style/scenery.css` colours it, by day and by night.

use leptos::prelude::*;
use web_sys::Event;

use crate::browser::{Surface, effect, listen, on_resize};

/// What any picture can `<use>`.
const PROPS: &str = include_str!("props.svg");

/// Fills the screen behind the `Cabinet` that follows it. `picture` is SVG in the field's own units, which
/// keeps its place around the field however that is laid out.
#[component]
pub fn Scenery(surface: Surface, picture: &'static str) -> impl IntoView {
    let transform = RwSignal::new("scale(0)".to_owned());
    let follow = move || {
        if let Some(((left, top), (across, down))) = surface.placement() {
            transform.set(format!("matrix({across} 0 0 {down} {left} {top})"));
        }
    };
    effect(move || {
        let Some(canvas) = surface.node.get() else { return };
        on_resize(&canvas, follow);
        // A field that keeps its size still moves with its stage.
        canvas.parent_element().iter().for_each(|stage| on_resize(stage, follow));
    });
    for name in ["resize", "scroll"] {
        listen(&window(), name, move |_: Event| follow());
    }
    view! {
        <svg class="scenery" aria-hidden="true">
            <g transform=move || transform.get() inner_html=[PROPS, picture].concat() />
        </svg>
    }
}
