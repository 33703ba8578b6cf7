//! The two pictures that count the misses.

use leptos::prelude::*;

use crate::games::hangman::rules::MISSES_ALLOWED;

/// SVG in a 200×200 box: what always shows, and one part for each miss.
pub struct Drawing {
    name: &'static str,
    scenery: &'static str,
    parts: [&'static str; MISSES_ALLOWED as usize],
    /// What moves with the parts and is not one of them.
    figure: &'static str,
}

pub const GALLOWS: Drawing = Drawing {
    name: "gallows",
    scenery: r#"<path class="wood" d="M52 54L82 24h14L52 68zM40 178V12h14v166z"/>
        <path class="wood" d="M32 12h112v14H32zM18 176h164v13H18z"/><path d="M128 26v24"/>"#,
    parts: [
        r#"<circle class="head" pathLength="1" cx="128" cy="68" r="17" transform="rotate(-90 128 68)"/>"#,
        r#"<path pathLength="1" d="M128 85v44"/>"#,
        r#"<path pathLength="1" d="M128 95q-14 6-22 22"/>"#,
        r#"<path pathLength="1" d="M128 95q14 6 22 22"/>"#,
        r#"<path pathLength="1" d="M128 129l-15 31h-7"/>"#,
        r#"<path pathLength="1" d="M128 129l15 31h7"/>"#,
    ],
    figure: r#"<g class="face"><path class="eyes" d="M122 64v2M134 64v2"/><path class="calm" d="M123 75h10"/>
        <path class="glad" d="M121 73q7 7 14 0"/><path class="sad" d="M122 77q6-6 12 0"/></g>"#,
};

pub const BALLOONS: Drawing = Drawing {
    name: "balloons",
    scenery: r#"<path class="cloud" d="M14 132a9 9 0 0 1 4-17a13 13 0 0 1 25 0a9 9 0 0 1 3 17z"/>
        <path class="cloud" d="M156 112a7 7 0 0 1 3-14a11 11 0 0 1 21 0a7 7 0 0 1 3 14z"/>
        <path class="grass" d="M18 189q82-24 164 0z"/>"#,
    parts: [
        r#"<path d="M52 78L100 108"/><ellipse cx="48" cy="59" rx="17" ry="20"/>"#,
        r#"<path d="M148 78L100 108"/><ellipse cx="152" cy="59" rx="17" ry="20"/>"#,
        r#"<path d="M76 48L100 108"/><ellipse cx="73" cy="29" rx="17" ry="20"/>"#,
        r#"<path d="M124 46L100 108"/><ellipse cx="127" cy="27" rx="17" ry="20"/>"#,
        r#"<path d="M86 78L100 108"/><ellipse cx="84" cy="60" rx="17" ry="20"/>"#,
        r#"<path d="M113 74L100 108"/><ellipse cx="115" cy="56" rx="17" ry="20"/>"#,
    ],
    figure: r#"<path d="M100 108l10 28M112 132v14l-6 12M112 146l7 12M112 136l13 5"/>
        <circle class="head" cx="116" cy="120" r="12"/><g class="face"><path class="eyes" d="M112 117v1M120 117v1"/>
        <path class="calm" d="M113 125h6"/><path class="glad" d="M111 123q5 5 10 0"/>
        <path class="sad" d="M112 126q4-4 8 0"/></g>"#,
};

#[component]
pub fn Picture(drawing: &'static Drawing, misses: Memo<u32>) -> impl IntoView {
    let parts = (0..).zip(drawing.parts).map(|(number, part): (u32, _)| {
        view! { <g class="part" class:missed=move || { misses.get() > number } inner_html=part /> }
    });
    view! {
        <svg
            class="hangman-drawing"
            viewBox="0 0 200 200"
            role="img"
            data-drawing=drawing.name
            aria-label=move || format!("{} of {MISSES_ALLOWED} misses", misses.get())
            style=("--misses", move || misses.get().to_string())
        >
            <g inner_html=drawing.scenery />
            <g class="figure">{parts.collect_view()} <g inner_html=drawing.figure /></g>
        </svg>
    }
}
