//! The best results of this mode, with the game in hand where it would stand, and the mode's totals.

use leptos::prelude::*;

use super::in_hand::InHand;
use super::spread::Spread;
use crate::browser::clock;
use crate::play::text::counted;
use crate::play::{Day, Ranking};
use crate::progress::records::Totals;

const PODIUM: &str = concat!(
    r#"<svg viewBox="0 0 120 84"><path class="step" d="M8 80V58a4 4 0 0 1 4-4h30v26zM78 80V62h30a4 4 0 0 1 4 4v14z"/>"#,
    r#"<path class="top" d="M42 80V46a4 4 0 0 1 4-4h28a4 4 0 0 1 4 4v34z"/><path class="one" d="m56 56 5-4v18"/>"#,
    r#"<path class="cup" d="M50 7h20v11a10 10 0 0 1-20 0zM50 11h-7c0 6 3 9 7.5 9.5M70 11h7c0 6-3 9-7.5 9.5M60 28v8M53 37h14"/>"#,
    r#"<path class="glint" d="M27 24v10M22 29h10M94 33v8M90 37h8M88 9v5M85.5 11.5h5"/></svg>"#,
);
/// The records rank no further.
const PLACES: usize = 10;

#[derive(Clone, PartialEq, Eq)]
struct Row {
    place: String,
    value: String,
    remark: String,
    class: &'static str,
}

#[component]
pub fn Bests(game: InHand) -> impl IntoView {
    let is_first = Memo::new(move |_| {
        game.standing.read().bests.is_empty() && !(game.session.is_over() && game.can_rank())
    });
    let totals = Memo::new(move |_| game.standing.read().totals);
    let title = move || match (game.spread.read().is_some(), game.ranking()) {
        (true, Ranking::Fewest(_, unit)) => format!("Your wins by {unit}"),
        _ => "Your bests".to_owned(),
    };
    let body = move || match game.spread.get() {
        Some(counts) => view! { <Spread game counts /> }.into_any(),
        None if is_first.get() => view! { <Podium game /> }.into_any(),
        None => {
            let row = |Row { place, value, remark, class }| {
                view! { <li class=class><small>{place}</small>" "<b translate="no">{value}</b>" "<em>{remark}</em></li> }
            };
            view! { <ol>{move || rows(game).into_iter().map(row).collect_view()}</ol> }.into_any()
        }
    };
    let played =
        move || Some(totals.get().played).filter(|&it| it > 0).map(|it| counted(it, "game", "games"));
    view! {
        <section class="bests" aria-label=title>
            <header><h2>{title}</h2><span>{played}</span></header>
            {body}
            {move || wins(totals.get(), game.ranking())}
        </section>
    }
}

/// What stands in place of the table until there is a result.
#[component]
fn Podium(game: InHand) -> impl IntoView {
    let invitation = move || match (game.session.is_assisted(), game.ranking().is_by_score()) {
        (true, _) => "It goes to a game played without help.",
        (_, true) => "Your first score will take it.",
        (_, false) => "Your first win will take it.",
    };
    view! {
        <div class="podium">
            <div aria-hidden="true" inner_html=PODIUM />
            <p><strong>"First place awaits"</strong>" "{invitation}</p>
        </div>
    }
}

/// Always as many, so that nothing moves. The game in hand takes the last if it stands lower.
fn rows(game: InHand) -> Vec<Row> {
    let (standing, scale) = (game.standing.read(), game.session.scale());
    let (length, today) = (if game.has_moves() { 3 } else { 5 }, clock::today());
    let row = |value, remark, class| Row { place: String::new(), value, remark, class };
    let bests = standing.bests.iter().take(length);
    let mut rows = Vec::from_iter(bests.map(|it| row(scale.text(it.value), date(it.day, today), "")));
    let own = game.value.get().filter(|_| game.can_rank()).map(|value| {
        let (text, remark) = match game.session.is_over() || scale.ranking.is_by_score() {
            true => (scale.text(value), "This game"),
            false => (game.roughly(value), "If you won now"),
        };
        let above = standing.above(value, scale.ranking);
        rows.insert(above.min(length - 1), row(text, remark.to_owned(), "own"));
        above
    });
    rows.resize(length, row(String::new(), "Still open".to_owned(), "open"));
    for (index, row) in rows.iter_mut().enumerate() {
        let above = own.filter(|_| row.class == "own").unwrap_or(index);
        row.place = if above < PLACES { (above + 1).to_string() } else { "–".to_owned() };
    }
    rows
}

fn date(day: Day, today: Day) -> String {
    match day.ymd() {
        _ if day == today => "Today".to_owned(),
        _ if day.plus(1) == today => "Yesterday".to_owned(),
        (year, _, number) if year == today.ymd().0 => format!("{number} {}", day.month_name()),
        _ => day.in_words(),
    }
}

/// Many games for points cannot be won at all.
fn wins(totals: Totals, ranking: Ranking) -> Option<impl IntoView> {
    let shows = if ranking == Ranking::HighScore { totals.won > 0 } else { totals.played > 0 };
    shows.then(|| {
        view! {
            <p class="wins">
                <span><b>{totals.win_percent()}"%"</b>" won"</span>" "
                <span><b>{totals.streak}</b>" in a row"</span>" "
                <span><b>{totals.best_streak}</b>" at best"</span>
            </p>
        }
    })
}
