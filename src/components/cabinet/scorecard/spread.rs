//! How many wins took each number of guesses or misses, and where the game in hand would fall.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::in_hand::InHand;

#[component]
pub fn Spread(game: InHand, counts: RangeInclusive<u32>) -> impl IntoView {
    let rows = move || {
        let all = game.standing.read().totals.wins_by_count;
        let most = u64::from(all.into_iter().fold(1, u32::max));
        let remark = if game.session.is_over() { "This game" } else { "If you won now" };
        let row = |count: u32| {
            let (wins, is_own) =
                (all.get(count as usize).copied().unwrap_or(0), game.value.get() == Some(count));
            view! {
                <div class:own=is_own>
                    <dt>{count}</dt>
                    <dd>
                        <span class:none=wins == 0 style:width=format!("{}%", u64::from(wins) * 52 / most) />
                        <b>{wins}</b>" "
                        <em>{is_own.then_some(remark)}</em>
                    </dd>
                </div>
            }
        };
        counts.clone().map(row).collect_view()
    };
    view! { <dl class="spread">{rows}</dl> }
}
