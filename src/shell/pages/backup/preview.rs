//! What an import found, shown before anything is written.

use crate::play::backup::{Backup, Clash, Plan};
use crate::play::{Save, clock_text};
use crate::shell::markup::escape;
use crate::shell::pages::pieces::count;

/// What a backup holds and what merging it would do.
pub fn preview(backup: &Backup, plan: &Plan) -> String {
    let date = backup.exported.map_or_else(String::new, |day| format!(" of {}", day.in_words()));
    let contents = backup.contents();
    let mut html = format!(r#"<p>This backup{date} holds:</p><ul>"#);
    if contents.is_empty() {
        html += "<li>Nothing</li>";
    }
    for phrase in contents {
        html += &format!("<li>{phrase}</li>");
    }
    html += "</ul>";
    if plan.is_empty() {
        return html
            + r#"<p>There is nothing in it that is not here already.</p><p class="buttons"><button class="button" data-pick="cancel">Done</button></p>"#;
    }
    html += "<p>Its results join yours, and the better record wins. Its settings replace those here.</p>";
    if !plan.clashes.is_empty() {
        html += &format!(
            "<p>You have {} here that the backup has differently. Yours stays unless you tick it.</p>",
            count(plan.clashes.len(), "game in progress", "games in progress")
        );
    }
    for (place, Clash { name, ours, theirs, .. }) in plan.clashes.iter().enumerate() {
        html += &format!(
            r#"<label><input type="checkbox" data-pick="replace:{place}"><span><b>Replace {}</b> <small>Here: {}. In the backup: {}.</small></span></label>"#,
            escape(name),
            progress(ours),
            progress(theirs),
        );
    }
    html + r#"<p class="buttons"><button class="button" data-pick="cancel">Cancel</button><button class="button primary" data-pick="merge">Merge</button></p>"#
}

fn progress(save: &Save) -> String {
    let time = clock_text(save.tally.ms);
    match save {
        Save { over: true, .. } => format!("finished in {time}"),
        Save { ticks: 1.., .. } => format!("{time} played"),
        _ => format!("{} in {time}", count(save.moves.split_ascii_whitespace().count(), "move", "moves")),
    }
}
