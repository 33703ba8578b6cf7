//! A named wall in small, from the outlines and colours that the field draws it with.

use leptos::prelude::*;

use super::super::super::levels::Level;
use super::super::super::wall::{Kind, Wall};
use super::super::bricks::{by_kind, path_data, tint};
use crate::browser::Palette;

#[component]
pub fn Picture(level: &'static Level) -> impl IntoView {
    let colors = document().body().map(|body| Palette::of(&body));
    let course = |(kind, bricks): (Kind, Vec<_>)| {
        let ([bodies, markings, _], fill) =
            (path_data(&bricks), colors.as_ref().map(|it| tint(kind)(it).to_owned()));
        let marking = match kind {
            Kind::Plain(_) | Kind::Steel => "glint",
            Kind::Tough(_) => "hits",
            Kind::Explosive => "spark",
        };
        view! { <path d=bodies fill=fill /><path class=marking d=markings /> }
    };
    view! {
        <svg class="wall" viewBox="-8 8 432 244" aria-hidden="true">
            {by_kind(&Wall::read(level.rows)).into_iter().map(course).collect_view()}
        </svg>
    }
}
