//! What the page opens on: a card for each mode that has been played.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::chosen::Chosen;
use super::headway::Verdict;
use super::modes::mode_name;
use super::plot::Sparkline;
use crate::browser::trail;
use crate::components::{LinkButton, icons};
use crate::pages::pieces::GameArt;
use crate::progress::records::months::{Headway, games_by_month};

/// How many cards show until the rest are asked for.
const FIRST_CARDS: usize = 6;

#[component]
pub fn ModeCards(modes: Memo<Vec<Headway>>, chosen: Chosen) -> impl IntoView {
    let shows_all = RwSignal::new(false);
    let cards = move || {
        let (modes, most) = (modes.read(), if shows_all.get() { usize::MAX } else { FIRST_CARDS });
        modes.iter().take(most).map(|it| view! { <ModeCard headway=it.clone() chosen /> }).collect_view()
    };
    let toggle = move || match shows_all.get() {
        true => "Show fewer".to_owned(),
        false => format!("Show all {}", modes.read().len()),
    };
    let has_more = move || modes.read().len() > FIRST_CARDS;
    view! {
        <section class="mode-cards" aria-label="Your progress">
            <header>
                <h2>"Your progress"</h2>
                <p>{move || games_by_month(&modes.read())}</p>
                <Show when=has_more>
                    <button
                        class="button"
                        aria-expanded=move || shows_all.get().to_string()
                        on:click=move |_| shows_all.update(|all| *all = !*all)
                    >
                        {toggle}
                    </button>
                </Show>
            </header>
            <div>{cards}</div>
        </section>
    }
}

#[component]
fn ModeCard(headway: Headway, chosen: Chosen) -> impl IntoView {
    let (entry, mode, (figure, meaning)) = (headway.entry, headway.mode.clone(), headway.headline());
    let href = Chosen::address(entry, Some(&mode));
    let open = move |event: MouseEvent| {
        if trail::stays_in_this_tab(&event) {
            event.prevent_default();
            chosen.pick(entry, Some(mode.clone()));
            chosen.reveal();
        }
    };
    let months = [headway.this_month(), headway.last_month()].into_iter();
    let months = months.filter(|it| it.summary.games > 0).map(|it| {
        view! { <div><dt>{it.month.name()}</dt><dd>{headway.month_text(it)}</dd></div> }
    });
    view! {
        <article class="mode-card" data-accent=entry.accent.name()>
            <header>
                <GameArt entry />
                <h3><a href=href on:click=open>{entry.title}" "<small>{mode_name(entry, &headway.mode)}</small></a></h3>
            </header>
            <div class="median">
                <p><b>{figure}</b>" "<small>{meaning}</small></p>
                <Sparkline headway=headway.clone() />
            </div>
            <p class="drift">
                <Verdict verdict=headway.verdict() />
                " "<small>{headway.left_out()}</small>
            </p>
            <footer>
                <p>{headway.comparison()}</p>
                <dl>{months.collect_view()}</dl>
                {headway.long_run().map(|words| view! { <p class="long-run">{words}</p> })}
            </footer>
        </article>
    }
}

#[component]
pub fn Welcome() -> impl IntoView {
    view! {
        <section class="panel welcome">
            <svg viewBox="0 0 200 96" aria-hidden="true">
                <path d="M14 78C44 76 50 58 76 60S112 44 132 38 166 28 184 16" />
                <circle data-accent="sky" cx="14" cy="78" r="8" />
                <circle data-accent="rose" cx="76" cy="60" r="8" />
                <circle data-accent="leaf" cx="132" cy="38" r="8" />
                <circle data-accent="amber" cx="184" cy="16" r="12" />
            </svg>
            <div>
                <h2>"Watch yourself get better"</h2>
                <p>
                    "From your first game, this page keeps your usual result in each mode, which way it is heading, "
                    "and how this month compares with the last."
                </p>
                <div class="buttons">
                    <LinkButton class="primary" href="daily/" icon=icons::CALENDAR label="Play a daily" />
                    <LinkButton href="./" label="Pick a game" />
                </div>
            </div>
        </section>
    }
}
