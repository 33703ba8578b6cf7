//! Pieces of HTML that the Today, Records and Backup pages share.
//!
//! These pages are written as text: it is a fraction of the download of a `view!` tree, and it can be
//! tested without a browser. A button with `data-pick` is handled by `picking::pickable`.

use crate::shell::icons::svg;

/// As `45 s`, `12 min` or `3 h 20 min`.
pub fn duration(ms: u64) -> String {
    match ms / 60_000 {
        0 => format!("{} s", ms / 1000),
        minutes @ ..60 => format!("{minutes} min"),
        minutes @ ..6000 => format!("{} h {} min", minutes / 60, minutes % 60),
        minutes => format!("{} h", minutes / 60),
    }
}

/// Big numbers with a word under each, from `(word, number)`.
pub fn figures(figures: &[(&str, String)]) -> String {
    let mut html = r#"<dl class="sums">"#.to_owned();
    for (name, value) in figures {
        html += &format!("<div><dt>{name}</dt><dd>{value}</dd></div>");
    }
    html + "</dl>"
}

/// A button that turns a calendar by `step`. At the end of the range it stays focusable.
pub fn turner(step: i32, label: &str, is_possible: bool) -> String {
    let path = match step {
        ..-1 => "m12 6-6 6 6 6m7-12-6 6 6 6",
        -1 => "m15 6-6 6 6 6",
        0..2 => "m9 6 6 6-6 6",
        _ => "m12 6 6 6-6 6M5 6l6 6-6 6",
    };
    format!(
        r#"<button class="turner" data-pick="turn:{step}" aria-label="{label}" aria-disabled="{}">{}</button>"#,
        !is_possible,
        svg(path)
    )
}

/// How strongly a day with this many games is shaded, from 0 to 4.
pub fn heat(games: usize) -> usize {
    [1, 2, 4, 7].iter().filter(|&&least| games >= least).count()
}
