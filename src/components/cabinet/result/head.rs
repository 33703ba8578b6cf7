//! The top of the result card: the game's art, the result, and what it earned.

use leptos::prelude::*;

use super::super::ending::use_card;
use crate::components::merit::Merit;
use crate::components::{Button, GameCode, icons};
use crate::drivers::{Session, use_session};
use crate::play::measure::Feat;
use crate::play::text::counted;

const MEDAL: &str = concat!(
    r#"<svg class="art" viewBox="0 0 44 62" aria-hidden="true">"#,
    r#"<path class="sky" d="M29-4h13L27 25H14z"/><path class="tomato" d="M2-4h13l15 29H17z"/>"#,
    r#"<circle class="outline" cx="22" cy="42" r="18"/><circle class="amber" cx="22" cy="39" r="18"/>"#,
    r#"<circle class="cream" cx="22" cy="39" r="13" stroke-width="1.5"/>"#,
);
const STAR: &str = "m22 29.5 2.8 6 6.5.8-4.8 4.5 1.2 6.4-5.7-3.2-5.7 3.2 1.2-6.4-4.8-4.5 6.5-.8z";
const CROWN: &str = "m15.5 45-2-11 5 4 3.5-7 3.5 7 5-4-2 11z";

#[component]
pub fn Head(title: String, headline: Option<(&'static str, String)>, merit: Merit) -> impl IntoView {
    let (card, game) = (use_card(), expect_context::<GameCode>());
    let medal = merit.has_medal().then(|| {
        let face = if merit.beaten_best.is_some() { STAR } else { CROWN };
        format!(r#"{MEDAL}<path class="amber" stroke-width="1.5" d="{face}"/></svg>"#)
    });
    view! {
        <header>
            <div class="emblem" translate="no" inner_html=icons::art(game.poster.art) />
            <div class="verdict">
                <h2>{title}</h2>
                {headline.map(|(label, value)| view! { <dl class="facts headline"><dt>{label}</dt><dd>{value}</dd></dl> })}
            </div>
            {medal.map(|medal| view! { <div class="medal" inner_html=medal /> })}
            <Button class="round" icon=icons::CLOSE label="Dismiss result" on_press=move || card.dismiss() />
        </header>
    }
}

#[component]
pub fn Badges(merit: Merit, feats: Vec<Feat>) -> impl IntoView {
    let session = use_session();
    let place = merit.place().map(|place| match merit.beaten_best {
        Some(best) => ("badge ribbon", format!("{place}, was {}", untrack(|| session.scale()).text(best))),
        None => ("badge", place),
    });
    let badges = (place.into_iter())
        .chain(merit.hard_level.map(|level| ("badge ribbon hard", level.to_owned())))
        .chain(feats.iter().map(|feat| ("badge feat", feat.label.to_owned())))
        .chain(untrack(|| help_taken(session)).map(|help| ("badge quiet", help)));
    badges.map(|(class, text)| view! { <span class=class>{text}</span> }).collect_view()
}

fn help_taken(session: Session) -> Option<String> {
    let tally = session.tally();
    let mut help = Vec::from_iter(session.knew_deal().then(|| "seen before".to_owned()));
    for (count, one, many) in [(tally.undos, "undo", "undos"), (tally.hints, "hint", "hints")] {
        help.extend((count > 0).then(|| counted(count, one, many)));
    }
    let prefix = if session.is_assisted() { "Assisted: " } else { "" };
    (!help.is_empty()).then(|| [prefix, &help.join(", ")].concat())
}
