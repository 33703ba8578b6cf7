//! The pictures of the records page, in SVG.

use crate::play::text::counted;
use crate::play::{Day, Ranking, Status};
use crate::progress::arcade::Arcade;
use crate::progress::records::{Played, Totals};
use crate::shell::pages::pieces::heat;

const HALF_YEAR_WEEKS: i32 = 26;

/// The 52 weeks up to `last`, as two halves that sit side by side where there is room.
pub fn heat_map(arcade: &Arcade, last: Day) -> String {
    let first = last.plus(-(last.weekday() as i32) - (2 * HALF_YEAR_WEEKS - 1) * 7);
    let (mut halves, mut played) = (String::new(), 0);
    for half in 0..2 {
        halves += r#"<svg viewBox="0 0 312 98">"#;
        for cell in 0..HALF_YEAR_WEEKS * 7 {
            let day = first.plus(half * HALF_YEAR_WEEKS * 7 + cell);
            if day > last {
                break;
            }
            let (x, y, games) = (cell / 7 * 12, 14 + cell % 7 * 12, arcade.games_played(day));
            played += usize::from(games > 0);
            if day.ymd().2 == 1 {
                halves += &format!(r#"<text x="{}" y="9">{}</text>"#, x.min(290), &day.month_name()[..3]);
            }
            // A day without play is a dot, so that the map does not rest on colour.
            let (inset, side) = if games > 0 { (0, 10) } else { (3, 4) };
            halves += &format!(
                r#"<rect x="{}" y="{}" width="{side}" height="{side}" rx="2.5" data-heat="{}"><title>{}: {}</title></rect>"#,
                x + 1 + inset,
                y + inset,
                heat(games),
                day.in_words(),
                counted(games, "game", "games"),
            );
        }
        halves += "</svg>";
    }
    let label = format!(
        "Played on {} from {} to {}",
        counted(played, "day", "days"),
        first.in_words(),
        last.in_words()
    );
    format!(
        r#"<div class="heat-map" role="img" aria-label="{label}">{halves}</div><p class="aside" aria-hidden="true">{label}</p>"#
    )
}

/// A bar for each result, oldest first. One that does not rank is a cross, or a tick for a win.
pub fn recent_chart(results: &[&Played], ranking: Ranking) -> String {
    let highest = results.iter().filter_map(|played| played.value).max();
    let (mut bars, mut texts) = (String::new(), Vec::new());
    for (place, played) in results.iter().enumerate() {
        let (x, text) = (place * 16 + 2, result_text(played, ranking));
        let title = format!("<title>{}: {text}</title>", played.day.in_words());
        bars += &match played.value {
            Some(value) => {
                let height = 4 + u64::from(value) * 72 / u64::from(highest.unwrap_or(1).max(1));
                format!(
                    r#"<rect x="{x}" y="{}" width="12" height="{height}" rx="3" data-assisted="{}">{title}</rect>"#,
                    92 - height,
                    played.assisted
                )
            }
            None if played.status == Status::Won => format!(r#"<path d="M{x} 85l4 4 7-9">{title}</path>"#),
            None => format!(r#"<path d="M{} 81l8 8m0-8-8 8">{title}</path>"#, x + 2),
        };
        texts.push(text);
    }
    let scale = highest.map_or_else(String::new, |highest| {
        format!(
            r#"<line x2="320" y1="16" y2="16"/><text x="320" y="11" text-anchor="end">{}</text>"#,
            ranking.text(highest)
        )
    });
    format!(
        r#"<svg class="recent" viewBox="0 0 320 96" role="img" aria-label="Oldest first: {}">{scale}<line x2="320" y1="95" y2="95"/>{bars}</svg>"#,
        texts.join(", ")
    )
}

fn result_text(played: &Played, ranking: Ranking) -> String {
    let text = match (played.value, played.status) {
        (Some(value), _) => ranking.text(value),
        (None, Status::Playing) => "unfinished".to_owned(),
        (None, status) => status.name().to_owned(),
    };
    if played.assisted { text + " (assisted)" } else { text }
}

/// Wins by their count, over the range that has any. Empty if none had a small count.
pub fn histogram(totals: &Totals) -> String {
    let wins = &totals.wins_by_count;
    let (Some(low), Some(high)) =
        (wins.iter().position(|&wins| wins > 0), wins.iter().rposition(|&wins| wins > 0))
    else {
        return String::new();
    };
    let most = u64::from(wins.iter().copied().max().unwrap_or(1));
    let mut html = r#"<dl class="histogram">"#.to_owned();
    for (number, &wins) in wins.iter().enumerate().take(high + 1).skip(low) {
        html += &format!(
            r#"<div><dt>{number}</dt><dd><svg aria-hidden="true"><rect x="1" y="1" width="{}%" height="16" rx="4"/></svg>{wins}</dd></div>"#,
            (u64::from(wins) * 99).div_ceil(most)
        );
    }
    html + "</dl>"
}
