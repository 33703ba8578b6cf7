//! The pace: how far the game has come, on a track with the player's best and usual results.

use std::cmp::Ordering;

use leptos::prelude::*;

use super::in_hand::InHand;
use super::notes::Headway;
use crate::play::{Ranking, clock_text, dollars};

/// A finishing time is foretold once one part in this many is done, and this long has been played.
const FORETELL_AFTER: (u32, u32) = (5, 5000);

#[component]
pub fn Tempo(game: InHand) -> impl IntoView {
    let marks = Memo::new(move |_| game.standing.with(|it| it.best().map(|best| (best, it.usual()))));
    let shows = Memo::new(move |_| {
        game.spread.read().is_none() && (marks.read().is_some() || game.headway().is_some())
    });
    // The track runs a little past whatever is furthest along it.
    let place = move |value: u32| {
        let (best, usual) = marks.get().unwrap_or_default();
        let furthest = best.max(usual.unwrap_or(0)).max(game.value.get().unwrap_or(0));
        format!("{}%", u64::from(value) * 92 / u64::from(furthest.max(1)))
    };
    let filled = move || match (marks.get(), game.headway()) {
        (None, Some(Headway { made, goal, .. })) => format!("{}%", made * 100 / goal),
        _ => place(game.value.get().unwrap_or(0)),
    };
    let named_marks = move || {
        let (best, usual) = marks.get().unzip();
        let named = [("best", "Best", best), ("usual", "Usual", usual.flatten())];
        named.into_iter().filter_map(|(class, name, value)| Some((class, name, value?)))
    };
    let pins = move || {
        named_marks()
            .map(|(class, _, value)| view! { <i class=class style:left=place(value) /> })
            .collect_view()
    };
    let legend = move || {
        let key = |(class, name, value)| view! { <span><i class=class />{name}" "<b>{game.roughly(value)}</b></span> };
        named_marks().map(key).collect_view()
    };
    let aside =
        move || game.headway().filter(|_| marks.read().is_some() || forecast(game).is_some()).map(done);
    move || {
        shows.get().then(|| {
            view! {
                <section class="tempo" aria-label="Pace">
                    <header><h2>"Pace"</h2><span>{aside}</span></header>
                    <strong>{move || headline(game, marks.get())}</strong>
                    <div class="lane" aria-hidden="true"><span style:width=filled />{pins}</div>
                    <p>{legend}</p>
                </section>
            }
        })
    }
}

fn done(Headway { made, goal, unit, .. }: Headway) -> String {
    format!("{made} of {goal} {unit}")
}

/// The time that the game will take if it goes on as it has.
fn forecast(game: InHand) -> Option<u32> {
    let (Headway { made, goal, head_start, .. }, ms) = (game.headway()?, game.value.get()?);
    let (made, goal) = (made.checked_sub(head_start?)?, goal.checked_sub(head_start?)?);
    let is_telling = made * FORETELL_AFTER.0 >= goal && ms >= FORETELL_AFTER.1 && !game.session.is_over();
    (u64::from(ms) * u64::from(goal)).checked_div(made.into()).filter(|_| is_telling)?.try_into().ok()
}

fn headline(game: InHand, marks: Option<(u32, Option<u32>)>) -> String {
    if let Some(ms) = forecast(game) {
        return format!("On course for {}", clock_text(ms));
    }
    let Some((best, usual)) = marks else { return game.headway().map(done).unwrap_or_default() };
    let Some(value) = game.value.get() else { return format!("{} to beat", game.roughly(best)) };
    let ranking = game.ranking();
    let gap = |mark: u32| match ranking {
        Ranking::Winnings { .. } => dollars(value.abs_diff(mark).into()),
        _ => game.roughly(value.abs_diff(mark)),
    };
    match (value.cmp(&best), usual) {
        (Ordering::Equal, _) => "Level with your best".to_owned(),
        (Ordering::Greater, _) if ranking.is_by_score() => format!("{} past your best", gap(best)),
        (Ordering::Less, _) if ranking.is_by_score() => format!("{} short of your best", gap(best)),
        (Ordering::Less, _) if game.session.is_over() => format!("{} under your best", gap(best)),
        (Ordering::Less, _) => format!("{} left to match your best", gap(best)),
        (_, Some(usual)) if value < usual && !game.session.is_over() => {
            format!("{} left to match your usual", gap(usual))
        }
        _ => format!("{} over your best", gap(best)),
    }
}
