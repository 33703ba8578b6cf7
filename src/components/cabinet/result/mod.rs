//! The result card.

mod burst;
mod cheer;
mod fold;
mod head;
mod tunes;

use leptos::prelude::*;

use self::head::{Badges, Head};
use super::comparison::{Comparison, Standings};
use super::ending::use_card;
use super::meanings::Meanings;
use super::next_daily::NextDaily;
use super::{RaceBestButton, ReviewButton};
use crate::browser::{Code, View, assets, on_demand};
use crate::components::share::{SendButtons, Summary};
use crate::components::{Button, icons};
use crate::drivers::{Session, use_session};
use crate::play::challenge::Challenge;
use crate::play::measure::Measures;
use crate::progress::Finish;
use crate::progress::arcade::daily_text;

/// The card's code and its stylesheet, which are fetched side by side.
pub const RESULT_CARD: Code<View> = || {
    let styles = assets::load_stylesheet("style/result.css");
    let code = on_demand!(result_card, || view! { <ResultCard /> });
    Box::pin(async move {
        let view = code().await?;
        styles.await.then_some(view)
    })
};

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
fn ResultCard() -> impl IntoView {
    let card = use_card();
    move || card.content().map(|(summary, finish)| view! { <Receipt summary finish /> })
}

#[component]
fn Receipt(mut summary: Summary, finish: Finish) -> impl IntoView {
    let (session, card, Additions { extra, actions, measures }) =
        (use_session(), use_card(), expect_context());
    let feats = measures.earned(&finish.counts);
    let merit = cheer::merit(session, summary.worth, &finish, !feats.is_empty());
    let is_fresh = card.take_freshness();
    if is_fresh {
        cheer::cheer(session, &summary, &finish, merit);
    }

    summary.facts.extend(measures.facts(&finish.counts));
    let (headline, facts) = summary.headline_and_rest();
    let facts = facts.into_iter().map(|(label, value)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> });
    let Summary { title, line, mut terms, .. } = summary.clone();
    terms.extend(measures.figures.iter().map(|it| (it.label, it.meaning)));
    terms.extend(feats.iter().map(|it| (it.label, it.meaning)));
    let (icon, label) = untrack(|| way_on(session, &summary));
    // What is shared has no badges.
    feats.iter().for_each(|feat| summary.title += &format!(" · {}", feat.label));

    let standing = finish.standing_daily.map(|daily| {
        let label = session.is_another_try().then_some("This was another try. ");
        view! { <p>{label}"Your daily result stands: " <b>{daily_text(session.entry, &daily)}</b></p> }
    });
    // A daily's card leads with the next one.
    let class = if untrack(|| session.setup()).day().is_some() { "" } else { "primary" };
    let is_standing = finish.standing_daily.is_none();
    let [this_try, that_stands] = [&finish.outcome, &finish.standing()]
        .map(|outcome| Challenge::of(outcome, untrack(|| session.ranking())));

    let (node_ref, is_turned) = (NodeRef::new(), RwSignal::new(false));
    fold::fold_to_fit(session, node_ref);
    view! {
        <section
            class="result"
            class:deaf=move || !card.is_listening()
            class:fresh=is_fresh
            class:turned=is_turned
            data-grade=merit.grade.name()
            aria-label="Result"
            node_ref=node_ref
        >
            <Head title headline merit />
            <div class="remarks">
                <div>
                    <Badges merit feats />
                    {(!line.is_empty()).then(|| view! { <p>{line}</p> })}
                    {standing}
                </div>
                <button type="button" class="turn" on:click=move |_| is_turned.update(|it| *it = !*it)>
                    {move || if is_turned.get() { "Back" } else { "Details" }}
                </button>
            </div>
            {this_try.map(|ours| view! { <Comparison ours is_standing /> })}
            <div class="particulars">
                {that_stands.map(|ours| view! { <Standings ours is_compared=is_standing /> })}
                <dl class="facts">{facts.collect_view()}</dl>
                {extra.map(|slot| (slot.children)())}
                <Meanings terms />
            </div>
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

/// The icon and the words for what `Session::carry_on` will do.
fn way_on(session: Session, summary: &Summary) -> (&'static str, &'static str) {
    match summary.new_deal {
        _ if session.can_go_on() => (icons::PLAY, "Keep going"),
        _ if session.is_dealt_again() => (icons::RESTART, "Same again"),
        Some(label) => (icons::NEW, label),
        None => (icons::RESTART, "Play again"),
    }
}
