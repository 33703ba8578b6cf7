//! One game's records, a mode at a time.

use leptos::prelude::*;

use super::charts::{RecentGames, WinsByCount};
use super::chosen::Chosen;
use super::headway::ModeHeadway;
use super::modes::ModePicker;
use super::sum::Sum;
use super::trends::Trends;
use crate::browser::{clock, store};
use crate::components::{LinkButton, icons};
use crate::games::measures;
use crate::pages::pieces::{GameArt, duration};
use crate::play::measure::Feat;
use crate::play::text::{counted, joined};
use crate::play::{Entry, Ranking, Scale};
use crate::progress::records::months::{Headway, ranking_of_mode};
use crate::progress::records::{CUSTOM_MODE, Ranked, Records, Totals};

#[component]
pub fn Ledger(entry: &'static Entry, chosen: Chosen, modes: Memo<Vec<Headway>>) -> impl IntoView {
    let records = Memo::new(move |_| store::read(|progress| progress.records(entry)));
    // Until one is picked, it is the mode that was played last.
    let mode = Memo::new(move |_| {
        let records = records.read();
        let picked = chosen.mode().filter(|mode| records.modes().contains(&mode.as_str()));
        picked.unwrap_or_else(|| records.modes_by_last_play().next().unwrap_or_default().to_owned())
    });
    let on_pick = Callback::new(move |mode| chosen.pick(entry, Some(mode)));
    let headway = Memo::new(move |_| {
        modes.read().iter().find(|it| it.entry == entry && it.mode == *mode.read()).cloned()
    });
    view! {
        <div class="ledger" data-accent=entry.accent.name()>
            <header>
                <GameArt entry />
                <h2>{entry.title}</h2>
                <LinkButton href=entry.home() icon=icons::PLAY label="Play" />
            </header>
            <Show when=move || records.read().modes_by_last_play().next().is_some() fallback=NothingYet>
                <ModePicker entry records chosen=mode on_pick />
                <ModeRecords entry records mode headway />
            </Show>
        </div>
    }
}

#[component]
fn NothingYet() -> impl IntoView {
    view! {
        <p class="nothing">
            "Nothing here yet. Play a game, and your best results, streaks and replays collect on this page."
        </p>
    }
}

#[component]
fn ModeRecords(
    entry: &'static Entry,
    records: Memo<Records>,
    mode: Memo<String>,
    headway: Memo<Option<Headway>>,
) -> impl IntoView {
    let ranking = move || ranking_of_mode(entry, &mode.read());
    let totals = move || records.read().totals(&mode.read());
    let best = move || records.read().best(&mode.read());
    let (scale, measures) = (move || entry.scale(ranking()), measures::of(entry));
    let top = move |assisted| {
        let records = records.read();
        let feats = |ranked| records.counts_of(ranked).map_or_else(Vec::new, |it| measures.earned(it));
        records.top(&mode.read(), assisted).iter().map(|ranked| (*ranked, feats(ranked))).collect()
    };
    let trend = move || records.read().trend(&mode.read()).into_iter().cloned().collect();
    let recent = move || records.read().recent(&mode.read()).into_iter().cloned().collect();
    view! {
        {move || view! { <ModeSums mode=mode.get() totals=totals() best=best() scale=scale() /> }}
        <Replays entry mode />
        {move || headway.get().filter(Headway::is_ranked).map(|headway| view! { <ModeHeadway headway /> })}
        <div class="columns">
            <div>
                {move || view! {
                    <TopTen title="Top ten" top=top(false) scale=scale() />
                    <TopTen title="Top ten, assisted" top=top(true) scale=scale() />
                }}
            </div>
            <div>
                {move || view! {
                    <RecentGames results=recent() scale=scale() />
                    <WinsByCount totals=totals() ranking=ranking() />
                    <Dailies totals=records.read().daily_totals(clock::today()) />
                }}
            </div>
        </div>
        {move || view! { <Trends measures results=trend() scale=scale() /> }}
    }
}

