//! What is heard of a match, and what is said of it in words.

use super::super::super::scoring::Feat;
use super::super::super::versus::{Exchange, Versus};
use super::super::flourishes::Flourishes;
use crate::browser::audio::{self, Tone};
use crate::browser::notices;
use crate::components::share::Summary;
use crate::play::text::counted;
use crate::play::{Accent, hundredths};

pub fn on_player(feat: Feat, exchange: Exchange, flourishes: &mut Flourishes) {
    if let Some(words) = caption(feat, exchange, flourishes) {
        notices::announce(&words);
    }
    if exchange.cancelled > 0 {
        audio::play(&[Tone::wood(880.0, 50).volume(0.6), Tone::wood(660.0, 60).volume(0.6).after(50)]);
    }
    if exchange.sent > 0 {
        let top = 700.0 + 120.0 * exchange.sent.min(8) as f32;
        audio::play(&[Tone::soft(350.0, 160).glide(top).volume(0.6).after(100)]);
    }
    if exchange.risen > 0 {
        audio::vibrate(10 * exchange.risen);
        notices::announce(&format!("{} rose.", rows(exchange.risen)));
    }
}

pub fn on_rival(versus: &Versus, feat: Feat, exchange: Exchange, flourishes: &mut Flourishes) {
    caption(feat, exchange, flourishes);
    if exchange.sent > 0 {
        warn(versus, versus.level.name(), exchange.sent);
    }
}

pub fn on_wave(versus: &Versus, rows: u32) {
    warn(versus, "Overtime", rows);
}

/// Names a feat with the rows that it was worth, in place of its points.
fn caption(feat: Feat, exchange: Exchange, flourishes: &mut Flourishes) -> Option<String> {
    let worth = |name: &str, rows: u32| if rows > 0 { format!("{name} {rows}") } else { String::new() };
    (feat.points() > 0).then(|| {
        let (cancelled, sent) = (worth("Cancel", exchange.cancelled), worth("Send", exchange.sent));
        flourishes.name(feat, &[(&cancelled, Accent::Sky), (&sent, Accent::Amber)])
    })
}

/// A low pulse, and one more for every two rows.
fn warn(versus: &Versus, sender: &str, sent: u32) {
    for pulse in 0..=sent.min(6) / 2 {
        audio::play(&[Tone::buzz(196.0, 70).glide(165.0).after(90 * pulse)]);
    }
    notices::announce(&format!("{sender} sends {}. Incoming: {}.", rows(sent), versus.player.meter.rows()));
}

fn rows(count: u32) -> String {
    counted(count, "row", "rows")
}

/// For the field's description.
pub fn in_words(versus: &Versus) -> String {
    let (name, height) = (versus.level.name(), rows(versus.rival_field.well.rows().len() as u32));
    format!(" Incoming: {}. {name}’s stack: {height}.", versus.player.meter.rows())
}

/// The card, around what it says of the player's feats in any mode.
pub fn summary(versus: &Versus, is_won: bool, usual: Summary) -> Summary {
    let (name, total) = (versus.level.name(), versus.player.total);
    let rate = |total: Exchange| hundredths(total.attack_per_minute(versus.ticks()));
    let exchanged =
        [("Sent", total.sent.to_string()), ("Taken", total.risen.to_string()), ("Attack/min", rate(total))];
    let mut facts = Vec::from_iter(usual.facts.into_iter().chain(exchanged));
    // The time of a lost match must not pass for its result.
    if !is_won {
        facts.swap(0, 1);
    }
    Summary {
        title: if is_won { format!("You beat {name}") } else { format!("{name} wins") },
        line: format!("{} {name}’s attack/min: {}.", usual.line, rate(versus.rival.total)),
        facts,
        ..usual
    }
}
