//! The pieces of screen that pages and games share. `icons` needs no browser, so the site builder can use it.

pub mod icons;
mod merit;
mod scatter;
mod summary;

#[cfg(feature = "app")]
mod button;
#[cfg(feature = "app")]
pub mod cabinet;
#[cfg(feature = "app")]
mod choice;
#[cfg(feature = "app")]
mod daily_link;
#[cfg(feature = "app")]
pub mod dialog;
#[cfg(feature = "app")]
mod field;
#[cfg(feature = "app")]
mod file_button;
#[cfg(feature = "app")]
mod game;
#[cfg(feature = "app")]
mod heading;
#[cfg(feature = "app")]
pub mod letter_keys;
#[cfg(feature = "app")]
mod notices;
#[cfg(feature = "app")]
mod on_demand;
#[cfg(feature = "app")]
mod pips;
#[cfg(feature = "app")]
mod scenery;
#[cfg(feature = "app")]
pub mod share;
#[cfg(feature = "app")]
pub mod sides;

#[cfg(feature = "app")]
pub use {
    button::{Button, Icon, LinkButton},
    choice::Choice,
    daily_link::DailyLink,
    field::Field,
    file_button::FileButton,
    game::GameCode,
    heading::Heading,
    notices::Notices,
    on_demand::{OnDemand, Trouble},
    pips::Pips,
    scenery::Scenery,
};