#[component]
fn ModeSums(mode: String, totals: Totals, best: Option<u32>, scale: Scale) -> impl IntoView {
    let can_be_won = match scale.ranking {
        // Many games for points cannot be won at all.
        Ranking::HighScore => totals.won > 0,
        // Between two players, somebody always wins.
        Ranking::Unranked => mode == CUSTOM_MODE,
        Ranking::FastestWin | Ranking::Fewest(..) | Ranking::Winnings { .. } => true,
    };
    view! {
        <dl class="sums">
            <Sum name="Played">{totals.played}</Sum>
            <Show when=move || can_be_won>
                <Sum name="Won">{totals.won}<small>" "{totals.win_percent()}"%"</small></Sum>
                <Sum name="Win streak">{totals.streak}</Sum>
                <Sum name="Best streak">{totals.best_streak}</Sum>
            </Show>
            <Show when=move || scale.ranking != Ranking::Unranked>
                <Sum name="Best">{best.map_or_else(|| "–".to_owned(), |best| scale.text(best))}</Sum>
            </Show>
            <Sum name="Time played">{duration(totals.ms)}</Sum>
        </dl>
    }
}

#[component]
fn TopTen(title: &'static str, top: Vec<(Ranked, Vec<Feat>)>, scale: Scale) -> impl IntoView {
    let row = |(ranked, feats): &(Ranked, Vec<Feat>)| {
        let feats =
            feats.iter().map(|feat| view! { <small class="feat">{feat.label}</small>" " }).collect_view();
        view! { <li><b>{scale.text(ranked.value)}</b>" "{feats}<span>{ranked.day.in_words()}</span></li> }
    };
    (!top.is_empty()).then(|| {
        view! {
            <h3>{title}</h3>
            <ol class="top-ten" aria-label=title>{top.iter().map(row).collect_view()}</ol>
        }
    })
}

#[component]
fn Dailies(totals: Totals) -> impl IntoView {
    let Totals { played, won, streak, best_streak, .. } = totals;
    let (dailies, days) = (counted(played, "daily", "dailies"), counted(streak, "day", "days"));
    let text = match won {
        0 => format!("{dailies} played."),
        _ => format!("{won} of {dailies} won. Streak: {days}, at best {best_streak}."),
    };
    (played > 0).then(|| view! { <h3>"Dailies"</h3><p>{text}</p> })
}

#[component]
fn Replays(entry: &'static Entry, mode: Memo<String>) -> impl IntoView {
    let has_best = Memo::new(move |_| {
        let mode = mode.get();
        store::read(|progress| progress.has_best_replay(entry, &mode))
    });
    let race = Memo::new(move |_| {
        let mode = mode.get();
        store::read(|progress| progress.race_address(entry, &mode))
    });
    let has_last = Memo::new(move |_| store::read(|progress| progress.has_last_replay(entry)));
    let address = move |key: &str, query: &[&str]| format!("{}/?{key}={}", entry.id, joined(query, "&"));
    view! {
        <Show when=move || has_best.get() || has_last.get()>
            // So that Back leads to this mode, even if it was never picked.
            <div class="replays" role="group" aria-label="Replays" on:click=move |_| Chosen::note_in_address(entry, Some(&mode.get_untracked()))>
                {move || race.get().map(|href| view! { <LinkButton class="primary" href icon=icons::RACE label="Race my best" /> })}
                {move || has_best.get().then(|| view! {
                    <LinkButton href=address("replay", &["best", &mode.get()]) icon=icons::PLAY label="Watch best game" />
                    {entry.has_coach.then(|| view! {
                        <LinkButton href=address("review", &["best", &mode.get()]) icon=icons::REVIEW label="Review best game" />
                    })}
                })}
                <Show when=move || has_last.get()>
                    <LinkButton href=address("replay", &["last"]) icon=icons::PLAY label="Watch last game" />
                    {entry.has_coach.then(|| view! {
                        <LinkButton href=address("review", &["last"]) icon=icons::REVIEW label="Review last game" />
                    })}
                </Show>
            </div>
        </Show>
    }
}
