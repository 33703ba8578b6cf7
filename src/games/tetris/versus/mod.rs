//! Versus: a match against a bot, in which clears send rows of garbage to the other field.

mod attack;
mod bot;
mod level;
mod meter;
mod side;
pub mod sparring;
#[cfg(test)]
mod tests;

use super::round::Happening;
use super::rules::{Event, Tetris};
use super::scoring::Feat;
use crate::play::{Game, Rng, Status, TICKS_PER_SECOND};
use bot::Bot;
pub use level::Level;
#[cfg(feature = "app")]
pub(crate) use meter::Meter;
pub(crate) use side::Exchange;
use side::Side;

/// Both fields fall as Marathon's first level does.
pub(super) const GRAVITY: u32 = 1;
/// The pieces come from stream 0.
const HOLE_STREAM: u32 = 1;
const SLIP_STREAM: u32 = 2;
/// From here on both meters get waves of rows, ever larger, which no bot can clear for good. So a match ends.
const OVERTIME: u32 = 180 * TICKS_PER_SECOND;
const WAVE_GAP: u32 = 10 * TICKS_PER_SECOND;
const WAVES_OF_A_SIZE: u32 = 3;

/// All of a match but the player's field, which its `Round` has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Versus {
    pub level: Level,
    pub player: Side,
    pub rival: Side,
    pub rival_field: Tetris,
    bot: Bot,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// A piece of the player's has locked, or one of the bot's.
    Player(Feat, Exchange),
    Rival(Feat, Exchange),
    RivalField(Event),
    /// Overtime has put this many rows into both meters.
    Wave(u32),
}

impl Versus {
    /// Both sides get the same pieces, and the same holes in turn.
    pub fn start(seed: u32, level: Level) -> Versus {
        let side = Side::new(Rng::stream(seed, HOLE_STREAM));
        Versus {
            level,
            player: side.clone(),
            rival: side,
            rival_field: Tetris::endless(seed, GRAVITY),
            bot: Bot::new(level.skill(), Rng::stream(seed, SLIP_STREAM)),
        }
    }

    pub fn ticks(&self) -> u32 {
        self.rival_field.figures.ticks
    }

    pub fn is_overtime(&self) -> bool {
        self.ticks() >= OVERTIME
    }

    /// Between one of the player's pieces and the next.
    pub fn follow(&mut self, field: &mut Tetris, feat: Feat, news: &mut Vec<Happening>) {
        let tick = self.ticks();
        let exchange = self.player.exchange(field, feat, &mut self.rival, tick);
        news.push(Happening::Versus(News::Player(feat, exchange)));
        news.extend((exchange.risen > 0).then_some(Happening::Rose(exchange.risen as usize)));
    }

    /// The bot's tick, which follows the player's.
    pub fn tick(&mut self, field: &mut Tetris, happenings: &mut Vec<Happening>) {
        if field.status() != Status::Playing {
            return;
        }
        let (tick, mut events, mut exchange) = (self.ticks(), Vec::new(), None);
        let Versus { player, rival, rival_field, bot, .. } = self;
        let input = bot.input(rival_field, rival.meter.rows());
        let between = &mut |field: &mut Tetris, feat| {
            exchange = Some(News::Rival(feat, rival.exchange(field, feat, player, tick)));
        };
        if let Some(input) = input {
            rival_field.take(input, &mut events, between);
        }
        rival_field.pass_tick(&mut events, between);
        let news = events.into_iter().map(News::RivalField).chain(exchange);
        happenings.extend(news.map(Happening::Versus));

        if rival_field.loss.is_some() {
            field.finish(None);
            happenings.push(Happening::Field(Event::Ended));
        } else if let Some(rows) = wave(tick) {
            player.meter.add(rows, tick);
            rival.meter.add(rows, tick);
            happenings.push(Happening::Versus(News::Wave(rows)));
        }
    }
}

/// The rows that overtime sends at this tick.
fn wave(tick: u32) -> Option<u32> {
    let since = tick.checked_sub(OVERTIME).filter(|since| since % WAVE_GAP == 0)?;
    Some(1 + since / WAVE_GAP / WAVES_OF_A_SIZE)
}
