//! How the chosen mode is going, in full: its trend with the evidence, and its months.

use leptos::prelude::*;

use super::plot::MonthChart;
use crate::components::Icon;
use crate::progress::records::months::{Drift, Headway, MonthFigures};

#[component]
pub fn ModeHeadway(headway: Headway) -> impl IntoView {
    let (figure, meaning) = headway.headline();
    let caveats = [headway.last_month(), headway.this_month()].into_iter().filter_map(|it| it.caveat());
    view! {
        <div class="columns headway">
            <div>
                <h3>"Lately"</h3>
                <div class="median"><p><b>{figure}</b>" "<small>{meaning}</small></p></div>
                <p class="drift"><Verdict verdict=headway.verdict() />" "<small>{headway.left_out()}</small></p>
                <p class="aside">{headway.evidence()}</p>
                <MonthChart headway=headway.clone() />
                <p class="aside">{headway.long_run()}</p>
            </div>
            <div>
                <h3>"This month and the last"</h3>
                <p class="comparison-of-months">{headway.comparison()}</p>
                <MonthTable headway=headway.clone() />
                {caveats.map(|caveat| view! { <p class="aside">{caveat}</p> }).collect_view()}
            </div>
        </div>
    }
}

#[component]
pub fn Verdict(verdict: Option<(Drift, String)>) -> impl IntoView {
    let (drift, words) = verdict?;
    let (name, path) = match drift {
        Drift::Better => ("better", "m4 17 6-6 3.5 3.5L20 8M15 7.5h5.5V13"),
        Drift::Worse => ("worse", "m4 7 6 6 3.5-3.5L20 16M15 16.5h5.5V11"),
        Drift::Unclear => ("unclear", "M4 13c3-4 5-4 8-1s5 3 8-1"),
    };
    Some(view! { <span data-drift=name><Icon path />{words}</span> })
}

#[component]
fn MonthTable(headway: Headway) -> impl IntoView {
    let months = [headway.last_month(), headway.this_month()];
    if months.iter().all(|it| it.summary.games == 0) {
        return None;
    }
    let row = |name: &'static str, cell: &dyn Fn(MonthFigures) -> Option<String>| {
        let [last, this] = months.map(|it| cell(it).unwrap_or_else(|| "–".to_owned()));
        view! { <tr><th scope="row">{name}</th><td>{last}</td><td>{this}</td></tr> }
    };
    let won = |MonthFigures { summary, .. }| {
        (summary.unassisted() > 0).then(|| format!("{} of {}", summary.results, summary.unassisted()))
    };
    let has_assisted = months.iter().any(|it| it.summary.assisted > 0);
    Some(view! {
        <table class="months" aria-label="This month and the last">
            <thead>
                <tr><td /><th scope="col">{months[0].month.name()}</th><th scope="col">{months[1].month.name()}</th></tr>
            </thead>
            <tbody>
                {row("Median", &|it| Some(headway.text(it.summary.median?)))}
                {row("Games", &|it| Some(it.summary.games.to_string()))}
                {has_assisted.then(|| row("With help", &|it| Some(it.summary.assisted.to_string())))}
                {headway.lower_is_better().then(|| row(if has_assisted { "Unassisted wins" } else { "Wins" }, &won))}
            </tbody>
        </table>
    })
}
