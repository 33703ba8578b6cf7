//! The records page's three panels: the whole arcade, the choice of game, and one game's records.

use super::charts::{heat_map, histogram, recent_chart};
use crate::play::text::{counted, joined};
use crate::play::{Day, Entry, Ranking, Values};
use crate::progress::arcade::Arcade;
use crate::progress::records::{CUSTOM_MODE, OTHER_MODES, Ranked, Records, Totals};
use crate::shell::icons::{PLAY, svg};
use crate::shell::markup::{art, escape};
use crate::shell::pages::pieces::{duration, figures, turner};

const DAYS_IN_MAP: i32 = 364;

/// How many times the heat map can be turned back before it passes the first day of play.
pub fn years_of_play(arcade: &Arcade, today: Day) -> i32 {
    let first = arcade.games.iter().filter_map(|(_, records)| records.days().first()).min();
    let week_end = today.plus(6 - today.weekday() as i32);
    first.map_or(0, |first| week_end.0.saturating_sub(first.0).max(0) / DAYS_IN_MAP)
}

pub fn overview(arcade: &Arcade, today: Day, years_back: i32) -> String {
    let mut all = Totals::default();
    for (_, records) in &arcade.games {
        all.add_sums(&records.overall());
    }
    let (streak, best) = arcade.streaks(today);
    let sums = figures(&[
        ("Games played", all.played.to_string()),
        ("Time played", duration(all.ms)),
        ("Day streak", streak.to_string()),
        ("Best streak", best.to_string()),
    ]);
    let last = if years_back == 0 {
        today
    } else {
        today.plus(6 - today.weekday() as i32 - years_back * DAYS_IN_MAP)
    };
    format!(
        r#"{sums}<div class="turning"><h2>Days played</h2>{}{}</div>{}"#,
        turner(-1, "Earlier year", years_back < years_of_play(arcade, today)),
        turner(1, "Later year", years_back > 0),
        heat_map(arcade, last),
    )
}

pub fn picker(arcade: &Arcade, chosen: &Entry) -> String {
    let mut html = r#"<div role="group" aria-label="Game">"#.to_owned();
    for (entry, records) in &arcade.games {
        html += &format!(
            r#"<button data-pick="game:{}" data-accent="{}" aria-pressed="{}">{}<b>{}</b> <small>{} played</small></button>"#,
            entry.id,
            entry.accent.name(),
            entry.id == chosen.id,
            art(entry),
            entry.title,
            records.overall().played,
        );
    }
    html + "</div>"
}

/// `mode` is a place in `Records::modes`, and `has_replay` says whether a mode's best run is stored, or
/// with no mode the last game.
pub fn game(
    entry: &Entry,
    records: &Records,
    mode: Option<usize>,
    has_replay: &dyn Fn(Option<&str>) -> bool,
    today: Day,
) -> String {
    let play = svg(PLAY);
    let mut html = format!(
        r#"<div class="ledger" data-accent="{}"><header>{}<h2>{}</h2><a class="button" href="{}">{play}Play</a></header>"#,
        entry.accent.name(),
        art(entry),
        entry.title,
        entry.home()
    );
    let modes = records.modes();
    let Some(mode) = mode.and_then(|place| modes.get(place).copied()).or(records.modes_by_last_play().next())
    else {
        return html
            + r#"<p class="nothing">Nothing here yet. Play a game, and your best results, streaks and replays collect on this page.</p></div>"#;
    };
    let ranking = if [OTHER_MODES, CUSTOM_MODE].contains(&mode) {
        Ranking::Unranked
    } else {
        (entry.ranking)(&entry.mode_options(mode))
    };
    let totals = records.totals(mode);
    html += &mode_buttons(entry, &modes, mode);
    html += &mode_figures(&totals, records.best(mode), ranking, mode);
    html += r#"<div class="columns"><div>"#;
    html += &top_ten("Top ten", records.top(mode, false), ranking);
    html += &top_ten("Top ten, assisted", records.top(mode, true), ranking);
    html += "</div><div>";
    let recent = records.recent(mode);
    if !recent.is_empty() {
        let key =
            if recent.iter().any(|played| played.assisted) { "<small> hollow: assisted</small>" } else { "" };
        html += &format!("<h3>Recent games{key}</h3>{}", recent_chart(&recent, ranking));
    }
    if let (Ranking::Fewest(_, many), 1..) = (ranking, totals.won)
        && totals.wins_by_count.iter().fold(0, |sum: u32, &wins| sum.saturating_add(wins)) == totals.won
    {
        html += &format!("<h3>Wins by {many}</h3>{}", histogram(&totals));
    }
    html += &dailies(&records.daily_totals(today));
    let mut replays = Vec::new();
    if has_replay(Some(mode)) {
        replays.push(("best", joined(&["best", &escape(mode)], "&amp;")));
    }
    if has_replay(None) {
        replays.push(("last", "last".to_owned()));
    }
    if !replays.is_empty() {
        html += r#"<h3>Replays</h3><p class="replays">"#;
        for (which, query) in replays {
            html += &format!(
                r#"<a class="button" href="{}/?replay={query}">{play}Watch {which} game</a>"#,
                entry.id
            );
        }
        html += "</p>";
    }
    html + "</div></div></div>"
}

