//! One day's puzzles, with the streak above them.

use crate::play::text::counted;
use crate::play::{Day, Entry};
use crate::progress::arcade::{Arcade, daily_text, is_success};
use crate::shell::icons::{CHECK, CLOSE, FLAME, PLAY, SHARE, svg};
use crate::shell::markup::art;
use crate::shell::strip::pips;

const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

pub fn weekday_name(weekday: u32) -> &'static str {
    WEEKDAYS[weekday as usize % 7]
}

pub struct Sheet<'a> {
    pub arcade: &'a Arcade,
    pub day: Day,
    pub today: Day,
    /// Whether a game's puzzle of this day has a save with moves in it.
    pub is_begun: &'a dyn Fn(&Entry) -> bool,
}

impl Sheet<'_> {
    pub fn banner(&self) -> String {
        let finished = self.arcade.finished(self.day);
        let (done, all) = (finished.len(), self.arcade.games.len());
        let (streak, best) = self.arcade.streaks(self.today);
        let line = match (done, streak) {
            _ if self.day != self.today => {
                format!("{done} of {all} done. A past day does not mend a streak.")
            }
            (0, 0) => {
                format!("{all} fresh puzzles, the same for everyone. Finish any one to start a streak.")
            }
            (0, _) => "Finish any one today to keep your streak going.".to_owned(),
            _ if done == all => format!("All {all} done. A clean sweep!"),
            _ => format!("{done} of {all} done, and your streak is safe."),
        };
        let best = if best > 0 { format!(" best {best}") } else { String::new() };
        let (pips, flame) = (pips(&finished), svg(FLAME));
        format!(
            r#"<div class="day-title"><p>{}</p><h2>{}</h2></div><p class="day-streak" data-lit="{}">{flame}<b>{streak}</b> <span>day streak<small>{best}</small></span></p>{pips}<p class="day-line">{line}</p><div class="day-actions">{}</div>"#,
            weekday_name(self.day.weekday()),
            self.day.in_words(),
            streak > 0,
            self.actions(done),
        )
    }

    fn actions(&self, done: usize) -> String {
        let mut html = String::new();
        if let Some((entry, verb)) = self.next_game() {
            let address = self.address(entry);
            html += &format!(
                r#"<a class="button primary" href="{address}">{}{verb} {}</a>"#,
                svg(PLAY),
                entry.title
            );
        }
        if done > 0 {
            html += &format!(r#"<button class="button" data-pick="share">{}Share</button>"#, svg(SHARE));
        }
        if self.day != self.today {
            html += r#"<a class="button" href="daily/">Back to today</a>"#;
        }
        html
    }

    /// One that is under way, or else the open one whose dailies the player does most.
    fn next_game(&self) -> Option<(&'static Entry, &'static str)> {
        let open = self.arcade.games.iter().rev();
        let open = open.filter(|(_, records)| !records.daily(self.day).is_some_and(|it| it.status.is_over()));
        let (entry, _) = open.max_by_key(|(entry, records)| {
            ((self.is_begun)(entry), records.dailies().len(), entry.opens_daily)
        })?;
        Some((entry, if (self.is_begun)(entry) { "Continue" } else { "Play" }))
    }

    pub fn tickets(&self) -> String {
        let mut html = r#"<ul class="tickets">"#.to_owned();
        for (entry, records) in &self.arcade.games {
            let (state, mark, mut text) = match records.daily(self.day).filter(|daily| daily.status.is_over())
            {
                Some(daily) if is_success(entry, &daily) => ("done", CHECK, daily_text(entry, &daily)),
                Some(daily) => ("missed", CLOSE, daily_text(entry, &daily)),
                None if (self.is_begun)(entry) => ("begun", PLAY, "Continue".to_owned()),
                None => ("open", PLAY, "Play".to_owned()),
            };
            let streak = records.daily_totals(self.today).streak as usize;
            match records.daily(self.day).filter(|daily| daily.status.is_over()) {
                Some(daily) if daily.assisted => text += "<small> assisted</small>",
                Some(daily) if daily.late => text += "<small> played later</small>",
                _ if streak > 1 && self.day == self.today => {
                    text += &format!("<small> {} running</small>", counted(streak, "win", "wins"));
                }
                _ => {}
            }
            html += &format!(
                r#"<li><a class="ticket" href="{}" data-accent="{}" data-state="{state}">{}<b>{}</b> <span>{text}</span><i>{}</i></a></li>"#,
                self.address(entry),
                entry.accent.name(),
                art(entry),
                entry.title,
                svg(mark),
            );
        }
        html + "</ul>"
    }

    fn address(&self, entry: &Entry) -> String {
        if self.day == self.today {
            format!("{}/?daily", entry.id)
        } else {
            format!("{}/?daily={}", entry.id, self.day)
        }
    }
}
