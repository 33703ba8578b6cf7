//! The charts of one mode's results, in SVG. Each shows nothing where it has nothing to say.

use leptos::either::Either;
use leptos::prelude::*;

use crate::play::text::noting_help;
use crate::play::{Ranking, Scale, Status};
use crate::progress::records::{Played, Totals};

/// `results` are oldest first.
#[component]
pub fn RecentGames(results: Vec<Played>, scale: Scale) -> impl IntoView {
    if results.is_empty() {
        return None;
    }
    let highest = results.iter().filter_map(|played| played.value).max();
    let has_assisted = results.iter().any(|played| played.assisted);
    let texts: Vec<_> = results.iter().map(|played| result_text(played, scale)).collect();
    let label = format!("Oldest first: {}", texts.join(", "));
    let ceiling = highest.map(|highest| {
        view! {
            <line x2="320" y1="16" y2="16" />
            <text x="320" y="11" text-anchor="end">{scale.text(highest)}</text>
        }
    });
    let bars = results.into_iter().enumerate().map(|(place, played)| {
        view! { <ResultBar x=place * 16 + 2 played scale highest=highest.unwrap_or(0) /> }
    });
    Some(view! {
        <h3>"Recent games" {has_assisted.then(|| view! { <small>" hollow: assisted"</small> })}</h3>
        <svg class="recent" viewBox="0 0 320 96" role="img" aria-label=label>
            {ceiling}
            <line x2="320" y1="95" y2="95" />
            {bars.collect_view()}
        </svg>
    })
}

/// A result that does not rank is a cross, or a tick for a win.
#[component]
fn ResultBar(x: usize, played: Played, scale: Scale, highest: u32) -> impl IntoView {
    let title = format!("{}: {}", played.day.in_words(), result_text(&played, scale));
    match played.value {
        Some(value) => {
            let height = 4 + u64::from(value) * 72 / u64::from(highest.max(1));
            Either::Left(view! {
                <rect x=x y=92 - height width="12" height=height rx="3" data-assisted=played.assisted.to_string()>
                    <title>{title}</title>
                </rect>
            })
        }
        None => {
            let mark = match played.status {
                Status::Won => format!("M{x} 85l4 4 7-9"),
                _ => format!("M{} 81l8 8m0-8-8 8", x + 2),
            };
            Either::Right(view! { <path d=mark><title>{title}</title></path> })
        }
    }
}

fn result_text(played: &Played, scale: Scale) -> String {
    let text = match (played.value, played.status) {
        (Some(value), _) => scale.text(value),
        (None, Status::Playing) => "unfinished".to_owned(),
        (None, status) => status.name().to_owned(),
    };
    noting_help(text, played.assisted)
}

/// A histogram over the range of counts that has wins, if every win had a count small enough to be kept.
#[component]
pub fn WinsByCount(totals: Totals, ranking: Ranking) -> impl IntoView {
    let Ranking::Fewest(_, unit) = ranking else { return None };
    let wins = totals.wins_by_count;
    if wins.into_iter().fold(0, u32::saturating_add) != totals.won {
        return None;
    }
    let counts = wins.iter().position(|&wins| wins > 0)?..=wins.iter().rposition(|&wins| wins > 0)?;
    let most = u64::from(wins.into_iter().max()?);
    let rows = counts.map(|count| {
        let width = format!("{}%", (u64::from(wins[count]) * 99).div_ceil(most));
        view! {
            <div>
                <dt>{count}</dt>
                <dd><svg aria-hidden="true"><rect x="1" y="1" width=width height="16" rx="4" /></svg>{wins[count]}</dd>
            </div>
        }
    });
    Some(view! {
        <h3>"Wins by " {unit}</h3>
        <dl class="histogram">{rows.collect_view()}</dl>
    })
}
