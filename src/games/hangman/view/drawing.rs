//! The two pictures that count the misses.

use leptos::prelude::*;

use super::art::{ARM, BALLOON, BODY, ENDINGS, GALLOWS, HEAD, LANDSCAPE, LEG};
use crate::games::hangman::rules::MISSES_ALLOWED;

const WORRYING_MISSES: u32 = 4;

/// From back to front: which miss each part stands for, and its SVG.
type Parts = [(u32, String); MISSES_ALLOWED as usize];

pub struct Drawing {
    name: &'static str,
    scenery: &'static str,
    /// Where the man's neck is, before he moves.
    place: (i32, i32),
    parts: Parts,
    /// What moves with the parts and is not one of them.
    figure: String,
}

impl Drawing {
    pub fn gallows() -> Drawing {
        Drawing { name: "gallows", scenery: GALLOWS, place: (126, 83), parts: man(), figure: String::new() }
    }

    pub fn balloons() -> Drawing {
        let balloon = |(miss, colour, x, y): (u32, &str, i32, i32)| {
            // The string ends in his hand.
            let string = format!(r#"<path class="string" d="M{x} {}-24-12"/>"#, y + 20);
            (miss, format!(r#"{string}<g class="{colour}" transform="translate({x} {y})">{BALLOON}</g>"#))
        };
        let parts = [
            (3, "rose", -48, -75),
            (5, "amber", -22, -81),
            (2, "leaf", 7, -78),
            (1, "sky", -57, -52),
            (4, "violet", -7, -62),
            (6, "tomato", -32, -57),
        ];
        let figure = man().map(|(_, part)| part).concat();
        Drawing { name: "balloons", scenery: "", place: (122, 104), parts: parts.map(balloon), figure }
    }
}

fn man() -> Parts {
    let mirrored = |limb| format!(r#"<g class="mirrored">{limb}</g>"#);
    [
        (5, LEG.into()),
        (6, mirrored(LEG)),
        (3, ARM.into()),
        (4, mirrored(ARM)),
        (2, BODY.into()),
        (1, HEAD.into()),
    ]
}

#[component]
pub fn Picture(drawing: Drawing, misses: Memo<u32>) -> impl IntoView {
    let Drawing { name, scenery, place: (x, y), parts, figure } = drawing;
    let parts = parts.into_iter().map(|(miss, part)| {
        view! { <g class="part" class:missed=move || { misses.get() >= miss } inner_html=part /> }
    });
    let shadow = format!(r#"<ellipse class="shadow under-man" cx="{x}" cy="186" rx="20" ry="3.5"/>"#);
    view! {
        <svg
            class="hangman-drawing outdoors"
            class:worrying=move || { misses.get() >= WORRYING_MISSES }
            viewBox="0 0 200 200"
            preserveAspectRatio="xMidYMax"
            role="img"
            data-drawing=name
            aria-label=move || format!("{} of {MISSES_ALLOWED} misses", misses.get())
            style=("--misses", move || misses.get().to_string())
        >
            <g inner_html=[LANDSCAPE, scenery, &shadow].concat() />
            <g transform=format!("translate({x} {y})")>
                <g class="figure">{parts.collect_view()} <g inner_html=figure + ENDINGS /></g>
            </g>
        </svg>
    }
}
