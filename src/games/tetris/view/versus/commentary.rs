//! What is heard of a match, and what is said of it in words.

use super::super::super::scoring::Feat;
use super::super::super::versus::{Exchange, Versus};
use super::super::flourishes::Flourishes;
use crate::browser::audio::{self, Tone};
use crate::browser::notices;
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

/// The card's title, and a line on how the bot played.
pub fn verdict(versus: &Versus, is_won: bool) -> (String, String) {
    let name = versus.level.name();
    let attack = hundredths(versus.rival.total.attack_per_minute(versus.ticks()));
    let pace = hundredths(versus.rival_field.figures.pieces_per_second());
    let title = if is_won { format!("You beat {name}") } else { format!("{name} wins") };
    (title, format!("It made {attack} attack a minute, at {pace} pieces a second."))
}

/// For the card.
pub fn facts(versus: &Versus) -> [(&'static str, String); 3] {
    let total = versus.player.total;
    [
        ("Attack per minute", hundredths(total.attack_per_minute(versus.ticks()))),
        ("Rows sent", total.sent.to_string()),
        ("Rows taken", total.risen.to_string()),
    ]
}
