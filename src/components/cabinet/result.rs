//! The result card.

use leptos::prelude::*;

use super::comparison::{Comparison, Standings};
use super::ending::{badge, use_card};
use super::meanings::Meanings;
use super::next_daily::NextDaily;
use super::{RaceBestButton, ReviewButton};
use crate::components::share::{SendButtons, Summary};
use crate::components::{Button, icons};
use crate::drivers::{Session, use_session};
use crate::play::challenge::Challenge;
use crate::play::measure::Measures;
use crate::play::text::counted;
use crate::progress::Finish;
use crate::progress::arcade::daily_text;

/// More for the result card, below its facts.
#[derive(Clone)]
#[slot]
pub struct ResultExtra {
    children: ChildrenFn,
}

/// Buttons that follow `Play again`.
#[derive(Clone)]
#[slot]
pub struct ResultActions {
    children: ChildrenFn,
}

/// In context: what the game adds to the card.
#[derive(Clone)]
pub struct Additions {
    pub extra: Option<ResultExtra>,
    pub actions: Option<ResultActions>,
    pub measures: Measures,
}

#[component]
pub fn ResultCard() -> impl IntoView {
    let card = use_card();
    move || card.content().map(|(summary, finish)| view! { <Receipt summary finish /> })
}

#[component]
fn Receipt(mut summary: Summary, finish: Finish) -> impl IntoView {
    let (session, card, Additions { extra, actions, measures }) =
        (use_session(), use_card(), expect_context());
    let feats = measures.earned(&finish.counts);
    summary.facts.extend(measures.facts(&finish.counts));
    let Summary { title, line, facts, .. } = summary.clone();
    // What is shared has no badges.
    feats.iter().for_each(|feat| summary.title += &format!(" · {}", feat.label));
    let facts = facts.into_iter().map(|(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> });
    let standing = finish.standing_daily.map(|daily| {
        let label = session.is_another_try().then_some("This was another try. ");
        view! { <p>{label}"Your daily result stands: " <b>{daily_text(session.entry, &daily)}</b></p> }
    });
    let (icon, label) =
        if session.can_go_on() { (icons::PLAY, "Keep going") } else { (icons::RESTART, "Play again") };
    // A daily's card leads with the next one.
    let class = if untrack(|| session.setup()).day().is_some() { "" } else { "primary" };
    let is_standing = finish.standing_daily.is_none();
    let [this_try, that_stands] = [&finish.outcome, &finish.standing()]
        .map(|outcome| Challenge::of(outcome, untrack(|| session.ranking())));
    view! {
        <section class="result" class:deaf=move || !card.is_listening() aria-label="Result">
            <header>
                <h2>{title}</h2>
                {badge(&finish).map(|text| view! { <span class="badge">{text}</span> })}
                {feats.iter().map(|feat| view! { <span class="badge feat">{feat.label}</span> }).collect_view()}
                {help_taken(session).map(|text| view! { <span class="badge quiet">{text}</span> })}
                <Button class="round" icon=icons::CLOSE label="Dismiss result" on_press=move || card.dismiss() />
            </header>
            {(!line.is_empty()).then(|| view! { <p>{line}</p> })}
            {standing}
            {this_try.map(|ours| view! { <Comparison ours is_standing /> })}
            {that_stands.map(|ours| view! { <Standings ours is_compared=is_standing /> })}
            <dl class="facts">{facts.collect_view()}</dl>
            <Meanings figures=measures.figures feats />
            {extra.map(|slot| (slot.children)())}
            <div class="onward">
                <div class="buttons">
                    <NextDaily />
                    <Button class icon label on_press=move || session.carry_on() />
                    {actions.map(|slot| (slot.children)())}
                    {session.entry.has_coach.then(ReviewButton)}
                    <RaceBestButton />
                </div>
                <SendButtons summary finish />
            </div>
        </section>
    }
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