fn mode_buttons(entry: &Entry, modes: &[&str], chosen: &str) -> String {
    if modes == [""] {
        return String::new();
    }
    let mut html = r#"<div class="modes" role="group" aria-label="Mode">"#.to_owned();
    let mut ordered: Vec<(u32, usize)> = Vec::new();
    for (place, mode) in modes.iter().enumerate() {
        let key = (place_among_options(entry, mode), place);
        ordered.insert(ordered.partition_point(|other| *other < key), key);
    }
    for (_, place) in ordered {
        let mode = modes[place];
        let label = match mode {
            OTHER_MODES => "Others".to_owned(),
            CUSTOM_MODE => entry.custom_name.to_owned(),
            _ => entry.mode_label(&entry.mode_options(mode)),
        };
        let label = if label.is_empty() { "Standard".to_owned() } else { escape(&label) };
        html += &format!(
            r#"<button data-pick="mode:{place}" aria-pressed="{}">{label}</button>"#,
            mode == chosen
        );
    }
    html + "</div>"
}

/// Orders modes as the game offers them, easy before hard.
fn place_among_options(entry: &Entry, mode: &str) -> u32 {
    let options = entry.mode_options(mode);
    let places = entry.options.iter().map(|spec| match spec.values {
        Values::OneOf(choices) => choices.iter().position(|(value, _)| *value == options.get(spec.key)),
        Values::Between(..) => None,
    });
    let start = u32::from([OTHER_MODES, CUSTOM_MODE].contains(&mode));
    places.fold(start, |key, place| key.saturating_mul(16).saturating_add(place.unwrap_or(0) as u32))
}

fn mode_figures(totals: &Totals, best: Option<u32>, ranking: Ranking, mode: &str) -> String {
    let mut sums = vec![("Played", totals.played.to_string())];
    let can_be_won = match ranking {
        // Many games for points cannot be won at all.
        Ranking::HighScore => totals.won > 0,
        // Between two players, somebody always wins.
        Ranking::Unranked => mode == CUSTOM_MODE,
        Ranking::FastestWin | Ranking::Fewest(..) => true,
    };
    if can_be_won {
        sums.push(("Won", format!("{}<small> {}%</small>", totals.won, totals.win_percent())));
        sums.push(("Win streak", totals.streak.to_string()));
        sums.push(("Best streak", totals.best_streak.to_string()));
    }
    if ranking != Ranking::Unranked {
        sums.push(("Best", best.map_or_else(|| "–".to_owned(), |best| ranking.text(best))));
    }
    sums.push(("Time played", duration(totals.ms)));
    figures(&sums)
}

fn top_ten(title: &str, top: &[Ranked], ranking: Ranking) -> String {
    if top.is_empty() {
        return String::new();
    }
    let mut html = format!(r#"<h3>{title}</h3><ol class="top-ten" aria-label="{title}">"#);
    for played in top {
        let value = ranking.text(played.value);
        html += &format!("<li><b>{value}</b> <span>{}</span></li>", played.day.in_words());
    }
    html + "</ol>"
}

fn dailies(totals: &Totals) -> String {
    let played = counted(totals.played, "daily", "dailies");
    match *totals {
        Totals { played: 0, .. } => String::new(),
        Totals { won: 0, .. } => format!("<h3>Dailies</h3><p>{played} played.</p>"),
        Totals { won, streak, best_streak, .. } => format!(
            "<h3>Dailies</h3><p>{won} of {played} won. Streak: {}, at best {best_streak}.</p>",
            counted(streak, "day", "days")
        ),
    }
}
